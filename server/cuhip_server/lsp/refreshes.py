"""Has the client ask again for tokens, hints and lenses that went stale without an edit to their document."""

from lsprotocol import types

from cuhip_analysis.workspace.session import Workspace
from cuhip_server.lsp.documents import Document, Documents
from cuhip_server.lsp.protocol import QueuedProtocol

_TOKEN_METHODS = [types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, types.TEXT_DOCUMENT_SEMANTIC_TOKENS_RANGE]


class Refreshes:
    def __init__(self, protocol: QueuedProtocol, workspace: Workspace, documents: Documents) -> None:
        self._protocol = protocol
        self._workspace = workspace
        self._documents = documents
        self._refresh_methods: dict[str, str] = {}
        """For each request whose answer the client keeps, the way to ask it to drop that answer."""
        self._answered: dict[tuple[str, Document], tuple[int, object]] = {}
        """By refresh method and document, the version and the analysis's revision that the client was told of."""

    def offer(self, wishes: types.WorkspaceClientCapabilities | None) -> None:
        if wishes is None:
            return
        for support, refresh, methods in (
            (wishes.semantic_tokens, types.WORKSPACE_SEMANTIC_TOKENS_REFRESH, _TOKEN_METHODS),
            (wishes.inlay_hint, types.WORKSPACE_INLAY_HINT_REFRESH, [types.TEXT_DOCUMENT_INLAY_HINT]),
            (wishes.code_lens, types.WORKSPACE_CODE_LENS_REFRESH, [types.TEXT_DOCUMENT_CODE_LENS]),
        ):
            if support and support.refresh_support:
                self._refresh_methods.update(dict.fromkeys(methods, refresh))

    def note_answer(self, method: str, document: Document) -> None:
        if refresh := self._refresh_methods.get(method):
            self._answered[refresh, document] = document.version, self._revision(document)

    def request_due(self) -> None:
        """For when the analyses are finished and the user pauses, since the client then redraws every document."""
        due = set()
        for (refresh, document), (version, revision) in list(self._answered.items()):
            # After an edit, the client asks again of its own accord.
            is_shown = self._documents.at(document.path) is document and document.version == version
            if is_shown and self._revision(document) is revision:
                continue
            del self._answered[refresh, document]
            if is_shown:
                due.add(refresh)
        for refresh in sorted(due):
            self._protocol.send_request(refresh)

    def _revision(self, document: Document) -> object:
        analysis = self._workspace.open_file(document.path).analysis
        return analysis and analysis.revision
