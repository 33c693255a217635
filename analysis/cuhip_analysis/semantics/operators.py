"""Operators: overloaded where an operand is a class or enumeration, built in otherwise."""

from __future__ import annotations

from collections.abc import Sequence

from cuhip_analysis.preprocess.conditions import COMPARISONS
from cuhip_analysis.semantics import (
    argument_lookup,
    arithmetic,
    builtin_operators,
    classes,
    conversions,
    initialization,
    invocation,
    lookup,
    overloads,
    packs,
    special_members,
)
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.dispatch import evaluate, evaluates
from cuhip_analysis.semantics.entities import Class, Enumeration, Overloads, Place
from cuhip_analysis.semantics.facts import CONSTANT, UNEVALUATED, Access, Use
from cuhip_analysis.semantics.types import BOOL, DEPENDENT, INT, UNKNOWN, VOID, Builtin, Dependent, flags_of, intern
from cuhip_analysis.semantics.values import (
    LVALUE,
    PRVALUE,
    RUNTIME,
    UNKNOWN_VALUE,
    BracedList,
    OverloadSet,
    Value,
    undecided,
)
from cuhip_analysis.syntax import nodes

_MEMBERS_ONLY = ("=", "[]", "->")
_POSTFIX_TAG = Value(INT, PRVALUE, 0)
_EMPTY_FOLDS = {"&&": Value(BOOL, PRVALUE, 1), "||": Value(BOOL, PRVALUE, 0), ",": Value(VOID)}


@evaluates(nodes.Binary)
def _binary(node: nodes.Binary, context: Context) -> Value:
    symbol = node.operator
    left = evaluate(node.left, context)
    if symbol in ("&&", "||") and _decision(node.left, left, context) is (symbol == "||"):
        evaluate(node.right, _idle(context))
        return Value(BOOL, PRVALUE, int(symbol == "||"))
    return binary(symbol, left, evaluate(node.right, context), context, node.at)


def _decision(node: nodes.Node, value: Value, context: Context) -> bool | None:
    """The truth of a built-in condition, if it is constant. Only evaluated code needs a second look to tell."""
    constant = value.constant
    if constant is None and context.is_evaluated and type(value.type.bare) is Builtin:
        constant = evaluate(node, context.quiet(CONSTANT)).constant
    return bool(constant) if isinstance(constant, (int, float)) and type(value.type.bare) is not Class else None


def _idle(context: Context) -> Context:
    """For an operand that never runs. In a constant expression, evaluating it could recurse without end."""
    return context.using(Use.RULED_OUT if context.is_evaluated else UNEVALUATED)


@evaluates(nodes.Subscript)
def _subscript(node: nodes.Subscript, context: Context) -> Value:
    return binary("[]", evaluate(node.base, context), evaluate(node.index, context), context, node.at)


def binary(symbol: str, left: Value, right: Value, context: Context, at: int) -> Value:
    first, second = left.type.bare, right.type.bare
    if type(first) is not Builtin or type(second) is not Builtin:
        if (first.flags | second.flags) & DEPENDENT:
            return Value(shape := intern(Dependent, symbol, left.constant, right.constant), PRVALUE, shape)
        is_overloadable = isinstance(first, (Class, Enumeration)) or isinstance(second, (Class, Enumeration))
        if is_overloadable and symbol != ".*" and (symbol not in _MEMBERS_ONLY or type(first) is Class):
            found = _overloaded(symbol, [left, right], context, at)
            if found is not None:
                return found
    return builtin_operators.binary(symbol, left, right, context, at)


@evaluates(nodes.Unary)
def _unary(node: nodes.Unary, context: Context) -> Value:
    operand = evaluate(node.operand, context)
    if node.operator == "&" and type(node.operand) is nodes.Name and node.operand.qualifiers:
        pointer = builtin_operators.member_pointer(node.operand, operand, context)
        if pointer is not None:
            return pointer
    return unary(node.operator, operand, context, node.at, node.postfix)


def unary(symbol: str, operand: Value, context: Context, at: int, postfix: bool = False) -> Value:
    type_ = operand.type.bare
    if type(operand) is OverloadSet:
        return operand
    if type_.flags & DEPENDENT:
        return Value(shape := intern(Dependent, symbol, operand.constant), PRVALUE, shape)
    if isinstance(type_, (Class, Enumeration)):
        found = _overloaded(symbol, [operand, _POSTFIX_TAG] if postfix else [operand], context, at)
        if found is not None:
            return found
    return builtin_operators.unary(symbol, operand, context, at, postfix)


def member_operator(symbol: str, operands: list[Value], context: Context, place: Place) -> Value:
    return _overloaded(symbol, operands, context, place.first) or UNKNOWN_VALUE


def _candidates(symbol: str, operands: Sequence[Value], context: Context) -> Overloads | None:
    """None if they are not all known."""
    name, first = f"operator{symbol}", operands[0].type.bare
    own: object = None
    if type(first) is Class:
        own = special_members.assignments(first) or UNKNOWN if symbol == "=" else classes.member(first, name)
        if own is None and UNKNOWN in classes.ancestors(first):
            return None
    visible = None if symbol in _MEMBERS_ONLY else lookup.unqualified_non_member(name, context)
    if not isinstance(own, tuple | None) or not isinstance(visible, tuple | None):
        return None
    if symbol in _MEMBERS_ONLY:
        return own or ()
    free = argument_lookup.candidates(name, visible or (), operands, context)
    return None if free is None else (*(own or ()), *free)


def _overloaded(symbol: str, operands: list[Value], context: Context, at: int) -> Value | None:
    """None if the built-in operator applies."""
    first = operands[0].type.bare
    if symbol == "=" and type(first) is Class and special_members.is_plain(first) and not context.is_strict:
        operands[0].touch(Access.WRITE)
        initialization.copy_initialize(first, operands[1], context, context.place(at))
        return Value(operands[0].type, LVALUE, RUNTIME)
    if symbol not in _MEMBERS_ONLY and any(operand.type is UNKNOWN for operand in operands):
        return UNKNOWN_VALUE
    candidates = _candidates(symbol, operands, context)
    if candidates is None:
        return UNKNOWN_VALUE
    has_class = any(type(operand.type.bare) is Class for operand in operands)
    resolution = overloads.resolve(candidates, overloads.Arguments(operands, is_operator=True), context)
    if not has_class and not (resolution.is_certain and resolution.worst_rank < conversions.USER_DEFINED):
        return None
    if not resolution.contenders or resolution.is_rejected:
        rewritten = _rewritten(symbol, operands, context, at) if has_class else None
        if rewritten is not None or not resolution.contenders:
            return rewritten
    needs_conversion = resolution.worst_rank >= conversions.USER_DEFINED or not resolution.is_certain
    if (resolution.is_rejected or needs_conversion) and _has_builtin_reading(symbol, operands):
        return None if resolution.is_rejected else UNKNOWN_VALUE
    return _invoke(resolution, operands, context, at)


def _invoke(resolution: overloads.Resolution, operands: list[Value], context: Context, at: int) -> Value:
    is_member = resolution.contenders[0].owner is not None
    values, receiver = (operands[1:], operands[0]) if is_member else (operands, None)
    return invocation.invoke(resolution, values, context, context.place(at), receiver)


def _has_builtin_reading(symbol: str, operands: Sequence[Value]) -> bool:
    """Whether a built-in operator might compete, through conversion functions."""
    if symbol in ("=", "->") or any(type(operand) is BracedList for operand in operands):
        return False
    types = [operand.type.bare for operand in operands]
    if symbol == "," or (symbol == "&" and len(operands) == 1):
        return True
    return all(
        type(each) is not Class or any(type(to.bare) is not Class for to in conversions.implicit_results(each))
        for each in types
    )


def _rewritten(symbol: str, operands: list[Value], context: Context, at: int) -> Value | None:
    """C++20's comparisons through `==` and `<=>`, in either order."""
    if context.model.options.standard < 20 or symbol not in COMPARISONS:
        return None
    basis = "==" if symbol in ("==", "!=") else "<=>"
    for order in (operands, operands[::-1]):
        candidates = _candidates(basis, order, context) or ()
        resolution = overloads.resolve(candidates, overloads.Arguments(order, is_operator=True), context)
        if resolution.contenders and not (resolution.is_rejected and basis == symbol):
            _invoke(resolution, order, context, at)
            return Value(BOOL)
    return None


@evaluates(nodes.Conditional)
def _conditional(node: nodes.Conditional, context: Context) -> Value:
    tested = evaluate(node.condition, context)
    condition = arithmetic.condition(tested, context, node.at)
    choice = _decision(node.condition, condition, context)
    undecided_context = _idle(context) if context.use is CONSTANT else context
    contexts = {True: (context, _idle(context)), False: (_idle(context), context)}
    first, second = (undecided_context, undecided_context) if choice is None else contexts[choice]
    then = tested if node.then is None else evaluate(node.then, first)
    otherwise = evaluate(node.otherwise, second)
    if flags_of((tested.type, then.type, otherwise.type)) & DEPENDENT:
        return undecided(DEPENDENT)
    result = builtin_operators.merged(then, otherwise, context)
    if choice is not None:
        result.constant = arithmetic.converted((then if choice else otherwise).constant, result.type.bare)
    else:
        result.constant = condition.constant
    return result


@evaluates(nodes.Fold)
def _fold(node: nodes.Fold, context: Context) -> Value:
    left = None if node.left is None else packs.expand(node.left, context)
    right = None if node.right is None or left is not None else packs.expand(node.right, context)
    if left is None and right is None:
        return undecided(context.flags)
    values = [
        evaluate(operand, each)
        for operand, elements in ((node.left, left), (node.right, right))
        if operand is not None
        for each in ([context] if elements is None else elements)
    ]
    if not values:
        return _EMPTY_FOLDS.get(node.operator) or context.invalid_value()
    result = values.pop(-1 if left is not None else 0)
    for value in values[:: -1 if left is not None else 1]:
        pair = (value, result) if left is not None else (result, value)
        result = binary(node.operator, *pair, context, node.at)
    return result
