"""Checks many files, on all cores."""

import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from cuhip_analysis.project import kinds
from cuhip_server.cli.checker import Checker
from cuhip_server.cli.invocation import Invocation
from cuhip_server.reports.results import FileResult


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
        make_checker = partial(Checker, self.invocation, self.wants_fixes, spent_units)
        if len(paths) == 1:
            yield make_checker().check(paths[0])
        elif paths:
            from cuhip_server.cli.workers import check_in_processes

            yield from check_in_processes(make_checker, paths, self.jobs)


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
