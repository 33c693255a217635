"""Checks many files, on all cores."""

import gc
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

from cuhip_analysis import stubs
from cuhip_analysis.findings import Finding
from cuhip_analysis.project import kinds
from cuhip_analysis.project.planning import Skipped
from cuhip_analysis.workspace.analysis import FAILURE_RULES, INTERNAL_ERROR, Analysis
from cuhip_analysis.workspace.session import OpenFile
from cuhip_server.cli.invocation import Invocation
from cuhip_server.reports.results import FileResult, Patch
from cuhip_server.runtime import run_deep

if TYPE_CHECKING:
    from cuhip_analysis.ide.index import Index

_MAX_PROCESSES = 61
"""The most that Windows can wait for."""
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

    def check(self, path: str) -> FileResult:
        return run_deep(lambda: self._check(path))

    def _check(self, path: str) -> FileResult:
        workspace = self._workspace
        if self._previous is None:
            workspace.open(path)
        elif self._ceiling is None or sys.getallocatedblocks() < self._ceiling:
            workspace.replace(self._previous, path)
        else:
            self._start_afresh(self._previous, path)
        self._previous = path
        file = workspace.finish(path)
        if file.analysis is not None and self._ceiling is None:
            self._ceiling = _HEAP_GROWTH * sys.getallocatedblocks() + _SPARE_BLOCKS
        if isinstance(file.plan, Skipped) or file.analysis is None:
            return FileResult(path, skipped=file.plan.reason if isinstance(file.plan, Skipped) else None)
        return self._result(file, file.analysis)

    def _start_afresh(self, previous: str, path: str) -> None:
        self._workspace.open(path)
        self._workspace.close(previous)
        self._workspace.open_files()
        gc.collect()
        self._ceiling = None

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


class Run(NamedTuple):
    invocation: Invocation
    jobs: int
    wants_fixes: bool
    on_progress: Callable[[int, int], None]

    def check(self, paths: Sequence[str]) -> list[FileResult]:
        """Sources go first, since a header that one of them includes has then been judged."""
        sources = [path for path in paths if not kinds.is_header(path)]
        results: list[FileResult] = []
        for result in self._map(sources, frozenset()):
            results.append(result)
            self.on_progress(len(results), len(paths))
        judged = {header for result in results for header in result.headers}
        headers = [path for path in paths if kinds.is_header(path)]
        results += [FileResult(path) for path in headers if path in judged]
        for result in self._map([path for path in headers if path not in judged], frozenset(sources)):
            results.append(result)
            self.on_progress(len(results), len(paths))
        return sorted(results, key=lambda result: result.path)

    def _map(self, paths: Sequence[str], spent_units: frozenset[str]) -> Iterator[FileResult]:
        jobs = min(self.jobs, len(paths), _MAX_PROCESSES)
        make_checker = partial(Checker, self.invocation, self.wants_fixes, spent_units)
        if jobs == 1:
            yield from map(make_checker().check, paths)
        elif jobs > 1:
            yield from _map_in_processes(make_checker, paths, jobs)


def _map_in_processes(make_checker: Callable[[], Checker], paths: Sequence[str], jobs: int) -> Iterator[FileResult]:
    from concurrent.futures import ProcessPoolExecutor, as_completed

    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(make_checker,))
    try:
        futures = {pool.submit(_check_in_worker, path): path for path in paths}
        for future in as_completed(futures):
            error = future.exception()
            yield FileResult(futures[future], failure=f"internal error: {error!r}") if error else future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


_worker_checker: Checker


def _start_worker(make_checker: Callable[[], Checker]) -> None:
    global _worker_checker
    gc.disable()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    _worker_checker = make_checker()


def _check_in_worker(path: str) -> FileResult:
    return _worker_checker.check(path)
