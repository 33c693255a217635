"""Initialising and destroying objects, and the calls that this implies."""

from __future__ import annotations

from collections.abc import Sequence

from cuhip_analysis.semantics import (
    addresses,
    aggregates,
    arithmetic,
    classes,
    conversions,
    invocation,
    overloads,
    special_members,
)
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.entities import Class, Overloads, Place, Variable
from cuhip_analysis.semantics.facts import Access, Call, Via
from cuhip_analysis.semantics.memo import once
from cuhip_analysis.semantics.types import (
    DEPENDENT,
    UNKNOWN,
    Array,
    Builtin,
    Reference,
    Type,
    element,
)
from cuhip_analysis.semantics.values import (
    PRVALUE,
    RUNTIME,
    UNKNOWN_PACK,
    BracedList,
    OverloadSet,
    Value,
    of_type,
)
from cuhip_analysis.syntax import nodes


def initialize(target: Type, style: str | None, values: Sequence[Value], context: Context, place: Place) -> Value:
    """`style` is that of `nodes.Initializer`, or None for default-initialisation."""
    if style == "=" and values:
        return copy_initialize(target, values[0], context, place)
    if style in ("{}", "={}"):
        return copy_initialize(target, BracedList(list(values), {}), context, place)
    inner = element(target).bare
    if target.flags & DEPENDENT:
        return of_type(target, target)
    if type(inner) is Class:
        if len(values) == 1 and values[0].category == PRVALUE and values[0].type.bare is inner:
            return values[0]
        return construct(inner, values, context, place)
    if len(values) == 1:
        return copy_initialize(target, values[0], context, place, allow_explicit=True)
    if values and not target.flags and not any(value is UNKNOWN_PACK for value in values):
        return context.invalid_value()
    return of_type(target, 0 if style and not values and type(target) is not Array else None)


def copy_initialize(target: Type, value: Value, context: Context, place: Place, allow_explicit: bool = False) -> Value:
    source, wanted = value.type.bare, target.bare
    if type(source) is Builtin and type(wanted) is Builtin:
        if value.origin is not None:
            value.touch(Access.READ)
        constant = value.constant
        return Value(target, PRVALUE, constant if constant is RUNTIME else arithmetic.converted(constant, wanted))
    if type(value) is BracedList:
        return _from_list(target, value, context, place)
    if type(value) is OverloadSet:
        value = addresses.select(value, target, context)
    if source is UNKNOWN or wanted is UNKNOWN or (source.flags | wanted.flags) & DEPENDENT:
        return of_type(target, value.constant if source.flags & DEPENDENT else None)
    if type(wanted) is Reference:
        return _bind(wanted, value, context, place)
    if type(wanted) is Class and type(source) is Class and conversions.relation(source, wanted) is not None:
        return value if value.category == PRVALUE and source is wanted else construct(wanted, [value], context, place)
    if type(wanted) is Class or type(source) is Class:
        return _convert(target, value, context, place, allow_explicit)
    value.touch(Access.READ)
    is_address = type(source) is Array
    return Value(target, PRVALUE, None if is_address else arithmetic.converted(value.constant, wanted))


def _bind(target: Reference, value: Value, context: Context, place: Place) -> Value:
    source, wanted = value.type.bare, target.to.bare
    if type(wanted) is Array or conversions.relation(source, wanted) is not None:
        value.touch(Access.ADDRESS)
        if type(value.origin) is Variable and context.frame.is_interpreted and not target.to.cv:
            value.origin.constant = None
        return of_type(target, value.constant)
    if type(source) is Class and not target.rvalue and not target.to.cv:
        return _convert(target, value, context, place, False)
    temporary = copy_initialize(target.to, value, context, place)
    destroy(wanted, context, place)
    return of_type(target, temporary.constant)


def _convert(target: Type, value: Value, context: Context, place: Place, allow_explicit: bool) -> Value:
    conversion = conversions.user_defined(value, target.bare, context, allow_explicit)
    if conversion is None:
        return context.invalid_value()
    resolution = conversion.via
    if resolution is None or conversion.rank == conversions.DOUBTFUL:
        return of_type(UNKNOWN if context.is_strict and conversion.rank == conversions.DOUBTFUL else target)
    if any(each.is_constructor for each in resolution.contenders):
        return _run_constructor(resolution, target.bare, [value], context, place)
    # Conversion functions are checked where they are named, not where they are chosen.
    result = invocation.invoke(resolution._replace(is_rejected=False), [], context, place, value)
    return of_type(target, arithmetic.converted(result.constant, target.bare))


def construct(cls: Class, values: Sequence[Value], context: Context, place: Place) -> Value:
    if any(value.type.flags & DEPENDENT for value in values):
        return Value(cls)
    if special_members.is_plain(cls) and (not values or (len(values) == 1 and values[0].type.bare is cls)):
        return Value(cls, PRVALUE, values[0].constant if values and classes.fields(cls) else None)
    constructors = special_members.constructors(cls)
    if constructors is None:
        return Value(UNKNOWN if context.is_strict else cls)
    resolution = overloads.resolve(constructors, overloads.Arguments(values), context)
    if not resolution.contenders and aggregates.is_aggregate(cls) and context.model.options.standard >= 20:
        return aggregates.initialize(cls, BracedList(list(values), {}), context, place)
    return _run_constructor(resolution, cls, values, context, place)


def _run_constructor(
    resolution: overloads.Resolution, cls: Type, values: Sequence[Value], context: Context, place: Place
) -> Value:
    result = invocation.invoke(resolution, values, context, place)
    if len(values) == 1 and resolution.winner is not None and special_members.is_defaulted(resolution.winner):
        values[0].touch(Access.OTHER)  # A compiler may copy a constant without taking its address.
    if result.type is UNKNOWN and context.is_strict:
        return result
    return Value(cls, PRVALUE, result.constant, resolution.winner)


def _from_list(target: Type, braced: BracedList, context: Context, place: Place) -> Value:
    items = braced.items
    if type(target) is Reference:
        if len(items) == 1 and items[0].type.bare is target.to.bare:
            return _bind(target, items[0], context, place)
        return of_type(target, _from_list(target.to, braced, context, place).constant)
    wanted = target.bare
    if wanted is UNKNOWN or (wanted.flags | braced.type.flags) & DEPENDENT:
        return of_type(target, arithmetic.joined(items))
    if type(wanted) is Array:
        return aggregates.initialize(wanted, braced, context, place)
    if type(wanted) is not Class:
        return initialize(target, "()", items, context, place)
    if (item_type := classes.list_element(wanted)) is not None:
        return Value(wanted, PRVALUE, arithmetic.joined([copy_initialize(item_type, i, context, place) for i in items]))
    is_copy = len(items) == 1 and conversions.relation(items[0].type.bare, wanted) is not None
    if aggregates.is_aggregate(wanted) and not is_copy:
        return aggregates.initialize(wanted, braced, context, place)
    if items and (listed := _list_constructor(wanted, braced, context)).contenders:
        return _run_constructor(listed, wanted, [braced], context, place) if listed.is_certain else Value(wanted)
    return initialize(wanted, "()", items, context, place)


def _list_constructor(cls: Class, braced: BracedList, context: Context) -> overloads.Resolution:
    return overloads.resolve(list_constructors(cls), overloads.Arguments([braced]), context)


@once(())
def list_constructors(cls: Class) -> Overloads:
    def takes_list(parameters: Sequence[nodes.Parameter]) -> bool:
        node = parameters[0].type if parameters else None
        while isinstance(node, (nodes.ReferenceType, nodes.QualifiedType)):
            node = node.inner
        return type(node) is nodes.Name and node.last.identifier == "initializer_list"

    return tuple(each for each in special_members.constructors(cls) or () if takes_list(each.node.type.parameters))


def destroy(type_: Type, context: Context, place: Place) -> None:
    """Note the destructor that ends an object of this type."""
    cls = element(type_).bare
    if (
        type(cls) is Class
        and context.is_evaluated
        and not cls.flags & DEPENDENT
        and special_members.needs_destruction(cls)
    ):
        destructor = special_members.destructor(cls)
        if destructor is not None:
            via = Via.ARRAY_DESTRUCTION if type(type_) is Array else Via.DESTRUCTION
            context.note(Call(place, (destructor,), context.use, via))
