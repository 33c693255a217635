"""Code lenses. The client runs `cuhip.showLocations`; a lens that only informs has an empty command."""

from functools import partial

from lsprotocol import types

from cuhip_analysis.ide.code_lenses import Lens, code_lenses
from cuhip_server.lsp.server import Query, Server

SHOW_LOCATIONS = "cuhip.showLocations"


def register(server: Server) -> None:
    server.on_query(types.TEXT_DOCUMENT_CODE_LENS, partial(_lenses, server))


def _lenses(server: Server, query: Query, params: types.CodeLensParams) -> list[types.CodeLens]:
    analyses = dict.fromkeys(file.analysis for file in server.analysis.open_files())
    others = [each.unit for each in analyses if each and each.unit and each.is_finished]
    return [_lens(query, each) for each in code_lenses(query.unit, query.path, others)]


def _lens(query: Query, lens: Lens) -> types.CodeLens:
    where = query.documents.range_of(lens.span)
    if not lens.locations:
        return types.CodeLens(where, types.Command(lens.title, ""))
    arguments = [query.document.uri, where.start, [query.documents.location_of(each) for each in lens.locations]]
    return types.CodeLens(where, types.Command(lens.title, SHOW_LOCATIONS, arguments=arguments))
