"""Code lenses. The client runs `cuhip.showLocations`; a lens that only informs has an empty command."""

from functools import partial

from lsprotocol import types

from cuhip_analysis.source import Span
from cuhip_server.lsp.server import Query, Server

SHOW_LOCATIONS = "cuhip.showLocations"


def register(server: Server) -> None:
    server.on_query(types.TEXT_DOCUMENT_CODE_LENS, partial(_lenses, server))


def _lenses(server: Server, query: Query, params: types.CodeLensParams) -> list[types.CodeLens]:
    from cuhip_analysis.ide.code_lenses import code_lenses
    from cuhip_analysis.ide.neighbours import Neighbours

    return [_lens(query, *each) for each in code_lenses(query.unit, query.path, Neighbours(server.index))]


def _lens(query: Query, span: Span, title: str, locations: tuple[Span, ...]) -> types.CodeLens:
    where = query.documents.range_of(span)
    if not locations:
        return types.CodeLens(where, types.Command(title, ""))
    arguments = [query.document.uri, where.start, [query.documents.location_of(each) for each in locations]]
    return types.CodeLens(where, types.Command(title, SHOW_LOCATIONS, arguments=arguments))
