"""Hover. It does not wait for a long analysis to end."""

from functools import partial

from lsprotocol import types

from cuhip_server.lsp.server import Query, Server

PATIENCE_SECONDS = 0.25
"""Most units are finished by then, and so give their whole answer."""


def register(server: Server) -> None:
    server.on_query(types.TEXT_DOCUMENT_HOVER, partial(_hover, server), patience=PATIENCE_SECONDS)


def _format(wishes: types.TextDocumentClientCapabilities | None) -> types.MarkupKind:
    """The Markdown is simple enough to read as it is."""
    formats = wishes.hover.content_format if wishes and wishes.hover else None
    is_refused = formats and types.MarkupKind.Markdown not in formats
    return types.MarkupKind.PlainText if is_refused else types.MarkupKind.Markdown


def _hover(server: Server, query: Query, params: types.HoverParams) -> types.Hover | None:
    from cuhip_analysis.ide.hover import hover

    found = hover(query.unit, query.path, query.position(params.position))
    if found is None:
        return None
    markdown, span = found
    kind = _format(server.client_capabilities.text_document)
    return types.Hover(types.MarkupContent(kind, markdown), query.documents.range_of(span))
