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
    agreed = _rejected_lines(nvcc) & _rejected_lines(clang)
    said = {_line(each.finding) for each in nvcc if not _is_excused(each)}
    for report in nvcc:
        finding, problem = report.finding, report.problem
        if problem is None or (finding.severity is Severity.ERROR and _line(finding) in agreed and not problem.remedy):
            yield report
        elif not is_final or _line(finding) in agreed:
            continue
        elif problem.remedy:
            yield _reworded(report, Severity.HINT, "")
        elif finding.severity is Severity.ERROR:
            yield _reworded(report, Severity.WARNING, "nvcc rejects this; clang does not.")
        elif _line(finding) in _rejected_lines(clang):
            yield _reworded(report, Severity.WARNING, "clang rejects this.")
        else:
            yield report if "nvcc" in finding.message else _reworded(report, finding.severity, "Only nvcc warns.")
    for report in clang if is_final else ():
        if report.problem is not None and not _is_excused(report) and _line(report.finding) not in said:
            verb = "rejects" if report.finding.severity is Severity.ERROR else "warns about"
            yield _reworded(report, Severity.WARNING, f"clang {verb} this; nvcc does not.")
