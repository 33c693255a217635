"""The server's state, and the ways in which a feature plugs into it."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import cached_property
from math import inf
from time import process_time
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from cuhip_analysis.source import Position
from cuhip_analysis.unit import Unit
from cuhip_analysis.workspace.session import OpenFile, Workspace
from cuhip_server import __version__
from cuhip_server.lsp.client_process import ClientProcess
from cuhip_server.lsp.delivery import Delivery, Push
from cuhip_server.lsp.disk_watch import DiskWatch
from cuhip_server.lsp.documents import Document, Documents
from cuhip_server.lsp.protocol import Json, QueuedProtocol
from cuhip_server.lsp.refreshes import Refreshes
from cuhip_server.lsp.settings import EditorSettings

if TYPE_CHECKING:
    from cuhip_analysis.compilation import Compilation
    from cuhip_analysis.ide.index import Index

Params = TypeVar("Params")


class Query(NamedTuple):
    """A request's document, with its unit analysed to the end unless the request's patience ran out."""

    unit: Unit
    file: OpenFile
    document: Document
    documents: Documents

    @property
    def path(self) -> str:
        return self.document.path

    @property
    def compilation(self) -> "Compilation":
        """Where two compilers judge the file, the first."""
        return self.unit.compilations[0]

    def position(self, position: types.Position) -> Position:
        return self.document.buffer.from_client(position)


class Wait(NamedTuple):
    """How a request about a document is held back while the analysis catches up."""

    is_over: Callable[[Document], bool]
    survives_edits: bool = False
    """Otherwise the request names positions, and an edit makes it meaningless."""
    checks_disk: bool = False


class _Patience:
    def __init__(self, workspace: Workspace, seconds: float) -> None:
        self._workspace = workspace
        self._seconds = seconds
        self._awaited: tuple[str, int] | None = None
        self._deadline = 0.0

    def is_over(self, document: Document) -> bool:
        analysis = self._workspace.open_file(document.path).analysis
        if analysis is None or analysis.is_finished:
            self._awaited = None
            return True
        if self._awaited != (document.path, document.version):
            self._awaited, self._deadline = (document.path, document.version), process_time() + self._seconds
        return document.path in analysis.files and analysis.unit is not None and process_time() > self._deadline


class Server(LanguageServer):
    protocol: QueuedProtocol

    def __init__(self) -> None:
        super().__init__("cuhip", __version__, protocol_cls=QueuedProtocol)
        self.settings = EditorSettings()
        self.analysis = Workspace((), self.settings.preferences)
        self.disk = DiskWatch(self.analysis)
        self.documents = Documents(self.analysis)
        self.delivery: Delivery = Push(self.protocol, self.analysis, self.documents)
        self.refreshes = Refreshes(self.protocol, self.analysis, self.documents)
        self.client_process = ClientProcess()
        self.is_initialised = False
        self.is_indexing = False
        self.waits: dict[str, Wait] = {}
        self.background_jobs: deque[Iterator[object]] = deque()
        """Each is stepped only while the user pauses, and should yield every few milliseconds."""

    @cached_property
    def index(self) -> "Index":
        from cuhip_analysis.ide.index import Index

        return Index(self.analysis)

    def on(self, method: str, handler: Callable[[Any], object], options: object = None) -> None:
        self.feature(method, options)(lambda params: handler(params))

    def on_query(
        self,
        method: str,
        handler: Callable[[Query, Params], object],
        options: object = None,
        *,
        is_everyday: bool = False,
        patience: float = inf,
    ) -> None:
        """Handles a request that has a `textDocument`.

        The answer is null for a file that is left alone, and for an everyday feature under `companion`.
        The request waits for the analysis to finish, but for no more than `patience` seconds of work.
        """

        def is_off() -> bool:
            return is_everyday and self.settings.companion

        def answer(params: Any) -> object:
            document = self.documents.get(params.text_document.uri)
            if document is None or is_off():
                return None
            file = self.analysis.open_file(document.path)
            self.refreshes.note_answer(method, document)
            if file.analysis is None or file.analysis.unit is None:
                return None
            return handler(Query(file.analysis.unit, file, document, self.documents), params)

        waiting = _Patience(self.analysis, patience)
        self.waits[method] = Wait(lambda document: is_off() or waiting.is_over(document))
        self.on(method, answer, options)

    def is_analysed(self, document: Document) -> bool:
        analysis = self.analysis.open_file(document.path).analysis
        return analysis is None or analysis.is_finished

    def document_of(self, request: Json) -> Document | None:
        match request.get("params"):
            case {"textDocument": {"uri": str(uri)}} | {"uri": str(uri)} | {"item": {"uri": str(uri)}}:
                return self.documents.get(uri)
        return None

    def warn(self, message: str) -> None:
        self.window_show_message(types.ShowMessageParams(types.MessageType.Warning, message))
