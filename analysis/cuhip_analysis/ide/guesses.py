"""Names that the resolver passed over, such as those of a half-typed statement, looked up from their tokens."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from cuhip_analysis.ide.reading import ACCESSORS
from cuhip_analysis.ide.symbols import Symbol, own_place, symbols_of
from cuhip_analysis.ide.unbalanced import opener_of
from cuhip_analysis.semantics import classes, functions, lookup, templates, type_syntax, variables
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.entities import Alias, Class, Enumeration, Function, Namespace, Template, Variable
from cuhip_analysis.semantics.types import Array, Pointer, Type, referee
from cuhip_analysis.syntax.vocabulary import CASTS, KEYWORDS

Meanings = Mapping[int, tuple[Symbol, ...]]

_BEFORE_USES = frozenset(("return", "else", "case", "new", "delete", "throw", "sizeof", "using", "typename", "do"))
_BEFORE_TYPES = frozenset(("struct", "class", "union", "enum", "const", "static", "constexpr", "typedef", "friend"))


def is_name(token: str) -> bool:
    return token.isidentifier() and token not in KEYWORDS and token not in CASTS


def guess(tokens: Sequence[str], at: int, meanings: Meanings, contexts: Mapping[int, Context]) -> tuple[Symbol, ...]:
    context = _nearest_context(tokens, at, contexts)
    before = tokens[at - 1] if at else ""
    if context is None or before == "goto":
        return ()
    context = context.quiet()
    if before in ACCESSORS:
        is_designator = before == "." and tokens[at - 2] in ("{", ",")
        holder = _holder(tokens, _initialized(tokens, at) if is_designator else at - 2, meanings, context)
        found = classes.member(holder, tokens[at]) if type(holder) is Class else None
        if isinstance(holder, (Namespace, Enumeration)) and before == "::":
            found = lookup.member(holder, tokens[at], context)
        return symbols_of(found)
    symbols = symbols_of(lookup.unqualified(tokens[at], context))
    place = own_place(symbols[0]) if symbols else None
    if place and place.fragment is context.fragment and place.first == at:
        return symbols
    is_declared_later = place and place.fragment is context.fragment and place.first > at
    is_being_declared = before.isidentifier() and before not in _BEFORE_USES | _BEFORE_TYPES
    is_label = tokens[at + 1 : at + 2] == (":",) and before in (";", "{", "}")
    return () if is_declared_later or is_being_declared or is_label else symbols


def _nearest_context(tokens: Sequence[str], at: int, contexts: Mapping[int, Context]) -> Context | None:
    """That of the last resolved name before the token, outside the blocks that have ended since."""
    while at >= 0 and at not in contexts:
        if tokens[at] == "}":
            at = opener_of(tokens, at)
            if at > 0 and tokens[at - 1] == ")":
                at = opener_of(tokens, at - 1)
        at -= 1
    return contexts[at] if at >= 0 else next(iter(contexts.values()), None)


def _initialized(tokens: Sequence[str], at: int) -> int:
    """The last token of the variable or type whose braced list holds the designator at `at`."""
    while at >= 0 and tokens[at] != "{":
        at = (opener_of(tokens, at) if tokens[at] == "}" else at) - 1
    return at - 2 if at > 1 and tokens[at - 1] in ("=", ")") else at - 1 if tokens[at - 1] not in ("{", ",") else -1


def _holder(tokens: Sequence[str], end: int, meanings: Meanings, context: Context) -> Type | Namespace | None:
    """The class or namespace that the operand ending at `end` leads into."""
    if end < 0:
        return None
    if tokens[end] in (")", "]", ">"):
        return (
            _holder(tokens, opener_of(tokens, end) - 1, meanings, context)
            if tokens[end] != "]"
            else (_subscripted(tokens, end, meanings))
        )
    if tokens[end] == "this":
        return lookup.enclosing_class(context)
    match meanings.get(end, (None,))[0]:
        case Variable() as variable:
            return innermost(variables.type_of(variable))
        case Function() as function:
            return innermost(functions.signature(function).result)
        case Alias() as alias:
            return type_syntax.denoted(alias, context).bare
        case Template() as template:
            return templates.pattern_of(template)
        case Class() | Enumeration() | Namespace() as holder:
            return holder
    return None


def _subscripted(tokens: Sequence[str], end: int, meanings: Meanings) -> Type | None:
    while end >= 0 and tokens[end] == "]":
        end = opener_of(tokens, end) - 1
    variable = meanings.get(end, (None,))[0]
    type_ = referee(variables.type_of(variable)).bare if type(variable) is Variable else None
    return innermost(type_) if isinstance(type_, (Pointer, Array)) else None


def innermost(type_: Type) -> Type:
    type_ = referee(type_).bare
    while isinstance(type_, (Pointer, Array)):
        type_ = (type_.to if isinstance(type_, Pointer) else type_.of).bare
    return type_
