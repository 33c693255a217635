"""Sets up the interpreter for analyses, which recurse deeply and build large graphs of small objects."""

import gc
import sys
import threading
from collections.abc import Callable
from typing import TypeVar

_STACK_BYTES = 192 << 20
_RECURSION_LIMIT = 40_000
_GROWTH_WORTH_COLLECTING = 1.25

T = TypeVar("T")


def start_deep_thread(work: Callable[[], object]) -> threading.Thread:
    """The main thread's stack is fixed, and small on Windows and macOS."""
    sys.setrecursionlimit(_RECURSION_LIMIT)
    usual = threading.stack_size(_STACK_BYTES)
    try:
        thread = threading.Thread(target=work, name="analysis", daemon=True)
        thread.start()
    finally:
        threading.stack_size(usual)
    return thread


def run_deep(work: Callable[[], T]) -> T:
    results: list[T] = []
    errors: list[Exception] = []

    def run() -> None:
        try:
            results.append(work())
        except Exception as error:
            errors.append(error)

    start_deep_thread(run).join()
    if errors:
        raise errors[0]
    return results[0]


class Collector:
    """Takes over from the automatic garbage collector, whose passes over the whole heap would interrupt work."""

    def __init__(self) -> None:
        gc.disable()
        gc.freeze()
        self._blocks = sys.getallocatedblocks()

    def collect(self) -> None:
        gc.collect()
        self._blocks = sys.getallocatedblocks()

    def collect_if_grown(self, factor: float = _GROWTH_WORTH_COLLECTING) -> None:
        if sys.getallocatedblocks() > self._blocks * factor:
            self.collect()
