"""Aggregate initialisation, with brace elision."""

from __future__ import annotations

from collections import deque

from cuhip_analysis.semantics import (
    arithmetic,
    casts,
    classes,
    conversions,
    initialization,
    limits,
    special_members,
    variables,
)
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.entities import Class, Place, Variable
from cuhip_analysis.semantics.facts import CONSTANT
from cuhip_analysis.semantics.memo import once
from cuhip_analysis.semantics.types import UNKNOWN, Array, Builtin, Number, Type
from cuhip_analysis.semantics.values import PRVALUE, UNKNOWN_PACK, BracedList, Value

_NUMBER = (int, float, type(None))
"""A constant that is, or may be, a plain number."""


class _UnknownLayoutError(Exception):
    """It cannot be told which item initialises which element."""


@once(False)
def is_aggregate(cls: Class) -> bool:
    constructors = special_members.constructors(cls)
    if constructors is None or cls.closure is not None or classes.is_polymorphic(cls):
        return False
    allows_defaulted = cls.site.model.options.standard < 20
    return all(
        field is None or field.node is None or field.node.access == "public" for field in classes.fields(cls)
    ) and all(
        each.is_implicit
        or (allows_defaulted and not each.inherited and {"default", "delete"} & set(each.node.specifiers))
        for each in constructors
    )


def initialize(target: Type, braced: BracedList, context: Context, place: Place) -> Value:
    filler = _Filler(braced, context, place)
    try:
        made = filler.designated(target, braced) if braced.designators else filler.fill(target)
    except _UnknownLayoutError:
        return Value(UNKNOWN if context.is_strict else target)
    return context.invalid_value() if filler.pending and context.is_strict else made


class _Filler:
    def __init__(self, braced: BracedList, context: Context, place: Place) -> None:
        self.pending = deque(() if braced.designators else braced.items)
        self._context = context
        self._place = place

    def _whole(self, target: Type, parts: dict[int | str, Value]) -> Value:
        is_wanted = self._context.use is CONSTANT
        return Value(
            target, PRVALUE, arithmetic.composite(parts) if is_wanted else arithmetic.joined([*parts.values()])
        )

    def _copy(self, type_: Type, item: Value) -> Value:
        if type(type_) is not Array:
            casts.require_convertible(item, type_, self._context)
        return initialization.copy_initialize(type_, item, self._context, self._place)

    def designated(self, target: Type, braced: BracedList) -> Value:
        parts: dict[int | str, Value] = {}
        for index, name in braced.designators.items():
            field = classes.member(target, name) if type(target) is Class else None
            if type(field) is Variable:
                parts[name] = self._copy(variables.type_of(field), braced.items[index])
        return self._whole(target, parts)

    def fill(self, target: Type) -> Value:
        """Initialise the elements of an array or class from the front of the pending items."""
        if isinstance(target, Array):
            return self._whole(target, self._elements(target))
        assert type(target) is Class
        members: list[Type | Variable | None] = [
            *(base.type for base in classes.bases(target)),
            *classes.fields(target),
        ]
        parts: dict[int | str, Value] = {}
        for index, each in enumerate(members[:1] if target.node and target.node.key == "union" else members):
            if each is None:
                raise _UnknownLayoutError
            parts[each.name if isinstance(each, Variable) else index] = self._member(each)
        return self._whole(target, parts)

    def _member(self, member: Type | Variable) -> Value:
        type_ = variables.type_of(member) if isinstance(member, Variable) else member
        if self.pending:
            return self._next(type_)
        if isinstance(member, Variable) and member.node and member.node.initializer:
            return variables.initialize(member, member.site.borrowed_by(self._context))
        return self._copy(type_, BracedList([], {}))

    def _elements(self, array: Array) -> dict[int | str, Value]:
        pending = self.pending
        count = array.size.value if type(array.size) is Number else len(pending)
        is_table = count > limits.TRACKED_ELEMENTS and type(array.of.bare) is Builtin
        parts: dict[int | str, Value] = {}
        index = 0
        while pending and index < count:
            item = pending[0]
            if is_table and item.origin is None and type(item.type) is Builtin and isinstance(item.constant, _NUMBER):
                pending.popleft()
            else:
                parts[index] = self._next(array.of)
            index += 1
        if index < count and type(array.size) is Number:
            parts[index] = self._copy(array.of, BracedList([], {}))
        return parts

    def _next(self, type_: Type) -> Value:
        wanted, item = type_.bare, self.pending[0]
        if type(item) is not BracedList:
            is_nested = type(wanted) is Array or (type(wanted) is Class and is_aggregate(wanted))
            if item is UNKNOWN_PACK or wanted is UNKNOWN or (is_nested and item.type is UNKNOWN):
                raise _UnknownLayoutError
            if is_nested and not self._initializes_whole(item, wanted):
                return self.fill(wanted)
        return self._copy(type_, self.pending.popleft())

    def _initializes_whole(self, item: Value, wanted: Type) -> bool:
        if type(wanted) is Array:
            return type(item.type) is Array and type(wanted.of.bare) is Builtin
        return conversions.implicit(item, wanted, self._context) is not None
