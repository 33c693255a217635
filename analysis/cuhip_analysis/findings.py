"""What the analysis tells the user."""

from enum import IntEnum
from typing import NamedTuple

from cuhip_analysis.source import Side, Span


class Severity(IntEnum):
    ERROR = 1
    WARNING = 2
    INFO = 3
    HINT = 4


class Note(NamedTuple):
    span: Span
    message: str


class Finding(NamedTuple):
    rule: str
    severity: Severity
    span: Span
    message: str
    """Plain text, with names in backticks."""
    sides: tuple[Side, ...]
    notes: tuple[Note, ...] = ()
    """The declarations involved."""
    chain: tuple[Note, ...] = ()
    """The calls or instantiations that lead here, from the nearest to the root."""
    lead: Span | None = None
    """For a finding outside the unit's main file, the place in the main file that leads to it."""
    number: int | None = None
    """nvcc's number for the same diagnostic."""


class Coverage(NamedTuple):
    """How much was understood, so that silence is not mistaken for a clean bill."""

    resolved_calls: int = 0
    unresolved_calls: int = 0
    unparsed: int = 0
    """Declarations and statements that could not be parsed."""
    internal_errors: int = 0
