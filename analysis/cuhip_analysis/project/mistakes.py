"""Mistakes in build and settings files. They are reported like any other finding, and checking goes on."""

from typing import NamedTuple

from cuhip_analysis.findings import Finding, Severity
from cuhip_analysis.source import Position, Span

RULE = "configuration"


class Place(NamedTuple):
    path: str
    line: int = 0
    column: int = 0
    length: int = 0

    @classmethod
    def at_offset(cls, path: str, text: str, offset: int, length: int = 1) -> "Place":
        return cls(path, text.count("\n", 0, offset), offset - text.rfind("\n", 0, offset) - 1, length)

    @property
    def span(self) -> Span:
        return Span(self.path, Position(self.line, self.column), Position(self.line, self.column + self.length))


def mistake(place: Place, cause: str, severity: Severity = Severity.WARNING) -> Finding:
    return Finding(RULE, severity, place.span, cause, sides=())


def describe_unknown(kind: str, name: str, known: list[str]) -> str:
    import difflib

    close = difflib.get_close_matches(name, known, n=1)
    return f"unknown {kind} `{name}`" + (f"; did you mean `{close[0]}`?" if close else "")
