"""Reads names, with their qualifiers and template arguments, from the tokens."""

from __future__ import annotations

from cuhip_analysis.syntax.brackets import UnparsedError
from cuhip_analysis.syntax.lower import ambiguity, atoms, declarators
from cuhip_analysis.syntax.lower.context import NAME, TYPE, Atom, Context
from cuhip_analysis.syntax.nodes import AutoType, Decltype, Expansion, Name, NamePart, Node, PointerType
from cuhip_analysis.syntax.vocabulary import PRECEDENCE, is_identifier, is_string, words

_OVERLOADABLE = frozenset(PRECEDENCE) | words("++ -- ! ~ -> co_await")


def simple(identifier: str, at: int) -> Name:
    return Name(NamePart(identifier, at))


def read_name(cx: Context, index: int, scope: Decltype | None = None) -> Atom:
    """A name; `C::*`, as a pointer whose pointee is not known yet; or `Concept auto`."""
    tokens = cx.tokens
    ends_clause = tokens[index - 1] in ("requires", "&&", "||")
    rooted = scope is None and tokens[index] == "::"
    qualifiers: tuple[NamePart | Decltype, ...] = () if scope is None else (scope,)
    if tokens[index] == "::":
        index += 1
    while True:
        part, index, is_inner = _read_part(cx, index)
        if is_inner or tokens[index] != "::" or tokens[index + 1] in ("*", "new", "delete"):
            break
        qualifiers += (part,)
        index += 1
    name = Name(part, qualifiers, rooted)
    if is_inner:
        return name, index, NAME
    following = tokens[index]
    if following == "::" and tokens[index + 1] == "*":
        return PointerType(name, name), index + 2, "*"
    if ends_clause or following not in ("auto", "decltype") or _is_spelled_like_a_macro(name):
        return name, index, NAME
    if following == "auto":
        return AutoType(False, name), index + 1, TYPE
    if tokens[index + 2] == "auto":
        return AutoType(True, name), index + 4, TYPE
    return name, index, NAME


def _is_spelled_like_a_macro(name: Name) -> bool:
    """No concept is named so. Before `auto`, it is a macro that was not read, and may stand for attributes."""
    identifier = name.last.identifier
    is_bare = not name.qualifiers and name.last.arguments is None
    return is_bare and len(identifier) > 1 and (identifier.isupper() or identifier.endswith("__"))


def _read_part(cx: Context, index: int) -> tuple[NamePart, int, bool]:
    """The part, the index after it, and whether its last token also closes an outer argument list."""
    tokens = cx.tokens
    if tokens[index] == "template":
        index += 1
    at, identifier = index, tokens[index]
    index += 1
    if identifier == "operator":
        identifier, index = read_operator(cx, index)
        if identifier == "operator":
            conversion, index = declarators.read_simple_type(cx, index)
            return NamePart(identifier, at, None, conversion), index, False
    elif identifier == "~" and is_identifier(tokens[index]):
        identifier += tokens[index]
        index += 1
    elif not is_identifier(identifier):
        raise UnparsedError
    opens = tokens[index] == "<" or (tokens[index] == "<<<" and index == at + 1 and identifier == "operator<<")
    closer = cx.angle_closer(index) if opens and (identifier != "value" or tokens[at - 1] != "::") else None
    if closer is None:
        if index in cx.undecided or (tokens[index] == "<<<" and identifier == "operator<<"):
            raise UnparsedError
        return NamePart(identifier, at), index, False
    return NamePart(identifier, at, _template_arguments(cx, index + 1, closer)), closer + 1, index in cx.inner_angles


def read_operator(cx: Context, index: int) -> tuple[str, int]:
    token, following = cx.tokens[index], cx.tokens[index + 1]
    if token in ("new", "delete"):
        is_array = following == "[" and cx.tokens[index + 2] == "]"
        return (f"operator {token}[]", index + 3) if is_array else (f"operator {token}", index + 1)
    if token + following in ("()", "[]"):
        return f"operator{token}{following}", index + 2
    if token == "<<<":
        return "operator<<", index
    if token == '""':
        return f'operator""{following}', index + 2
    if token in _OVERLOADABLE or is_string(token):
        return f"operator{token}", index + 1
    return "operator", index


def _template_arguments(cx: Context, start: int, end: int) -> tuple[Node, ...]:
    if end == start + 1:
        return (atoms.read(cx, start)[0],)
    arguments: list[Node] = []
    for first, stop in cx.split(start, end):
        if cx.tokens[stop - 1] == "..." and not _ends_inside_arguments(cx, first, stop):
            arguments.append(Expansion(ambiguity.type_or_expression_in(cx, first, stop - 1)))
        else:
            arguments.append(ambiguity.type_or_expression_in(cx, first, stop))
    return tuple(arguments)


def _ends_inside_arguments(cx: Context, first: int, stop: int) -> bool:
    """In `A<B<T...>>`, the token that closes A's arguments closes B's too, and the `...` is B's."""
    return cx.tokens[stop] != ">" and any(
        cx.tokens[index] == "<" and cx.angle_closer(index) == stop for index in range(first, stop)
    )


def name_at(cx: Context, index: int) -> tuple[Name, int]:
    """The name that must start at `index`, and the index after it."""
    node, end, _ = atoms.read(cx, index)
    if not isinstance(node, Name):
        raise UnparsedError
    return node, end
