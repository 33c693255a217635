"""The few questions about execution spaces that change what a name means."""

from __future__ import annotations

from collections.abc import Hashable
from enum import IntEnum
from typing import Protocol

from cuhip_analysis.semantics.context import Frame
from cuhip_analysis.semantics.entities import Function


class Preference(IntEnum):
    NEVER = 0
    WRONG_SIDE = 1
    HOST_DEVICE = 2
    SAME_SIDE = 3
    NATIVE = 4


class Policy(Protocol):
    def viewpoint(self, frame: Frame) -> Hashable:
        """Equal for frames in which overload resolution gives the same answers."""

    def preference(self, frame: Frame, callee: Function) -> Preference: ...

    def outranks(self, frame: Frame, first: Function, second: Function) -> bool:
        """Whether `first` wins for its target alone, before any conversion is compared."""

    def redeclares(self, earlier: Function, later: Function) -> bool:
        """Whether two declarations of one signature declare one function."""
