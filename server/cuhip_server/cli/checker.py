"""Checks one file after another, in one process."""

import sys
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from cuhip_analysis import stubs
from cuhip_analysis.findings import Finding
from cuhip_analysis.project.planning import Skipped
from cuhip_analysis.workspace.analysis import FAILURE_RULES, INTERNAL_ERROR, Analysis
from cuhip_analysis.workspace.session import OpenFile
from cuhip_server.cli.invocation import Invocation
from cuhip_server.reports.results import FileResult, Patch
from cuhip_server.runtime import run_deep

if TYPE_CHECKING:
    from cuhip_analysis.ide.index import Index

_HEAP_GROWTH = 1.5
_SPARE_BLOCKS = 1_500_000
"""Each unit takes over the work of the one before, until the heap has grown this far past what the first needed."""


class Checker:
    def __init__(self, invocation: Invocation, wants_fixes: bool, spent_units: frozenset[str]) -> None:
        self._workspace = invocation.workspace()
        self._workspace.spent_units = spent_units
        self._wants_fixes = wants_fixes
        self._ceiling: float | None = None
        self._previous: str | None = None

    @cached_property
    def _index(self) -> "Index":
        from cuhip_analysis.ide.index import Index

        return Index(self._workspace)

    @property
    def is_full(self) -> bool:
        return self._ceiling is not None and sys.getallocatedblocks() > self._ceiling

    def check(self, path: str) -> FileResult:
        return run_deep(lambda: self._check(path))

    def _check(self, path: str) -> FileResult:
        workspace = self._workspace
        if self._previous is None:
            workspace.open(path)
        else:
            workspace.replace(self._previous, path)
        self._previous = path
        file = workspace.finish(path)
        if file.analysis is not None and self._ceiling is None:
            self._ceiling = _HEAP_GROWTH * sys.getallocatedblocks() + _SPARE_BLOCKS
        if isinstance(file.plan, Skipped) or file.analysis is None:
            return FileResult(path, skipped=file.plan.reason if isinstance(file.plan, Skipped) else None)
        return self._result(file, file.analysis)

    def _result(self, file: OpenFile, analysis: Analysis) -> FileResult:
        reported = self._workspace.findings(file)
        failure = analysis.failure or next((finding for finding in reported if finding.rule == INTERNAL_ERROR), None)
        # A failure of the whole file is told in the summary.
        findings = [finding for finding in reported if analysis.unit or finding.rule not in FAILURE_RULES]
        is_main = file.path == analysis.path
        headers = [path for path in analysis.files if path != file.path and not stubs.is_stub(path)] if is_main else []
        findings += [found for header in sorted(headers) for found in self._workspace.comment_mistakes(header)]
        return FileResult(
            file.path,
            findings=tuple(findings),
            headers=tuple(headers),
            coverage=analysis.coverage,
            missing_includes=tuple(analysis.missing_includes),
            failure=failure.message if failure else None,
            patches=tuple(_safe_patches(analysis, findings, self._index)) if self._wants_fixes else (),
        )


def _safe_patches(analysis: Analysis, findings: Sequence[Finding], index: "Index") -> Iterator[Patch]:
    from cuhip_analysis.ide.fixes import fixes

    if analysis.unit is not None:
        for finding in findings:
            if fix := next((fix for fix in fixes(analysis.unit, finding, index) if fix.is_safe), None):
                yield tuple((edit.span, edit.text) for edit in fix.edits)
