"""Hover. It does not wait for a long analysis to end."""

from lsprotocol import types

from cuhip_server.lsp.server import Query, Server

PATIENCE_SECONDS = 0.25
"""Most units are finished by then, and so give their whole answer."""


def register(server: Server) -> None:
    server.on_query(types.TEXT_DOCUMENT_HOVER, _hover, patience=PATIENCE_SECONDS)


def _hover(query: Query, params: types.HoverParams) -> types.Hover | None:
    from cuhip_analysis.ide.hover import hover

    found = hover(query.unit, query.path, query.position(params.position))
    if found is None:
        return None
    markdown, span = found
    return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, markdown), query.documents.range_of(span))
