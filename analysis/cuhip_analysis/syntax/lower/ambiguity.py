"""Gives both readings of what only name lookup can settle."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from cuhip_analysis.syntax.brackets import UnparsedError
from cuhip_analysis.syntax.lower import atoms, declarators, expressions, normalise
from cuhip_analysis.syntax.lower.context import NAME, TYPE, Context, attempt
from cuhip_analysis.syntax.nodes import (
    Ambiguous,
    ArrayType,
    Binary,
    Broken,
    Call,
    Cast,
    FunctionType,
    Member,
    Name,
    Node,
    Parameter,
    Parenthesized,
    PointerType,
    ReferenceType,
    Subscript,
    Unary,
)
from cuhip_analysis.syntax.vocabulary import ASSIGNMENTS, PRECEDENCE, PREFIX_OR_BINARY, QUALIFIERS

MAX_DOUBTFUL_CASTS = 4
"""In one chain of operators. With more, only the readings that have at most one cast are spelled out."""
MAX_CHAIN_READINGS = 24
"""With more doubtful casts than this, only the reading that has none is spelled out."""
MAX_DOUBTFUL_PARAMETERS = 8
"""If this many name types, so do the rest."""

_IN_TYPES = frozenset({NAME, TYPE, "const", "*", "&", "&&", "(", ")", ",", "noexcept", "->", "]"})

_Operator = tuple[str, int]


def type_or_expression_in(cx: Context, start: int, end: int) -> Node:
    if atoms.starts_at(cx, start) or cx.tokens[start] in QUALIFIERS:
        node, after = declarators.read_simple_type(cx, start, end)
        if after >= end:
            return node
        if cx.tokens[after] in ("(", "[", "__attribute__") and may_be_declarator(cx, after, end):
            return _type_or_expression(cx, start, end)
    return expressions.expression_in(cx, start, end)


def may_be_declarator(cx: Context, start: int, end: int) -> bool:
    """A cheap test, since a failed parse is slow."""
    words = normalise.normalise(cx, start, end, TYPE)
    index = start
    while index < end:
        word = words[index - start]
        if word == "[":
            index = cx.close(index, "[")
        elif word and word not in _IN_TYPES:
            return False
        index += 1
    return True


def _type_or_expression(cx: Context, start: int, end: int) -> Node:
    as_a_type = attempt(declarators.type_in, cx, start, end)
    if as_a_type is None:
        return expressions.expression_in(cx, start, end)
    as_a_value = attempt(expressions.expression_in, cx, start, end)
    if as_a_value is None:
        return as_a_type
    if isinstance(as_a_type, FunctionType):
        as_a_type = if_all_are_types(doubtful_names(as_a_type.parameters), as_a_type, as_a_value)
    first, _, word = atoms.read(cx, start)
    return Ambiguous(first, as_a_type, as_a_value) if isinstance(first, Name) and word == NAME else as_a_type


def if_all_are_types(names: Iterable[Name], if_types: Node, otherwise: Node) -> Node:
    for name in reversed(list(islice(names, MAX_DOUBTFUL_PARAMETERS))):
        if_types = Ambiguous(name, if_types, otherwise)
    return if_types


def doubtful_names(parameters: tuple[Parameter, ...]) -> Iterator[Name]:
    """Those that must be types for these to be parameters."""
    for parameter in parameters:
        node: Node | None = parameter.type
        while isinstance(node, (PointerType, ReferenceType, ArrayType, FunctionType)):
            if isinstance(node, FunctionType):
                yield from doubtful_names(node.parameters)
                node = node.result
            else:
                node = node.inner
        if isinstance(node, Name):
            yield node


def cast_or_call(cx: Context, cast: Cast) -> Node:
    """`(f)(x)`, which was parsed as a cast."""
    if not isinstance(cast.type, Name) or cx.tokens[cast.at + 1] == "typename":
        return cast
    opener = cx.close(cast.at, "(") + 1
    call = _call_leftmost(cx, cast.operand, Parenthesized(cast.type), opener) if cx.tokens[opener] == "(" else None
    return cast if call is None else Ambiguous(cast.type, cast, call)


def _call_leftmost(cx: Context, node: Node, callee: Node, opener: int) -> Node | None:
    """Turn the parentheses that start a postfix expression into the arguments of `callee`."""
    if isinstance(node, Parenthesized):
        return Call(callee, _split_commas(node.inner), opener, cx.close(opener, "("))
    if isinstance(node, Ambiguous):
        return _call_leftmost(cx, node.otherwise, callee, opener)
    if isinstance(node, (Subscript, Member)):
        inner = _call_leftmost(cx, node.base, callee, opener)
        return inner and replace(node, base=inner)
    if isinstance(node, Call):
        inner = _call_leftmost(cx, node.callee, callee, opener)
        return inner and replace(node, callee=inner)
    if isinstance(node, Unary) and node.postfix:
        inner = _call_leftmost(cx, node.operand, callee, opener)
        return inner and replace(node, operand=inner)
    return None


def _split_commas(node: Node) -> tuple[Node, ...]:
    found = []
    while isinstance(node, Binary) and node.operator == ",":
        found.append(node.right)
        node = node.left
    return (node, *reversed(found))


def regroup(cx: Context, chain: Binary) -> Node:
    """Mend a chain of operators that has `.*`, `->*`, or operators that may follow a cast as in `(a) - b`."""
    operands, operators = _flatten(chain)
    irregular = [position for position, (_, at) in enumerate(operators) if at in cx.irregular]
    if not irregular:
        return chain
    doubtful = [
        (position, name)
        for position in irregular
        if operators[position][0] in PREFIX_OR_BINARY and (name := _trailing_name(operands[position]))
    ]
    count = len(doubtful)
    if count > MAX_CHAIN_READINGS:
        doubtful = list({name.last.identifier: (position, name) for position, name in doubtful}.values())
    allowance = count if count <= MAX_DOUBTFUL_CASTS else 1 if count <= MAX_CHAIN_READINGS else 0

    def readings(undecided: list[tuple[int, Name]], casts: list[int]) -> Node:
        node = _with_casts(cx, operands, operators, casts)
        for offset in reversed(range(len(undecided))):
            position, name = undecided[offset]
            allowed = len(casts) < allowance
            as_cast = readings(undecided[offset + 1 :], [*casts, position]) if allowed else Broken(name.last.at)
            node = Ambiguous(name, as_cast, node)
        return node

    return readings(doubtful, [])


def _flatten(chain: Binary) -> tuple[list[Node], list[_Operator]]:
    operands: list[Node] = []
    operators: list[_Operator] = []
    pending: list[Binary] = []
    node: Node = chain
    while True:
        while isinstance(node, Binary):
            pending.append(node)
            node = node.left
        operands.append(node)
        if not pending:
            return operands, operators
        binary = pending.pop()
        operators.append((binary.operator, binary.at))
        node = binary.right


def _trailing_name(node: Node) -> Name | None:
    """The `a` of an operand that ends in `(a)`."""
    while isinstance(node, (Unary, Cast, Ambiguous)):
        node = node.if_type if isinstance(node, Ambiguous) else node.operand
    return node.inner if isinstance(node, Parenthesized) and isinstance(node.inner, Name) else None


def _cast_trailing(node: Node, operand: Node, at: int) -> Node:
    if isinstance(node, (Unary, Cast)):
        return replace(node, operand=_cast_trailing(node.operand, operand, at))
    if isinstance(node, Ambiguous):
        return Ambiguous(node.name, _cast_trailing(node.if_type, operand, at), Broken(at))
    if isinstance(node, Parenthesized):
        return Cast("c", node.inner, operand, at)
    raise UnparsedError


def _with_casts(cx: Context, operands: list[Node], operators: list[_Operator], casts: list[int]) -> Node:
    operands, operators = operands.copy(), operators.copy()
    for position in reversed(casts):
        operator, at = operators.pop(position)
        operand = Unary(operator, operands.pop(position + 1), at)
        operands[position] = _cast_trailing(operands[position], operand, cx.openers[at - 1])
    return _group(operands, operators)


def _group(operands: list[Node], operators: list[_Operator]) -> Node:
    values = [operands[0]]
    pending: list[_Operator] = []

    def reduce_down_to(level: int) -> None:
        while pending and PRECEDENCE[pending[-1][0]] >= level:
            operator, at = pending.pop()
            right = values.pop()
            values[-1] = Binary(operator, values[-1], right, at)

    for (operator, at), operand in zip(operators, operands[1:], strict=True):
        reduce_down_to(PRECEDENCE[operator] + (operator in ASSIGNMENTS))
        pending.append((operator, at))
        values.append(operand)
    reduce_down_to(0)
    return values[0]
