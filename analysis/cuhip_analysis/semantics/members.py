"""Member access."""

from __future__ import annotations

from cuhip_analysis.semantics import classes, expressions, lambdas, lookup, operators, special_members, variables
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.dispatch import evaluate, evaluates
from cuhip_analysis.semantics.entities import Class, Entity, Storage, Variable
from cuhip_analysis.semantics.facts import Access, VariableUse
from cuhip_analysis.semantics.types import (
    CONST,
    DEPENDENT,
    SOME_DEPENDENT,
    UNKNOWN,
    Array,
    Composite,
    Pointer,
    Reference,
    decayed,
    qualified,
)
from cuhip_analysis.semantics.values import DEPENDENT_VALUE, LVALUE, PRVALUE, RUNTIME, XVALUE, Value, part_of, undecided
from cuhip_analysis.syntax import nodes

MAX_ARROW_CHAIN = 16


@evaluates(nodes.Member)
def _member(node: nodes.Member, context: Context) -> Value:
    holder = receiver(node, context)
    return value_of(find(holder, node.name, context), holder, node.name, context)


def receiver(node: nodes.Member, context: Context) -> Value:
    """The object whose member is named."""
    value = evaluate(node.base, context)
    if not node.arrow:
        return value
    for _ in range(MAX_ARROW_CHAIN):
        if type(value.type.bare) is not Class or value.type.flags & DEPENDENT:
            break
        value = operators.member_operator("->", [value], context, context.place(node.name.last.at - 1))
    type_ = decayed(value.type)
    if type(type_) is not Pointer:
        return undecided(type_.flags) if type_.flags else context.invalid_value()
    value.touch(Access.READ)
    return Value(type_.to, LVALUE, RUNTIME if value.constant is RUNTIME else None)


def find(holder: Value, name: nodes.Name, context: Context) -> Entity | None:
    cls, identifier = holder.type.bare, name.last.identifier
    observer = context.model.observer
    if cls.flags & DEPENDENT:
        if observer:
            observer(context, name.last, classes.member(cls, identifier) if type(cls) is Class else None)
        return SOME_DEPENDENT
    if name.qualifiers and type(cls) is Class and (inside := classes.inside(cls)):
        first = name.qualifiers[0]
        is_members = type(first) is nodes.NamePart and first.arguments is None and classes.member(cls, first.identifier)
        return lookup.resolve(name, context.within(inside.scope) if is_members and not name.last.arguments else context)
    if identifier == "operator=" and type(cls) is Class:
        return special_members.assignments(cls) or UNKNOWN
    found = lookup.member(cls, identifier, context)
    if observer:
        observer(context, name.last, found)
    return found if name.last.arguments is None else lookup.specialized(found, name.last, context)


def value_of(found: Entity | None, holder: Value, name: nodes.Name, context: Context) -> Value:
    if type(found) is Variable and found.storage is Storage.FIELD:
        return field_of(found, holder)
    return expressions.named(found, name, context)


def field_of(field: Variable, holder: Value) -> Value:
    type_ = variables.type_of(field)
    if type(type_) is Reference:
        return Value(type_.to, LVALUE)
    if holder.type.cv:
        type_ = qualified(type_, holder.type.cv & ~CONST if "mutable" in field.specifiers else holder.type.cv)
    origin = holder.origin
    if type(origin) is VariableUse:
        origin.is_whole = False
    else:
        origin = None
    constant = (
        RUNTIME if holder.constant is RUNTIME and type(type_) is not Array else part_of(holder.constant, field.name)
    )
    return Value(type_, LVALUE if holder.category == LVALUE else XVALUE, constant, origin)


@evaluates(nodes.This)
def _this(node: nodes.This, context: Context) -> Value:
    return _this_pointer(context, node.at) or undecided(context.flags)


def _this_pointer(context: Context, at: int) -> Value | None:
    this = lookup.local("this", context)
    if type(this) is not Variable or this.type is None:
        return None
    if this.frame is not context.frame:
        lambdas.capture(None, context, at)
    return Value(this.type, PRVALUE)


def implicit_object(owner: Class | None, context: Context, at: int) -> Value | None:
    """`*this`, if a member of `owner` can be named through it here."""
    this = lookup.local("this", context)
    type_ = this.type if type(this) is Variable else None
    if type(type_) is not Pointer or type(cls := type_.to.bare) is not Class:
        return None
    if cls.flags & DEPENDENT:
        return DEPENDENT_VALUE
    if owner is not None and owner is not cls and owner not in classes.ancestors(cls):
        return None
    _this_pointer(context, at)
    if not context.frame.is_interpreted:
        return Value(type_.to, LVALUE, RUNTIME)
    return Value(
        type_.to, LVALUE, this.constant if type(this) is Variable and type(this.constant) is Composite else None
    )
