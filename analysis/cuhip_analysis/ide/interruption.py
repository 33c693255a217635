"""Lets a long request give way to the user's next edit."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_is_due: ContextVar[Callable[[], bool] | None] = ContextVar("is_due", default=None)


class Interrupted(BaseException):
    """Not an `Exception`, so that it passes the handlers that contain failures."""


@contextmanager
def interrupted_when(is_due: Callable[[], bool]) -> Iterator[None]:
    token = _is_due.set(is_due)
    try:
        yield
    finally:
        _is_due.reset(token)


def checkpoint() -> None:
    """Raises Interrupted. Call it only where no shared state is half-changed."""
    is_due = _is_due.get()
    if is_due is not None and is_due():
        raise Interrupted
