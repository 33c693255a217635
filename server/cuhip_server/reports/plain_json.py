"""Findings as JSON. Lines and columns start at 1, columns count code points, and ends are exclusive."""

from typing import Any

from cuhip_analysis.findings import Finding, Note
from cuhip_analysis.source import Span
from cuhip_server.reports.results import Results
from cuhip_server.reports.terminal import display_path


def document(results: Results) -> dict[str, Any]:
    coverage = results.coverage
    return {
        "findings": [_finding(finding) for finding in results.findings],
        "summary": {
            "checkedFiles": results.checked_count,
            "fixed": results.fixed,
            "resolvedCalls": coverage.resolved_calls,
            "unresolvedCalls": coverage.unresolved_calls,
            "unparsed": coverage.unparsed,
            "missingIncludes": results.missing_includes,
            "skipped": [{"path": display_path(f.path), "reason": f.skipped} for f in results.files if f.skipped],
            "failed": [{"path": display_path(path), "reason": reason} for path, reason in results.failures],
        },
    }


def _finding(finding: Finding) -> dict[str, Any]:
    return {
        "rule": finding.rule,
        "severity": finding.severity.name.lower(),
        "message": finding.message,
        **_place(finding.span),
        "sides": finding.sides,
        "nvccNumber": finding.number,
        "notes": [_note(note) for note in finding.notes],
        "chain": [_note(note) for note in finding.chain],
    }


def _note(note: Note) -> dict[str, Any]:
    return {"message": note.message, **_place(note.span)}


def _place(span: Span) -> dict[str, Any]:
    return {
        "path": display_path(span.path),
        "line": span.start.line + 1,
        "column": span.start.column + 1,
        "endLine": span.end.line + 1,
        "endColumn": span.end.column + 1,
    }
