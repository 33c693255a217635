"""Lowers expressions."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, cast

from tree_sitter import Node as Syntax

from cuhip_analysis.syntax.brackets import UnparsedError
from cuhip_analysis.syntax.lower import ambiguity, atoms, declarators, normalise
from cuhip_analysis.syntax.lower.context import NAME, VALUE, Context, expect, field
from cuhip_analysis.syntax.nodes import (
    ArrayType,
    Binary,
    Broken,
    Call,
    Cast,
    Conditional,
    Constant,
    Construct,
    Delete,
    Designated,
    Expansion,
    FunctionType,
    Initializer,
    InitializerList,
    Member,
    Name,
    NamePart,
    Node,
    Parenthesized,
    Query,
    Subscript,
    Throw,
    Unary,
    as_type,
)
from cuhip_analysis.syntax.vocabulary import CASTS


def lower(cx: Context, syntax: Syntax) -> Node:
    return _HANDLERS.get(syntax.type, _unknown)(cx, syntax)


def optional(cx: Context, syntax: Syntax, name: str) -> Node | None:
    child = syntax.child_by_field_name(name)
    return None if child is None else lower(cx, child)


def expression_in(cx: Context, start: int, end: int) -> Node:
    if start >= end:
        raise UnparsedError
    words = normalise.normalise(cx, start, end, "(")
    if words[0] in (NAME, VALUE) and not any(words[1:]):
        return atoms.read(cx, start)[0]
    return cx.parse(words, start, _returned, "return ", ";")


def _returned(cx: Context, syntax: Syntax) -> Node:
    if syntax.named_child_count != 1:
        raise UnparsedError
    return lower(cx, syntax.children[1])


def arguments_in(cx: Context, opener: int, closer: int) -> tuple[Node, ...]:
    if closer == opener + 1:
        return ()
    words = normalise.normalise(cx, opener, closer + 1, NAME)
    return cx.parse(words, opener, _returned_arguments, "return x", ";")


def _returned_arguments(cx: Context, syntax: Syntax) -> tuple[Node, ...]:
    return items(cx, field(syntax.children[1], "arguments"))


def list_in(cx: Context, opener: int, closer: int) -> InitializerList:
    if closer == opener + 1:
        return InitializerList((), opener, closer)
    return expect(expression_in(cx, opener, closer + 1), InitializerList)


def initializer_at(cx: Context, opener: int) -> Initializer:
    """The `(...)` or `{...}` that must start at `opener`."""
    if cx.tokens[opener] == "(":
        closer = cx.close(opener, "(")
        return Initializer("()", arguments_in(cx, opener, closer), opener, closer)
    closer = cx.close(opener, "{")
    return Initializer("{}", list_in(cx, opener, closer).items, opener, closer)


def items(cx: Context, syntax: Syntax) -> tuple[Node, ...]:
    """What stands between the brackets and commas of a list."""
    if not cx.has_ellipsis:
        return tuple([_HANDLERS.get(child.type, _unknown)(cx, child) for child in syntax.named_children])
    children = syntax.children
    found: list[Node] = []
    for child, separator in zip(children[1::2], children[2::2], strict=False):
        item = lower(cx, child)
        found.append(Expansion(item) if cx.tokens[cx.index(separator) - 1] == "..." else item)
    return tuple(found)


def _unknown(cx: Context, syntax: Syntax) -> Node:
    raise UnparsedError


def _identifier(cx: Context, syntax: Syntax) -> Node:
    index = syntax.start_point[0] + cx.base
    atom = cx.atoms.get(index)
    return Name(NamePart(cx.tokens[index], index)) if atom is None else atom[0]


def _value(cx: Context, syntax: Syntax) -> Node:
    index = syntax.start_point[0] + cx.base
    token = cx.tokens[index]
    return Constant(token, index) if token[0].isdigit() else atoms.read(cx, index)[0]


def _parenthesized(cx: Context, syntax: Syntax) -> Node:
    return Parenthesized(lower(cx, syntax.children[1]))


def _binary(cx: Context, syntax: Syntax) -> Node:
    chain = _chain(cx, syntax)
    return ambiguity.regroup(cx, chain) if cx.irregular else chain


def _chain(cx: Context, syntax: Syntax) -> Binary:
    """Long chains lean left, so that side is walked without recursion."""
    pending = []
    kind = "binary_expression"
    while kind == "binary_expression":
        syntax, operator, right = syntax.children
        pending.append((operator.start_point[0] + cx.base, right))
        kind = syntax.type
    node = _HANDLERS.get(kind, _unknown)(cx, syntax)
    for at, right in reversed(pending):
        kind = right.type
        handler = _chain if kind == "binary_expression" else _HANDLERS.get(kind, _unknown)
        node = Binary(cx.tokens[at], node, handler(cx, right), at)
    return cast("Binary", node)


def _assignment(cx: Context, syntax: Syntax) -> Node:
    left, operator, right = syntax.children
    at = operator.start_point[0] + cx.base
    return Binary(cx.tokens[at], lower(cx, left), lower(cx, right), at)


def _comma(cx: Context, syntax: Syntax) -> Node:
    """The grammar nests commas to the right."""
    left, comma, rest = syntax.children
    node = lower(cx, left)
    while rest.type == "comma_expression":
        at = cx.index(comma)
        left, comma, rest = rest.children
        node = Binary(",", node, lower(cx, left), at)
    return Binary(",", node, lower(cx, rest), cx.index(comma))


def _conditional(cx: Context, syntax: Syntax) -> Node:
    children = syntax.children
    at = cx.index(children[1])
    token = cx.tokens[at]
    if token == "throw":
        return Throw(lower(cx, children[-1]), at)
    if token != "?":
        return Binary(token, lower(cx, children[0]), lower(cx, children[-1]), at)
    then = lower(cx, children[2]) if len(children) == 5 else None
    return Conditional(lower(cx, children[0]), then, lower(cx, children[-1]), at)


def _prefix(cx: Context, syntax: Syntax) -> Node:
    operator, argument = syntax.children
    if operator.is_named:
        raise UnparsedError
    at = cx.index(operator)
    operand = lower(cx, argument)
    if isinstance(operand, Binary):
        return _hoist(operand, _apply_prefix(cx, at, operand.left))
    return _apply_prefix(cx, at, operand)


def _hoist(assignment: Binary, target: Node) -> Node:
    """tree-sitter reads `++a = b` as `++(a = b)`, and likewise after a cast."""
    return Binary(assignment.operator, target, assignment.right, assignment.at)


def _apply_prefix(cx: Context, at: int, operand: Node) -> Node:
    token = cx.tokens[at]
    if token == "sizeof":
        return Query(token, (operand,), at)
    if token in ("delete", "::"):
        rooted = token == "::"
        after = at + (2 if rooted else 1)
        return Delete(operand, cx.tokens[after : after + 2] == ["[", "]"], rooted, at)
    return Unary(token, operand, at)


def _cast(cx: Context, syntax: Syntax) -> Node:
    opener, descriptor, _, value = syntax.children
    at = cx.index(opener)
    target = declarators.descriptor(cx, descriptor)
    if isinstance(target, (ArrayType, FunctionType)):
        raise UnparsedError
    operand = lower(cx, value)
    if isinstance(operand, Binary):
        return _hoist(operand, ambiguity.cast_or_call(cx, Cast("c", target, operand.left, at)))
    return ambiguity.cast_or_call(cx, Cast("c", target, operand, at))


def _call(cx: Context, syntax: Syntax) -> Node:
    function, argument_list = syntax.children
    callee, arguments = lower(cx, function), items(cx, argument_list)
    at = argument_list.start_point[0] + cx.base
    end = cx.closers.get(at, at)
    if isinstance(callee, Name):
        if callee.last.identifier in CASTS:
            return _named_cast(callee.last, arguments)
    elif isinstance(callee, Call) and callee.at == callee.end:
        return Call(callee.callee, arguments, at, end, callee.arguments)
    return Call(callee, arguments, at, end)


def _named_cast(keyword: NamePart, arguments: tuple[Node, ...]) -> Node:
    if not keyword.arguments or len(keyword.arguments) != 1 or len(arguments) != 1:
        raise UnparsedError
    return Cast(cast("Any", keyword.identifier), as_type(keyword.arguments[0]), arguments[0], keyword.at)


def _subscript(cx: Context, syntax: Syntax) -> Node:
    base, brackets = syntax.children
    at = brackets.start_point[0] + cx.base
    children = brackets.children
    if len(children) < 3:
        raise UnparsedError
    index = lower(cx, children[1])
    for position in range(3, len(children), 2):
        index = Binary(",", index, lower(cx, children[position]), cx.index(children[position - 1]))
    return Subscript(lower(cx, base), index, at, cx.closers.get(at, at))


def _member(cx: Context, syntax: Syntax) -> Node:
    base, operator, name = syntax.children
    at = operator.start_point[0] + cx.base
    token = cx.tokens[at]
    if token in ("++", "--"):
        return Unary(token, lower(cx, base), at, True)
    return Member(lower(cx, base), expect(_identifier(cx, name), Name), token == "->")


def _list(cx: Context, syntax: Syntax) -> InitializerList:
    return InitializerList(items(cx, syntax), cx.index(syntax), cx.last_index(syntax))


def _designated(cx: Context, syntax: Syntax) -> Node:
    *designators, _, value = syntax.children
    node = lower(cx, value)
    for designator in reversed(designators):
        if designator.type != "field_designator":
            return Broken(cx.index(syntax))
        node = Designated(cx.tokens[cx.last_index(designator)], node)
    return node


def _construct(cx: Context, syntax: Syntax) -> Node:
    children = syntax.children
    at = cx.index(syntax)
    constructed = declarators.descriptor(cx, children[1]) if len(children) == 4 else atoms.read(cx, at)[0]
    return Construct(constructed, _list(cx, children[-1]), at)


_HANDLERS: dict[str, Callable[[Context, Syntax], Node]] = {
    "identifier": _identifier,
    "number_literal": _value,
    "primitive_type": _value,
    "parenthesized_expression": _parenthesized,
    "binary_expression": _binary,
    "assignment_expression": _assignment,
    "comma_expression": _comma,
    "conditional_expression": _conditional,
    "unary_expression": _prefix,
    "pointer_expression": _prefix,
    "update_expression": _prefix,
    "cast_expression": _cast,
    "call_expression": _call,
    "subscript_expression": _subscript,
    "field_expression": _member,
    "initializer_list": _list,
    "initializer_pair": _designated,
    "compound_literal_expression": _construct,
}
