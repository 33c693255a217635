import asyncio
import sys

import pytest
from lsprotocol import types
from pygls.protocol import default_converter
from pytest_lsp import ClientServerConfig, LanguageClient

from trees import write

PATIENCE_SECONDS = 20


class Editor:
    """Drives one server over real standard input and output."""

    def __init__(self, root, client):
        self.root = root
        self.client = client
        self.pushes = []
        self.progress = []
        self.refreshes = 0
        self.versions = {}
        self.capabilities = None

    def uri(self, name):
        return name if ":" in name else (self.root / name).as_uri()

    def identifier(self, name):
        return types.TextDocumentIdentifier(self.uri(name))

    def write(self, files):
        write(self.root, files)

    def open(self, name, text=None, language="cuda-cpp"):
        text = (self.root / name).read_bytes().decode() if text is None else text
        self.versions[name] = 1
        item = types.TextDocumentItem(self.uri(name), language, 1, text)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))

    def edit(self, name, line, start, end, text):
        self.versions[name] += 1
        span = types.Range(types.Position(line, start), types.Position(line, end))
        document = types.VersionedTextDocumentIdentifier(self.versions[name], self.uri(name))
        changes = [types.TextDocumentContentChangePartial(span, text)]
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, changes))

    def close(self, name):
        del self.versions[name]
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(self.identifier(name)))

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not condition():
                await asyncio.sleep(0.005)

    async def pushed(self, name, lines):
        """Waits until the newest version's diagnostics are on just these lines."""

        def latest():
            return next((push for push in reversed(self.pushes) if push.uri == self.uri(name)), None)

        def is_as_expected():
            push = latest()
            is_current = push and push.version == self.versions.get(name)
            return is_current and [each.range.start.line for each in push.diagnostics] == lines

        await self.until(is_as_expected)
        return latest().diagnostics

    async def pull(self, name):
        return await self.client.text_document_diagnostic_async(types.DocumentDiagnosticParams(self.identifier(name)))

    async def hover(self, name, line, character):
        params = types.HoverParams(self.identifier(name), types.Position(line, character))
        return await self.client.text_document_hover_async(params)


@pytest.fixture
async def start(tmp_path):
    clients = []

    async def start_editor(
        files=(),
        *,
        pull=False,
        related=False,
        refresh=False,
        encoding=None,
        roots=("",),
        progress=False,
        nested_symbols=False,
        **more,
    ):
        write(tmp_path, dict(files))
        config = ClientServerConfig(
            [sys.executable, "-m", "cuhip_server", "serve", "--stdio"], client_factory=make_client
        )
        editor = Editor(tmp_path, await config.start())
        clients.append(editor.client)

        @editor.client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def note_push(params):
            editor.pushes.append(params)

        @editor.client.feature(types.WORKSPACE_DIAGNOSTIC_REFRESH)
        def note_refresh(params):
            editor.refreshes += 1

        @editor.client.feature(types.WINDOW_WORK_DONE_PROGRESS_CREATE)
        def accept_token(params):
            return None

        @editor.client.feature(types.PROGRESS)
        def note_progress(params):
            editor.progress.append(params.value["kind"])

        capabilities = types.ClientCapabilities(
            window=types.WindowClientCapabilities(work_done_progress=progress),
            general=types.GeneralClientCapabilities(position_encodings=encoding and [encoding]),
            text_document=types.TextDocumentClientCapabilities(
                diagnostic=types.DiagnosticClientCapabilities(related_document_support=related) if pull else None,
                document_symbol=types.DocumentSymbolClientCapabilities(
                    hierarchical_document_symbol_support=nested_symbols
                ),
            ),
            workspace=types.WorkspaceClientCapabilities(
                diagnostics=types.DiagnosticWorkspaceClientCapabilities(refresh_support=refresh)
            ),
        )
        folders = [types.WorkspaceFolder(editor.uri(root), "root") for root in roots]
        params = types.InitializeParams(capabilities, workspace_folders=folders, **more)
        editor.capabilities = (await editor.client.initialize_session(params)).capabilities
        return editor

    yield start_editor
    for client in clients:
        await client.shutdown_session()
        await client.stop()


def make_client():
    return LanguageClient(converter_factory=default_converter)
