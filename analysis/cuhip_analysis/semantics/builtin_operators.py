"""The types and values of the built-in operators."""

from __future__ import annotations

from cuhip_analysis.preprocess.conditions import COMPARISONS
from cuhip_analysis.semantics import arithmetic, casts, classes, conversions, initialization, lookup, variables
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.entities import AUTOMATIC, Class, Enumeration, Function, Storage, Variable
from cuhip_analysis.semantics.facts import Access, VariableUse
from cuhip_analysis.semantics.types import (
    BOOL,
    CONST,
    INT,
    LONG,
    UNKNOWN,
    VOID,
    Array,
    Builtin,
    Composite,
    Dependent,
    FunctionType,
    MemberPointer,
    Parameter,
    Pointer,
    decayed,
    intern,
    pointer,
    qualified,
)
from cuhip_analysis.semantics.values import LVALUE, PRVALUE, RUNTIME, UNKNOWN_VALUE, Constant, Value, part_of
from cuhip_analysis.syntax import nodes

_COMPOUND_ASSIGNMENTS = frozenset(("+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="))
_INTEGRAL_ONLY = frozenset(("%", "&", "|", "^", "<<", ">>"))
_ONE = Value(INT, PRVALUE, 1)


def binary(symbol: str, left: Value, right: Value, context: Context, at: int) -> Value:
    if symbol == "[]":
        return _subscript(left, right, context, at)
    if symbol == "=" or symbol in _COMPOUND_ASSIGNMENTS:
        return _assign(symbol, left, right, context, at)
    if symbol == ",":
        return UNKNOWN_VALUE if left.type is UNKNOWN and context.is_strict else right
    if symbol in ("&&", "||"):
        return _logical(symbol, left, right, context, at)
    if symbol in (".*", "->*"):
        member = right.type.bare
        return Value(member.to, LVALUE, RUNTIME) if type(member) is MemberPointer else UNKNOWN_VALUE
    return _arithmetic(symbol, _read(left, context, at), _read(right, context, at), context)


def _read(value: Value, context: Context, at: int) -> Value:
    if type(value.type.bare) is Class:
        return arithmetic.scalar(value, context, at)
    if value.origin is not None:
        value.touch(Access.READ)
    return value


def _ill_formed(context: Context, *operands: Value) -> Value:
    """A class may have operators that are not known; anything else certainly has none."""
    for operand in operands:
        type_ = operand.type.bare
        if type_.flags or (type(type_) is Class and not classes.is_fully_known(type_)):
            return UNKNOWN_VALUE
    return context.invalid_value()


def _arithmetic(symbol: str, left: Value, right: Value, context: Context) -> Value:
    first, second = decayed(left.type), decayed(right.type)
    is_comparison = symbol in COMPARISONS
    if arithmetic.is_arithmetic(first) and arithmetic.is_arithmetic(second):
        operands = arithmetic.promoted(first) if symbol in ("<<", ">>") else arithmetic.common_type(first, second)
        if symbol == "<=>" or (symbol in _INTEGRAL_ONLY and type(operands) is Builtin and operands.is_floating):
            return UNKNOWN_VALUE if symbol == "<=>" else context.invalid_value()
        constant = arithmetic.folded(symbol, left.constant, right.constant, operands)
        return Value(BOOL if is_comparison else operands, PRVALUE, constant)
    varies: Constant = RUNTIME if RUNTIME in (left.constant, right.constant) else None
    if is_comparison and type(first) is not Class and type(second) is not Class:
        if first is UNKNOWN or second is UNKNOWN:
            return UNKNOWN_VALUE
        is_numeric = type(first) is Enumeration and first is second
        return Value(
            BOOL, PRVALUE, arithmetic.folded(symbol, left.constant, right.constant, first) if is_numeric else varies
        )
    if type(first) is Pointer and type(second) is Pointer and symbol == "-":
        return Value(LONG, PRVALUE, varies)
    if type(first) is Pointer and symbol in ("+", "-") and (symbol == "+" or arithmetic.is_arithmetic(second)):
        return Value(first, PRVALUE, varies)
    if type(second) is Pointer and symbol == "+" and first is not UNKNOWN:
        return Value(second, PRVALUE, varies)
    return _ill_formed(context, left, right)


def _logical(symbol: str, left: Value, right: Value, context: Context, at: int) -> Value:
    first, second = (arithmetic.condition(each, context, at).constant for each in (left, right))
    deciding = int(symbol == "||")
    if context.is_strict and UNKNOWN in (left.type, right.type):
        return UNKNOWN_VALUE
    if first == deciding or (second == deciding and first is None):
        return Value(BOOL, PRVALUE, deciding)
    if first is None:
        return Value(BOOL)
    return Value(BOOL, PRVALUE, second if isinstance(first, int) else arithmetic.folded(symbol, first, second, BOOL))


def _subscript(base: Value, index: Value, context: Context, at: int) -> Value:
    index = _read(index, context, at)
    array = base.type
    if type(array) is Array:
        use = base.origin if type(base.origin) is VariableUse else None
        if use is not None:
            use.is_whole = False
            use.access = Access.INDEX if index.constant is RUNTIME else use.access
        if type(base.constant) is Composite and index.constant is not RUNTIME:
            return Value(array.of, LVALUE, part_of(base.constant, index.constant), use)
        varies = index.constant is RUNTIME or not (array.of.cv & CONST or context.frame.is_interpreted)
        return Value(array.of, LVALUE, RUNTIME if varies and type(array.of) is not Array else None, use)
    base = _read(base, context, at)
    type_ = base.type.bare
    if type(type_) is not Pointer:
        type_ = decayed(index.type)
    if type(type_) is not Pointer or type_.to.bare is VOID:
        return _ill_formed(context, base, index)
    return Value(type_.to, LVALUE, RUNTIME if RUNTIME in (base.constant, index.constant) else None)


def _assign(symbol: str, left: Value, right: Value, context: Context, at: int) -> Value:
    target = left.type.bare
    if type(target) is Class or target is UNKNOWN:
        return _ill_formed(context, left)
    if context.is_strict and (left.category != LVALUE or left.type.cv & CONST):
        return context.invalid_value()
    if symbol == "=":
        casts.require_convertible(right, target, context)
    elif type(right.type.bare) is Class or context.frame.is_interpreted or context.is_strict:
        right = _arithmetic(symbol[:-1], left, _read(right, context, at), context)
    stored = initialization.copy_initialize(target, right, context, context.place(at)).constant
    left.touch(Access.WRITE)
    if not context.frame.is_interpreted:
        return UNKNOWN_VALUE if context.is_strict and right.type is UNKNOWN else Value(left.type, LVALUE, RUNTIME)
    if type(left.origin) is Variable and left.origin.storage is AUTOMATIC:
        left.origin.constant = stored
    return Value(left.type, LVALUE, stored, left.origin)


def unary(symbol: str, operand: Value, context: Context, at: int, postfix: bool) -> Value:
    if symbol == "&":
        return _address(operand, context)
    if symbol in ("++", "--"):
        if type(operand.type.bare) is Class:
            return _ill_formed(context, operand)
        result = _assign(f"{symbol[0]}=", operand, _ONE, context, at)
        return Value(operand.type.bare, PRVALUE, operand.constant) if postfix else result
    if symbol == "!":
        tested = arithmetic.condition(operand, context, at)
        return Value(
            BOOL if operand.type is not UNKNOWN else UNKNOWN, PRVALUE, arithmetic.folded("==", tested.constant, 0, BOOL)
        )
    operand = _read(operand, context, at)
    type_ = decayed(operand.type)
    if type(type_) is Pointer and symbol == "*" and type_.to.bare is not VOID:
        is_function = type(type_.to) is FunctionType
        return Value(type_.to, LVALUE, operand.constant if is_function or operand.constant is RUNTIME else None)
    if type(type_) is Pointer and symbol == "+":
        return Value(type_, PRVALUE, operand.constant)
    if symbol not in ("+", "-", "~") or not arithmetic.is_arithmetic(type_):
        return _ill_formed(context, operand)
    type_ = arithmetic.promoted(type_)
    constant = arithmetic.folded("^" if symbol == "~" else symbol, -1 if symbol == "~" else 0, operand.constant, type_)
    return Value(type_, PRVALUE, constant)


def _address(operand: Value, context: Context) -> Value:
    if operand.type is UNKNOWN:
        return UNKNOWN_VALUE
    operand.touch(Access.ADDRESS)
    if type(operand.origin) is Variable and context.frame.is_interpreted:
        operand.origin.constant = None
    return Value(
        pointer(operand.type),
        PRVALUE,
        operand.constant if isinstance(operand.constant, (Function, Dependent, Parameter)) else None,
    )


def member_pointer(name: nodes.Name, operand: Value, context: Context) -> Value | None:
    """`&C::m`, unless `m` is static."""
    function = operand.origin
    if type(function) is Function and function.owner is not None and function.has_object:
        return Value(intern(MemberPointer, operand.type, function.owner), PRVALUE, function)
    found = lookup.resolve(name, context.quiet())
    if type(found) is Variable and found.storage is Storage.FIELD and type(owner := found.site.scope.owner) is Class:
        return Value(intern(MemberPointer, variables.type_of(found), owner))
    return None


def merged(then: Value, otherwise: Value, context: Context) -> Value:
    """The type and category of `c ? then : otherwise`."""
    first, second = then.type, otherwise.type
    if first is UNKNOWN or second is UNKNOWN:
        return Value(UNKNOWN)
    if first.bare is second.bare and then.category == otherwise.category != PRVALUE:
        return Value(qualified(first, second.cv), then.category)
    then.touch(Access.READ)
    otherwise.touch(Access.READ)
    first, second = decayed(first), decayed(second)
    if first is second or VOID in (first, second):
        return Value(second if first is VOID else first)
    if arithmetic.is_arithmetic(first) and arithmetic.is_arithmetic(second):
        return Value(arithmetic.common_type(first, second))
    forward, backward = conversions.implicit(then, second, context), conversions.implicit(otherwise, first, context)
    if forward is None and backward is None:
        return Value(context.invalid_type())
    return Value(UNKNOWN if forward and backward else second if forward else first)
