"""Hover."""

from cuhip_analysis.ide.hover import hover
from lsprotocol import types

from cuhip_server.lsp.server import Query, Server


def register(server: Server) -> None:
    server.on_query(types.TEXT_DOCUMENT_HOVER, _hover)


def _hover(query: Query, params: types.HoverParams) -> types.Hover | None:
    found = hover(query.unit, query.path, query.position(params.position))
    if found is None:
        return None
    markdown, span = found
    return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, markdown), query.documents.range_of(span))
