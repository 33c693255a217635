"""Hover. It does not wait for a long analysis to end."""

import time

from lsprotocol import types

from cuhip_server.lsp.documents import Document
from cuhip_server.lsp.server import Query, Server, Wait

_PATIENCE_SECONDS = 0.25
"""Of analysis, in processor time. Most units are finished by then, and so give their whole answer."""


def register(server: Server) -> None:
    server.on_query(types.TEXT_DOCUMENT_HOVER, _hover)
    server.waits[types.TEXT_DOCUMENT_HOVER] = Wait(_Patience(server).is_over)


class _Patience:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._awaited: tuple[Document, int] | None = None
        self._deadline = 0.0

    def is_over(self, document: Document) -> bool:
        analysis = self._server.analysis.open_file(document.path).analysis
        if analysis is None or analysis.is_finished:
            self._awaited = None
            return True
        if self._awaited != (document, document.version):
            self._awaited, self._deadline = (document, document.version), time.process_time() + _PATIENCE_SECONDS
        return document.path in analysis.files and analysis.unit is not None and time.process_time() > self._deadline


def _hover(query: Query, params: types.HoverParams) -> types.Hover | None:
    from cuhip_analysis.ide.hover import hover

    found = hover(query.unit, query.path, query.position(params.position))
    if found is None:
        return None
    markdown, span = found
    return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, markdown), query.documents.range_of(span))
