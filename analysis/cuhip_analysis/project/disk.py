"""Reading files defensively, and telling when they have changed."""

import codecs
import os
import stat

from cuhip_analysis.sources import UnreadableError

MEGABYTE = 1 << 20
MAX_SOURCE_BYTES = 32 * MEGABYTE
_BINARY_PROBE_BYTES = 8000

Stamp = tuple[int, int, int, int] | None
"""Differs whenever a file or a folder's list of entries has changed. None stands for no such path."""


def stamp(path: str) -> Stamp:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def read_text(path: str, limit: int = MAX_SOURCE_BYTES) -> str:
    """The file's text with LF line ends and no BOM. Raises UnreadableError."""
    data = _read_bytes(path, limit)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise UnreadableError("the file is UTF-16; save it as UTF-8")
    if b"\0" in data[:_BINARY_PROBE_BYTES]:
        raise UnreadableError("the file holds NUL bytes, so it is binary or UTF-16, not source text")
    return unify_line_ends(data.decode("utf-8-sig", errors="replace"))


def unify_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def is_within(path: str, directory: str) -> bool:
    return path == directory or path.startswith(directory.rstrip(os.sep) + os.sep)


def ancestors(path: str) -> list[str]:
    """The folders that hold the path, nearest first."""
    folders = []
    while (parent := os.path.dirname(path)) != path:
        folders.append(parent)
        path = parent
    return folders


def distance(path: str, other: str) -> tuple[int, int]:
    """How far `other` lies from `path`: the folders to go up, then the folders to go down."""
    here, there = path.split(os.sep)[:-1], other.split(os.sep)[:-1]
    shared = 0
    for mine, theirs in zip(here, there, strict=False):
        if mine != theirs:
            break
        shared += 1
    return len(here) - shared, len(there) - shared


def _read_bytes(path: str, limit: int) -> bytes:
    try:
        # Checked before opening, since opening a pipe blocks and opening a device can have effects.
        status = os.stat(path)
        if stat.S_ISDIR(status.st_mode):
            raise UnreadableError("it is a folder, not a file")
        if not stat.S_ISREG(status.st_mode):
            raise UnreadableError("it is a device, pipe or socket, not a regular file")
        if status.st_size > limit:
            raise UnreadableError(f"the file is larger than the limit of {limit // MEGABYTE} MB")
        with open(path, "rb") as file:
            return file.read(status.st_size)
    except OSError as error:
        raise UnreadableError((error.strerror or str(error)).lower()) from error
    except ValueError as error:
        raise UnreadableError("the path is not valid") from error
