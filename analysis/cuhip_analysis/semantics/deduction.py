"""Matching a pattern that mentions template parameters against a type."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from cuhip_analysis.semantics import classes
from cuhip_analysis.semantics.entities import Class, Template
from cuhip_analysis.semantics.types import (
    AUTO,
    OPAQUE,
    UNKNOWN,
    VAGUE,
    Applied,
    Array,
    Dependent,
    Expanded,
    FunctionType,
    MemberPointer,
    Number,
    Pack,
    Parameter,
    Pointer,
    Qualified,
    Reference,
    Term,
    Type,
    decayed,
    element,
    intern,
    pointer,
    qualified,
    reference,
    without,
)
from cuhip_analysis.semantics.values import LVALUE, BracedList, Value


class Deduction:
    """The arguments deduced so far, by parameter index."""

    __slots__ = ("bindings", "fixed", "is_doubtful", "is_ordering")

    def __init__(self, is_ordering: bool = False) -> None:
        self.bindings: dict[int, Term] = {}
        self.fixed: Collection[int] = ()
        """Parameters whose arguments were written out."""
        self.is_doubtful = False
        self.is_ordering = is_ordering
        """The other side is a pattern too, as in partial ordering."""

    def match(self, pattern: Term, actual: Term) -> bool:
        if not pattern.flags and not actual.flags:
            if type(pattern) is Number and type(actual) is Number:
                return pattern.value == actual.value
            return pattern is actual
        if type(pattern) is Parameter:
            return self._bind(pattern, actual)
        if type(pattern) is Dependent:
            return not self.is_ordering or bool(actual.flags & OPAQUE) or not actual.flags
        if actual is UNKNOWN or pattern is UNKNOWN:
            return self._give_up(pattern)
        if type(pattern) is Qualified:
            if not isinstance(actual, Type) or pattern.cv & ~element(actual).cv:
                return False
            return self.match(pattern.bare, without(actual, pattern.cv))
        return self._match_structure(pattern, actual)

    def _match_structure(self, pattern: Term, actual: Term) -> bool:
        if type(pattern) is Class and type(actual) is Class:
            if pattern.template is None or pattern.template is not actual.template:
                return self._match_nested(pattern, actual)
            return self.match_all(pattern.arguments, actual.arguments)
        if type(pattern) is Pointer and type(actual) is Pointer:
            return self.match(pattern.to, actual.to)
        if type(pattern) is Reference and type(actual) is Reference:
            return pattern.rvalue == actual.rvalue and self.match(pattern.to, actual.to)
        if type(pattern) is Array and type(actual) is Array:
            if pattern.size is None or actual.size is None:
                return pattern.size is actual.size and self.match(pattern.of, actual.of)
            return self.match(pattern.of, actual.of) and self.match(pattern.size, actual.size)
        if type(pattern) is Applied and isinstance(actual, (Class, Applied)) and actual.template is not None:
            return self._bind(pattern.template, actual.template) and self.match_all(pattern.arguments, actual.arguments)
        if type(pattern) is FunctionType and type(actual) is FunctionType:
            return (
                (pattern.variadic, pattern.qualifiers) == (actual.variadic, actual.qualifiers)
                and self.match(pattern.result, actual.result)
                and self.match_all(pattern.arguments, actual.arguments)
            )
        if type(pattern) is MemberPointer and type(actual) is MemberPointer:
            return self.match(pattern.to, actual.to) and self.match(pattern.owner, actual.owner)
        return pattern is actual

    def _match_nested(self, pattern: Class, actual: Class) -> bool:
        """Classes that are told apart only by their enclosing templates' arguments."""
        could_be_same = pattern.name == actual.name and bool((pattern.flags | actual.flags) & VAGUE)
        self.is_doubtful |= could_be_same
        return could_be_same or pattern is actual

    def match_all(self, patterns: Sequence[Term], actuals: Sequence[Term]) -> bool:
        for index, pattern in enumerate(patterns):
            if type(pattern) is Expanded:
                return self._match_pack(pattern.pattern, actuals[index:])
            if index >= len(actuals):
                return False
            actual = actuals[index]
            if type(actual) is Expanded:
                return not self.is_ordering and all(self._give_up(rest) for rest in patterns[index:])
            if not self.match(pattern, actual):
                return False
        return len(patterns) == len(actuals)

    def _match_pack(self, pattern: Term, actuals: Sequence[Term | Value]) -> bool:
        if pattern is UNKNOWN or (not self.is_ordering and any(type(each) is Expanded for each in actuals)):
            return self._give_up(pattern)
        packs = [parameter for parameter in pattern.parameters if parameter.is_pack]
        earlier = {pack: self.bindings.pop(pack.index, None) for pack in packs}
        items: dict[Parameter, list[Term]] = {pack: [] for pack in packs}
        for actual in actuals:
            if isinstance(actual, Value):
                is_match = isinstance(pattern, Type) and self.match_argument(pattern, actual)
            else:
                is_match = self.match(pattern, actual.pattern if type(actual) is Expanded else actual)
            if not is_match:
                return False
            for pack in packs:
                items[pack].append(self.bindings.pop(pack.index, UNKNOWN))
        for pack in packs:
            if (known := earlier[pack]) is not None:
                self.bindings[pack.index] = known
        return all(self._bind(pack, intern(Pack, tuple(items[pack]))) for pack in packs)

    def _bind(self, parameter: Parameter, actual: Term) -> bool:
        known = self.bindings.get(parameter.index)
        if known is None or known is UNKNOWN:
            self.is_doubtful |= known is UNKNOWN
            self.bindings[parameter.index] = actual
            wanted = parameter.type
            if type(wanted) is Parameter and wanted is not AUTO and type(actual) is Number:
                self.bindings.setdefault(wanted.index, actual.type)
            return parameter.kind != "template" or bool(actual.flags) or isinstance(actual, (Template, Pack))
        if self.is_ordering:
            return known is actual
        if type(known) is Pack and type(actual) is Pack:
            return self.match_all(known.items, actual.items)
        return self.match(known, actual)

    def _give_up(self, pattern: Term) -> bool:
        self.is_doubtful = True
        for parameter in pattern.parameters:
            self.bindings.setdefault(parameter.index, UNKNOWN)
        return True

    def match_arguments(self, patterns: Sequence[Type], arguments: Sequence[Value]) -> bool:
        for index, pattern in enumerate(patterns):
            if type(pattern) is Expanded:
                if index < len(patterns) - 1 or self._is_settled(pattern):
                    return True
                return self._match_pack(pattern.pattern, arguments[index:])
            if index < len(arguments) and not self.match_argument(pattern, arguments[index]):
                return False
        return True

    def _is_settled(self, pattern: Type) -> bool:
        return all(parameter.index in self.fixed for parameter in pattern.parameters)

    def match_argument(self, pattern: Type, argument: Value) -> bool:
        """Deduce from one argument of a call, with the adjustments that a call allows."""
        if not pattern.parameters or (self.fixed and self._is_settled(pattern)):
            return True
        if type(argument) is BracedList:
            return self._match_list(pattern, argument)
        actual = argument.type
        if actual is UNKNOWN:
            return self._give_up(pattern)
        if type(pattern) is Reference:
            if pattern.rvalue and type(pattern.to) is Parameter and argument.category == LVALUE:
                return self._bind(pattern.to, reference(actual))
            return self._match_referee(pattern.to, actual)
        pattern, actual = pattern.bare, decayed(actual)
        if type(pattern) is Pointer and type(actual) is Pointer:
            return self._match_referee(pattern.to, actual.to)
        return self._match_referee(pattern, actual)

    def _match_referee(self, pattern: Type, actual: Type) -> bool:
        """The pattern may be more qualified than the argument, or a base of it."""
        pattern, actual = pattern.bare, without(actual, element(pattern).cv)
        if type(pattern) is Array:
            pattern = without(pattern, element(pattern).cv)
        derived = actual.bare
        if not isinstance(pattern, (Class, Applied)) or type(derived) is not Class:
            return self.match(pattern, actual)
        before = dict(self.bindings)
        if self.match(pattern, actual):
            return True
        for base in classes.ancestors(derived):
            self.bindings = dict(before)
            if self.match(pattern, qualified(base, actual.cv)):
                return True
        self.bindings = before
        return False

    def _match_list(self, pattern: Type, braced: BracedList) -> bool:
        wanted = (pattern.to if type(pattern) is Reference else pattern).bare
        if type(wanted) is Array:
            return self._give_up(wanted)
        item = classes.list_element(wanted)
        return item is None or all(self.match_argument(item, each) for each in braced.items)


def deduce_placeholder(declared: Type, value: Value) -> Type:
    """The type of `auto x = value`, where `declared` is built on `AUTO`."""
    if declared is AUTO:
        return UNKNOWN if type(value) is BracedList else decayed(value.type)
    deduction = Deduction()
    is_match = deduction.match_argument(declared, value)
    deduced = deduction.bindings.get(AUTO.index)
    return _replaced(declared, deduced if is_match and isinstance(deduced, Type) else UNKNOWN)


def _replaced(declared: Type, deduced: Type) -> Type:
    if type(declared) is Qualified:
        return qualified(_replaced(declared.bare, deduced), declared.cv)
    if type(declared) is Pointer:
        return pointer(_replaced(declared.to, deduced))
    if type(declared) is Reference:
        return reference(_replaced(declared.to, deduced), declared.rvalue)
    return deduced if declared is AUTO else UNKNOWN
