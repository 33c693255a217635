"""The text of an open document. pygls' own also ends lines at form feeds, and splits the whole text on each edit."""

import re

from lsprotocol import types

from cuhip_analysis.source import Position
from cuhip_server.lsp.encoding import Encoding

_LINE = re.compile(r"[^\r\n]*+(?:\r\n?|\n)|[^\r\n]+")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")
_BOM = "\ufeff"


class Buffer:
    def __init__(self, text: str, encoding: Encoding) -> None:
        self._encoding = encoding
        self._lines = _split(text)
        """Each with its line end, but for the last, which has none."""

    def text(self) -> str:
        return "".join(self._lines)

    @property
    def line_end(self) -> str:
        return self._lines[0][len(self._content(0)) :] or "\n"

    def apply(self, change: types.TextDocumentContentChangeEvent) -> None:
        if isinstance(change, types.TextDocumentContentChangeWholeDocument):
            self._lines = _split(change.text)
            return
        start, end = sorted((self._locate(change.range.start), self._locate(change.range.end)))
        # The line before is split again too, as its CR may now be followed by an LF.
        first = max(start.line - 1, 0)
        before = "".join(self._lines[first : start.line]) + self._lines[start.line][: start.column]
        lines = _split(before + change.text + self._lines[end.line][end.column :])
        if end.line + 1 < len(self._lines):
            lines.pop()
        self._lines[first : end.line + 1] = lines

    def from_client(self, position: types.Position) -> Position:
        line, column = self._locate(position)
        return Position(line, max(column - self._hidden_columns(line), 0))

    def to_client(self, position: Position) -> tuple[int, int]:
        line, column = position
        if line >= len(self._lines):
            line, column = len(self._lines) - 1, len(self._lines[-1])
        return line, self._encoding.to_units(self._content(line), column + self._hidden_columns(line))

    def _locate(self, position: types.Position) -> Position:
        if position.line >= len(self._lines):
            return Position(len(self._lines) - 1, len(self._lines[-1]))
        return Position(position.line, self._encoding.to_column(self._content(position.line), position.character))

    def _content(self, line: int) -> str:
        return self._lines[line].rstrip("\r\n")

    def _hidden_columns(self, line: int) -> int:
        """A client may count a BOM, which the analysis never sees."""
        return int(line == 0 and self._lines[0].startswith(_BOM))


def _split(text: str) -> list[str]:
    lines: list[str] = _LINE.findall(text if text.isascii() else _LONE_SURROGATE.sub("\ufffd", text))
    if not lines or lines[-1].endswith(("\r", "\n")):
        lines.append("")
    return lines
