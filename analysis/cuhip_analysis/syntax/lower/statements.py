"""Lowers function bodies and statements."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any, cast

from tree_sitter import Node as Syntax

from cuhip_analysis.syntax.brackets import UnparsedError
from cuhip_analysis.syntax.lower import (
    atoms,
    declarations,
    declarators,
    expressions,
    names,
    normalise,
    recovery,
    specifiers,
)
from cuhip_analysis.syntax.lower.context import FAILURES, NAME, Context, attempt, expect, field
from cuhip_analysis.syntax.nodes import (
    Ambiguous,
    Block,
    Body,
    BuiltinType,
    Call,
    Case,
    Group,
    Handler,
    If,
    Jump,
    Loop,
    MemberInitializer,
    Name,
    Node,
    RangeFor,
    Return,
    Switch,
    Try,
    VariableDeclaration,
)
from cuhip_analysis.syntax.vocabulary import POINTER_OPERATORS, QUALIFIERS, is_identifier, words

_AFTER_DOUBTFUL_TYPES = POINTER_OPERATORS | {"("}
_AFTER_DECLARATORS = words("; = ( [ , {")


def body_end(cx: Context, index: int, end: int) -> int:
    """The index after the function body that starts at `index` with `{`, `:` or `try`."""
    is_try = cx.tokens[index] == "try"
    index = cx.step(_body_brace(cx, index + is_try, end))
    while is_try and cx.tokens[index] == "catch":
        index = cx.step(cx.step(index + 1))
    return index


def _body_brace(cx: Context, start: int, end: int) -> int:
    index = start
    while (index := cx.find(("{",), index, end)) < end and index > start:
        if cx.tokens[index - 1] in (")", "}", "..."):
            break
        index = cx.step(index)
    return index


def body_in(cx: Context, start: int, end: int, lineage: Hashable | None = None) -> Body:
    is_try = cx.tokens[start] == "try"
    colon = start + is_try
    brace = _body_brace(cx, colon, end)
    closer = cx.close(brace, "{")
    cx.function_braces.add(brace)
    initializers = tuple([_member_initializer(cx, first, stop) for first, stop in cx.split(colon + 1, brace)])
    block = block_at(cx, brace, lineage)
    if is_try:
        handlers = []
        while closer + 1 < end:
            handler = _handler_at(cx, closer + 1)
            handlers.append(handler)
            closer = handler.body.end
        block = Block((Try(block, tuple(handlers), start),), brace, closer)
    return Body(initializers, block)


def _member_initializer(cx: Context, start: int, end: int) -> MemberInitializer:
    name, opener = names.name_at(cx, start)
    try:
        initializer = expressions.initializer_at(cx, opener)
    except FAILURES:
        initializer = recovery.broken_initializer(opener, end)
    return MemberInitializer(name, initializer, cx.tokens[end - 1] == "...")


def _handler_at(cx: Context, at: int) -> Handler:
    closer = cx.close(at + 1, "(")
    parameter = None if cx.tokens[at + 2] == "..." else declarators.parameter_in(cx, at + 2, closer)
    return Handler(parameter, block_at(cx, closer + 1))


def block_at(cx: Context, opener: int, lineage: Hashable | None = None) -> Block:
    closer = cx.close(opener, "{")
    if closer == opener + 1:
        return Block((), opener, closer)
    try:
        return cx.parse(normalise.normalise(cx, opener, closer + 1, ";"), opener, _block, lineage=lineage)
    except FAILURES:
        return Block(recovery.statements_in(cx, opener + 1, closer), opener, closer)


def lower_into(cx: Context, syntax: Syntax, found: list[Node]) -> None:
    kind = syntax.type
    if kind in ("case_statement", "labeled_statement"):
        children = syntax.named_children
        has_label = kind == "labeled_statement" or cx.tokens[cx.index(syntax)] == "case"
        if kind == "case_statement":
            found.append(Case(expressions.lower(cx, children[0]) if has_label else None))
        for child in children[has_label:]:
            lower_into(cx, child, found)
        return
    handler = _HANDLERS.get(kind)
    if handler is None:
        raise UnparsedError
    node = handler(cx, syntax)
    if isinstance(node, Group):
        found += node.declarations
    elif node is not None:
        found.append(node)


def one(found: list[Node]) -> Node | None:
    return Group(tuple(found)) if len(found) > 1 else found[0] if found else None


def _nested(cx: Context, syntax: Syntax) -> Node | None:
    """The statement that another one governs."""
    found: list[Node] = []
    lower_into(cx, syntax, found)
    return Block(tuple(found), cx.index(syntax), cx.last_index(syntax)) if len(found) > 1 else one(found)


def _block(cx: Context, syntax: Syntax) -> Block:
    found: list[Node] = []
    for child in syntax.named_children:
        lower_into(cx, child, found)
    return Block(tuple(found), cx.index(syntax), cx.last_index(syntax))


def _compound(cx: Context, syntax: Syntax) -> Node | None:
    if cx.isolated and cx.index(syntax) in cx.isolated:
        return cx.isolated.pop(cx.index(syntax))
    return _block(cx, syntax)


def _expression_statement(cx: Context, syntax: Syntax) -> Node | None:
    children = syntax.children
    if len(children) == 1:
        return None
    node = expressions.lower(cx, children[0])
    start = cx.index(syntax)
    if not _is_doubtful(cx, start):
        return node
    end = cx.last_index(syntax)
    declared = _called_variable(node, end) or attempt(_declaration_in, cx, specifiers.first_hidden(cx, start), end + 1)
    return node if declared is None else _either(cx, start, declared, node)


def _declaration_statement(cx: Context, syntax: Syntax) -> Node | None:
    start = cx.index(syntax)
    declared = one(declarations.lower(cx, syntax, specifiers.first_hidden(cx, start)))
    if declared is None or not _is_doubtful(cx, start) or start in cx.blanks:
        return declared
    end = cx.last_index(syntax)
    _, after, word = atoms.read(cx, start)
    # Nothing is assigned to a product, so `a * b = c` can only declare.
    if cx.tokens[after] != "(" and (word != NAME or cx.find(("=", "{"), after, end) < end):
        return declared
    expression = attempt(expressions.expression_in, cx, start, end)
    return declared if expression is None else _either(cx, start, declared, expression)


def _is_doubtful(cx: Context, start: int) -> bool:
    """Whether a statement begins like both a declaration and an expression."""
    tokens = cx.tokens
    atom = cx.atoms.get(start)
    index = start + 1 if atom is None else atom[1]
    if tokens[index] not in _AFTER_DOUBTFUL_TYPES or not (atom or is_identifier(tokens[start])):
        return False
    if tokens[index] != "(":
        return True
    closer = cx.closers.get(index, index)
    first = tokens[index + 1]
    if tokens[closer + 1] not in _AFTER_DECLARATORS or (first == "&" and tokens[closer + 1] == ";"):
        return False
    index += 1
    while tokens[index] in POINTER_OPERATORS or tokens[index] in QUALIFIERS or tokens[index].startswith("__restrict"):
        index += 1
    if tokens[index + 1] == "[" and first == "*":
        return tokens[closer + 1] != ";"
    return is_identifier(tokens[index]) and (index + 1 == closer or tokens[closer - 2 : closer - 1] == ["*"])


def _called_variable(node: Node, end: int) -> Node | None:
    """The declaration that `f(x);` may be, which is too common to parse twice."""
    if not isinstance(node, Call) or node.end != end - 1 or node.end != node.at + 2:
        return None
    if isinstance(node.callee, (Name, BuiltinType)) and isinstance(node.arguments[0], Name):
        return VariableDeclaration(node.arguments[0], node.callee, {}, None)
    return None


def _declaration_in(cx: Context, start: int, end: int) -> Node | None:
    return one(declarations.declaration_in(cx, start, end))


def _either(cx: Context, start: int, declared: Node, expression: Node) -> Node:
    first, _, word = atoms.read(cx, start)
    if not isinstance(first, Name) or word != NAME:
        return declared
    return Ambiguous(first, declared, expression)


def _initializer(cx: Context, syntax: Syntax) -> Node | None:
    child = syntax.child_by_field_name("initializer")
    if child is None:
        return None
    if child.type == "init_statement":
        child = child.children[0]
    handler = _HANDLERS.get(child.type)
    return expressions.lower(cx, child) if handler is None else handler(cx, child)


def _variable(cx: Context, syntax: Syntax, start: int) -> VariableDeclaration:
    return expect(declarations.lower(cx, syntax, specifiers.first_hidden(cx, start))[-1], VariableDeclaration)


def _condition(cx: Context, syntax: Syntax) -> tuple[Node | None, Node]:
    clause = field(syntax, "condition")
    value = field(clause, "value")
    initializer = _initializer(cx, clause) if clause.child_count > 3 else None
    if value.type == "declaration":
        return initializer, _variable(cx, value, cx.index(value))
    return initializer, expressions.lower(cx, value)


def _if(cx: Context, syntax: Syntax) -> Node:
    initializer, condition = _condition(cx, syntax)
    then = _nested(cx, field(syntax, "consequence"))
    alternative = syntax.child_by_field_name("alternative")
    otherwise = None if alternative is None else _nested(cx, alternative.children[1])
    return If(initializer, condition, then, otherwise, cx.tokens[cx.index(syntax) + 1] == "constexpr")


def _while(cx: Context, syntax: Syntax) -> Node:
    return Loop(*_condition(cx, syntax), None, _nested(cx, field(syntax, "body")))


def _do(cx: Context, syntax: Syntax) -> Node:
    condition = expressions.lower(cx, field(syntax, "condition").children[1])
    return Loop(None, condition, None, _nested(cx, field(syntax, "body")), True)


def _for(cx: Context, syntax: Syntax) -> Node:
    condition, step = expressions.optional(cx, syntax, "condition"), expressions.optional(cx, syntax, "update")
    return Loop(_initializer(cx, syntax), condition, step, _nested(cx, field(syntax, "body")))


def _range_for(cx: Context, syntax: Syntax) -> Node:
    children = syntax.children
    variable = _variable(cx, syntax, cx.index(children[3 if children[2].type == "init_statement" else 2]))
    colon, source, _, body = children[-4:]
    return RangeFor(
        _initializer(cx, syntax), variable, expressions.lower(cx, source), _nested(cx, body), cx.index(colon)
    )


def _switch(cx: Context, syntax: Syntax) -> Node:
    body = _compound(cx, field(syntax, "body"))
    return Switch(*_condition(cx, syntax), body.statements if isinstance(body, Block) else (body,) if body else ())


def _return(cx: Context, syntax: Syntax) -> Node:
    children = syntax.children
    return Return(expressions.lower(cx, children[1]) if len(children) == 3 else None, cx.index(syntax))


def _jump(cx: Context, syntax: Syntax) -> Node:
    return Jump(cast("Any", cx.tokens[cx.index(syntax)]))


def _try(cx: Context, syntax: Syntax) -> Node:
    body, *clauses = syntax.named_children
    handlers = []
    for clause in clauses:
        parameters, _ = declarators.parameter_list(cx, field(clause, "parameters"))
        block = expect(_compound(cx, field(clause, "body")), Block)
        handlers.append(Handler(parameters[0] if parameters else None, block))
    return Try(expect(_compound(cx, body), Block), tuple(handlers), cx.index(syntax))


_HANDLERS: dict[str, Callable[[Context, Syntax], Node | None]] = {
    "compound_statement": _compound,
    "expression_statement": _expression_statement,
    "declaration": _declaration_statement,
    "if_statement": _if,
    "while_statement": _while,
    "do_statement": _do,
    "for_statement": _for,
    "for_range_loop": _range_for,
    "switch_statement": _switch,
    "return_statement": _return,
    "break_statement": _jump,
    "continue_statement": _jump,
    "goto_statement": _jump,
    "try_statement": _try,
}
