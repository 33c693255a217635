"""Variables that take their value from a range or from a part of an object."""

from __future__ import annotations

from cuhip_analysis.semantics import (
    arithmetic,
    calls,
    classes,
    initialization,
    members,
    namespaces,
    operators,
    overloads,
    templates,
    type_syntax,
    variables,
)
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.entities import AUTOMATIC, Class, Template, Variable
from cuhip_analysis.semantics.facts import Access
from cuhip_analysis.semantics.types import (
    AUTO,
    DEPENDENT,
    SIZE,
    SOME_DEPENDENT,
    UNKNOWN,
    Array,
    Number,
    Type,
    intern,
    referee,
)
from cuhip_analysis.semantics.values import LVALUE, RUNTIME, UNKNOWN_VALUE, BracedList, Value, undecided
from cuhip_analysis.syntax import nodes


def element(range_: Value, context: Context, at: int) -> Value:
    """What a range-based `for` visits, having noted the calls that it makes."""
    type_ = range_.type.bare
    if type(range_) is BracedList:
        return Value(range_.items[0].type, LVALUE, RUNTIME) if range_.items else UNKNOWN_VALUE
    if type(type_) is Array:
        range_.touch(Access.INDEX)
        return Value(type_.of, LVALUE, RUNTIME)
    if type(type_) is not Class or type_.flags & DEPENDENT:
        return undecided(type_.flags)
    held = Value(range_.type, LVALUE, RUNTIME)
    begin, end = (_boundary(name, type_, held, context, at) for name in ("begin", "end"))
    arithmetic.condition(operators.binary("!=", begin, end, context, at), context, at)
    operators.unary("++", begin, context, at)
    return operators.unary("*", begin, context, at)


def _boundary(name: str, cls: Class, held: Value, context: Context, at: int) -> Value:
    found, place = classes.member(cls, name), context.place(at)
    if isinstance(found, tuple):
        result = calls.call_named(found, overloads.Arguments([], receiver=held), context, place)
    elif found is None and classes.is_fully_known(cls):
        result = calls.call_unqualified(name, (), overloads.Arguments([held]), context, place)
    else:
        return UNKNOWN_VALUE
    return Value(result.type.bare, LVALUE, RUNTIME)


def declare_from(node: nodes.VariableDeclaration, value: Value, context: Context) -> None:
    """Declare a loop variable or a structured binding."""
    type_ = type_syntax.resolve(node.type, context)
    if AUTO in type_.parameters:
        is_array_copy = node.bindings and type(value.type) is Array
        type_ = value.type if is_array_copy else variables.deduced_type(node.type, type_, value)
    place = context.place(node.name.last.at)
    initialization.copy_initialize(type_, value, context, place)
    initialization.destroy(type_, context, place)
    if not node.bindings:
        _declare(node.name.last, type_, context)
    whole = Value(referee(type_), LVALUE, RUNTIME)
    for index, binding in enumerate(node.bindings):
        _declare(binding, _part(whole, index, len(node.bindings), context, binding.at), context)


def _declare(name: nodes.NamePart, type_: Type, context: Context) -> None:
    variable = Variable(name.identifier, name.at, context, AUTOMATIC, None, type_)
    variable.constant = None if context.frame.is_interpreted else RUNTIME
    context.scope.names[name.identifier] = variable
    if context.model.observer:
        context.model.observer(context, name, variable)


def _part(whole: Value, index: int, count: int, context: Context, at: int) -> Type:
    cls = whole.type.bare
    if cls.flags & DEPENDENT:
        return SOME_DEPENDENT
    if type(cls) is not Class:
        return cls.of if type(cls) is Array else UNKNOWN
    if _is_tuple_like(cls, context):
        # Whether the library's own `get` is callable here is the library's business.
        quiet = context.quiet() if cls.site.is_stub else context
        explicit, found = (intern(Number, index, SIZE),), classes.member(cls, "get")
        if isinstance(found, tuple):
            return calls.call_named(found, overloads.Arguments([], explicit, whole), quiet, context.place(at)).type
        return calls.call_unqualified("get", (), overloads.Arguments([whole], explicit), quiet, context.place(at)).type
    fields = next(filter(None, map(classes.fields, classes.lineage(cls))), [])
    field = fields[index] if len(fields) == count else None
    return UNKNOWN if field is None else members.field_of(field, whole).type


def _is_tuple_like(cls: Class, context: Context) -> bool:
    size = namespaces.in_std("tuple_size", context)
    instance = templates.instantiate(size, (cls,), context) if type(size) is Template else None
    return type(instance) is Class and classes.member(instance, "value") is not None
