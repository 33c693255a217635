"""Implicit conversion sequences and their ranking."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, NamedTuple

from cuhip_analysis.semantics import (
    aggregates,
    arithmetic,
    classes,
    deduction,
    enumerations,
    function_templates,
    functions,
    initialization,
    overloads,
    special_members,
)
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.entities import Class, Enumeration, Function
from cuhip_analysis.semantics.memo import once
from cuhip_analysis.semantics.types import (
    BOOL,
    CHAR,
    CONST,
    DEPENDENT,
    DOUBLE,
    FLOAT,
    NULLPTR,
    UNKNOWN,
    VAGUE,
    VOID,
    Array,
    Builtin,
    FunctionType,
    MemberPointer,
    Number,
    Pointer,
    Reference,
    Type,
    decayed,
    element,
    referee,
    without,
)
from cuhip_analysis.semantics.values import LVALUE, PRVALUE, UNKNOWN_PACK, BracedList, OverloadSet, Value, of_type

DOUBTFUL: Final = -1
EXACT: Final = 0
QUALIFICATION: Final = 1
PROMOTION: Final = 10
CONVERSION: Final = 100
"""Derived-to-base conversions add their distance."""
TO_VOID_POINTER: Final = 800
POINTER_TO_BOOL: Final = 900
USER_DEFINED: Final = 1000
ELLIPSIS: Final = 2000


class Conversion(NamedTuple):
    rank: int
    bound: Reference | None = None
    via: overloads.Resolution | None = None
    """The constructor or conversion function, for a user-defined conversion."""


IDENTITY: Final = Conversion(EXACT)
IN_DOUBT: Final = Conversion(DOUBTFUL)


def is_null(value: Value) -> bool:
    type_ = value.type
    is_integer = type(type_) is Builtin and type_.is_integral and type_ is not BOOL
    return type_.bare is NULLPTR or (value.constant == 0 and is_integer and value.category == PRVALUE)


def implicit(value: Value, target: Type, context: Context, allow_user: bool = True) -> Conversion | None:
    """None only if the conversion is certainly impossible."""
    if value.type is UNKNOWN or type(value) is OverloadSet or (value.type.flags | target.flags) & DEPENDENT:
        return IN_DOUBT
    if type(value) is BracedList:
        return _from_list(value, target, context)
    if type(target) is Reference:
        return _bind(value, target, context, allow_user)
    target = target.bare
    rank = standard(value, target)
    if rank is not None:
        return Conversion(rank) if rank else IDENTITY
    return user_defined(value, target, context) if allow_user else None


def standard(value: Value, target: Type) -> int | None:
    source = decayed(value.type)
    if source is target and not source.flags:
        return EXACT
    if target is UNKNOWN or source is UNKNOWN:
        return DOUBTFUL
    if type(target) is Builtin:
        return _to_builtin(value, source, target)
    if type(target) is Pointer:
        if type(source) is Pointer:
            is_string = value.category == LVALUE and value.origin is None and type(value.type) is Array
            if is_string and target.to is CHAR and source.to.bare is CHAR:
                return QUALIFICATION + 1
            return _between_pointers(source.to, target.to)
        return CONVERSION if is_null(value) else None
    if type(target) is MemberPointer:
        return DOUBTFUL if type(source) is MemberPointer else CONVERSION if is_null(value) else None
    return relation(source, target)


def _to_builtin(value: Value, source: Type, target: Builtin) -> int | None:
    if not target.rank:
        return CONVERSION if target is NULLPTR and is_null(value) else None
    if type(source) is Enumeration and not source.node.is_scoped:
        base = enumerations.underlying(source)
        if base.flags:
            return DOUBTFUL
        return PROMOTION if base is target else PROMOTION + 1 if arithmetic.promoted(base) is target else CONVERSION
    if type(source) is Builtin and source.rank:
        is_promotion = target is (DOUBLE if source is FLOAT else arithmetic.promoted(source))
        return PROMOTION if is_promotion else CONVERSION
    return POINTER_TO_BOOL if target is BOOL and isinstance(source, (Pointer, MemberPointer)) else None


def _between_pointers(source: Type, target: Type) -> int | None:
    if source is UNKNOWN or target is UNKNOWN:
        return DOUBTFUL
    source_cv, target_cv = element(source).cv, element(target).cv
    if source_cv & ~target_cv:
        return None
    added = (target_cv & ~source_cv).bit_count()
    source, target = without(source, source_cv), without(target, target_cv)
    if target is VOID and source is not VOID:
        return None if type(source) is FunctionType else TO_VOID_POINTER + added
    if type(source) is Pointer and type(target) is Pointer and source is not target and target_cv & CONST:
        inner = _between_pointers(source.to, target.to)
        return None if inner is None or inner >= PROMOTION else DOUBTFUL if inner == DOUBTFUL else QUALIFICATION + 2
    rank = relation(source, target)
    return rank if rank is None or rank == DOUBTFUL else rank + added


def relation(source: Type, target: Type) -> int | None:
    """The rank of viewing an object of one unqualified type as another: itself, or a base."""
    if (source.flags | target.flags) & VAGUE and deduction.Deduction().match(target, source):
        return DOUBTFUL
    if source is target:
        return EXACT
    if type(source) is Class and type(target) is Class:
        ancestors = classes.ancestors(source)
        if any((each.flags | target.flags) & VAGUE and deduction.Deduction().match(target, each) for each in ancestors):
            return DOUBTFUL
        if target in ancestors:
            return CONVERSION + 4 * ancestors[target]
    return None


def _bind(value: Value, target: Reference, context: Context, allow_user: bool) -> Conversion | None:
    wanted, source = target.to, value.type
    wanted_cv, source_cv = element(wanted).cv, element(source).cv
    takes_rvalues = target.rvalue or wanted_cv == CONST
    rank = relation(without(source, source_cv), without(wanted, wanted_cv))
    if rank == DOUBTFUL:
        return IN_DOUBT
    if rank is not None:
        is_lvalue = value.category == LVALUE
        fits = type(source) is FunctionType or (not target.rvalue if is_lvalue else takes_rvalues)
        return Conversion(rank, target) if fits and not source_cv & ~wanted_cv else None
    if not takes_rvalues:
        return user_defined(value, target, context) if allow_user and type(source.bare) is Class else None
    temporary = implicit(value, wanted, context, allow_user)
    return temporary and temporary._replace(bound=target)


def _from_list(braced: BracedList, target: Type, context: Context) -> Conversion | None:
    wanted, items = referee(target).bare, braced.items
    if type(target) is Reference and not target.rvalue and element(target.to).cv != CONST and len(items) != 1:
        return None
    if wanted.flags or braced.designators or UNKNOWN_PACK in items:
        return IN_DOUBT
    if (item_type := classes.list_element(wanted)) is not None:
        return _worst([implicit(item, item_type, context) for item in items])
    if type(wanted) is Array:
        is_too_long = type(wanted.size) is Number and len(items) > wanted.size.value
        is_flat = type(wanted.of.bare) is Builtin and not any(type(item.type) is Array for item in items)
        return (
            IN_DOUBT
            if not is_flat
            else None
            if is_too_long
            else _worst([implicit(i, wanted.of, context) for i in items])
        )
    if type(wanted) is Class:
        return _list_to_class(braced, wanted, context)
    if len(items) > 1:
        return None
    return implicit(items[0], target, context) if items else IDENTITY


def _worst(each: list[Conversion | None]) -> Conversion | None:
    ranks = [conversion.rank for conversion in each if conversion is not None]
    if len(ranks) < len(each):
        return None
    return IN_DOUBT if DOUBTFUL in ranks else Conversion(max(ranks, default=EXACT))


def _list_to_class(braced: BracedList, cls: Class, context: Context) -> Conversion | None:
    """Decided only where nothing but an ordinary constructor can be meant."""
    constructors = special_members.constructors(cls)
    is_plain_call = (
        len(braced.items) > 1 and not aggregates.is_aggregate(cls) and not initialization.list_constructors(cls)
    )
    if constructors is None or not is_plain_call or cls.site.is_stub:
        return IN_DOUBT
    resolution = overloads.resolve(constructors, overloads.Arguments(braced.items), context)
    if not resolution.contenders:
        return None
    return Conversion(USER_DEFINED, None, resolution) if resolution.is_certain else IN_DOUBT


def user_defined(value: Value, target: Type, context: Context, allow_explicit: bool = False) -> Conversion | None:
    source = value.type.bare
    if type(source) is not Class and type(target) is not Class:
        return None
    key = ("conversion", overloads.shape(value), target, allow_explicit)
    return overloads.remembered(key, context, None, lambda: _user_defined(value, target, context, allow_explicit))


def _user_defined(value: Value, target: Type, context: Context, allow_explicit: bool) -> Conversion | None:
    source = value.type.bare
    candidates: list[overloads.Candidate] = []
    if type(target) is Class:
        constructors = special_members.constructors(target)
        if constructors is None and not classes.is_incomplete(target):
            return IN_DOUBT
        converting = [each for each in constructors or () if not special_members.is_explicit(each)]
        candidates += overloads.viable(converting, overloads.Arguments([value], allow_user=False), context)
    if type(source) is Class:
        if source.closure is not None and type(target) is Pointer and type(target.to) is FunctionType:
            return Conversion(USER_DEFINED)
        if UNKNOWN in classes.ancestors(source) or None in conversion_functions(source):
            return IN_DOUBT
        candidates += _through_conversion_functions(value, source, target, context, allow_explicit)
    if not candidates:
        return None
    resolution = overloads.choose(candidates, context)
    is_sure = any(not candidate.is_doubtful for candidate in candidates)
    return Conversion(USER_DEFINED if is_sure else DOUBTFUL, None, resolution)


def _through_conversion_functions(
    value: Value, source: Class, target: Type, context: Context, allow_explicit: bool
) -> Iterator[overloads.Candidate]:
    for declared in conversion_functions(source):
        function = declared
        if declared is not None and declared.template_parameters:
            function = function_templates.for_conversion(declared, target)
        if function is None:
            continue
        result = of_type(functions.result_type(function))
        second = implicit(result, target, context, allow_user=False)
        if second is None or (
            special_members.is_explicit(function) and not (allow_explicit and second.rank < PROMOTION)
        ):
            continue
        for candidate in overloads.viable([function], overloads.Arguments([], receiver=value), context):
            candidate.second_rank = second.rank
            candidate.is_doubtful |= second.rank == DOUBTFUL
            yield candidate


@once(())
def conversion_functions(cls: Class) -> tuple[Function | None, ...]:
    """With those of its bases that it does not hide. None stands for one that could not be read."""
    found: list[Function | None] = []
    hidden: set[Type] = set()
    for each in classes.lineage(cls):
        own = [entity if type(entity) is Function else None for entity in classes.own_entities(each, "operator")]
        found += [one for one in own if one is None or functions.signature(one).result not in hidden]
        hidden.update(functions.signature(one).result for one in own if one is not None)
    return tuple(found)


def implicit_results(cls: Class) -> list[Type]:
    """The types that it converts to unasked."""
    return [
        UNKNOWN if each is None or each.template_parameters else functions.result_type(each)
        for each in conversion_functions(cls)
        if each is None or not special_members.is_explicit(each)
    ]


def compare(first: Conversion, second: Conversion) -> int:
    """Positive if `first` is better, negative if worse."""
    if first.rank != second.rank:
        return second.rank - first.rank
    if first.via is not None and second.via is not None:
        if first.via.contenders != second.via.contenders:
            return 0
        if first.via.second_rank != second.via.second_rank:
            return second.via.second_rank - first.via.second_rank
    a, b = first.bound, second.bound
    if a is None or b is None:
        return 0
    if a.rvalue != b.rvalue:
        return 1 if a.rvalue else -1
    a_cv, b_cv = element(a.to).cv, element(b.to).cv
    if without(a.to, a_cv) is not without(b.to, b_cv):
        return 0
    return (not a_cv & ~b_cv) - (not b_cv & ~a_cv)
