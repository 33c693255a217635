"""Explicit conversions."""

from __future__ import annotations

from cuhip_analysis.semantics import arithmetic, conversions, initialization, type_syntax
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.dispatch import evaluate, evaluates
from cuhip_analysis.semantics.entities import Class, Place
from cuhip_analysis.semantics.facts import Access, Construct
from cuhip_analysis.semantics.types import DEPENDENT, UNKNOWN, VOID, Dependent, Reference, Type, intern
from cuhip_analysis.semantics.values import UNKNOWN_VALUE, OverloadSet, Value, of_type
from cuhip_analysis.syntax import nodes


@evaluates(nodes.Cast)
def _cast(node: nodes.Cast, context: Context) -> Value:
    target, value = type_syntax.resolve(node.type, context), evaluate(node.operand, context)
    if node.kind == "dynamic_cast" and context.is_evaluated:
        context.note(Construct(context.place(node.at), "dynamic_cast"))
    if node.kind in ("c", "static_cast") or type(value) is OverloadSet:
        return convert(target, value, context, context.place(node.at))
    value.touch(Access.ADDRESS if type(target) is Reference else Access.READ)
    return of_type(target)


def convert(target: Type, value: Value, context: Context, place: Place) -> Value:
    source = value.type.bare
    if (target.flags | source.flags) & DEPENDENT:
        return of_type(target, intern(Dependent, target, value.constant))
    if source is UNKNOWN and context.is_strict:
        return UNKNOWN_VALUE
    if target.bare is VOID:
        value.touch(Access.DISCARD)
        return Value(VOID)
    if type(target) is Reference:
        result = of_type(target, value.constant if source is target.to.bare else None)
        result.origin = value.origin if source is target.to.bare else None
        return result
    if type(target.bare) is not Class and type(source) is not Class and type(value) is Value:
        value.touch(Access.READ)
        is_number = arithmetic.is_arithmetic(source) or not target.flags
        return of_type(target.bare, arithmetic.converted(value.constant, target.bare) if is_number else None)
    made = initialization.initialize(target, "()", [value], context, place)
    initialization.destroy(target, context, place)
    return made if context.is_strict or made.type is not UNKNOWN else of_type(target)


def require_convertible(value: Value, target: Type, context: Context) -> None:
    if context.is_strict and conversions.implicit(value, target, context) is None:
        context.invalid_value()
