"""Names that the compiler provides without any declaration."""

from __future__ import annotations

from collections.abc import Callable

from cuhip_analysis.semantics import limits, templates
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.entities import Entity, Function, Template
from cuhip_analysis.semantics.types import (
    BUILTINS,
    CHAR,
    CONST,
    DEPENDENT,
    UNKNOWN,
    Array,
    Dependent,
    Number,
    Term,
    Type,
    flags_of,
    intern,
    qualified,
)
from cuhip_analysis.syntax import nodes

_INTRINSIC_PREFIXES = {"__builtin_ia32_": "host", "__builtin_amdgcn_": "device", "__nvvm_": "device"}
FUNCTION_NAMES = frozenset(("__func__", "__FUNCTION__", "__PRETTY_FUNCTION__"))
FUNCTION_NAME_TYPE = intern(Array, qualified(CHAR, CONST), UNKNOWN)


class BuiltinTemplate(Term):
    __slots__ = ("_make",)

    def __init__(self, make: Callable[[tuple[Term, ...], Context], Term]) -> None:
        super().__init__()
        self._make = make

    def apply(self, arguments: tuple[Term, ...], context: Context) -> Term:
        if flags_of(arguments) & DEPENDENT:
            return intern(Dependent, self, arguments)
        return self._make(arguments, context)


def _make_integer_seq(arguments: tuple[Term, ...], context: Context) -> Term:
    match arguments:
        case (Template() as sequence, Type() as type_, Number(value=int(length))) if length <= limits.PACK_LENGTH:
            numbers = (intern(Number, index, type_) for index in range(length))
            return templates.instantiate(sequence, (type_, *numbers), context)
    return UNKNOWN


def _type_pack_element(arguments: tuple[Term, ...], context: Context) -> Term:
    match arguments:
        case (Number(value=int(index)), *types):
            return types[index] if 0 <= index < len(types) else context.invalid_type()
    return UNKNOWN


_PREDEFINED: dict[str, Term] = {
    "__make_integer_seq": BuiltinTemplate(_make_integer_seq),
    "__type_pack_element": BuiltinTemplate(_type_pack_element),
    "__int128_t": BUILTINS["__int128"],
    "__uint128_t": BUILTINS["unsigned __int128"],
}


def named(name: str, context: Context) -> Entity | None:
    if not name.startswith("__"):
        return None
    for prefix, space in _INTRINSIC_PREFIXES.items():
        if name.startswith(prefix):
            return (_intrinsic(name, space, context),)
    return _PREDEFINED.get(name)


def _intrinsic(name: str, space: str, context: Context) -> Function:
    tables = context.model.tables(name)
    function: Function | None = tables.get("intrinsic")
    if function is None:
        any_signature = nodes.FunctionType(nodes.Broken(0), (), variadic=True)
        specifiers = {space: 0, "builtin": 0}
        node = nodes.FunctionDeclaration(nodes.Name(nodes.NamePart(name, 0)), any_signature, specifiers, None, 0)
        function = tables["intrinsic"] = Function(node, context.quiet())
        function.is_implicit = function.is_gathered = True
    return function
