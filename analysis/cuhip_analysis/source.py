"""Places in source files, and the two sides that each file is compiled for."""

from enum import StrEnum
from typing import NamedTuple


class Side(StrEnum):
    HOST = "host"
    DEVICE = "device"


BOTH_SIDES = (Side.HOST, Side.DEVICE)


class Position(NamedTuple):
    """Zero-based. Lines end at LF, CRLF or CR; columns count code points."""

    line: int
    column: int


class Span(NamedTuple):
    """A half-open range of the file at the absolute `path`."""

    path: str
    start: Position
    end: Position
