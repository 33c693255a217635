"""Reading files defensively, and telling when they have changed."""

import codecs
import os
import stat
import time
from bisect import bisect_left
from collections.abc import Sequence

from cuhip_analysis.sources import UnreadableError

MEGABYTE = 1 << 20
MAX_SOURCE_BYTES = 32 * MEGABYTE
MAX_BUILD_FILE_BYTES = 512 * MEGABYTE
_BINARY_PROBE_LENGTH = 8000
_CLOCK_TICK_NANOSECONDS = 20_000_000

Stamp = tuple[int, int, int, int, bool] | None
"""Differs whenever a file or a folder's list of entries has changed. None stands for no such path."""


def stamp(path: str) -> Stamp:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    # A second write within one tick of the file system's clock leaves no trace, so a fresh stamp expires.
    is_fresh = abs(time.time_ns() - status.st_mtime_ns) < _CLOCK_TICK_NANOSECONDS
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino, is_fresh


def read_text(path: str, limit: int = MAX_SOURCE_BYTES) -> str:
    """The file's text with LF line ends and no BOM. Raises UnreadableError."""
    return decode(read_bytes(path, limit))


def decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise UnreadableError("the file is UTF-16; save it as UTF-8")
    return clean(data.decode(errors="replace"))


def clean(text: str) -> str:
    """Drops a BOM and turns line ends into LF. Raises UnreadableError."""
    if "\0" in text[:_BINARY_PROBE_LENGTH]:
        raise UnreadableError("the file holds NUL bytes, so it is binary or UTF-16, not source text")
    text = text.removeprefix("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def check_size(size: int, limit: int = MAX_SOURCE_BYTES) -> None:
    if size > limit:
        raise UnreadableError(f"the file is larger than the limit of {limit // MEGABYTE} MB")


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


def neighbours(path: str, sorted_paths: Sequence[str], reach: int) -> Sequence[str]:
    """A shortlist of near paths, found without looking at them all: sorting puts shared folders side by side."""
    middle = bisect_left(sorted_paths, path)
    return sorted_paths[max(middle - reach, 0) : middle + reach]


def read_bytes(path: str, limit: int = MAX_SOURCE_BYTES) -> bytes:
    try:
        # Checked before opening, since opening a pipe blocks and opening a device can have effects.
        status = os.stat(path)
        if stat.S_ISDIR(status.st_mode):
            raise UnreadableError("it is a folder, not a file")
        if not stat.S_ISREG(status.st_mode):
            raise UnreadableError("it is a device, pipe or socket, not a regular file")
        check_size(status.st_size, limit)
        with open(path, "rb") as file:
            return file.read(status.st_size)
    except OSError as error:
        raise UnreadableError((error.strerror or str(error)).lower()) from error
    except ValueError as error:
        raise UnreadableError("the path is not valid") from error
