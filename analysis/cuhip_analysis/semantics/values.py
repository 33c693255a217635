"""The results of expressions."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING, Final, TypeAlias

from cuhip_analysis.semantics.facts import Access, VariableUse
from cuhip_analysis.semantics.types import (
    DEPENDENT,
    SOME_DEPENDENT,
    UNKNOWN,
    Array,
    Composite,
    FunctionType,
    Reference,
    Term,
    Type,
    flags_of,
    reference,
)

if TYPE_CHECKING:
    from cuhip_analysis.semantics.entities import Function, Overloads, Place, Variable


class Runtime(Enum):
    RUNTIME = auto()

    __hash__ = object.__hash__  # Enum's own is written in Python.


RUNTIME: Final = Runtime.RUNTIME

Constant: TypeAlias = int | float | Term | Runtime | None
"""A number; a function or dependent term; `RUNTIME` if certainly not constant; None if that is not known."""

PRVALUE: Final = 0
LVALUE: Final = 1
XVALUE: Final = 2


class Value:
    __slots__ = ("category", "constant", "origin", "type")

    def __init__(
        self,
        type_: Type,
        category: int = PRVALUE,
        constant: Constant = None,
        origin: Variable | VariableUse | Function | None = None,
    ) -> None:
        self.type = type_
        self.category = category
        self.constant = constant
        self.origin = origin
        """The variable that it is or is part of, or the constructor that made it."""

    @property
    def declared_type(self) -> Type:
        """What `decltype` gives for it."""
        if self.category == PRVALUE or self.type is UNKNOWN:
            return self.type
        return reference(self.type, self.category == XVALUE)

    def touch(self, access: Access) -> None:
        """Say how the variable behind it is used. Reading an element keeps what the subscript said."""
        use = self.origin
        if type(use) is VariableUse and not (access is Access.READ and use.access is Access.INDEX):
            use.access = Access.ADDRESS if type(self.type) is Array and access is Access.READ else access


class BracedList(Value):
    __slots__ = ("designators", "items")

    def __init__(self, items: list[Value], designators: dict[int, str]) -> None:
        super().__init__(Type((), flags_of(item.type for item in items) & DEPENDENT))
        self.items = items
        self.designators = designators


class OverloadSet(Value):
    """The name of several functions, until a target type picks one."""

    __slots__ = ("explicit", "functions", "place")

    def __init__(
        self, functions: Overloads, explicit: tuple[Term, ...] | None, place: Place, likely_type: Type = UNKNOWN
    ) -> None:
        super().__init__(likely_type, LVALUE)
        self.functions = functions
        self.explicit = explicit
        self.place = place


UNKNOWN_VALUE: Final = Value(UNKNOWN)
DEPENDENT_VALUE: Final = Value(SOME_DEPENDENT, PRVALUE, SOME_DEPENDENT)
UNKNOWN_PACK: Final = Value(UNKNOWN)
"""Stands in an argument list for any number of unknown arguments."""


def of_type(declared: Type, constant: Constant = None) -> Value:
    """What a call or cast with that result type gives."""
    if type(declared) is Reference:
        is_xvalue = declared.rvalue and type(declared.to) is not FunctionType
        return Value(declared.to, XVALUE if is_xvalue else LVALUE, constant)
    return Value(declared, PRVALUE, constant)


def part_of(whole: Constant, key: Constant | str) -> Constant:
    return whole.parts.get(key) if type(whole) is Composite and isinstance(key, (int, str)) else None


def undecided(flags: int) -> Value:
    return DEPENDENT_VALUE if flags & DEPENDENT else UNKNOWN_VALUE
