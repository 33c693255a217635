"""Where a function can run, and why."""

from __future__ import annotations

from enum import Enum, auto
from typing import Final, NamedTuple

from cuhip_analysis.semantics.entities import Function
from cuhip_analysis.semantics.special_members import Subobject
from cuhip_analysis.source import Side
from cuhip_analysis.syntax.nodes import Specifiers


class Target(Enum):
    HOST = "host-only"
    DEVICE = "device-only"
    KERNEL = "a kernel"
    HOST_DEVICE = "host-device"
    CONFLICT = "callable nowhere"
    UNKNOWN = "of unknown target"

    __hash__ = object.__hash__  # Enum's own is written in Python, and targets key the hottest tables.


HOST: Final = Target.HOST
DEVICE: Final = Target.DEVICE
KERNEL: Final = Target.KERNEL
HOST_DEVICE: Final = Target.HOST_DEVICE

ON_DEVICE: Final = (DEVICE, KERNEL)
ATTRIBUTES: Final = {HOST: "__host__", DEVICE: "__device__", KERNEL: "__global__", HOST_DEVICE: "__host__ __device__"}


class Why(Enum):
    WRITTEN = auto()
    UNANNOTATED = auto()
    CONSTEXPR = auto()
    CONSTEVAL = auto()
    PRAGMA = auto()
    TEMPLATE_FLAG = auto()
    LAMBDA = auto()
    ENCLOSING = auto()
    """Takes the target of the function in which it is written."""
    SUBOBJECTS = auto()
    EXPLICIT_INSTANTIATION = auto()
    """From its subobjects, conservatively, because it is always emitted."""
    DEFAULTED = auto()
    """Callable from anywhere; what it calls is checked where it is emitted."""
    MERGED = auto()
    """Declared both with and without `__device__`: device-only for its callers, host-device for its body."""
    REPLACEMENT = auto()
    """The user's definition of a library function, for one side only."""
    UNREAD_MACRO = auto()


class Verdict(NamedTuple):
    target: Target
    why: Why
    causes: tuple[tuple[Subobject, Function], ...] = ()
    """The bases and fields that decided an inferred target, each with its member."""

    @property
    def is_implicitly_host_device(self) -> bool:
        return self.target is HOST_DEVICE and self.why is not Why.WRITTEN


def written_target(specifiers: Specifiers) -> Target | None:
    if "global" in specifiers:
        return KERNEL
    if "device" in specifiers:
        return HOST_DEVICE if "host" in specifiers else DEVICE
    return HOST if "host" in specifiers else None


def belongs_to(target: Target, side: Side) -> bool:
    """Whether code for that side can be made of it."""
    return target is HOST_DEVICE or (target is HOST if side is Side.HOST else target in ON_DEVICE)
