"""Findings for what the splitter could not read as written."""

from collections.abc import Iterator

from cuhip_analysis.findings import Finding, Severity
from cuhip_analysis.preprocess.inclusion import Inclusion
from cuhip_analysis.preprocess.preprocessor import Preprocessor
from cuhip_analysis.preprocess.reader import resolve
from cuhip_analysis.syntax.split.layout import Layout
from cuhip_analysis.syntax.split.outline import Kind
from cuhip_analysis.syntax.split.recovery import describe


def split_findings(layout: Layout) -> list[Finding]:
    """One finding for each fault, however many sides and inclusions meet it."""
    merged: dict[Finding, Finding] = {}
    for finding in _findings(layout):
        key = finding._replace(sides=(), lead=None)
        twin = merged.setdefault(key, finding)
        merged[key] = twin._replace(sides=tuple(sorted({*twin.sides, *finding.sides}, reverse=True)))
    return sorted(merged.values(), key=lambda finding: finding.span)


def _findings(layout: Layout) -> Iterator[Finding]:
    unit = layout.preprocessor
    for piece, limits in layout.troubled.items():
        if flaw := piece.segment.flaw:
            yield _unclosed(unit, piece.inclusion, piece.start + flaw.offset, piece.sides)
        for (start, end), message in limits.items():
            inclusion, offset = resolve(piece, start)
            at = (offset, offset + end - start)
            yield unit.finding("limit-exceeded", Severity.INFO, inclusion, at, f"not checked: {message}", piece.sides)
    abandoned = {boundary.inclusion for boundary in layout.faults if boundary.segment.kind is Kind.ABANDONED}
    for boundary, sides in layout.faults.items():
        if boundary.segment.kind is Kind.ABANDONED:
            message = "the rest of the file is not checked: too many brackets are open here"
            at = (boundary.start, boundary.start + 1)
            yield unit.finding("limit-exceeded", Severity.INFO, boundary.inclusion, at, message, sides)
        elif boundary.segment.kind is Kind.MACRO:
            message = "this macro opens or closes a namespace, and nothing matches it"
            at = (boundary.start, boundary.end)
            yield unit.finding("unclosed-construct", Severity.INFO, boundary.inclusion, at, message, sides)
        elif boundary.inclusion not in abandoned:
            yield _unclosed(unit, boundary.inclusion, boundary.end - 1, sides)


def _unclosed(unit: Preprocessor, inclusion: Inclusion, offset: int, sides: int) -> Finding:
    """An error, unless a macro that was not read or not counted could supply the match."""
    text = inclusion.file.text
    is_certain = not inclusion.run_at(offset).doubtful and not inclusion.file.conditionals.unclosed
    if text[offset] in "(){}":
        is_certain &= not unit.header_unread and not (text[offset] in "()" and unit.far_reaching.unbalanced_parentheses)
    severity = Severity.ERROR if is_certain else Severity.INFO
    return unit.finding("unclosed-construct", severity, inclusion, (offset, offset + 1), describe(text, offset), sides)
