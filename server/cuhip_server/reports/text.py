"""Findings for people: place, message, excerpt with a caret, notes and call chain."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from cuhip_analysis.findings import Finding, Severity
from cuhip_analysis.project.files import FileStore
from cuhip_analysis.project.mistakes import RULE as CONFIGURATION
from cuhip_analysis.source import Span
from cuhip_analysis.workspace.doctor import resolved_share
from cuhip_server.reports.results import Results
from cuhip_server.reports.terminal import Style, display_path, display_place, printable

_BOLD, _DIM = "1", "2"
_COLOURS = {Severity.ERROR: "1;31", Severity.WARNING: "1;33", Severity.INFO: "1;36", Severity.HINT: "1;36"}
_EXCERPT_REACH = 100
_MAX_RELATED = 16
_MAX_LISTED_NAMES = 5


def findings(results: Results, style: Style) -> Iterator[str]:
    for finding in results.findings:
        colour = _COLOURS[finding.severity]
        place = style.paint(printable(display_place(finding.span)) + ":", _BOLD)
        level = style.paint(finding.severity.name.lower() + ":", colour)
        yield f"{place} {level} {printable(finding.message)} {style.paint(_tag(finding), _DIM)}"
        yield from _excerpt(finding.span, style, colour)
        related = [f"  {printable(f'{display_place(span)}: note: {message}')}" for span, message in trail(finding)]
        if len(related) > _MAX_RELATED:
            kept = _MAX_RELATED // 2
            related[kept:-kept] = [f"  ... {len(related) - 2 * kept} more"]
        yield from related
        yield ""


def trail(finding: Finding) -> list[tuple[Span, str]]:
    """The declarations involved, then the way back to the file that was checked."""
    notes: list[tuple[Span, str]] = [*finding.notes, *finding.chain]
    if finding.lead and finding.rule != CONFIGURATION and all(span.path != finding.lead.path for span, _ in notes):
        notes.append((finding.lead, "reached from here"))
    return notes


def summary(results: Results, style: Style) -> str:
    counts = Counter(finding.severity for finding in results.findings)
    parts = [_counted(counts[Severity.ERROR], "error"), _counted(counts[Severity.WARNING], "warning")]
    if notes := counts[Severity.INFO] + counts[Severity.HINT]:
        parts.append(_counted(notes, "note"))
    if results.fixed:
        parts.append(f"{results.fixed} fixed")
    headline = f"Checked {_counted(results.checked_count, 'file')}: {', '.join(parts)}."
    return "\n".join([style.paint(headline, _BOLD), *map(printable, _gaps(results))])


def _gaps(results: Results) -> Iterator[str]:
    """What could not be checked."""
    coverage = results.coverage
    if coverage.unresolved_calls:
        yield f"Calls resolved: {resolved_share(coverage)}. The others were not checked."
    if coverage.unparsed:
        yield f"Declarations and statements that could not be parsed: {coverage.unparsed}."
    if missing := results.missing_includes:
        more = f" and {len(missing) - _MAX_LISTED_NAMES} more" if len(missing) > _MAX_LISTED_NAMES else ""
        yield f"Headers not found: {', '.join(missing[:_MAX_LISTED_NAMES])}{more}. See `cuhip doctor FILE`."
    skipped = [file for file in results.files if file.skipped]
    named = [file for file in skipped if file.path in results.named]
    yield from (f"Left alone: {display_path(file.path)}, since {file.skipped}." for file in named)
    if others := len(skipped) - len(named):
        yield f"Left alone: {_counted(others, 'file')}, plain C++ or excluded."
    yield from (f"Failed: {display_path(path)}: {reason}" for path, reason in results.failures)


def _tag(finding: Finding) -> str:
    side = f", {finding.sides[0]} side" if len(finding.sides) == 1 else ""
    return f"[{finding.rule}{side}]"


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _excerpt(span: Span, style: Style, colour: str) -> Iterator[str]:
    lines = _lines_of(span.path)
    if span.start.line >= len(lines) or not lines[span.start.line].strip():
        return
    line, start = lines[span.start.line], span.start.column
    end = min(span.end.column if span.end.line == span.start.line else len(line), start + _EXCERPT_REACH)
    before = "..." * (start > _EXCERPT_REACH) + line[max(start - _EXCERPT_REACH, 0) : start]
    after = line[end : end + _EXCERPT_REACH] + "..." * (len(line) > end + _EXCERPT_REACH)
    before, marked, after = (printable(part.replace("\t", "    ")) for part in (before, line[start:end], after))
    number = f"{span.start.line + 1:5}"
    yield f"{style.paint(f'{number} |', _DIM)} {before}{marked}{after}".rstrip()
    caret = style.paint("^".ljust(_cells(marked), "~"), colour)
    yield f"{style.paint(' ' * len(number) + ' |', _DIM)} {' ' * _cells(before)}{caret}"


def _cells(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


@lru_cache(maxsize=1)
def _lines_of(path: str) -> list[str]:
    return FileStore().read_or_empty(path).split("\n")
