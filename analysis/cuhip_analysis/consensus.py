"""What to say about CUDA when it is not known whether nvcc or clang builds it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cuhip_analysis.findings import Finding, Severity
from cuhip_analysis.reporting import Report


def _line(finding: Finding) -> tuple[str, int]:
    return finding.span.path, finding.span.start.line


def _rejected_lines(reports: Sequence[Report]) -> set[tuple[str, int]]:
    return {
        _line(each.finding) for each in reports if each.finding.severity is Severity.ERROR and not _is_excused(each)
    }


def _is_excused(report: Report) -> bool:
    return report.problem is not None and bool(report.problem.remedy or report.problem.is_quirk)


def _reworded(report: Report, severity: Severity, remark: str) -> Report:
    finding = report.finding
    message = f"{finding.message.removesuffix('.')}. {remark}" if remark else finding.message
    return report._replace(finding=finding._replace(severity=severity, message=message))


def merge(nvcc: Sequence[Report], clang: Sequence[Report], is_final: bool) -> Iterator[Report]:
    """Until both have finished, only what they agree on can be trusted."""
    clang_errors = [each for each in clang if each.finding.severity is Severity.ERROR]
    rejected_by_clang = {_line(each.finding): each.finding for each in clang_errors}
    agreed = _rejected_lines(nvcc) & rejected_by_clang.keys()
    for report in nvcc:
        finding = report.finding
        if clangs := rejected_by_clang.get(_line(finding)):
            report = _joined(report, clangs)
        is_error = finding.severity is Severity.ERROR and not _is_excused(report)
        if report.problem is None or (is_error and _line(finding) in agreed):
            yield report
        elif is_final and _line(finding) not in agreed:
            yield _from_nvcc_alone(report, clangs is not None)
    said = {_line(each.finding) for each in nvcc if not _is_excused(each)}
    for report in clang if is_final else ():
        if report.problem is not None and not _is_excused(report) and _line(report.finding) not in said:
            verb = "rejects" if report.finding.severity is Severity.ERROR else "warns about"
            yield _reworded(report, Severity.WARNING, f"clang {verb} this; nvcc does not.")


def _joined(report: Report, clangs: Finding) -> Report:
    """nvcc's finding, with what clang knows of the same fault: it tells the sides apart, and traces more calls."""
    finding = report.finding
    if finding.rule != clangs.rule:
        return report
    return report._replace(finding=finding._replace(sides=clangs.sides, chain=clangs.chain or finding.chain))


def _from_nvcc_alone(report: Report, is_rejected_by_clang: bool) -> Report:
    finding = report.finding
    if _is_excused(report):
        return _reworded(report, Severity.HINT, "")
    if finding.severity is Severity.ERROR:
        return _reworded(report, Severity.WARNING, "nvcc rejects this; clang does not.")
    if is_rejected_by_clang:
        return _reworded(report, Severity.WARNING, "clang rejects this.")
    return _reworded(report, Severity.WARNING, "" if "nvcc" in finding.message else "Only nvcc warns.")
