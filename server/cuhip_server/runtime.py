"""Sets up the interpreter for analyses, which recurse deeply and build large graphs of small objects."""

import gc
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar
from weakref import WeakKeyDictionary

_STACK_BYTES = 192 << 20
_RECURSION_LIMIT = 40_000
_SECONDS_PER_BLOCK = 2e-7
"""About what a collection takes for each block of the heap."""
_IDLENESS_PER_SECOND_OF_PAUSE = 10
_SHARE_WORTH_COLLECTING = 0.25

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
    """Takes over from the automatic garbage collector, whose passes over the whole heap would interrupt work.

    A pass takes as long as the heap is large, whatever it frees. So one is made only when a good share of the heap may
    be garbage: what has grown since the last pass, except what belongs to an owner that is still alive.
    """

    def __init__(self) -> None:
        gc.disable()
        gc.freeze()
        self._unowned = sys.getallocatedblocks()
        self._owned: WeakKeyDictionary[object, int] = WeakKeyDictionary()

    @contextmanager
    def building(self, owner: object) -> Iterator[None]:
        """What is allocated meanwhile counts as live for as long as `owner` is."""
        before = sys.getallocatedblocks()
        yield
        self._owned[owner] = self._owned.get(owner, 0) + sys.getallocatedblocks() - before

    def is_due(self, idle_seconds: float = 0) -> bool:
        """The longer nobody has asked for anything, the likelier that a pause goes unnoticed."""
        blocks = sys.getallocatedblocks()
        live = self._unowned + sum(self._owned.values())
        is_unnoticed = idle_seconds > blocks * _SECONDS_PER_BLOCK * _IDLENESS_PER_SECOND_OF_PAUSE
        return blocks - live > live * (_SHARE_WORTH_COLLECTING if is_unnoticed else 1)

    def collect(self) -> None:
        gc.collect()
        self._unowned = sys.getallocatedblocks() - sum(self._owned.values())
