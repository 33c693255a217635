"""Documents that are opened, edited, saved and closed, and files that change on disk."""

from lsprotocol import types

from cuhip_server.lsp import indexing
from cuhip_server.lsp.server import Server


def register(server: Server) -> None:
    def open_document(params: types.DidOpenTextDocumentParams) -> None:
        server.disk.look_if_cheap()
        server.documents.open(params.text_document)
        indexing.schedule(server)

    server.on(types.TEXT_DOCUMENT_DID_OPEN, open_document)
    server.on(types.TEXT_DOCUMENT_DID_CHANGE, server.documents.change)
    server.on(types.TEXT_DOCUMENT_DID_CLOSE, lambda params: server.documents.close(params.text_document.uri))
    server.on(types.TEXT_DOCUMENT_DID_SAVE, lambda _: server.disk.look_if_cheap())
    server.on(types.WORKSPACE_DID_CHANGE_WATCHED_FILES, lambda _: server.disk.look())
