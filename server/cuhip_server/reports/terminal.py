"""Colour, progress, and text that is safe to show."""

import os
from typing import NamedTuple, Self, TextIO

from cuhip_analysis.project import disk
from cuhip_analysis.source import Span

_BAR_WIDTH = 30


def printable(text: str, keep: str = "") -> str:
    """Spells out control characters, so that source text and file names cannot drive the terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in keep else f"<U+{ord(c):04X}>" for c in text)


def display_path(path: str) -> str:
    current = os.getcwd()
    return os.path.relpath(path, current) if disk.is_within(path, current) else path


def display_place(span: Span) -> str:
    return f"{display_path(span.path)}:{span.start.line + 1}:{span.start.column + 1}"


def _is_capable_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


class Style(NamedTuple):
    has_colour: bool

    @classmethod
    def for_stream(cls, stream: TextIO, choice: str) -> Self:
        if choice != "auto":
            return cls(choice == "always")
        return cls(_is_capable_terminal(stream) and not os.environ.get("NO_COLOR"))

    def paint(self, text: str, code: str) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if self.has_colour else text


class ProgressBar:
    """Shown only on a terminal, and wiped when the work is done."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._is_wanted = _is_capable_terminal(stream)
        self._width = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._draw("")

    def show(self, done: int, total: int) -> None:
        if self._is_wanted:
            bar = "=" * (_BAR_WIDTH * done // total)
            self._draw(f"Checking [{bar:{_BAR_WIDTH}}] {done}/{total}" if done < total else "")

    def _draw(self, line: str) -> None:
        if line or self._width:
            self._stream.write(f"\r{line:{self._width}}\r")
            self._stream.flush()
        self._width = len(line)
