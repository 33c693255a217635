"""Memoised properties of classes."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from cuhip_analysis.semantics.entities import Class

_R = TypeVar("_R")


def once(meanwhile: object) -> Callable[[Callable[[Class], _R]], Callable[[Class], _R]]:
    """Memoise a property of a class. `meanwhile` answers if it turns out to depend on itself."""

    def decorate(compute: Callable[[Class], _R]) -> Callable[[Class], _R]:
        @wraps(compute)
        def memoised(cls: Class) -> _R:
            if compute not in cls.memo:
                cls.memo[compute] = meanwhile
                cls.memo[compute] = compute(cls)
            result: _R = cls.memo[compute]
            return result

        return memoised

    return decorate
