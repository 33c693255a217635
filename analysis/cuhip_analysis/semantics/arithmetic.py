"""The built-in arithmetic: its types and its constant values."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping
from typing import Any

from cuhip_analysis.preprocess.conditions import COMPARISONS, quotient
from cuhip_analysis.semantics import conversions, enumerations, initialization
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.entities import Class, Enumeration
from cuhip_analysis.semantics.types import (
    BOOL,
    BUILTINS,
    DEPENDENT,
    INT,
    SOME_DEPENDENT,
    UNKNOWN,
    UNSIGNED,
    Builtin,
    Composite,
    Dependent,
    Term,
    Type,
    intern,
    referee,
)
from cuhip_analysis.semantics.values import PRVALUE, RUNTIME, UNKNOWN_VALUE, Constant, Value

_MAX_SHIFT = 128


def _divide(left: Any, right: Any) -> Any:
    return left / right if isinstance(left, float) or isinstance(right, float) else quotient(left, right)


_OPERATIONS: dict[str, Callable[[Any, Any], Any]] = COMPARISONS | {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": _divide,
    "%": lambda left, right: left - right * _divide(left, right),
    "&": operator.and_, "|": operator.or_, "^": operator.xor, ">>": operator.rshift,
    "<<": lambda left, right: left << min(right, _MAX_SHIFT),
}  # fmt: skip


def is_arithmetic(type_: Type) -> bool:
    return (type(type_) is Builtin and type_.rank > 0) or (type(type_) is Enumeration and not type_.node.is_scoped)


def promoted(type_: Type) -> Type:
    if type(type_) is Enumeration:
        return promoted(enumerations.underlying(type_))
    if type(type_) is Builtin and type_.rank < INT.rank:
        return UNSIGNED if type_.name == "char32_t" else INT
    return type_


def common_type(left: Type, right: Type) -> Type:
    """The usual arithmetic conversions."""
    if left is right and type(left) is Builtin and left.rank >= INT.rank:
        return left
    left, right = promoted(left), promoted(right)
    if type(left) is not Builtin or type(right) is not Builtin:
        return UNKNOWN
    higher, lower = (left, right) if (left.rank, right.is_signed) >= (right.rank, left.is_signed) else (right, left)
    if higher.is_integral and higher.is_signed and not lower.is_signed and higher.size == lower.size:
        return BUILTINS[f"unsigned {higher.name}"]
    return higher


def fitted(value: int | float, type_: Builtin) -> int | float | None:
    if type_ is BOOL:
        return int(bool(value))
    try:
        if not type_.is_integral:
            return float(value) if type_.is_floating else value
        bits = type_.size * 8
        unsigned = int(value) & ((1 << bits) - 1)
    except (OverflowError, ValueError):
        return None
    return unsigned - (1 << bits) if type_.is_signed and unsigned >> (bits - 1) else unsigned


def converted(constant: Constant, type_: Type) -> Constant:
    if isinstance(constant, (int, float)):
        return fitted(constant, type_) if type(type_) is Builtin else constant if not type_.flags else None
    return None if type(constant) is Composite and type(type_) is not Class else constant


def is_dependent_constant(constant: Constant) -> bool:
    return isinstance(constant, Term) and bool(constant.flags & DEPENDENT)


def folded(symbol: str, left: Constant, right: Constant, operands: Type) -> Constant:
    """The value of a binary operator whose operands are brought to the type `operands`."""
    if left is RUNTIME or right is RUNTIME:
        return RUNTIME
    if isinstance(left, Term) or isinstance(right, Term):
        is_dependent = any(map(is_dependent_constant, (left, right)))
        return intern(Dependent, symbol, left, right) if is_dependent else None
    if left is None or right is None or symbol not in _OPERATIONS:
        return None
    if symbol not in ("<<", ">>"):
        right = converted(right, operands)
    try:
        result = _OPERATIONS[symbol](converted(left, operands), right)
    except (ArithmeticError, TypeError, ValueError):
        return None
    return int(result) if symbol in COMPARISONS else converted(result, operands)


def scalar(value: Value, context: Context, at: int = 0) -> Value:
    """A class operand, through its only conversion to a built-in type."""
    source = value.type.bare
    if type(source) is not Class or source.flags:
        return value
    results = {referee(each).bare for each in conversions.implicit_results(source)}
    targets = [each for each in results if type(each) is not Class]
    if not results:
        return value
    if len(targets) != 1 or targets[0].flags:
        return UNKNOWN_VALUE
    return initialization.copy_initialize(targets[0], value, context, context.place(at))


def condition(value: Value, context: Context, at: int) -> Value:
    """Contextually converted to `bool`."""
    if value.type is BOOL and value.category == PRVALUE and value.origin is None:
        return value
    return initialization.initialize(BOOL, "()", [value], context, context.place(at))


def truth(value: Value, context: Context) -> bool | None:
    constant = condition(value, context, 0).constant
    return bool(constant) if isinstance(constant, (int, float)) else None


def composite(parts: Mapping[int | str, Value]) -> Constant:
    whole = joined(list(parts.values()))
    if whole is not None or not parts:
        return whole
    return intern(Composite, tuple((key, each.constant) for key, each in parts.items()))


def joined(values: list[Value]) -> Constant:
    """The constant of an aggregate of values, of which only variability is tracked."""
    if any(value.constant is RUNTIME for value in values):
        return RUNTIME
    return SOME_DEPENDENT if any(is_dependent_constant(each.constant) for each in values) else None
