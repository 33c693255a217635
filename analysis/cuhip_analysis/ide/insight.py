"""A view of an analysed unit by place: the functions and calls that are written somewhere, on each side."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from cuhip_analysis.compilation import Compilation
from cuhip_analysis.ide.occurrences import braces
from cuhip_analysis.ide.reach import Reach
from cuhip_analysis.reporting import span_of
from cuhip_analysis.semantics import bodies, survey
from cuhip_analysis.semantics.entities import Function, Place, Storage, Variable
from cuhip_analysis.semantics.facts import Call, FunctionDeclared, Record, VariableDeclared, Via
from cuhip_analysis.semantics.model import Subject
from cuhip_analysis.source import BOTH_SIDES, Position, Side, Span
from cuhip_analysis.spaces import linkage
from cuhip_analysis.spaces.targets import Target, belongs_to
from cuhip_analysis.syntax.chunks import Chunk, Fragment, TokenAt
from cuhip_analysis.unit import Unit

_T = TypeVar("_T")

UNWRITTEN = (Via.VTABLE, Via.CLEANUP)
"""References that make a function needed, though nothing at their place calls it."""


class Declared(NamedTuple):
    """One declaration of a function."""

    span: Span
    fact: FunctionDeclared

    @property
    def function(self) -> Function:
        return self.fact.function

    @property
    def is_definition(self) -> bool:
        node = self.fact.declaration.node
        return node.body is not None or "default" in node.specifiers


def name_place(fact: FunctionDeclared) -> Place:
    node, site = fact.declaration
    return site.place(node.name.last.at)


def fragment_of(token: TokenAt) -> Fragment:
    body = None if token.brace is None else token.chunk.body(token.brace, token.side)
    return body or token.chunk.head


class Insight:
    """Of one compiler's compilation. It resolves what the analysis has not reached yet, and only that."""

    def __init__(self, compilation: Compilation) -> None:
        self.compilation = compilation
        self.translation = compilation.translation
        self.dialect = compilation.dialect
        self.reach = {side: Reach(compilation.passes[side].graph) for side in BOTH_SIDES}
        self._memo: dict[object, Any] = {}

    def remember(self, key: object, compute: Callable[[], _T]) -> _T:
        """Keeps a result until the unit changes."""
        if key not in self._memo:
            self._memo[key] = compute()
        result: _T = self._memo[key]
        return result

    def head_record(self, chunk: Chunk, side: Side) -> Record | None:
        model = self.reach[side].graph.model
        return survey.record(model, chunk) if side in chunk.sides and model.side in chunk.sides else None

    def instantiations(self, function: Function, side: Side) -> list[Function]:
        """Of a template, those that use its own definition."""
        versions = self.reach[side].versions(function.node) if linkage.is_pattern(function) else ()
        return [each for each in versions if not (linkage.is_pattern(each) or each.is_specialized)]

    def code_in(self, chunk: Chunk, side: Side, braces: Collection[int | None]) -> dict[Subject, Record]:
        """The chunk, its initialisers, and the bodies at those braces with their instantiations and lambdas."""
        head = self.head_record(chunk, side)
        if head is None:
            return {}
        found: dict[Subject, Record] = {chunk: head}
        for fact in head.facts:
            if type(fact) is FunctionDeclared and type(body := fact.declaration.node.body) is int and body in braces:
                self._add_code_of(fact.function, side, found)
            elif type(fact) is VariableDeclared and fact.variable.storage is Storage.GLOBAL:
                found[fact.variable] = survey.initializer_record(fact.variable, side)
                self._add_nested(found[fact.variable], side, found)
        return found

    def _add_code_of(self, function: Function, side: Side, found: dict[Subject, Record]) -> None:
        for version in () if function in found else (function, *self.instantiations(function, side)):
            found[version] = bodies.record(version, side)
            self._add_nested(found[version], side, found)

    def _add_nested(self, record: Record, side: Side, found: dict[Subject, Record]) -> None:
        for fact in record.facts:
            if type(fact) is FunctionDeclared and fact.declaration.node.body is not None:
                self._add_code_of(fact.function, side, found)

    def is_compiled(self, subject: Subject | None, side: Side) -> bool:
        """Whether that side could make code of it. Each side also reads the code of the other."""
        if isinstance(subject, Function):
            target = self.dialect.target(subject)
            return target in (Target.UNKNOWN, Target.CONFLICT) or belongs_to(target, side)
        return not isinstance(subject, Variable) or bool(self.dialect.memory_space(subject)) is (side is Side.DEVICE)

    def facts_at(self, token: TokenAt) -> Sequence[Call | FunctionDeclared]:
        """The calls and declarations whose place ends with the token, in any instantiation."""
        key = ("facts", token.chunk, token.brace, token.side)
        return self.remember(key, lambda: self._index(token)).get((fragment_of(token), token.token), ())

    def _index(self, token: TokenAt) -> dict[tuple[Fragment, int], list[Call | FunctionDeclared]]:
        index: dict[tuple[Fragment, int], list[Call | FunctionDeclared]] = {}
        for record in self.code_in(token.chunk, token.side, (token.brace,)).values():
            is_compiled = self.is_compiled(record.owner, token.side)
            for fact in record.facts:
                if type(fact) is FunctionDeclared or (type(fact) is Call and is_compiled):
                    place = fact.place if isinstance(fact, Call) else name_place(fact)
                    index.setdefault((place.fragment, place.last), []).append(fact)
        return index

    def declared_at(self, path: str, position: Position) -> FunctionDeclared | None:
        facts = (fact for token in self.translation.tokens_at(path, position) for fact in self.facts_at(token))
        return next((fact for fact in facts if type(fact) is FunctionDeclared), None)

    def declared_in(self, chunk: Chunk, side: Side) -> list[FunctionDeclared]:
        """As written: a template stands for its instantiations, and so does a lambda inside it."""
        head = self.head_record(chunk, side)
        return self.remember(("declared", chunk, side), lambda: list(self._declared(head, side)) if head else [])

    def _declared(self, record: Record, side: Side) -> Iterator[FunctionDeclared]:
        for fact in record.facts:
            if type(fact) is FunctionDeclared:
                yield fact
                if fact.declaration.node.body is not None:
                    yield from self._declared(bodies.record(fact.function, side), side)
            elif type(fact) is VariableDeclared and type(record.owner) not in (Function, Variable):
                yield from self._declared(survey.initializer_record(fact.variable, side), side)

    def declarations(self, path: str) -> list[Declared]:
        """Every function declaration that either side sees in a file, in order."""
        return self.remember(("declarations", path), lambda: self._declarations(path))

    def _declarations(self, path: str) -> list[Declared]:
        facts = dict.fromkeys(
            fact
            for chunk in self.translation.chunks_in(path)
            for side in reversed(chunk.sides)
            for fact in self.declared_in(chunk, side)
        )
        found: dict[tuple[Span, str], Declared] = {}
        for fact in facts:
            span = span_of(name_place(fact))
            if span.path == path:
                found.setdefault((span, fact.function.name), Declared(span, fact))
        return sorted(found.values(), key=lambda each: each.span)

    def fragments(self, path: str) -> list[Fragment]:
        """The heads and bodies of a file, as either side sees them."""
        found: dict[Fragment | None, None] = {}
        for chunk in self.translation.chunks_in(path):
            found[chunk.head] = None
            found.update((chunk.body(brace, side), None) for brace in braces(chunk) for side in chunk.sides)
        return list(filter(None, found))

    def counterpart(self, function: Function, side: Side) -> Function | None:
        """What that side makes of the same text. None if its preprocessor leaves the text out."""
        chunk = function.site.chunk
        if side in chunk.sides and function.site.model is self.reach[side].graph.model:
            is_in_head = function.site.fragment is chunk.head
            if is_in_head or self.reach[side].versions(function.node):
                return function
        span = span_of(function.place)
        chunks = [chunk] if side in chunk.sides else [c for n in chunk.names for c in self.translation.declaring(n)]
        for fact in (fact for each in chunks for fact in self.declared_in(each, side)):
            if fact.function.name == function.name and span_of(fact.function.place) == span:
                return fact.function
        return None


_kept: WeakKeyDictionary[Unit, tuple[object, list[Insight]]] = WeakKeyDictionary()


def insights(unit: Unit) -> list[Insight]:
    """One for each compiler that may build the unit. They last until it changes or advances."""
    state = unit.reports()
    if unit not in _kept or _kept[unit][0] is not state:
        _kept[unit] = state, [Insight(each) for each in unit.compilations]
    return _kept[unit][1]
