"""Reads class and enumeration specifiers."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, cast

from cuhip_analysis.syntax.brackets import UnparsedError
from cuhip_analysis.syntax.lower import atoms, declarators, expressions, heads, names, specifiers
from cuhip_analysis.syntax.lower.context import FAILURES, Context, Marks, Setting
from cuhip_analysis.syntax.nodes import (
    Access,
    Base,
    Broken,
    ClassDeclaration,
    DefinedType,
    ElaboratedType,
    EnumDeclaration,
    Enumerator,
    Expansion,
    Name,
    Node,
    QualifiedType,
)
from cuhip_analysis.syntax.vocabulary import ACCESS, is_identifier, starts_name

_LAYOUT_ATTRIBUTES = ("aligned", "packed")


def read_class_or_enum(cx: Context, start: int) -> tuple[Node, int]:
    """A `DefinedType` or an `ElaboratedType`, and the index after it."""
    tokens = cx.tokens
    marks: Marks = {}
    name, index = _read_name(cx, start, marks)
    if tokens[index] == "final" and tokens[index + 1] in ("{", ":"):
        marks["final"] = index
        index += 1
    if tokens[index] not in ("{", ":") or tokens[start - 1] in ("->", "new"):
        if not name.last.identifier:
            raise UnparsedError
        return ElaboratedType(name), index
    if tokens[start] == "enum":
        return _read_enum(cx, start, name, index)
    opener = cx.find(("{", ";", ""), index, len(tokens))
    closer = cx.close(opener, "{")
    access: Access = "private" if tokens[start] == "class" else "public"
    bases = tuple(_base(cx, first, end, access) for first, end in cx.split(index + 1, opener))
    members = heads.declarations_in(cx, opener + 1, closer, name.last.identifier, access)
    following: Marks = {}
    specifiers.read_run(cx, closer + 1, following)
    marks |= {attribute: following[attribute] for attribute in _LAYOUT_ATTRIBUTES if attribute in following}
    return DefinedType(ClassDeclaration(cast("Any", tokens[start]), name, bases, members, marks, closer)), closer + 1


def _read_name(cx: Context, start: int, marks: Marks) -> tuple[Name, int]:
    index = specifiers.read_run(cx, start + (2 if _is_scoped(cx, start) else 1), marks)
    return names.name_at(cx, index) if starts_name(cx.tokens[index]) else (names.simple("", start), index)


def _is_scoped(cx: Context, start: int) -> bool:
    return cx.tokens[start] == "enum" and cx.tokens[start + 1] in ("class", "struct")


def _base(cx: Context, index: int, end: int, access: Access) -> Base:
    is_virtual = False
    while (token := cx.tokens[index]) in ACCESS or token == "virtual":
        if token == "virtual":
            is_virtual = True
        else:
            access = cast("Access", token)
        index += 1
    node, index, _ = atoms.read(cx, index)
    if cx.tokens[index] == "...":
        node, index = Expansion(node), index + 1
    if index != end:
        raise UnparsedError
    return Base(node, is_virtual, access)


def _read_enum(cx: Context, start: int, name: Name, index: int) -> tuple[Node, int]:
    underlying = enumerators = None
    if cx.tokens[index] == ":":
        underlying, index = declarators.read_specifiers(cx, index + 1, {})
    if cx.tokens[index] == "{":
        closer = cx.close(index, "{")
        enumerators = tuple([_enumerator(cx, first, end) for first, end in cx.split(index + 1, closer)])
        index = closer + 1
    return DefinedType(EnumDeclaration(name, _is_scoped(cx, start), underlying, enumerators)), index


def _enumerator(cx: Context, start: int, end: int) -> Enumerator:
    equals = specifiers.read_run(cx, start + 1, {})
    if not is_identifier(cx.tokens[start]) or (equals < end and cx.tokens[equals] != "="):
        raise UnparsedError
    try:
        value = expressions.expression_in(cx, equals + 1, end) if equals < end else None
    except FAILURES:
        value = Broken(equals + 1)
    return Enumerator(cx.tokens[start], value, start)


def declared_alone(cx: Context, base: Node, start: int, marks: Marks, setting: Setting) -> list[Node]:
    """A class or enumeration that no declarator follows."""
    base = base.inner if isinstance(base, QualifiedType) else base
    marks.pop("typedef", None)
    if isinstance(base, DefinedType):
        declared = base.definition
    elif isinstance(base, ElaboratedType):
        key = specifiers.read_run(cx, start, {})
        if cx.tokens[key] == "enum":
            return [EnumDeclaration(base.name, _is_scoped(cx, key), None, None)]
        _, end = _read_name(cx, key, marks)
        declared = ClassDeclaration(cast("Any", cx.tokens[key]), base.name, (), None, {}, end - 1)
    else:
        raise UnparsedError
    if isinstance(declared, EnumDeclaration):
        return [declared]
    is_anonymous = not declared.name.last.identifier
    specified = {**marks, **declared.specifiers}
    return [replace(declared, specifiers=specified, templates=setting.templates, is_anonymous=is_anonymous)]
