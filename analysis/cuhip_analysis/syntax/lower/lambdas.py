"""Reads lambdas, requires-expressions and requires-clauses."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

from cuhip_analysis.syntax.brackets import UnparsedError
from cuhip_analysis.syntax.lower import declarators, expressions, names, specifiers, statements, templates
from cuhip_analysis.syntax.lower.context import VALUE, Atom, Context, Marks
from cuhip_analysis.syntax.nodes import (
    AutoType,
    Capture,
    FunctionDeclaration,
    FunctionType,
    Lambda,
    Node,
    Requirement,
    Requires,
    TemplateHead,
)
from cuhip_analysis.syntax.vocabulary import DECORATIONS, is_identifier, words

_AFTER_CAPTURES = DECORATIONS | words("( { < -> noexcept [")
_NO_RESULT = AutoType()


def starts_at(cx: Context, opener: int, follows_parentheses: bool) -> bool:
    """Whether the `[` at `opener`, which follows no name, starts a lambda."""
    closer = cx.closers.get(opener)
    if closer is None or cx.tokens[closer + 1] not in _AFTER_CAPTURES:
        return False
    if follows_parentheses and cx.tokens[opener + 1] not in ("&", "=", "]", "this"):
        return False
    return cx.tokens[cx.find(("{", ";", ",", ")", "=", ""), _after_angles(cx, closer + 1), len(cx.tokens))] == "{"


def _after_angles(cx: Context, index: int) -> int:
    return (cx.angle_closer(index) or index) + 1 if cx.tokens[index] == "<" else index


def read_lambda(cx: Context, at: int) -> Atom:
    tokens = cx.tokens
    closer = cx.close(at, "[")
    default: Literal["", "=", "&"] = ""
    captures = []
    for start, end in cx.split(at + 1, closer):
        if end == start + 1 and tokens[start] in ("=", "&"):
            default = "=" if tokens[start] == "=" else "&"
        else:
            captures.append(_capture(cx, start, end))
    marks: Marks = {}
    heads: tuple[TemplateHead, ...] = ()
    index = specifiers.read_run(cx, closer + 1, marks)
    if tokens[index] == "<":
        head, index = templates.read_head(cx, index)
        heads, index = (head,), specifiers.read_run(cx, index, marks)
    end = cx.find(("{", "requires"), index, len(tokens))
    signature = _signature(cx, index, end, marks)
    requires, brace = read_constraint(cx, end + 1) if tokens[end] == "requires" else (None, end)
    end = cx.close(brace, "{") + 1
    bounds = specifiers.arguments_of(cx, marks, "launch_bounds")
    body = statements.body_in(cx, brace, end)
    function = FunctionDeclaration(names.simple("operator()", at), signature, marks, body, at, heads, requires, bounds)
    return Lambda(default, tuple(captures), function, at), end, VALUE


def _signature(cx: Context, index: int, end: int, marks: Marks) -> FunctionType:
    if cx.tokens[index] == "(":
        signature = declarators.signature_in(cx, index, end, _NO_RESULT, marks)
        specifiers.read_run(cx, specifiers.first_hidden(cx, end), marks)
    else:
        arrow = cx.find(("->",), index, end)
        result = declarators.type_in(cx, arrow + 1, end) if arrow < end else None
        signature = FunctionType(result, (), noexcept=cx.tokens[index] == "noexcept", trailing=arrow < end)
    return replace(signature, result=signature.result if signature.trailing else None, const="mutable" not in marks)


def _capture(cx: Context, index: int, end: int) -> Capture:
    tokens = cx.tokens
    prefix = tokens[index]
    while tokens[index] in ("&", "*", "..."):
        index += 1
    name, at = tokens[index], index
    if name != "this" and not is_identifier(name):
        raise UnparsedError
    value: Node | None = None
    if tokens[at + 1] == "=":
        value = expressions.expression_in(cx, at + 2, end)
    elif tokens[at + 1] in ("(", "{"):
        value = expressions.expression_in(cx, at + 2, end - 1)
    elif at + 1 + (tokens[at + 1] == "...") != end:
        raise UnparsedError
    return Capture(name, prefix in ("&", "this"), at, value)


def constraint_end(cx: Context, index: int) -> int:
    """The index after a requires-clause's primary expressions, which `&&` and `||` join."""
    tokens = cx.tokens
    while True:
        if tokens[index] == "requires":
            index = cx.close(cx.step(index + 1) if tokens[index + 1] == "(" else index + 1, "{") + 1
        elif tokens[index] == "(":
            index = cx.close(index, "(") + 1
        else:
            index = _name_end(cx, index)
        if tokens[index] not in ("&&", "||"):
            return index
        index += 1


def _name_end(cx: Context, index: int) -> int:
    tokens = cx.tokens
    while True:
        while tokens[index] in ("::", "template"):
            index += 1
        if not tokens[index]:
            raise UnparsedError
        is_trait = tokens[index].startswith("__is_") and tokens[index + 1] == "("
        index = cx.step(index + 1) if is_trait else _after_angles(cx, index + 1)
        if tokens[index] != "::":
            return index


def read_constraint(cx: Context, start: int) -> tuple[Node, int]:
    end = constraint_end(cx, start)
    return expressions.expression_in(cx, start, end), end


def read_requires(cx: Context, at: int) -> Atom:
    if cx.tokens[at + 1] not in ("(", "{"):
        return names.read_name(cx, at)
    brace = cx.step(at + 1) if cx.tokens[at + 1] == "(" else at + 1
    closer = cx.close(brace, "{")
    parameters = declarators.signature_in(cx, at + 1, brace, _NO_RESULT, {}).parameters if brace > at + 1 else ()
    requirements = tuple(_requirement(cx, start, end) for start, end in cx.split(brace + 1, closer, ";"))
    return Requires(parameters, requirements), closer + 1, VALUE


def _requirement(cx: Context, start: int, end: int) -> Requirement:
    token = cx.tokens[start]
    if token == "requires":
        return Requirement("nested", expressions.expression_in(cx, start + 1, end))
    if token == "typename" and (named := names.name_at(cx, start))[1] == end:
        return Requirement("type", named[0])
    if token != "{":
        return Requirement("expression", expressions.expression_in(cx, start, end))
    closer = cx.close(start, "{")
    arrow = cx.find(("->",), closer + 1, end)
    constraint = names.name_at(cx, arrow + 1)[0] if arrow < end else None
    return Requirement("expression", expressions.expression_in(cx, start + 1, closer), constraint)
