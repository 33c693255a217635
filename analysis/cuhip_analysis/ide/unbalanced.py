"""Brackets among tokens that may be half-typed."""

from collections.abc import Sequence

from cuhip_analysis.syntax.vocabulary import CONTROL

CLOSERS = {"(": ")", "[": "]", "{": "}"}
_BEFORE_BLOCKS = frozenset((")", "]", "{", "}", ";", ":", "else", "do", "try", "mutable", "const", "noexcept"))
_OPENERS = {")": "(", "]": "[", "}": "{", ">": "<"}


def opener_of(tokens: Sequence[str], closer: int) -> int:
    """-1 if the bracket has no match."""
    closing, depth = tokens[closer], 0
    for index in range(closer, -1, -1):
        depth += (tokens[index] == closing) - (tokens[index] == _OPENERS[closing])
        if not depth:
            return index
    return -1


def template_opener(tokens: Sequence[str], closer: int) -> int:
    """-1 if the `>` is a comparison."""
    depth, index = 0, closer
    while index >= 0 and (token := tokens[index]) not in (";", "{", "}", "(", "[", "&&", "||", "<<<"):
        if token in (")", "]"):
            index = opener_of(tokens, index)
        depth += {">": 1, ">>": 2, "<": -1}.get(token, 0)
        if not depth:
            return index
        index -= 1
    return -1


def open_brackets(tokens: Sequence[str]) -> list[int]:
    """The indexes of those that are not closed, outermost first. A `;` or `}` abandons what was left open."""
    stack: list[int] = []
    for index, token in enumerate(tokens):
        if token in CLOSERS:
            stack.append(index)
        elif token in (")", "]"):
            if stack and CLOSERS[tokens[stack[-1]]] == token:
                stack.pop()
        elif token in (";", "}"):
            while stack and tokens[stack[-1]] != "{" and not (token == ";" and is_control(tokens, stack[-1])):
                stack.pop()
            if token == "}" and stack:
                stack.pop()
    return stack


def is_control(tokens: Sequence[str], opener: int) -> bool:
    return opener > 0 and tokens[opener] == "(" and (tokens[opener - 1] in CONTROL or tokens[opener - 1] == "constexpr")


def is_block(tokens: Sequence[str], opener: int) -> bool:
    if tokens[opener] != "{":
        return False
    return not opener or tokens[opener - 1] in _BEFORE_BLOCKS or "->" in tokens[max(opener - 3, 0) : opener]
