"""How a command ends."""

from enum import IntEnum


class Status(IntEnum):
    CLEAN = 0
    FAULTS = 1
    NOT_CHECKED = 2


class UsageError(Exception):
    """A bad call. The message is one line."""
