"""Confines a syntax error to the statement or declaration that has it."""

from __future__ import annotations

from tree_sitter import Node as Syntax

from cuhip_analysis.syntax.lower import names, normalise, statements
from cuhip_analysis.syntax.lower.context import FAILURES, Context
from cuhip_analysis.syntax.nodes import Block, Broken, Initializer, Node
from cuhip_analysis.syntax.vocabulary import (
    ANGLE_CLOSERS,
    BUILTIN_TYPES,
    CLASS_KEYS,
    CONTROL,
    DECORATIONS,
    POINTER_OPERATORS,
    QUALIFIERS,
    STATEMENT_KEYWORDS,
    is_identifier,
    words,
)

_Range = tuple[int, int]

_BEFORE_DECLARED = BUILTIN_TYPES | QUALIFIERS | DECORATIONS | CLASS_KEYS | POINTER_OPERATORS | ANGLE_CLOSERS
_BEFORE_DECLARED |= words(", ) } ... auto using namespace")
_STATEMENT_ENDS = STATEMENT_KEYWORDS | {";"}


def statements_in(cx: Context, start: int, end: int) -> tuple[Node, ...]:
    """Parse each statement by itself, and apart from those that it governs."""
    found: list[Node] = []
    while start < end:
        nested: list[_Range] = []
        stop = end
        try:
            stop = min(_statement_end(cx, start, end, nested), end)
            found += _statement(cx, start, stop, nested)
        except FAILURES:
            found.append(Broken(start, frozenset() if nested else _local_names(cx, start, stop)))
        start = stop
    return tuple(found)


def _statement(cx: Context, start: int, end: int, nested: list[_Range]) -> list[Node]:
    if cx.closers.get(start) == end - 1 and cx.tokens[start] == "{":
        return [statements.block_at(cx, start)]
    rewritten: list[str] = []
    for first, stop in nested:
        rewritten += normalise.normalise(cx, start + len(rewritten), first, ";")
        rewritten += ["{}"] + [""] * (stop - first - 1)
    rewritten += normalise.normalise(cx, start + len(rewritten), end, ";")
    found: list[Node] = []

    def lower(cx: Context, block: Syntax) -> None:
        for first, stop in nested:
            inner = statements_in(cx, first, stop)
            cx.isolated[first] = Block(inner, first, stop - 1) if len(inner) > 1 else inner[0] if inner else None
        for child in block.named_children:
            statements.lower_into(cx, child, found)

    cx.parse(rewritten, start, lower, "{", ";}" if cx.tokens[end - 1] == ":" else "}")
    return found


def _statement_end(cx: Context, start: int, end: int, nested: list[_Range]) -> int:
    """The index after a statement or label. The statements that it governs are added to `nested`."""
    tokens = cx.tokens

    def governed(index: int) -> int:
        if index >= end:
            return end
        nested.append((index, min(_statement_end(cx, index, end, []), end)))
        return nested[-1][1]

    token = tokens[start]
    if token == "{":
        return cx.step(start)
    if token in ("case", "default") or (is_identifier(token) and tokens[start + 1] == ":"):
        return cx.find((":", ";"), start, end) + 1
    if token == "do":
        index = governed(start + 1)
        return cx.find((";",), index, end) + 1 if tokens[index] == "while" else index
    if token == "try":
        index = governed(start + 1)
        while tokens[index] == "catch":
            index = governed(cx.step(index + 1))
        return index
    if token in CONTROL:
        opener = start + (2 if tokens[start + 1] == "constexpr" else 1)
        index = governed(cx.step(opener) if opener in cx.closers else cx.find(("{",), opener, end))
        return governed(index + 1) if token == "if" and tokens[index] == "else" else index
    index = cx.find(_STATEMENT_ENDS, start + (token != ";"), end)
    return index + 1 if tokens[index] == ";" or (tokens[index] == "goto" and tokens[index - 1] == "asm") else index


def _local_names(cx: Context, start: int, end: int) -> frozenset[str]:
    """Every name that could be declared, judging by what precedes it."""
    tokens = cx.tokens
    if tokens[start] in STATEMENT_KEYWORDS:
        return frozenset()
    if tokens[start] == "using" or not CLASS_KEYS.isdisjoint(tokens[start:end]):
        return frozenset(filter(is_identifier, tokens[start:end]))
    found: set[str] = set()
    index = start + 1
    while index < end:
        token, before = tokens[index], tokens[index - 1]
        after = cx.step(index)
        if is_identifier(token) and (before in _BEFORE_DECLARED or is_identifier(before)):
            found.add(token)
        elif (token == "[" and before in ("auto", "&", "&&")) or (token == "(" and _may_hold_declarator(cx, index)):
            found.update(filter(is_identifier, tokens[index:after]))
        index = after
    return frozenset(found)


def _may_hold_declarator(cx: Context, opener: int) -> bool:
    return cx.tokens[opener + 1] in POINTER_OPERATORS or cx.tokens[opener + 2] in (")", "::")


def broken_declaration(cx: Context, start: int, end: int) -> Broken:
    """For a namespace or a class, where any name outside parameter lists and bodies may be the one declared."""
    tokens = cx.tokens
    if not {"enum", "union", "struct"}.isdisjoint(tokens[start:end]) and tokens[end - 2 : end] == ["}", ";"]:
        found = set(filter(is_identifier, tokens[start:end]))
    else:
        found = set()
    index = start
    while index < end:
        token = tokens[index]
        if token == "operator":
            found.add(names.read_operator(cx, index + 1)[0])
        elif is_identifier(token):
            found.add(f"~{token}" if tokens[index - 1] == "~" else token)
        enters = token == "(" and _may_hold_declarator(cx, index)
        index = index + 1 if enters or token == "<" else cx.step(index)
    return Broken(start, frozenset(found))


def broken_initializer(opener: int, end: int) -> Initializer:
    return Initializer("()", (Broken(opener),), opener, end - 1)
