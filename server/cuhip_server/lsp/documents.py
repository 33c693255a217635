"""Open documents, and the translation between the client's URIs and ranges and the analysis's paths and spans."""

import os
import zlib
from functools import lru_cache
from urllib.parse import unquote

from lsprotocol import types
from pygls import uris

from cuhip_analysis.options import Language
from cuhip_analysis.source import Position, Span
from cuhip_analysis.workspace.session import Workspace
from cuhip_server.lsp.buffer import Buffer
from cuhip_server.lsp.encoding import Encoding
from cuhip_server.lsp.protocol import Json

_LANGUAGES = {"cuda": Language.CUDA, "cuda-cpp": Language.CUDA, "hip": Language.HIP}


def path_of(uri: str) -> str | None:
    """The path as the client spells it. None unless it is a `file:` URI."""
    # To a URL parser, a semicolon starts parameters.
    path = uris.to_fs_path(uri.replace(";", "%3B"))
    return None if path is None or "\0" in path else path


class Document:
    def __init__(self, uri: str, path: str, version: int, buffer: Buffer) -> None:
        self.uri = uri
        self.path = path
        self.version = version
        self.buffer = buffer


class Documents:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.encoding = Encoding.named("utf-16")
        self._by_uri: dict[str, Document] = {}
        self._by_path: dict[str, Document] = {}
        self.spelled_roots: dict[str, str] = {}
        """The client's name for each canonical root, which differs if it leads through a symbolic link."""

    def get(self, uri: str) -> Document | None:
        if uri in self._by_uri:
            return self._by_uri[uri]
        path = path_of(uri)
        return None if path is None else self._by_path.get(os.path.realpath(path))

    def at(self, path: str) -> Document | None:
        return self._by_path.get(path)

    def all(self) -> list[Document]:
        return list(self._by_uri.values())

    def open(self, item: types.TextDocumentItem) -> None:
        self.close(item.uri)
        document = Document(item.uri, self._claim_path(item.uri), item.version, Buffer(item.text, self.encoding))
        self._by_uri[item.uri] = self._by_path[document.path] = document
        self._workspace.open(document.path, document.buffer.text, _LANGUAGES.get(item.language_id))

    def change(self, params: types.DidChangeTextDocumentParams) -> None:
        if document := self.get(params.text_document.uri):
            for change in params.content_changes:
                document.buffer.apply(change)
            document.version = params.text_document.version
            self._workspace.edit(document.path)

    def close(self, uri: str) -> None:
        if document := self._by_uri.pop(uri, None):
            del self._by_path[document.path]
            self._workspace.close(document.path)

    def uri_of(self, path: str) -> str:
        if path in self._by_path:
            return self._by_path[path].uri
        for root, spelled in self.spelled_roots.items():
            if path.startswith(root + os.sep):
                return _file_uri(spelled + path.removeprefix(root))
        return _file_uri(path)

    def range_of(self, span: Span) -> types.Range:
        start, end = (types.Position(*self._to_client(span.path, position)) for position in (span.start, span.end))
        return types.Range(start, end)

    def location_of(self, span: Span) -> types.Location:
        return types.Location(self.uri_of(span.path), self.range_of(span))

    def json_range_of(self, span: Span) -> Json:
        start, end = self._to_client(span.path, span.start), self._to_client(span.path, span.end)
        return {"start": {"line": start[0], "character": start[1]}, "end": {"line": end[0], "character": end[1]}}

    def _to_client(self, path: str, position: Position) -> tuple[int, int]:
        if path in self._by_path:
            return self._by_path[path].buffer.to_client(position)
        text = self._workspace.files.read_or_empty(path) if position.column else ""
        if text.isascii() or position.line >= len(lines := _lines_of(text)):
            return position
        return position.line, self.encoding.to_units(lines[position.line], position.column)

    def _claim_path(self, uri: str) -> str:
        """A document that is no file, or a second name of an open one, gets a made-up path of its own."""
        spelled = path_of(uri)
        real = None if spelled is None else os.path.realpath(spelled)
        if real is not None and real not in self._by_path:
            return real
        roots = self._workspace.files.roots
        folder = os.path.dirname(real) if real else roots[0] if roots else os.path.realpath(os.curdir)
        suffix = os.path.splitext(unquote(uri.partition("?")[0]))[1]
        name = f"untitled-{zlib.crc32(ascii(uri).encode()):08x}"
        return os.path.join(folder, name + suffix if suffix[1:].isalnum() else name)


@lru_cache(maxsize=1024)
def _file_uri(path: str) -> str:
    return str(uris.from_fs_path(os.fsencode(path).decode(errors="replace")))


@lru_cache(maxsize=16)
def _lines_of(text: str) -> list[str]:
    return text.split("\n")
