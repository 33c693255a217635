"""Functions that are named without being called."""

from __future__ import annotations

from cuhip_analysis.semantics import function_templates, functions, overloads
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.entities import Function, Overloads, Place
from cuhip_analysis.semantics.facts import Call, Via
from cuhip_analysis.semantics.types import (
    DEPENDENT,
    VAGUE,
    FunctionType,
    MemberPointer,
    Pointer,
    Term,
    Type,
    flags_of,
    referee,
)
from cuhip_analysis.semantics.values import DEPENDENT_VALUE, LVALUE, UNKNOWN_VALUE, OverloadSet, Value


def name(found: Overloads, explicit: tuple[Term, ...] | None, place: Place, context: Context) -> Value:
    if (flags_of(explicit or ()) | flags_of(found)) & DEPENDENT:
        return DEPENDENT_VALUE
    if explicit is not None:
        instances = [
            instance
            for each in found
            if each.template_parameters and (instance := function_templates.for_explicit_arguments(each, explicit))
        ]
        if len(instances) == 1 and len(found) == 1:
            if any(each.is_pack for each in found[0].template_parameters):
                # A target type may yet extend the pack.
                return OverloadSet(found, explicit, place, functions.type_of(instances[0]))
            return _take(instances[0], place, context)
    elif len(found) == 1 and not found[0].template_parameters:
        return _take(found[0], place, context)
    return OverloadSet(found, explicit, place)


def _take(function: Function, place: Place, context: Context, is_rejected: bool = False) -> Value:
    context.note(Call(place, (function,), context.use, Via.ADDRESS, is_rejected))
    return Value(functions.type_of(function), LVALUE, function, function)


def select(overloaded: OverloadSet, target: Type, context: Context) -> Value:
    """The one function of a set that has the type which `target` points or refers to."""
    wanted = referee(target).bare
    if isinstance(wanted, (Pointer, MemberPointer)):
        wanted = wanted.to
    if type(wanted) is not FunctionType or wanted.flags:
        return UNKNOWN_VALUE
    matches = [match for each in overloaded.functions if (match := _with_type(each, overloaded, wanted))]
    resolution = overloads.choose([overloads.Candidate(each, [], len(wanted.arguments)) for each in matches], context)
    winner = resolution.winner
    if winner is None or winner.flags & VAGUE:
        return UNKNOWN_VALUE
    return _take(winner, overloaded.place, context, resolution.is_rejected and winner.template is None)


def _with_type(function: Function, overloaded: OverloadSet, wanted: FunctionType) -> Function | None:
    if function.template_parameters:
        return function_templates.for_type(function, overloaded.explicit, wanted.arguments, wanted.result)
    return function if overloaded.explicit is None and functions.type_of(function) is wanted else None
