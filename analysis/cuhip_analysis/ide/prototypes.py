"""A declaration's tokens, written out on one line."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cuhip_analysis.ide import excerpts
from cuhip_analysis.preprocess.lexer import skip_group
from cuhip_analysis.syntax import nodes
from cuhip_analysis.syntax.vocabulary import ATTRIBUTE_LISTS

_WITH_OPERAND = ATTRIBUTE_LISTS | {"__launch_bounds__"}
_UNINFORMATIVE = frozenset(("extern", '"C"', "static", "inline", "__inline__", "__forceinline__"))
_NESTING = {"(": 1, "[": 1, "{": 1, "<": 1, ")": -1, "]": -1, "}": -1, ">": -1, ">>": -2}


class Prototype(NamedTuple):
    opening: str
    parameters: Sequence[str]
    closing: str = ")"

    @property
    def label(self) -> str:
        return self.opening + ", ".join(self.parameters) + self.closing

    def parameter_for(self, argument: int) -> int:
        is_open = bool(self.parameters) and "..." in self.parameters[-1]
        return min(argument, len(self.parameters) - 1) if is_open else argument

    @property
    def parameter_bounds(self) -> Iterator[tuple[int, int]]:
        start = len(self.opening)
        for parameter in self.parameters:
            yield start, start + len(parameter)
            start += len(parameter) + len(", ")


def prototype(node: nodes.FunctionDeclaration, tokens: Sequence[str]) -> Prototype:
    at = node.name.last.at
    after_name = at + 3 if list(tokens[at : at + 3]) == ["operator", "(", ")"] else at
    opener = next((index for index in range(after_name, len(tokens)) if tokens[index] == "("), len(tokens))
    inside = tokens[opener + 1 : skip_group(list(tokens), opener, ")") - 1] if opener < len(tokens) else ()
    parameters = [spelled(each) for each in _split(inside) if each and each != ["void"]]
    return Prototype(spelled(tokens[node.start : opener]) + "(", parameters, ") const" if node.type.const else ")")


def _split(tokens: Sequence[str]) -> list[list[str]]:
    groups: list[list[str]] = [[]]
    depth = 0
    for token in tokens:
        depth = max(depth + _NESTING.get(token, 0), 0)
        if token == "," and not depth:
            groups.append([])
        else:
            groups[-1].append(token)
    return groups


def spelled(tokens: Sequence[str]) -> str:
    """Without the specifiers and attributes that do not matter to a caller."""
    kept, index, listed = [], 0, list(tokens)
    while index < len(listed):
        token, index = listed[index], index + 1
        if token in _WITH_OPERAND and index < len(listed):
            index = skip_group(listed, index, ")")
        elif token not in _UNINFORMATIVE:
            kept.append(token)
    return excerpts.joined(kept)
