"""Spreads the files of a run over processes.

Each takes neighbouring files in turn, since those share the most headers. One whose heap is full makes way for a new
one, which is far quicker than collecting its garbage.
"""

import gc
import signal
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection, wait

from cuhip_server.cli.checker import Checker
from cuhip_server.reports.results import FileResult

_MAX_PROCESSES = 61
"""The most that Windows can wait for."""


def check_in_processes(make_checker: Callable[[], Checker], paths: Sequence[str], jobs: int) -> Iterator[FileResult]:
    count = min(jobs, len(paths), _MAX_PROCESSES)
    shares = [deque(paths[len(paths) * n // count : len(paths) * (n + 1) // count]) for n in range(count)]
    workers = [_Worker(make_checker, share) for share in shares]
    try:
        for worker in workers:
            worker.begin()
        while busy := [worker for worker in workers if worker.path is not None]:
            ready = wait([worker.pipe for worker in busy])
            for worker in [each for each in busy if each.pipe in ready]:
                result = worker.collect()
                if not worker.share:
                    worker.take_half(max(shares, key=len))
                worker.begin()
                yield result
    finally:
        for worker in workers:
            worker.stop()


class _Worker:
    def __init__(self, make_checker: Callable[[], Checker], share: deque[str]) -> None:
        self.share = share
        self.path: str | None = None
        """The file that it is checking."""
        self._make_checker = make_checker
        self._start()

    def _start(self) -> None:
        self.pipe, far_end = Pipe()
        self._process = Process(target=_serve, args=(self._make_checker, far_end, self.pipe), daemon=True)
        self._process.start()
        far_end.close()

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()

    def take_half(self, other_share: deque[str]) -> None:
        self.share.extendleft([other_share.pop() for _ in range((len(other_share) + 1) // 2)])

    def begin(self) -> None:
        self.path = self.share.popleft() if self.share else None
        if self.path is not None:
            if self.pipe.closed:
                self._start()
            # `collect` tells of a process that has died.
            with suppress(ConnectionError):
                self.pipe.send(self.path)

    def collect(self) -> FileResult:
        assert self.path is not None
        try:
            answer: tuple[FileResult, bool] = self.pipe.recv()
        except (EOFError, OSError):
            self.stop()
            return FileResult(self.path, failure=f"its process ended with status {self._process.exitcode}")
        result, is_full = answer
        if is_full:
            self.stop()
        return result


def _serve(make_checker: Callable[[], Checker], pipe: Connection, parents_end: Connection) -> None:
    gc.disable()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # While this copy is open, the parent's death would go unnoticed.
    parents_end.close()
    checker = make_checker()
    with suppress(EOFError, ConnectionError):
        while True:
            path = pipe.recv()
            try:
                result = checker.check(path)
            except Exception as error:
                result = FileResult(path, failure=f"internal error: {error!r}")
            pipe.send((result, checker.is_full))
