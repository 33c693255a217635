"""Cuts one side's tokens of a piece into declarations, and the function bodies out of each."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from cuhip_analysis.preprocess.lexer import BLANK_LINE, HOLE, Tokens
from cuhip_analysis.preprocess.limits import MAX_NESTING
from cuhip_analysis.preprocess.reader import Reader
from cuhip_analysis.syntax.chunks import NamespacePath
from cuhip_analysis.syntax.split.declarations import Declaration, listed_names
from cuhip_analysis.syntax.split.scopes import opening_at


class Skimmed(NamedTuple):
    namespace: NamespacePath
    tokens: Tokens
    declaration: Declaration


class Cut(NamedTuple):
    head: Tokens
    bodies: dict[int, Tokens]
    """By the index of their `{` in the head. Their holes are still unread."""


class Cutter:
    def __init__(self, reader: Reader) -> None:
        self.namespaces: dict[NamespacePath, bool] = {}
        self._reader = reader

    def skim(self, tokens: Tokens, namespace: NamespacePath) -> Iterator[Skimmed]:
        """The declarations, through any namespaces that macros open. Class bodies stay unread."""
        scopes, index = [namespace], 0
        while index < len(tokens.texts):
            if tokens.texts[index] in (";", "}"):
                if tokens.texts[index] == "}" and len(scopes) > 1:
                    scopes.pop()
                index += 1
            elif opening := opening_at(tokens.texts, index):
                scopes.append(opening.enter(scopes[-1], self.namespaces))
                index = opening.brace + 1
                if tokens.texts[index : index + 1] == [HOLE]:
                    rest = tokens.slice(index + 1, len(tokens.texts))
                    tokens, index = self._reader.fill(tokens.slice(index, index + 1), holes=True), 0
                    tokens.extend(rest)
            else:
                declaration = self._declaration(tokens, index)
                if declaration.listed:
                    inside = self._reader.fill(tokens.slice(*declaration.listed)).texts
                    declaration.names |= listed_names(inside, is_enumeration=declaration.members is None)
                yield Skimmed(scopes[-1], tokens, declaration)
                index = declaration.stop

    def cut(self, skimmed: Skimmed) -> Cut:
        cut = Cut(Tokens.empty(), {})
        self._copy(skimmed.tokens, skimmed.declaration, cut, 0)
        return cut

    def _declaration(self, tokens: Tokens, start: int) -> Declaration:
        return Declaration(tokens.texts, start, partial(self._gap, tokens))

    def _gap(self, tokens: Tokens, index: int) -> int:
        between = self._reader.text_between(tokens.ends[index - 1], tokens.starts[index])
        if "\n" not in between or "#" in between:
            return 0
        return 2 if BLANK_LINE.search(between) else 1

    def _copy(self, tokens: Tokens, declaration: Declaration, cut: Cut, depth: int) -> None:
        head, position = cut.head, declaration.start
        if declaration.members and depth < MAX_NESTING:
            opener, after = declaration.members
            head.extend(self._reader.fill(tokens.slice(position, opener + 1)))
            position = after - (tokens.texts[after - 1] == "}")
            self._copy_members(self._reader.fill(tokens.slice(opener + 1, position), holes=True), cut, depth + 1)
        first, stop = declaration.body or (declaration.stop, declaration.stop)
        head.extend(self._reader.fill(tokens.slice(position, first)))
        if declaration.body:
            cut.bodies[len(head.texts)] = tokens.slice(first, stop)
            head.append("{", tokens.starts[first], tokens.ends[first])
            head.append("}", tokens.starts[stop - 1], tokens.ends[stop - 1])

    def _copy_members(self, members: Tokens, cut: Cut, depth: int) -> None:
        if "{" not in members.texts:
            cut.head.extend(members)
            return
        index = 0
        while index < len(members.texts):
            member = self._declaration(members, index)
            self._copy(members, member, cut, depth)
            index = member.stop
