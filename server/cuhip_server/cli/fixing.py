"""Applies fixes to files' bytes, so that each keeps its encoding, BOM and line ends."""

import codecs
import difflib
import errno
import io
import os
import shutil
import tempfile
from bisect import bisect_right
from collections.abc import Iterable, Iterator

from cuhip_analysis.project import disk
from cuhip_analysis.source import Position, Span
from cuhip_server.cli.status import UsageError
from cuhip_server.reports.results import Patch
from cuhip_server.reports.terminal import display_path


class Fixer:
    """Holds the fixed files in memory until they are written."""

    def __init__(self) -> None:
        self.contents: dict[str, bytes] = {}
        self.count = 0
        self._originals: dict[str, bytes] = {}

    def apply(self, patches: Iterable[Patch]) -> bool:
        """Applies each patch that collides with no earlier one. Returns whether there was any."""
        accepted: dict[Span, str] = {}
        for patch in sorted(set(patches)):
            new = {span: text for span, text in patch if accepted.get(span) != text}
            if new and not any(_touch(span, other) for span in new for other in accepted):
                accepted |= new
                self.count += 1
        for path in {span.path for span in accepted}:
            if path not in self.contents:
                self._originals[path] = self.contents[path] = disk.read_bytes(path)
            edits = [(span, text) for span, text in accepted.items() if span.path == path]
            self.contents[path] = _edited(self.contents[path], edits)
        return bool(accepted)

    def write(self) -> None:
        for path, data in sorted(self.contents.items()):
            try:
                _replace_atomically(path, data)
            except OSError as error:
                raise UsageError(f"{display_path(path)}: cannot write the fix: {error.strerror}") from error

    def diff(self) -> Iterator[bytes]:
        for path, data in sorted(self.contents.items()):
            name = os.fsencode(display_path(path).replace(os.sep, "/"))
            before, after = (io.BytesIO(content).readlines() for content in (self._originals[path], data))
            for line in difflib.diff_bytes(difflib.unified_diff, before, after, b"a/" + name, b"b/" + name):
                yield line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n"


def _touch(one: Span, other: Span) -> bool:
    return one.path == other.path and one.start <= other.end and other.start <= one.end


def _edited(data: bytes, edits: list[tuple[Span, str]]) -> bytes:
    body = data.removeprefix(codecs.BOM_UTF8)
    lines = body.splitlines(keepends=True)
    line_end = lines[0].removeprefix(lines[0].rstrip(b"\r\n")) if lines else b""
    for span, text in sorted(edits, reverse=True):
        replacement = text.encode().replace(b"\n", line_end or b"\n")
        body = body[: _offset(lines, span.start)] + replacement + body[_offset(lines, span.end) :]
    return codecs.BOM_UTF8 + body if data.startswith(codecs.BOM_UTF8) else body


def _offset(lines: list[bytes], position: Position) -> int:
    """Columns count what the analysis read, in which bytes that are not UTF-8 stand as replacement characters."""
    line = lines[position.line].rstrip(b"\r\n") if position.line < len(lines) else b""
    ends = range(len(line) + 1)
    within = bisect_right(ends, position.column, key=lambda end: len(line[:end].decode(errors="replace"))) - 1
    return sum(map(len, lines[: position.line])) + within


def _replace_atomically(path: str, data: bytes) -> None:
    if not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "the file is read-only")
    descriptor, temporary = tempfile.mkstemp(dir=os.path.dirname(path), prefix=".cuhip-")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
        shutil.copymode(path, temporary)
        os.replace(temporary, path)
    except OSError:
        os.unlink(temporary)
        raise
