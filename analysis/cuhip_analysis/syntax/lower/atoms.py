"""Reads the runs of tokens that tree-sitter sees as a single name, type or value."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from cuhip_analysis.syntax import vocabulary
from cuhip_analysis.syntax.brackets import UnparsedError
from cuhip_analysis.syntax.lower import (
    ambiguity,
    classes,
    declarators,
    expressions,
    heads,
    lambdas,
    names,
    specifiers,
    statements,
)
from cuhip_analysis.syntax.lower.context import NAME, TYPE, VALUE, Atom, Context, expect
from cuhip_analysis.syntax.nodes import (
    ArrayType,
    Asm,
    AsmOperand,
    AutoType,
    BuiltinType,
    Constant,
    Decltype,
    Expansion,
    Fold,
    Group,
    Name,
    NamePart,
    New,
    Node,
    Query,
    String,
    This,
    Throw,
)
from cuhip_analysis.syntax.vocabulary import BUILTIN_TYPES, QUALIFIERS, is_identifier, is_literal, is_string


def read(cx: Context, index: int) -> Atom:
    """The atom that starts at `index`. Each is lowered once, however many readings it is part of."""
    atom = cx.atoms.get(index)
    if atom is None:
        token = cx.tokens[index]
        reader = _READERS.get(token) or (names.read_name if token.isidentifier() else _read_other)
        atom = cx.atoms[index] = reader(cx, index)
    return atom


def starts_at(cx: Context, index: int) -> bool:
    """Whether a name, a type specifier or a literal starts at `index`."""
    token = cx.tokens[index]
    return is_identifier(token) or token in _TYPE_STARTS or is_literal(token)


def _read_other(cx: Context, index: int) -> Atom:
    return _read_literal(cx, index) if is_literal(cx.tokens[index]) else names.read_name(cx, index)


def _read_literal(cx: Context, index: int) -> Atom:
    end = index
    while is_string(cx.tokens[end]):
        end += 1
    if end == index:
        return Constant(cx.tokens[index], index), index + 1, VALUE
    return String(tuple(cx.tokens[index:end]), index), end, VALUE


def _read_builtin(cx: Context, index: int) -> Atom:
    tokens = cx.tokens
    end = index + 1
    while tokens[end] in BUILTIN_TYPES or (tokens[end] in QUALIFIERS and tokens[end + 1] in BUILTIN_TYPES):
        end += 1
    return _builtin_type(*tokens[index:end]), end, TYPE


@lru_cache(maxsize=256)
def _builtin_type(*keywords: str) -> Node:
    modifiers = ("_Complex", "signed", "unsigned", "short", "long")
    sizes = [keyword for keyword in keywords if keyword in ("short", "long")]
    bases = [keyword for keyword in keywords if keyword not in modifiers and keyword not in QUALIFIERS]
    if len(bases) > 1:
        raise UnparsedError
    base = bases[0] if bases else "int"
    parts: list[str] = [keyword for keyword in ("_Complex", "unsigned") if keyword in keywords]
    if "signed" in keywords and base == "char":
        parts.append("signed")
    spelling = " ".join(parts + sizes + ([] if sizes and base == "int" else [base]))
    return declarators.qualify(BuiltinType(spelling), keywords)


def _read_decltype(cx: Context, index: int) -> Atom:
    tokens = cx.tokens
    if tokens[index] == "typeof" and tokens[index + 1] != "(":
        return names.read_name(cx, index)
    closer = cx.close(index + 1, "(")
    if tokens[index + 2] == "auto" and closer == index + 3:
        return AutoType(True), closer + 1, TYPE
    if tokens[index] == "typeof":
        node = Decltype(ambiguity.type_or_expression_in(cx, index + 2, closer), True)
    else:
        node = Decltype(expressions.expression_in(cx, index + 2, closer))
    return names.read_name(cx, closer + 1, node) if tokens[closer + 1] == "::" else (node, closer + 1, TYPE)


def _read_typename(cx: Context, index: int) -> Atom:
    node, end, _ = read(cx, index + 1)
    return node, end, TYPE


def _read_query(cx: Context, index: int) -> Atom:
    keyword = cx.tokens[index]
    opener = index + 1
    if cx.tokens[opener] == "...":
        keyword, opener = f"{keyword}...", opener + 1
    if cx.tokens[opener] != "(":
        # The standard library has templates that share their names with traits.
        return names.read_name(cx, index)
    closer = cx.close(opener, "(")
    ranges = cx.split(opener + 1, closer) if keyword.startswith("__") else [(opener + 1, closer)]
    operands = tuple(_query_operand(cx, keyword, start, end) for start, end in ranges)
    return Query(keyword, operands, index), closer + 1, TYPE if keyword in vocabulary.TYPE_TRAITS else VALUE


def _query_operand(cx: Context, keyword: str, start: int, end: int) -> Node:
    if keyword == "noexcept":
        return expressions.expression_in(cx, start, end)
    if cx.tokens[end - 1] == "...":
        return Expansion(ambiguity.type_or_expression_in(cx, start, end - 1))
    return ambiguity.type_or_expression_in(cx, start, end)


def _read_scope(cx: Context, index: int) -> Atom:
    return _read_new(cx, index) if cx.tokens[index + 1] == "new" else names.read_name(cx, index)


def _read_new(cx: Context, at: int) -> Atom:
    tokens = cx.tokens
    rooted = tokens[at] == "::"
    index = at + (2 if rooted else 1)
    placement: tuple[Node, ...] = ()
    if tokens[index] == "(" and _is_placement(cx, index):
        placement = expressions.arguments_in(cx, index, cx.closers[index])
        index = cx.closers[index] + 1
    allocated, index = _read_allocated_type(cx, index)
    initializer = None
    if tokens[index] in ("(", "{"):
        initializer = expressions.initializer_at(cx, index)
        index = initializer.end + 1
    if isinstance(allocated, ArrayType):
        return New(allocated.inner, True, allocated.size, placement, initializer, rooted, at), index, VALUE
    return New(allocated, False, None, placement, initializer, rooted, at), index, VALUE


def _is_placement(cx: Context, opener: int) -> bool:
    after = cx.close(opener, "(") + 1
    if cx.tokens[after] != "(":
        return starts_at(cx, after) or cx.tokens[after] in QUALIFIERS
    # `new (p) (T)(x)` or `new (T)(x)`: only a third group tells.
    if cx.tokens[cx.close(after, "(") + 1] in ("(", "{"):
        return True
    if cx.tokens[opener + 1] in BUILTIN_TYPES:
        return False
    raise UnparsedError


def _read_allocated_type(cx: Context, index: int) -> tuple[Node, int]:
    if cx.tokens[index] == "(":
        closer = cx.close(index, "(")
        return declarators.type_in(cx, index + 1, closer), closer + 1
    allocated, index = declarators.read_simple_type(cx, index)
    bounds = []
    while cx.tokens[index] == "[":
        closer = cx.close(index, "[")
        bounds.append((expressions.expression_in(cx, index + 1, closer) if closer > index + 1 else None, index))
        index = closer + 1
    for size, at in reversed(bounds):
        allocated = ArrayType(allocated, size, at)
    return allocated, index


def _read_braces(cx: Context, index: int) -> Atom:
    closer = cx.close(index, "{")
    return expressions.list_in(cx, index, closer), closer + 1, VALUE


def read_bindings(cx: Context, index: int) -> Atom:
    """`[a, b]`, as an empty name whose qualifiers are the bindings."""
    closer = cx.close(index, "[")
    bindings = tuple(names.name_at(cx, start)[0].last for start, _ in cx.split(index + 1, closer))
    return Name(NamePart("", index), bindings), closer + 1, NAME


def read_statement_expression(cx: Context, index: int) -> Atom:
    return statements.block_at(cx, index + 1), cx.close(index, "(") + 1, VALUE


def read_fold(cx: Context, opener: int, at: int) -> Atom:
    closer = cx.close(opener, "(")
    left = expressions.expression_in(cx, opener + 1, at - 1) if at > opener + 1 else None
    right = expressions.expression_in(cx, at + 2, closer) if at + 1 < closer else None
    return Fold(cx.tokens[at + 1 if left is None else at - 1], left, right, at), closer + 1, VALUE


def _read_asm(cx: Context, at: int) -> Atom:
    opener = at + 1
    while cx.tokens[opener] in ("volatile", "inline", "goto", "const"):
        opener += 1
    closer = cx.close(opener, "(")
    operands = []
    index = opener + 1
    while index < closer:
        if is_string(cx.tokens[index]):
            text, index, _ = _read_literal(cx, index)
            if cx.tokens[index] == "(":
                constraint = expect(text, String)
                value = expressions.expression_in(cx, index + 1, cx.close(index, "("))
                operands.append(AsmOperand("".join(piece[1:-1] for piece in constraint.pieces), value, constraint.at))
        else:
            index = cx.step(index)
    return Asm(tuple(operands), at), closer + 1, VALUE


def _read_keyword_declaration(cx: Context, index: int) -> Atom:
    """`using` and the like in a block, shown as an expression statement."""
    end = cx.find((";", "}", ""), index, len(cx.tokens))
    found = heads.keyword_declaration(cx, index, end, ())
    return found[0] if len(found) == 1 else Group(tuple(found)), end, VALUE


def _read_class(cx: Context, index: int) -> Atom:
    node, end = classes.read_class_or_enum(cx, index)
    # Without a declarator the grammar would not see a declaration.
    is_alone = cx.tokens[specifiers.read_run(cx, end, {})] == ";" and cx.tokens[index - 1] != "="
    return node, end, f"{TYPE} {NAME}" if is_alone else TYPE


_READERS: dict[str, Callable[[Context, int], Atom]] = {
    **dict.fromkeys(BUILTIN_TYPES, _read_builtin),
    **dict.fromkeys(vocabulary.CONSTANTS, _read_literal),
    **dict.fromkeys(vocabulary.CLASS_KEYS, _read_class),
    **dict.fromkeys(("decltype", "typeof"), _read_decltype),
    **dict.fromkeys(("sizeof", "alignof", "typeid", "noexcept"), _read_query),
    **dict.fromkeys((*vocabulary.TYPE_TRAITS, *vocabulary.VALUE_TRAITS), _read_query),
    **dict.fromkeys(("using", "static_assert", "namespace"), _read_keyword_declaration),
    **dict.fromkeys(("default", "delete"), lambda cx, index: (Constant(cx.tokens[index], index), index + 1, VALUE)),
    "auto": lambda _, index: (AutoType(), index + 1, TYPE),
    "this": lambda _, index: (This(index), index + 1, VALUE),
    "throw": lambda _, index: (Throw(None, index), index + 1, VALUE),
    "requires": lambda cx, index: lambdas.read_requires(cx, index),
    "typename": _read_typename,
    "new": _read_new,
    "::": _read_scope,
    "{": _read_braces,
    "asm": _read_asm,
}
_TYPE_STARTS = BUILTIN_TYPES | vocabulary.CLASS_KEYS | {"::", "auto", "decltype", "typename"}
