"""What follows once overload resolution has spoken: the call itself, its arguments and its result."""

from __future__ import annotations

from collections.abc import Sequence

from cuhip_analysis.semantics import (
    arithmetic,
    classes,
    functions,
    initialization,
    interpreter,
    overloads,
    redeclarations,
    special_members,
    variables,
)
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.dispatch import evaluate
from cuhip_analysis.semantics.entities import Class, Function, Place
from cuhip_analysis.semantics.facts import CONSTANT, Access, Call, Via
from cuhip_analysis.semantics.memo import once
from cuhip_analysis.semantics.types import SOME_DEPENDENT, UNKNOWN, VAGUE, Builtin, Expanded, Reference
from cuhip_analysis.semantics.values import RUNTIME, UNKNOWN_PACK, UNKNOWN_VALUE, Constant, Value, of_type


def count(context: Context, is_resolved: bool) -> None:
    record = context.frame.record
    if record is not None and context.is_evaluated:
        record.resolved += is_resolved
        record.unresolved += not is_resolved


def are_deleted(functions: Sequence[Function]) -> bool:
    return all("delete" in each.specifiers for each in functions)


def invoke(
    resolution: overloads.Resolution,
    values: Sequence[Value],
    context: Context,
    place: Place,
    receiver: Value | None = None,
    is_launch: bool = False,
) -> Value:
    contenders = resolution.contenders
    count(context, bool(contenders))
    if not contenders:
        has_doubt = any(value.type.flags & VAGUE for value in values)
        return UNKNOWN_VALUE if has_doubt else context.invalid_value()
    if context.is_strict:
        if resolution.is_rejected or are_deleted(contenders):
            return context.invalid_value() if resolution.is_certain else UNKNOWN_VALUE
        if not resolution.is_certain:
            return UNKNOWN_VALUE
    is_foldable = not any(value.constant is RUNTIME for value in values) and not (
        receiver and receiver.constant is RUNTIME
    )
    may_fold = is_foldable and contenders[0].is_constexpr
    context.note(Call(place, contenders, context.use, Via.CALL, resolution.is_rejected, is_launch, may_fold))
    function = resolution.winner
    if function is None or function.template_parameters:
        results = {functions.signature(each).result for each in contenders}
        result = results.pop() if len(results) == 1 else UNKNOWN
        return UNKNOWN_VALUE if result.flags else of_type(result)
    if receiver is not None and function.has_object:
        receiver.touch(Access.OTHER if may_fold else Access.ADDRESS)
    arguments = _pass(function, values, context, place)
    if may_fold:
        for value in values:
            value.touch(Access.OTHER)
        variables.fold_reads(context, place.first)
    if function.is_constructor and function.owner is not None and context.is_evaluated:
        use_vtable(function.owner, context, place)
    result = functions.result_type(function)
    if type(result.bare) is Class:
        initialization.destroy(result, context, place)
    return of_type(result, _constant(function, arguments, receiver, context))


def _pass(function: Function, values: Sequence[Value], context: Context, place: Place) -> list[Value]:
    parameters, written, _ = functions.signature(function)
    if UNKNOWN_PACK in values or (parameters and type(parameters[-1]) is Expanded):
        return [UNKNOWN_VALUE]
    arguments = []
    lenient = context.strict(False) if context.is_strict else context
    for index, parameter in enumerate(parameters):
        if index < len(values):
            arguments.append(initialization.copy_initialize(parameter, values[index], lenient, place))
        elif default := functions.default_argument(function, written[index]):
            borrowed = default.site.borrowed_by(context)
            value = evaluate(default.node, borrowed)
            arguments.append(initialization.copy_initialize(parameter, value, borrowed, place))
        if type(parameter) is Class:
            initialization.destroy(parameter, context, place)
    for value in values[len(parameters) :]:
        value.touch(Access.READ)
    return arguments


def use_vtable(cls: Class, context: Context, place: Place) -> None:
    if classes.is_polymorphic(cls) and not cls.site.is_stub:
        for function in virtual_functions(cls):
            context.note(Call(place, (function,), context.use, Via.VTABLE))


@once([])
def virtual_functions(cls: Class) -> list[Function]:
    """Those that the class itself defines or overrides."""
    return [each for each in classes.methods(cls) if is_virtual(each) and "pure" not in each.specifiers]


def is_virtual(function: Function) -> bool:
    if not {"virtual", "override", "final"}.isdisjoint(function.specifiers):
        return True
    return bool(overridden(function))


def overridden(function: Function) -> list[Function]:
    """The virtual functions of bases that have its signature, whatever their targets."""
    if function.owner is None or function.is_constructor or function.template_parameters or function.template:
        return []
    return [
        other
        for base in classes.lineage(function.owner)
        if base is not function.owner
        for other in classes.own_entities(base, f"~{base.name}" if function.is_destructor else function.name)
        if type(other) is Function and other.owner is base
        if is_virtual(other) and redeclarations.have_same_signature(other, function)
    ]


def _constant(function: Function, arguments: list[Value], receiver: Value | None, context: Context) -> Constant:
    if function.is_constructor:
        if context.use is CONSTANT and special_members.runs_code(function):
            return RUNTIME
    elif not function.is_constexpr and not function.is_lambda:
        return None if _may_be_folded(function, arguments) else RUNTIME
    parameters = functions.signature(function).parameters
    for argument, parameter in zip(arguments, parameters, strict=False):
        if argument.constant is RUNTIME and not isinstance(parameter, (Class, Reference)):
            return RUNTIME
        if arithmetic.is_dependent_constant(argument.constant):
            return SOME_DEPENDENT
    return interpreter.call(function, arguments, receiver) if context.use is CONSTANT else None


def _may_be_folded(function: Function, arguments: list[Value]) -> bool:
    """Compilers evaluate some of the C library and most built-ins, though none is declared constexpr."""
    return special_members.is_defaulted(function) or (
        ("builtin" in function.specifiers or (bool(arguments) and function.site.is_stub))
        and all(argument.constant is not RUNTIME for argument in arguments)
        and isinstance(functions.signature(function).result, Builtin)
    )
