"""Changes to source text."""

from __future__ import annotations

from typing import NamedTuple

from cuhip_analysis.source import Span
from cuhip_analysis.syntax.chunks import Fragment


class Edit(NamedTuple):
    span: Span
    text: str


class Fix(NamedTuple):
    title: str
    edits: tuple[Edit, ...]
    is_safe: bool = False
    """It certainly resolves the finding, causes no other, and leaves the meaning of the code alone."""


def insertion(span: Span, text: str, *, after: bool = False) -> Edit:
    at = span.end if after else span.start
    return Edit(Span(span.path, at, at), text)


def is_spelled(fragment: Fragment, index: int) -> bool:
    """Whether the token is written where it stands, rather than supplied by a macro."""
    _, start, end = span = fragment.locate(index, index)
    beside = (each for each in (index - 1, index + 1) if 0 <= each < len(fragment.tokens))
    has_its_length = start.line == end.line and end.column - start.column == len(fragment.tokens[index])
    return has_its_length and all(fragment.locate(each, each) != span for each in beside)
