"""Lowers types, declarators and parameters."""

from __future__ import annotations

import sys
from collections.abc import Container
from typing import Literal

from tree_sitter import Node as Syntax

from cuhip_analysis.syntax.brackets import UnparsedError
from cuhip_analysis.syntax.lower import atoms, expressions, normalise, specifiers
from cuhip_analysis.syntax.lower.context import NAME, TYPE_ID, VALUE, Context, Marks, expect, field
from cuhip_analysis.syntax.nodes import (
    ArrayType,
    BuiltinType,
    FunctionType,
    Name,
    NamePart,
    Node,
    Parameter,
    PointerType,
    QualifiedType,
    ReferenceType,
)
from cuhip_analysis.syntax.vocabulary import BUILTIN_TYPES, DECORATIONS, MARK_STARTS, POINTER_OPERATORS, is_identifier


def qualify(node: Node, qualifiers: Container[str]) -> Node:
    const, volatile = "const" in qualifiers, "volatile" in qualifiers
    return QualifiedType(node, const, volatile) if const or volatile else node


def _take_qualifiers(node: Node, marks: Marks) -> Node:
    node = qualify(node, marks)
    marks.pop("const", None)
    marks.pop("volatile", None)
    return node


def read_specifiers(cx: Context, index: int, marks: Marks) -> tuple[Node, int]:
    """The type specifier at `index` and the index after it. What stands on either side is added to `marks`."""
    tokens = cx.tokens
    if tokens[index] in MARK_STARTS:
        index = specifiers.read_run(cx, index, marks)
    node, index, _ = atoms.read(cx, index)
    if tokens[index] in MARK_STARTS:
        index = specifiers.read_run(cx, index, marks)
    return _take_qualifiers(node, marks) if marks else node, index


def read_simple_type(cx: Context, index: int, end: int = sys.maxsize) -> tuple[Node, int]:
    """As much of a type as needs no parentheses or bounds, and the index after that."""
    marks: Marks = {}
    if cx.tokens[index] in MARK_STARTS:
        index = specifiers.read_run(cx, index, marks)
    node, index, word = atoms.read(cx, index)
    # Past a `>>` that ends the range, the tokens belong to an outer type.
    if index >= end or word == VALUE:
        return qualify(node, marks) if marks else node, index
    index = specifiers.read_run(cx, index, marks)
    node = qualify(node, marks)
    while index < end and _is_pointer_operator(cx, index):
        node, index = _read_pointer(cx, index, node, {})
    return node, index


def _is_pointer_operator(cx: Context, index: int) -> bool:
    token = cx.tokens[index]
    return token in POINTER_OPERATORS or (
        cx.tokens[index + 1] in ("::", "<") and is_identifier(token) and atoms.read(cx, index)[2] == "*"
    )


def _read_pointer(cx: Context, index: int, inner: Node, marks: Marks) -> tuple[Node, int]:
    token = cx.tokens[index]
    node: Node
    if token in POINTER_OPERATORS:
        node = PointerType(inner) if token == "*" else ReferenceType(inner, token == "&&")
        index += 1
    else:
        pointer, index, _ = atoms.read(cx, index)
        node = PointerType(inner, expect(pointer, PointerType).owner)
    if cx.tokens[index] in MARK_STARTS:
        index = specifiers.read_run(cx, index, marks)
        node = _take_qualifiers(node, marks)
    return node, index


def type_in(cx: Context, start: int, end: int) -> Node:
    node, after = read_simple_type(cx, start, end)
    if after >= end:
        return node
    words = normalise.normalise(cx, start, end, TYPE_ID)
    return cx.parse(words, start, lambda cx, alias: descriptor(cx, field(alias, "type")), "using x=", ";")


def descriptor(cx: Context, syntax: Syntax) -> Node:
    node, _ = read_specifiers(cx, cx.index(syntax), {})
    declarator = syntax.child_by_field_name("declarator")
    return node if declarator is None else apply(cx, declarator, node, {})[1]


def apply(cx: Context, syntax: Syntax | None, node: Node, marks: Marks) -> tuple[Name | None, Node]:
    """Wrap a type as a declarator says, giving the name too. Attributes on the way are added to `marks`."""
    while syntax is not None:
        kind = syntax.type
        if kind == "identifier":
            return _declared_name(cx, cx.index(syntax), marks), node
        children = syntax.children
        kind = kind.removeprefix("abstract_")
        if kind in ("pointer_declarator", "reference_declarator"):
            node, _ = _read_pointer(cx, cx.index(syntax), node, marks)
            syntax = children[-1] if len(children) > 1 and children[-1].type != "type_qualifier" else None
        elif kind == "function_declarator":
            syntax = None if children[0].type == "parameter_list" else children[0]
            node = _function(cx, children if syntax is None else children[1:], node, marks)
        elif kind == "array_declarator":
            size = expressions.optional(cx, syntax, "size")
            syntax = children[0] if children[0].is_named else None
            at = cx.index(children[0 if syntax is None else 1])
            node = ArrayType(node, size, at)
            specifiers.read_run(cx, cx.close(at, "[") + 1, marks)
        elif kind == "parenthesized_declarator":
            specifiers.read_run(cx, cx.index(syntax) + 1, marks)
            specifiers.read_run(cx, cx.last_index(syntax) + 1, marks)
            syntax = children[1]
        else:
            raise UnparsedError
    return None, node


def _declared_name(cx: Context, index: int, marks: Marks) -> Name | None:
    atom = cx.atoms.get(index)
    if atom is not None:
        name, end = expect(atom[0], Name), atom[1]
    elif cx.tokens[index] in ("=", ":"):
        return None
    else:
        name, end = Name(NamePart(cx.tokens[index], index)), index + 1
    if cx.tokens[end] in DECORATIONS:
        specifiers.read_run(cx, end, marks)
    return name


def _function(cx: Context, children: list[Syntax], result: Node, marks: Marks) -> FunctionType:
    parameters, variadic = parameter_list(cx, children[0])
    trailing = children[-1].type == "trailing_return_type"
    if trailing:
        result = descriptor(cx, children[-1].children[1])
    tokens = cx.tokens
    reference: Literal["", "&", "&&"] = ""
    noexcept = False
    index = cx.last_index(children[0]) + 1
    while True:
        index = specifiers.read_run(cx, index, marks)
        token = tokens[index]
        if token in ("&", "&&"):
            reference = "&" if token == "&" else "&&"
        elif token in ("noexcept", "throw") and tokens[index + 1] == "(":
            condition = tokens[index + 2 : cx.close(index + 1, "(")]
            noexcept = condition != ["false"] if token == "noexcept" else not condition
            index = cx.closers[index + 1]
        elif token == "noexcept":
            noexcept = True
        elif token == "asm":
            index = cx.close(index + 1, "(")
        else:
            break
        index += 1
    const, volatile = marks.pop("const", None) is not None, marks.pop("volatile", None) is not None
    return FunctionType(result, parameters, variadic, const, volatile, reference, noexcept, trailing)


def parameter_list(cx: Context, syntax: Syntax) -> tuple[tuple[Parameter, ...], bool]:
    """The parameters, and whether a C-style `...` follows them."""
    children = syntax.children
    closer = cx.index(children[-1])
    tokens = cx.tokens
    variadic = tokens[closer - 1] == "..." and (tokens[closer - 2] in ("(", ",") or tokens[closer - 2] in BUILTIN_TYPES)
    stop = closer - variadic - (variadic and tokens[closer - 2] == ",")
    found = []
    for position in range(1, len(children) - 1, 2):
        start = cx.index(children[position - 1]) + 1
        end = stop if position == len(children) - 2 else cx.index(children[position + 1])
        found.append(_parameter(cx, children[position], start, end))
    if len(found) == 1 and isinstance(only := found[0].type, BuiltinType) and only.name == "void":
        return (), variadic
    return tuple(found), variadic


def _parameter(cx: Context, syntax: Syntax, start: int, end: int) -> Parameter:
    marks: Marks = {}
    node, after = read_specifiers(cx, start, marks)
    name = default = None
    if after < end:
        name, node = apply(cx, syntax.child_by_field_name("declarator"), node, marks)
        if syntax.type == "optional_parameter_declaration":
            default = expressions.lower(cx, field(syntax, "default_value"))
    is_pack = cx.has_ellipsis and default is None and _has_ellipsis(cx, after, end, name)
    if name is None:
        return Parameter("", node, default, is_pack, marks, start)
    if name.qualifiers or name.last.arguments is not None:
        raise UnparsedError
    return Parameter(name.last.identifier, node, default, is_pack, marks, name.last.at)


def _has_ellipsis(cx: Context, start: int, end: int, name: Name | None) -> bool:
    if name is not None:
        return cx.tokens[name.last.at - 1] == "..."
    tokens = cx.tokens[start:end]
    return "..." in tokens and (tokens[-1] == "..." or tokens[tokens.index("...") - 1] in POINTER_OPERATORS)


def signature_in(cx: Context, opener: int, end: int, result: Node, marks: Marks) -> FunctionType:
    """The function type spelled from the `(` at `opener` up to `end`."""

    def lower(cx: Context, definition: Syntax) -> FunctionType:
        declarator = field(definition, "declarator")
        if declarator.type != "function_declarator":
            raise UnparsedError
        return _function(cx, declarator.children[1:], result, marks)

    return cx.parse(normalise.normalise(cx, opener, end, NAME), opener, lower, "int x", "{}")


def parameter_in(cx: Context, start: int, end: int) -> Parameter:
    """A lone parameter, without a default."""

    def lower(cx: Context, definition: Syntax) -> Parameter:
        parameters = field(field(definition, "declarator"), "parameters").named_children
        if len(parameters) != 1:
            raise UnparsedError
        return _parameter(cx, parameters[0], start, end)

    return cx.parse(normalise.normalise(cx, start, end, "("), start, lower, "int x(", "){}")
