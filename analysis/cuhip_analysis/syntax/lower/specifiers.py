"""Reads specifiers and attributes, which tree-sitter is not shown, from the tokens."""

from __future__ import annotations

from cuhip_analysis.syntax.lower import expressions
from cuhip_analysis.syntax.lower.context import Context, Marks
from cuhip_analysis.syntax.nodes import Node
from cuhip_analysis.syntax.vocabulary import (
    ATTRIBUTE_LISTS,
    ATTRIBUTES,
    BARE_ATTRIBUTES,
    CALLED_ATTRIBUTES,
    DECORATIONS,
    MARK_STARTS,
    QUALIFIERS,
    SPECIFIERS,
    is_string,
)

_PLAIN = {token: token for token in (*SPECIFIERS, *QUALIFIERS, "typedef")} | BARE_ATTRIBUTES
_TAKE_ARGUMENTS = frozenset({*CALLED_ATTRIBUTES, *ATTRIBUTE_LISTS})
_MAY_GO_ON = _TAKE_ARGUMENTS | {"[", "explicit", "extern"}


def skip_one(cx: Context, index: int) -> int:
    token, following = cx.tokens[index], cx.tokens[index + 1]
    if token == "[":
        return cx.close(index, "[") + 1
    if token in _TAKE_ARGUMENTS or (token == "explicit" and following == "("):
        return cx.close(index + 1, "(") + 1
    return index + 2 if token == "extern" and is_string(following) else index + 1


def starts_at(cx: Context, index: int) -> bool:
    return cx.tokens[index] in DECORATIONS or cx.tokens[index] == cx.tokens[index + 1] == "["


def read_run(cx: Context, index: int, marks: Marks) -> int:
    """Add the specifiers, attributes and qualifiers that start at `index`, and return the index after them."""
    tokens = cx.tokens
    while (token := tokens[index]) in MARK_STARTS:
        if token == "extern" and is_string(tokens[index + 1]):
            if tokens[index + 1] == '"C"':
                marks['extern "C"'] = index
        elif token in _PLAIN:
            marks[_PLAIN[token]] = index
        elif token in ATTRIBUTE_LISTS:
            _read_list(cx, index, marks)
        elif CALLED_ATTRIBUTES.get(token):
            marks[CALLED_ATTRIBUTES[token]] = index
        elif token == "[" and tokens[index + 1] != "[":
            break
        index = skip_one(cx, index) if token in _MAY_GO_ON else index + 1
    return index


def _read_list(cx: Context, index: int, marks: Marks) -> None:
    tokens = cx.tokens
    opener = index + (2 if tokens[index] == "__attribute__" else 1)
    at, end = opener + 1, cx.close(opener, "(")
    while at < end:
        name = tokens[at].strip("_")
        if name in ATTRIBUTES:
            marks[name] = at
        elif name == "align":
            marks["aligned"] = at
        elif name == "annotate" and tokens[at + 2] == '"builtin"':
            marks["builtin"] = at
        at = cx.step(at)


def first_hidden(cx: Context, index: int) -> int:
    """Where the hidden specifiers and attributes just before `index` start."""
    while index in cx.blanks:
        index = cx.blanks[index]
    return index


def arguments_of(cx: Context, marks: Marks, name: str) -> tuple[Node, ...]:
    """The arguments of `launch_bounds` or `explicit`."""
    if name not in marks or cx.tokens[marks[name] + 1] != "(":
        return ()
    opener = marks[name] + 1
    return expressions.arguments_in(cx, opener, cx.close(opener, "("))
