"""`new` and `delete`."""

from __future__ import annotations

from cuhip_analysis.semantics import (
    arithmetic,
    classes,
    expressions,
    functions,
    initialization,
    invocation,
    namespaces,
    overloads,
    type_syntax,
)
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.dispatch import evaluate, evaluates
from cuhip_analysis.semantics.entities import Class, Entity, Function, Overloads, Place
from cuhip_analysis.semantics.facts import Call, Via
from cuhip_analysis.semantics.policy import Preference
from cuhip_analysis.semantics.types import DEPENDENT, SIZE, UNKNOWN, VOID, Pointer, Type, element, flags_of, pointer
from cuhip_analysis.semantics.values import PRVALUE, RUNTIME, Value
from cuhip_analysis.syntax import nodes


@evaluates(nodes.New)
def _new(node: nodes.New, context: Context) -> Value:
    type_, place = type_syntax.resolve(node.type, context), context.place(node.at)
    if node.size is not None:
        arithmetic.scalar(evaluate(node.size, context), context, node.at)
    placement = expressions.evaluate_all(node.placement, context)
    values = expressions.evaluate_all(node.initializer.arguments, context) if node.initializer else []
    if not (type_.flags | flags_of(value.type for value in placement)) & DEPENDENT:
        suffix = "[]" if node.is_array else ""
        _allocate(f"operator new{suffix}", type_, node.rooted, placement, context, place)
        if not placement:
            _note_matching_deallocation(f"operator delete{suffix}", type_, node.rooted, context, place)
        if type(node.type) is nodes.Name:
            place = expressions.place_of(node.type, context)
        if not (node.is_array and values):
            made = initialization.initialize(
                type_, node.initializer.style if node.initializer else None, values, context, place
            )
            type_ = UNKNOWN if context.is_strict and made.type is UNKNOWN else type_
    return Value(pointer(type_), PRVALUE, RUNTIME)


def _find(name: str, type_: Type, rooted: bool, context: Context) -> Overloads | None:
    """None if they are not all known."""
    cls = element(type_).bare
    found: Entity | None = None
    if not rooted and (cls is UNKNOWN or (type(cls) is Class and UNKNOWN in classes.ancestors(cls))):
        return None
    if not rooted and type(cls) is Class:
        found = classes.member(cls, name)
    found = found or namespaces.qualified(context.model.namespaces[()], name, context, False)
    return found if isinstance(found, tuple) else None


def _allocate(name: str, type_: Type, rooted: bool, placement: list[Value], context: Context, place: Place) -> None:
    candidates = _find(name, type_, rooted, context)
    if candidates is not None:
        values = [Value(SIZE), *placement]
        resolution = overloads.resolve(candidates, overloads.Arguments(values), context)
        if resolution.contenders:
            invocation.invoke(resolution, values, context, place)


def _usual_deallocation(candidates: Overloads, context: Context) -> overloads.Resolution:
    """The form weighs more than the preference, but a class's wrong-sided operators are a last resort."""
    policy, frame = context.model.policy, context.frame
    usual = [each for each in candidates if _form(each) is not None]
    allowed = [each for each in usual if policy.preference(frame, each) is not Preference.NEVER]
    if not allowed:
        return overloads.Resolution(tuple(usual), is_rejected=bool(usual))
    preferences = {policy.preference(frame, each) for each in allowed}
    if len(allowed) > 1 and preferences & {Preference.WRONG_SIDE, Preference.SAME_SIDE}:
        context.model.side_choices += 1
        if usual[0].owner is not None and len(preferences) > 1:
            allowed = [each for each in allowed if policy.preference(frame, each) is not Preference.WRONG_SIDE]
    wants_size = usual[0].owner is None and not any(each.site.chunk.is_system for each in usual)
    best = max(
        allowed, key=lambda each: (_form(each) == ("sized" if wants_size else "plain"), policy.preference(frame, each))
    )
    return overloads.Resolution((best,))


def _form(function: Function) -> str | None:
    if function.template_parameters:
        return None
    rest = functions.signature(function).parameters[1:]
    return "plain" if not rest else "sized" if rest == (SIZE,) else None


def _note_matching_deallocation(name: str, type_: Type, rooted: bool, context: Context, place: Place) -> None:
    """A `new` refers to the deallocation function that would run if the constructor threw."""
    resolution = _usual_deallocation(_find(name, type_, rooted, context) or (), context)
    if resolution.winner is not None and not resolution.is_rejected:
        context.note(Call(place, resolution.contenders, context.use, Via.CLEANUP))


@evaluates(nodes.Delete)
def _delete(node: nodes.Delete, context: Context) -> Value:
    type_ = arithmetic.scalar(evaluate(node.operand, context), context, node.at).type.bare
    if type(type_) is Pointer and not type_.flags & DEPENDENT:
        place = context.place(node.at)
        name = "operator delete[]" if node.is_array else "operator delete"
        initialization.destroy(type_.to, context, place)
        resolution = _usual_deallocation(_find(name, type_.to, node.rooted, context) or (), context)
        if resolution.contenders:
            context.note(Call(place, resolution.contenders, context.use, Via.DEALLOCATION, resolution.is_rejected))
    return Value(VOID)
