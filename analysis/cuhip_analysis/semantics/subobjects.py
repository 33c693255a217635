"""What constructors and destructors do to bases and fields."""

from __future__ import annotations

from collections.abc import Sequence

from cuhip_analysis.semantics import (
    classes,
    expressions,
    initialization,
    invocation,
    lookup,
    packs,
    special_members,
    type_syntax,
    variables,
)
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.entities import Class, Function, Place, Special, Variable
from cuhip_analysis.semantics.facts import Call, Use
from cuhip_analysis.semantics.types import DEPENDENT, UNKNOWN, Term, Type
from cuhip_analysis.syntax import nodes


def note_implied(function: Function, initializers: Sequence[nodes.MemberInitializer], context: Context) -> None:
    """For a constructor or destructor that has a body."""
    cls = function.owner
    if cls is None or not (function.is_constructor or function.is_destructor):
        return
    place = _own_place(function)
    if function.is_destructor:
        _destroy_all(cls, context, place)
        return
    context = context.using(Use.SUBOBJECT)
    initialized = {target for each in initializers for target in _run(each, cls, context)}
    # A stub's empty body does not say what the real constructor does with its arguments.
    is_whole = not (function.site.is_stub and function.node.type.parameters) and UNKNOWN not in initialized
    if is_whole and cls not in initialized and not context.flags & DEPENDENT:
        _initialize_fields(cls, initialized, context)
        for each in special_members.subobjects(cls):
            if (each.field or each.type) not in initialized and not special_members.has_initializer(each.field):
                initialization.construct(each.type, [], context, place)


def note_defaulted(function: Function, context: Context) -> None:
    cls = function.owner
    if cls is None or cls.flags & DEPENDENT or cls.node is None:
        return
    place = Place(cls.site.fragment, cls.node.name.last.at, cls.node.name.last.at)
    if not function.is_implicit and function.inherited is None:
        place = _own_place(function)
    if function.is_destructor:
        _destroy_all(cls, context, place)
        return
    if function.is_constructor:
        context = context.using(Use.SUBOBJECT)
        if function.inherited or special_members.kind_of(function) is Special.DEFAULT_CONSTRUCTOR:
            _initialize_fields(cls, set(), context)
    for each, resolution in special_members.implied_calls(function):
        if resolution.contenders and not special_members.is_plain(each.type):
            context.note(Call(place, resolution.contenders, context.use))
            if function.is_constructor:
                invocation.use_vtable(each.type, context, place)


def _own_place(function: Function) -> Place:
    node, site = function.declarations[-1]
    return site.place(node.name.last.at)


def _destroy_all(cls: Class, context: Context, place: Place) -> None:
    for each in () if cls.flags & DEPENDENT else special_members.subobjects(cls):
        initialization.destroy(variables.type_of(each.field) if each.field else each.type, context, place)


def _initialize_fields(cls: Class, initialized: set[Term], context: Context) -> None:
    for field in classes.fields(cls):
        if field is not None and field not in initialized and special_members.has_initializer(field):
            variables.initialize(field, field.site.borrowed_by(context))


def _run(initializer: nodes.MemberInitializer, cls: Class, context: Context) -> list[Term]:
    """Gives the fields or classes that it initialises."""
    elements = packs.expand(initializer.name, context) if initializer.is_pack else [context]
    return [UNKNOWN] if elements is None else [_run_one(initializer, cls, each) for each in elements]


def _run_one(initializer: nodes.MemberInitializer, cls: Class, context: Context) -> Term:
    name, written = initializer.name, initializer.initializer
    field = None if name.qualifiers else classes.member(cls, name.last.identifier)
    target: Variable | Type
    if type(field) is Variable:
        target, type_ = field, variables.type_of(field)
        if context.model.observer:
            context.model.observer(context, name.last, field)
    else:
        target = type_ = type_syntax.denoted(lookup.resolve(name, context, types_only=True), context).bare
    values = expressions.evaluate_all(written.arguments, context)
    initialization.initialize(type_, written.style, values, context, expressions.place_of(name, context))
    return target
