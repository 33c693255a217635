"""Lowers the declarations of a namespace or class one by one, so that a broken one harms no other."""

from __future__ import annotations

from typing import cast

from cuhip_analysis.syntax.brackets import UnparsedError
from cuhip_analysis.syntax.lower import (
    atoms,
    declarations,
    declarators,
    expressions,
    lambdas,
    names,
    recovery,
    specifiers,
    statements,
    templates,
)
from cuhip_analysis.syntax.lower.context import FAILURES, Context, Marks, Setting, expect
from cuhip_analysis.syntax.nodes import (
    Access,
    AliasDeclaration,
    Body,
    ClassDeclaration,
    ConceptDeclaration,
    ExplicitInstantiation,
    FunctionDeclaration,
    Name,
    NamespaceAlias,
    Node,
    StaticAssert,
    TemplateHead,
    Using,
    VariableDeclaration,
    as_type,
)
from cuhip_analysis.syntax.vocabulary import ACCESS, CLASS_KEYS, DECORATIONS, POINTER_OPERATORS, is_identifier, words

_KEYWORD_DECLARATIONS = words("using static_assert namespace concept asm")
_NOT_PARAMETERS = DECORATIONS | words("decltype typeof")
_LANDMARKS = words("; = ( { : try requires") | CLASS_KEYS


def declarations_in(
    cx: Context, start: int, end: int, owner: str | None = None, access: Access = "public"
) -> tuple[Node, ...]:
    tokens = cx.tokens
    found: list[Node] = []
    while start < end:
        if tokens[start] == ";":
            start += 1
        elif tokens[start] in ACCESS and tokens[start + 1] == ":":
            access = cast("Access", tokens[start])
            start += 2
        else:
            body, stop = _extent(cx, start, end)
            try:
                found += _declaration(cx, start, body, stop, Setting(owner=owner, access=access))
            except FAILURES:
                found.append(recovery.broken_declaration(cx, start, stop))
            start = stop
    return tuple(found)


def _extent(cx: Context, index: int, end: int) -> tuple[int | None, int]:
    """Where the declaration at `index` has its function body, if it has one, and the index after it."""
    tokens = cx.tokens
    has_parameters = False
    while (index := cx.find(_LANDMARKS, index, end)) < end:
        token = tokens[index]
        if token == ";":
            return None, index + 1
        if token == "=":
            return None, min(cx.find((";",), index, end) + 1, end)
        if token == "(":
            has_parameters = has_parameters or tokens[index - 1] not in _NOT_PARAMETERS
        elif token == "requires":
            try:
                index = lambdas.constraint_end(cx, index + 1)
                continue
            except UnparsedError:
                pass
        elif token in CLASS_KEYS:
            has_parameters = has_parameters and tokens[index - 1] == "->"
        elif has_parameters:
            return index, min(statements.body_end(cx, index, end), end)
        index = cx.step(index)
    return None, end


def _declaration(cx: Context, index: int, body: int | None, stop: int, setting: Setting) -> list[Node]:
    tokens = cx.tokens
    marks: Marks = {}
    first = specifiers.read_run(cx, index, marks)
    if tokens[first] == "template" and tokens[first + 1] != "<":
        return [_instantiation(cx, first + 1, stop, "extern" in marks)]
    if tokens[first] == "template":
        heads: list[TemplateHead] = []
        while tokens[first] == "template":
            head, index = templates.read_head(cx, first + 1)
            heads.append(head)
            first = specifiers.read_run(cx, index, {})
        setting = setting._replace(templates=tuple(heads), marks=tuple(marks.items()))
    if body is None and tokens[stop - 1] != ";":
        raise UnparsedError
    if tokens[first] in _KEYWORD_DECLARATIONS and (tokens[first] != "concept" or setting.templates):
        return keyword_declaration(cx, first, stop - 1, setting.templates)
    if "friend" in cx.tokens[index : first + 1] and cx.find(("(",), first, stop) == stop:
        return []
    if body is not None:
        setting = setting._replace(body=_body(cx, body, stop))
    if _is_typeless(cx, first, setting.owner):
        setting = setting._replace(is_typeless=True)
    return declarations.declaration_in(cx, index, stop if body is None else body, setting)


def _body(cx: Context, start: int, end: int) -> Body | int:
    return start if end == start + 2 and not cx.is_in_function(start) else statements.body_in(cx, start, end)


def _is_typeless(cx: Context, index: int, owner: str | None) -> bool:
    tokens = cx.tokens
    if not (is_identifier(tokens[index]) or tokens[index] in ("~", "operator", "::")):
        return False
    name, after, _ = atoms.read(cx, index)
    after = specifiers.read_run(cx, after, {})
    if not isinstance(name, Name) or tokens[after] != "(" or tokens[after + 1] in POINTER_OPERATORS:
        return False
    is_guide = tokens[cx.close(after, "(") + 1] == "->"
    is_declarator = tokens[cx.closers[after] + 1] in ("(", "[") and not specifiers.starts_at(cx, cx.closers[after] + 1)
    return is_guide or (declarations.is_special(name, owner) and not is_declarator)


def _instantiation(cx: Context, start: int, stop: int, is_extern: bool) -> Node:
    found = _declaration(cx, start, None, stop, declarations.LOCAL)
    declared = as_type(found[0]) if len(found) == 1 else None
    if not isinstance(declared, (ClassDeclaration, FunctionDeclaration, VariableDeclaration)):
        raise UnparsedError
    return ExplicitInstantiation(declared, is_extern)


def keyword_declaration(cx: Context, start: int, end: int, heads: tuple[TemplateHead, ...]) -> list[Node]:
    """A declaration that its first token tells apart. `end` is its `;`."""
    keyword = cx.tokens[start]
    if keyword == "asm":
        return []
    if keyword == "static_assert":
        closer = cx.close(start + 1, "(")
        if closer + 1 != end:
            raise UnparsedError
        return [StaticAssert(expressions.expression_in(cx, start + 2, cx.find((",",), start + 2, closer)))]
    equals = specifiers.read_run(cx, start + 2, {})
    if cx.tokens[equals] != "=" or not is_identifier(cx.tokens[start + 1]):
        if keyword != "using":
            raise UnparsedError
        return [_using(cx, first, stop) for first, stop in cx.split(start + 1, end)]
    name = names.simple(cx.tokens[start + 1], start + 1)
    if keyword == "using":
        return [AliasDeclaration(name, declarators.type_in(cx, equals + 1, end), heads)]
    value = expressions.expression_in(cx, equals + 1, end)
    return [
        ConceptDeclaration(name, value, heads) if keyword == "concept" else NamespaceAlias(name, expect(value, Name))
    ]


def _using(cx: Context, start: int, end: int) -> Using:
    keyword = cx.tokens[start]
    name, after = names.name_at(cx, start + 1 if keyword in ("namespace", "enum") else start)
    is_pack = cx.tokens[after] == "..."
    if specifiers.read_run(cx, after + is_pack, {}) != end:
        raise UnparsedError
    return Using(
        "namespace" if keyword == "namespace" else "enum" if keyword == "enum" else "declaration", name, is_pack
    )
