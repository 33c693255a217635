"""Call expressions, kernel launches and explicit constructions."""

from __future__ import annotations

from collections.abc import Sequence

from cuhip_analysis.semantics import (
    argument_lookup,
    arithmetic,
    casts,
    class_deduction,
    classes,
    expressions,
    functions,
    initialization,
    invocation,
    lookup,
    members,
    overloads,
    special_members,
    templates,
    trees,
    type_syntax,
)
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.dispatch import evaluate, evaluates
from cuhip_analysis.semantics.entities import Class, Entity, Function, Overloads, Place, Template, Variable
from cuhip_analysis.semantics.facts import Access, Call, UnreadMacro
from cuhip_analysis.semantics.types import (
    DEPENDENT,
    UNKNOWN,
    VOID,
    Dependent,
    FunctionType,
    Pointer,
    Term,
    Type,
    flags_of,
    intern,
)
from cuhip_analysis.semantics.values import (
    DEPENDENT_VALUE,
    PRVALUE,
    RUNTIME,
    UNKNOWN_VALUE,
    OverloadSet,
    Value,
    of_type,
)
from cuhip_analysis.syntax import nodes


@evaluates(nodes.Call)
def _call(node: nodes.Call, context: Context) -> Value:
    callee, is_parenthesized = node.callee, False
    while type(callee) is nodes.Parenthesized:
        callee, is_parenthesized = callee.inner, True
    for value in expressions.evaluate_all(node.launch or (), context):
        arithmetic.scalar(value, context, node.at)
    if type(callee) is nodes.Name:
        return _call_name(node, callee, context, not is_parenthesized and not callee.qualifiers and not callee.rooted)
    if type(callee) is nodes.Member:
        return _call_member(node, callee, context)
    if isinstance(callee, type_syntax.TYPE_NODES):
        values = expressions.evaluate_all(node.arguments, context)
        return _make(type_syntax.resolve(callee, context), values, context, context.place(node.at - 1))
    return _call_value(node, evaluate(callee, context), context)


def _call_name(node: nodes.Call, name: nodes.Name, context: Context, uses_arguments: bool) -> Value:
    found = lookup.resolve(name, context)
    place = expressions.place_of(name, context)
    if type(found) is Function:
        found, uses_arguments = (found,), False
    if not isinstance(found, tuple) and not (found is None and uses_arguments):
        if not lookup.is_type(found):
            return _call_value(node, expressions.named(found, name, context), context)
        values = expressions.evaluate_all(node.arguments, context)
        return _make(_constructed_type(found, values, context), values, context, place)
    if found is None and context.model.lacks_headers and name.last.identifier.isupper():
        context.note(UnreadMacro(context.place(node.at, node.end)))
    candidates = found or ()
    receiver = None
    if candidates and (candidates[0].owner is not None or "builtin" in candidates[0].specifiers):
        uses_arguments = False
        if any(each.has_object for each in candidates):
            receiver = members.implicit_object(candidates[0].owner, context, name.last.at)
    values = expressions.evaluate_all(node.arguments, context)
    arguments = overloads.Arguments(values, _explicit(name, context), receiver)
    if is_dependent(candidates, arguments):
        return Value(shape := intern(Dependent, name.last.identifier, *(v.type for v in values)), PRVALUE, shape)
    if uses_arguments:
        return call_unqualified(name.last.identifier, candidates, arguments, context, place, node.launch is not None)
    return call_named(candidates, arguments, context, place, node.launch is not None)


def _explicit(name: nodes.Name, context: Context) -> tuple[Term, ...] | None:
    return None if name.last.arguments is None else templates.arguments(name.last.arguments, context)


def is_dependent(candidates: Overloads, arguments: overloads.Arguments) -> bool:
    flags = flags_of(arguments.explicit or ()) | (candidates[0].flags if candidates else 0)
    for value in (*arguments.values, arguments.receiver or UNKNOWN_VALUE):
        flags |= value.type.flags
    return bool(flags & DEPENDENT)


def call_unqualified(
    name: str, found: Overloads, arguments: overloads.Arguments, context: Context, place: Place, is_launch: bool = False
) -> Value:
    candidates = argument_lookup.candidates(name, found, arguments.values, context)
    if not candidates or (_may_have_unseen_overloads(candidates, arguments.values)):
        invocation.count(context, False)
        return UNKNOWN_VALUE
    resolution = overloads.resolve(candidates, arguments, context)
    return _finish(resolution, arguments, context, place, is_launch)


def _may_have_unseen_overloads(candidates: Overloads, values: Sequence[Value]) -> bool:
    """Libraries overload names such as `swap` and `begin` for their own types, and those may be unread."""
    return any(value.type is UNKNOWN for value in values) and all(
        each.site.chunk.namespace and each.site.is_stub for each in candidates
    )


def call_named(
    candidates: Overloads, arguments: overloads.Arguments, context: Context, place: Place, is_launch: bool = False
) -> Value:
    """A call without argument-dependent lookup. One that names a lone function needs no resolution."""
    resolution = overloads.resolve(candidates, arguments, context)
    if len(candidates) == 1 and not candidates[0].template_parameters:
        is_certain = resolution.is_certain
        if resolution.contenders or not context.is_strict:
            resolution = overloads.Resolution(candidates, False, is_certain)
    return _finish(resolution, arguments, context, place, is_launch)


def _finish(
    resolution: overloads.Resolution, arguments: overloads.Arguments, context: Context, place: Place, is_launch: bool
) -> Value:
    return invocation.invoke(resolution, arguments.values, context, place, arguments.receiver, is_launch)


def _call_member(node: nodes.Call, callee: nodes.Member, context: Context) -> Value:
    receiver = members.receiver(callee, context)
    cls, name = receiver.type.bare, callee.name
    place = expressions.place_of(name, context)
    if name.last.identifier.startswith("~"):
        destructor = special_members.destructor(cls) if type(cls) is Class and not cls.flags & DEPENDENT else None
        if destructor is not None:
            context.note(Call(place, (destructor,), context.use))
        return Value(VOID)
    found = members.find(receiver, name, context)
    if not isinstance(found, tuple):
        return _call_value(node, members.value_of(found, receiver, name, context), context)
    if name.last.conversion is not None:
        wanted = type_syntax.resolve(name.last.conversion, context)
        found = tuple(each for each in found if functions.signature(each).result is wanted)
    arguments = overloads.Arguments(
        expressions.evaluate_all(node.arguments, context), _explicit(name, context), receiver
    )
    if is_dependent(found, arguments):
        return DEPENDENT_VALUE
    return call_named(found, arguments, context, place, node.launch is not None) if found else UNKNOWN_VALUE


def _call_value(node: nodes.Call, callee: Value, context: Context) -> Value:
    values = expressions.evaluate_all(node.arguments, context)
    type_ = callee.type.bare
    if (type_.flags | flags_of(value.type for value in values)) & DEPENDENT:
        return DEPENDENT_VALUE
    place = context.place(min(trees.first_token(node.callee), node.at), node.at - 1)
    if type(callee) is OverloadSet:
        return call_named(callee.functions, overloads.Arguments(values, callee.explicit), context, place)
    if type(type_) is Class:
        return _call_object(type_, callee, values, context, place)
    callee.touch(Access.READ)
    signature = type_.to if type(type_) is Pointer else type_
    invocation.count(context, type(signature) is FunctionType)
    if type(signature) is not FunctionType:
        return UNKNOWN_VALUE if signature.flags else context.invalid_value()
    if context.is_strict and len(values) != len(signature.arguments) and not signature.variadic:
        return context.invalid_value()
    for parameter, value in zip(signature.arguments, values, strict=False):
        casts.require_convertible(value, parameter, context)
        initialization.copy_initialize(parameter, value, context, place)
    return of_type(signature.result, None if isinstance(callee.constant, Term) else RUNTIME)


def _call_object(cls: Class, callee: Value, values: list[Value], context: Context, place: Place) -> Value:
    found = classes.member(cls, "operator()")
    if not isinstance(found, tuple):
        invocation.count(context, False)
        is_absent = found is None and classes.is_fully_known(cls) and "operator" not in cls.table
        return context.invalid_value() if is_absent else UNKNOWN_VALUE
    resolution = overloads.resolve(found, overloads.Arguments(values, None, callee), context)
    return invocation.invoke(resolution, values, context, place, callee)


def _constructed_type(found: Entity | None, values: Sequence[Value], context: Context) -> Type:
    if type(found) is Template:
        return class_deduction.deduce(found, values, context)
    return UNKNOWN if type(found) is Variable else type_syntax.denoted(found, context)


def _make(type_: Type, values: list[Value], context: Context, place: Place) -> Value:
    if len(values) == 1:
        return casts.convert(type_, values[0], context, place)
    made = initialization.initialize(type_, "()", values, context, place)
    initialization.destroy(type_, context, place)
    return made


@evaluates(nodes.Construct)
def _construct(node: nodes.Construct, context: Context) -> Value:
    braced = expressions.list_of(node.initializer.items, context)
    if type(node.type) is nodes.Name:
        type_ = _constructed_type(lookup.resolve(node.type, context), braced.items, context)
        place = expressions.place_of(node.type, context)
    else:
        type_, place = type_syntax.resolve(node.type, context), context.place(node.at)
    if type_.flags & DEPENDENT:
        return Value(type_, PRVALUE, intern(Dependent, type_))
    made = initialization.copy_initialize(type_, braced, context, place)
    initialization.destroy(type_, context, place)
    return made
