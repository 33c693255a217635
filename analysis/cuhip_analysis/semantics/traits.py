"""`sizeof` and its kin, and the compilers' built-in type traits."""

from __future__ import annotations

from collections.abc import Callable

from cuhip_analysis.semantics import (
    aggregates,
    classes,
    conversions,
    deduction,
    enumerations,
    initialization,
    layout,
    operators,
    packs,
    special_members,
    templates,
    type_syntax,
)
from cuhip_analysis.semantics.context import Context, SubstitutionError
from cuhip_analysis.semantics.dispatch import evaluate, evaluates
from cuhip_analysis.semantics.entities import Class, Enumeration
from cuhip_analysis.semantics.facts import UNEVALUATED
from cuhip_analysis.semantics.types import (
    BOOL,
    CONST,
    DEPENDENT,
    SIZE,
    SOME_DEPENDENT,
    UNKNOWN,
    VOID,
    VOLATILE,
    Array,
    Builtin,
    Dependent,
    FunctionType,
    MemberPointer,
    Pointer,
    Reference,
    Type,
    element,
    flags_of,
    intern,
    referee,
    reference,
)
from cuhip_analysis.semantics.values import PRVALUE, RUNTIME, UNKNOWN_VALUE, Value, of_type
from cuhip_analysis.syntax import nodes


@evaluates(nodes.Query)
def _query(node: nodes.Query, context: Context) -> Value:
    keyword, operands = node.keyword, node.operands
    quiet = context.using(UNEVALUATED)
    if keyword == "sizeof..." and type(operands[0]) is nodes.Name:
        pack = packs.named(operands[0].last.identifier, context)
        return Value(SIZE, PRVALUE, len(pack.items) if pack else SOME_DEPENDENT if context.flags & DEPENDENT else None)
    if keyword in ("sizeof", "alignof"):
        return _measure(keyword, referee(type_syntax.type_or_expression(operands[0], quiet)), context)
    if keyword == "noexcept":
        return Value(BOOL, PRVALUE, SOME_DEPENDENT if evaluate(operands[0], quiet).type.flags & DEPENDENT else None)
    if keyword in ("__builtin_bit_cast", "__builtin_va_arg"):
        written, operand = operands if keyword == "__builtin_bit_cast" else operands[::-1]
        is_runtime = evaluate(operand, context).constant is RUNTIME
        return of_type(type_syntax.resolve(written, context), RUNTIME if is_runtime else None)
    if keyword == "__builtin_offsetof":
        return Value(SIZE)
    return _trait(node, quiet) if keyword.startswith(("__is_", "__has_")) else UNKNOWN_VALUE


def _measure(keyword: str, type_: Type, context: Context) -> Value:
    if type_.flags & DEPENDENT:
        return Value(SIZE, PRVALUE, intern(Dependent, keyword, type_))
    if context.is_strict and (type_ is UNKNOWN or type_.bare is VOID or type(type_) is FunctionType):
        return UNKNOWN_VALUE if type_ is UNKNOWN else context.invalid_value()
    found = layout.of(type_)
    return Value(SIZE, PRVALUE, found and (found.size if keyword == "sizeof" else found.alignment))


def transformed(node: nodes.Query, context: Context) -> Type:
    operand = type_syntax.resolve(node.operands[0], context).bare if node.operands else UNKNOWN
    if operand.flags & DEPENDENT:
        return intern(Dependent, node.keyword, operand)
    if node.keyword != "__underlying_type" or type(operand) is not Enumeration:
        return UNKNOWN
    return enumerations.underlying(operand) if operand.node.underlying or operand.node.is_scoped else UNKNOWN


def _trait(node: nodes.Query, context: Context) -> Value:
    terms = templates.arguments(node.operands, context)
    if flags_of(terms) & DEPENDENT:
        return Value(BOOL, PRVALUE, intern(Dependent, node.keyword, terms))
    types = [term for term in terms if isinstance(term, Type)]
    answer = None
    if types and len(types) == len(terms) and UNKNOWN not in types:
        if node.keyword in _PROPERTIES:
            answer = _PROPERTIES[node.keyword](types[0])
        elif node.keyword in _RELATIONS and (len(types) == 2 or node.keyword == "__is_constructible"):
            answer = _RELATIONS[node.keyword](types, context.model.site(context.chunk))
    return Value(BOOL, PRVALUE, None if answer is None else int(answer))


def _builtin(test: Callable[[Builtin], bool]) -> Callable[[Type], bool]:
    return lambda type_: type(type_.bare) is Builtin and test(type_.bare)


def _class(test: Callable[[Class], bool | None]) -> Callable[[Type], bool | None]:
    def answer(type_: Type) -> bool | None:
        cls = type_.bare
        if type(cls) is not Class:
            return False
        return test(cls) if classes.is_fully_known(cls) else None

    return answer


def _is_union(type_: Type) -> bool:
    cls = type_.bare
    return type(cls) is Class and cls.node is not None and cls.node.key == "union"


def _is_scalar(type_: Type) -> bool:
    return isinstance(type_.bare, (Builtin, Pointer, MemberPointer, Enumeration)) and type_.bare is not VOID


def _is_trivial(type_: Type) -> bool | None:
    inner = element(type_).bare
    if type(inner) is not Class:
        return _is_scalar(inner)
    if special_members.needs_destruction(inner) or classes.is_polymorphic(inner):
        return False
    return True if special_members.is_plain(inner) and classes.is_fully_known(inner) else None


def _is_polymorphic(cls: Class) -> bool:
    """`classes` imports this module, so its functions are not yet there when the table below is made."""
    return classes.is_polymorphic(cls)


def _is_final(cls: Class) -> bool:
    return cls.node is not None and "final" in cls.node.specifiers


def _is_aggregate(type_: Type) -> bool | None:
    return type(type_) is Array or _class(aggregates.is_aggregate)(type_)


def _is_abstract(cls: Class) -> bool | None:
    if any("pure" in each.specifiers for each in classes.methods(cls)):
        return True
    return None if classes.is_polymorphic(cls) and classes.bases(cls) else False


_PROPERTIES: dict[str, Callable[[Type], bool | None]] = {
    "__is_void": lambda type_: type_.bare is VOID,
    "__is_integral": _builtin(lambda type_: type_.is_integral),
    "__is_floating_point": _builtin(lambda type_: type_.is_floating),
    "__is_arithmetic": _builtin(lambda type_: type_.rank > 0),
    "__is_fundamental": _builtin(lambda _: True),
    "__is_signed": _builtin(lambda type_: type_.is_signed),
    "__is_unsigned": _builtin(lambda type_: type_.is_integral and not type_.is_signed),
    "__is_pointer": lambda type_: type(type_.bare) is Pointer,
    "__is_member_pointer": lambda type_: type(type_.bare) is MemberPointer,
    "__is_reference": lambda type_: type(type_) is Reference,
    "__is_lvalue_reference": lambda type_: type(type_) is Reference and not type_.rvalue,
    "__is_rvalue_reference": lambda type_: type(type_) is Reference and type_.rvalue,
    "__is_array": lambda type_: type(type_) is Array,
    "__is_function": lambda type_: type(type_) is FunctionType,
    "__is_const": lambda type_: bool(element(type_).cv & CONST),
    "__is_volatile": lambda type_: bool(element(type_).cv & VOLATILE),
    "__is_enum": lambda type_: type(type_.bare) is Enumeration,
    "__is_union": _is_union,
    "__is_class": lambda type_: type(type_.bare) is Class and not _is_union(type_),
    "__is_scalar": _is_scalar,
    "__is_object": lambda type_: not isinstance(type_, (Reference, FunctionType)) and type_.bare is not VOID,
    "__is_empty": _class(lambda cls: None if cls.closure else layout.is_empty(cls)),
    "__is_polymorphic": _class(_is_polymorphic),
    "__is_abstract": _class(_is_abstract),
    "__is_final": _class(_is_final),
    "__is_aggregate": _is_aggregate,
    "__is_trivial": _is_trivial,
    "__is_trivially_copyable": _is_trivial,
}


def _declval(type_: Type) -> Value:
    return of_type(reference(type_, rvalue=True))


def _is_same(types: list[Type], _context: Context) -> bool | None:
    first, second = types
    if not (first.flags | second.flags):
        return first is second
    return None if deduction.Deduction().match(first, second) else False


def _is_base_of(types: list[Type], _context: Context) -> bool | None:
    base, derived = (each.bare for each in types)
    rank = conversions.relation(derived, base) if type(base) is Class else None
    return None if rank == conversions.DOUBTFUL else rank is not None


def _is_convertible(types: list[Type], context: Context) -> bool | None:
    source, target = types
    if source.bare is VOID or target.bare is VOID:
        return source.bare is target.bare
    conversion = conversions.implicit(_declval(source), target, context)
    return conversion is not None and (None if conversion.rank == conversions.DOUBTFUL else True)


def _is_constructible(types: list[Type], context: Context) -> bool | None:
    target, *sources = types
    if type(target.bare) is not Class and len(sources) == 1 and type(referee(sources[0]).bare) is not Class:
        return _is_convertible([sources[0], target], context)
    values = [_declval(each) for each in sources]
    return _is_well_formed(lambda: initialization.initialize(target, "()", values, context.strict(), context.place(0)))


def _is_assignable(types: list[Type], context: Context) -> bool | None:
    left, right = (_declval(each) for each in types)
    return _is_well_formed(lambda: operators.binary("=", left, right, context.strict(), 0))


def _is_well_formed(attempt: Callable[[], Value]) -> bool | None:
    try:
        return None if attempt().type is UNKNOWN else True
    except SubstitutionError:
        return False


_RELATIONS: dict[str, Callable[[list[Type], Context], bool | None]] = {
    "__is_same": _is_same,
    "__is_same_as": _is_same,
    "__is_base_of": _is_base_of,
    "__is_convertible": _is_convertible,
    "__is_convertible_to": _is_convertible,
    "__is_constructible": _is_constructible,
    "__is_assignable": _is_assignable,
}
