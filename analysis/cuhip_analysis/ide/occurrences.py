"""What each identifier declares or refers to, on each side. Worked out for one head or body at a time, and kept."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, IntEnum, auto
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from cuhip_analysis import stubs
from cuhip_analysis.compilation import Compilation
from cuhip_analysis.ide import guesses
from cuhip_analysis.ide.interruption import checkpoint
from cuhip_analysis.ide.reading import ACCESSORS, Definition, Reader, watching
from cuhip_analysis.ide.symbols import Symbol, own_place, span_of
from cuhip_analysis.semantics.entities import Class, Function, Place
from cuhip_analysis.semantics.facts import Call
from cuhip_analysis.semantics.model import Model
from cuhip_analysis.semantics.types import DEPENDENT
from cuhip_analysis.source import BOTH_SIDES, Position, Side, Span
from cuhip_analysis.syntax import nodes
from cuhip_analysis.syntax.chunks import Chunk, Fragment
from cuhip_analysis.syntax.file_view import word_at

MAX_INSTANTIATIONS = 3
"""How many are consulted for the names that a template leaves open."""


class Role(Enum):
    REFERENCE = auto()
    DECLARATION = auto()
    DEFINITION = auto()


class Basis(IntEnum):
    """How a meaning was found, the surest first."""

    RESOLVED = 0
    EVERY_INSTANTIATION = 1
    SOME_INSTANTIATIONS = 2
    GUESSED = 3


class Occurrence(NamedTuple):
    place: Place
    symbols: tuple[Symbol, ...]
    """Several where overloads or instantiations leave a choice. Locals and lambdas are copies of the checker's."""
    role: Role
    basis: Basis
    sides: tuple[Side, ...]
    calls: tuple[Call, ...] = ()
    """Those made at this token, implicit ones included."""

    @property
    def span(self) -> Span:
        return span_of(self.place)

    @property
    def name(self) -> str:
        return self.place.fragment.tokens[self.place.first]


def at(compilation: Compilation, path: str, position: Position) -> list[Occurrence]:
    """For the identifier that touches the position: one for each side, and macro argument use, that differs."""
    view = compilation.translation.view(path)
    word = word_at(view.file, view.file.offset(position)) if view else None
    if view is None or word is None:
        return []
    found = []
    for chunk, brace, side, token in compilation.translation.tokens_at(path, view.file.position(word[0])):
        part = reading(compilation, chunk, brace, side)
        if part and (occurrence := part.occurrence(token, compilation)):
            found.append(occurrence._replace(sides=(side,)))
    return _merged(found)


def in_file(compilation: Compilation, path: str, name: str | None = None) -> list[tuple[Span, Occurrence]]:
    """The identifiers that are spelled in the file, or only those of one name, in order."""
    view = compilation.translation.view(path)
    lines = view.file.text.split("\n") if view else []
    found = []
    for chunk in compilation.translation.chunks_in(path):
        for occurrence in in_chunk(compilation, chunk, name):
            span = occurrence.span
            if span.path == path and lines[span.start.line][span.start.column : span.end.column] == occurrence.name:
                found.append((span, occurrence))
    return sorted(found, key=lambda each: each[0])


def in_chunk(compilation: Compilation, chunk: Chunk, name: str | None = None) -> Iterator[Occurrence]:
    """Also those that macros produce, whose span is the macro's invocation."""
    for brace in (None, *braces(chunk)):
        checkpoint()
        parts: dict[Reading, tuple[Side, ...]] = {}
        for side in chunk.sides:
            fragment = chunk.head if brace is None else chunk.body(brace, side)
            is_wanted = fragment is not None and (name is None or name in fragment.tokens)
            if is_wanted and (part := reading(compilation, chunk, brace, side)):
                parts[part] = (*parts.get(part, ()), side)
        found = [
            each if sides == BOTH_SIDES else each._replace(sides=sides)
            for part, sides in parts.items()
            for each in part.occurrences(compilation, name)
        ]
        yield from _merged(found) if len(parts) > 1 else found


def braces(chunk: Chunk) -> list[int]:
    """The indexes, in its head, that stand for function bodies."""
    side = chunk.sides[0]
    return [index for index, token in enumerate(chunk.head.tokens) if token == "{" and chunk.body(index, side)]


def _merged(occurrences: Iterable[Occurrence]) -> list[Occurrence]:
    """Where the sides agree, the device's entities stand for both."""
    merged: dict[object, Occurrence] = {}
    everything = list(occurrences)
    # Indexes are far cheaper to compare than spans, and mean the same while the sides share their tokens.
    locate = _itself if all(each.place.fragment is everything[0].place.fragment for each in everything) else span_of
    for each in everything:
        symbols = (*each.symbols, *(callee for call in each.calls for callee in call.callees))
        key = (locate(each.place), each.name, *(_identity(symbol, locate) for symbol in symbols))
        twin = merged.get(key)
        merged[key] = each if twin is None or twin.sides == each.sides else each._replace(sides=BOTH_SIDES)
    return list(merged.values())


def _itself(place: Place) -> object:
    return place


def _identity(symbol: Symbol, locate: Callable[[Place], object]) -> object:
    place = own_place(symbol)
    return locate(place) if place else getattr(symbol, "path", None)


def reading(compilation: Compilation, chunk: Chunk, brace: int | None, side: Side) -> Reading | None:
    """Of the chunk's head, or of one of its bodies. None if that side has no such thing."""
    model = compilation.passes[side].graph.model
    fragment = chunk.head if brace is None else chunk.body(brace, side)
    if fragment is None or side not in chunk.sides:
        return None
    shelf = _shelf(model, chunk)
    found = shelf.get((brace, side))
    if found is not None and found.fragment is fragment and found.is_current:
        return found
    head = None if brace is None else reading(compilation, chunk, None, side)
    definition = head.reader.definitions.get(brace) if head and brace is not None else None
    if brace is not None and definition is None:
        return None
    choices = model.side_choices
    found = shelf[brace, side] = Reading(model, chunk, fragment, side, definition, head)
    if model.side_choices == choices and (brace is None or all(chunk.body(brace, s) is fragment for s in chunk.sides)):
        shelf.update({(brace, each): found for each in chunk.sides})
    return found


_Shelf = dict[tuple[int | None, Side], "Reading"]


def _shelf(model: Model, chunk: Chunk) -> _Shelf:
    path = chunk.head.path
    shelves: dict[Chunk, _Shelf] = model.memo.setdefault((Reading, path), {})
    if chunk not in shelves:
        if shelves and not stubs.is_stub(path):
            for removed in shelves.keys() - set(model.translation.chunks_in(path)):
                del shelves[removed]
        shelves[chunk] = {}
    return shelves[chunk]


class Reading:
    """The meanings of the names in one fragment."""

    def __init__(
        self,
        model: Model,
        chunk: Chunk,
        fragment: Fragment,
        side: Side,
        definition: Definition | None,
        head: Reading | None,
    ) -> None:
        self.fragment = fragment
        self._model = model
        self._side = side
        self._definition = definition
        self._head = head
        self._names: set[str] = set()
        self._body: nodes.Body | None = None
        self._consulted: list[Function] | None = None
        self._tables: dict[str, object] = {}
        self.reader = Reader(model, fragment, side, self._names)
        if definition is None:
            self.reader.read_head(chunk)
        else:
            brace = definition.declaration.node.body
            assert isinstance(brace, int)
            self._body = model.trees.body(chunk, brace, fragment)
            self.reader.read_body(definition, self._body)
        self._found = self._resolved = _occurrences(self.reader, Basis.RESOLVED)
        self._note_dependencies()

    def _note_dependencies(self) -> None:
        """The model replaces a name's tables when an edit touches its declarations."""
        self._tables = {name: self._model.tables(name) for name in self._names}

    @property
    def is_current(self) -> bool:
        tables = self._model.by_name
        return all(tables.get(name) is known for name, known in self._tables.items()) and (
            self._head is None or self._head.is_current
        )

    def occurrence(self, token: int, compilation: Compilation) -> Occurrence | None:
        if self._is_open(token):
            self._settle(compilation)
        return self._found.get(token)

    def occurrences(self, compilation: Compilation, name: str | None = None) -> list[Occurrence]:
        if name is None:
            self._settle(compilation)
            return list(self._found.values())
        named = (index for index, token in enumerate(self.fragment.tokens) if token == name)
        return [found for index in named if (found := self.occurrence(index, compilation))]

    def _is_open(self, token: int) -> bool:
        return token not in self._resolved or len(self._resolved[token].symbols) > 1

    @cached_property
    def _open_names(self) -> list[int]:
        tokens = self.fragment.tokens
        found = [index for index, token in enumerate(tokens) if guesses.is_name(token) and self._is_open(index)]
        if not found:
            self.reader.contexts.clear()
        return found

    def _settle(self, compilation: Compilation) -> None:
        """Tries the slower means on the open names, and again whenever the unit's instantiations have changed."""
        if not self._open_names:
            return
        instances = list(islice(self._instantiations(compilation), MAX_INSTANTIATIONS + 1))
        consulted = [each.function for each in instances]
        if consulted != self._consulted:
            self._consulted = consulted
            self._found = self._resolved | self._from_instantiations(instances)
            with watching(self._model, self._names):
                self._guess([index for index in self._open_names if index not in self._found])
            self._note_dependencies()

    def _instantiations(self, compilation: Compilation) -> Iterator[Definition]:
        if self._definition is None:
            return
        function, (written, site), parameters = self._definition
        existing = compilation.passes[self._side].graph.existing
        for subject in existing if function.flags & DEPENDENT else dict.fromkeys(function.instances.values()):
            if type(subject) is Function and subject.name == function.name and subject in existing:
                is_concrete = not subject.template_parameters and not subject.flags & DEPENDENT
                for each in subject.declarations if is_concrete else ():
                    if each.node is written and each.site.chunk is site.chunk:
                        yield Definition(subject, each, parameters)

    def _from_instantiations(self, instances: list[Definition]) -> dict[int, Occurrence]:
        basis = Basis.SOME_INSTANTIATIONS if len(instances) > MAX_INSTANTIATIONS else Basis.EVERY_INSTANTIATION
        learnt: dict[int, Occurrence] = {}
        for instance in instances[:MAX_INSTANTIATIONS]:
            assert self._body is not None
            reader = Reader(self._model, self.fragment, self._side, self._names)
            reader.read_body(instance, self._body)
            found = _occurrences(reader, basis)
            for index in filter(found.__contains__, self._open_names):
                earlier = learnt.setdefault(index, found[index])
                distinct = {own_place(each): each for each in (*found[index].symbols, *earlier.symbols)}
                learnt[index] = earlier._replace(symbols=tuple(distinct.values()))
        return learnt

    def _guess(self, pending: list[int]) -> None:
        tokens, reader = self.fragment.tokens, self.reader
        meanings = {index: each.symbols for index, each in self._found.items()}
        parameters = self._definition.parameters if self._definition else {}
        for index in pending:
            if tokens[index] in parameters and tokens[index - 1] not in ACCESSORS:
                symbols: tuple[Symbol, ...] = (parameters[tokens[index]],)
                self._found[index] = _occurrence(reader, index, symbols, Basis.RESOLVED)
            elif index not in reader.declared and (symbols := guesses.guess(tokens, index, meanings, reader.contexts)):
                meanings[index] = symbols
                is_destructor = tokens[index - 1] == "~" and type(symbols[0]) is Class
                basis = Basis.RESOLVED if is_destructor else Basis.GUESSED
                self._found[index] = _occurrence(reader, index, symbols, basis)


def _occurrences(reader: Reader, basis: Basis) -> dict[int, Occurrence]:
    tokens, meanings = reader.fragment.tokens, dict(reader.meanings)
    for index, calls in reader.calls.items():
        named = [callee for call in calls for callee in call.callees if callee.name == tokens[index]]
        if named and not named[0].is_constructor:
            meanings[index] = tuple(dict.fromkeys(named))
    return {
        index: _occurrence(reader, index, symbols, basis)
        for index, symbols in meanings.items()
        if tokens[index].isidentifier() or tokens[index] == "~"
    }


def _occurrence(reader: Reader, index: int, symbols: tuple[Symbol, ...], basis: Basis) -> Occurrence:
    place = Place(reader.fragment, index, index)
    is_defined = reader.declared.get(index)
    if is_defined is None and own_place(symbols[0]) == place:
        is_defined, basis = True, Basis.RESOLVED
    role = Role.REFERENCE if is_defined is None else Role.DEFINITION if is_defined else Role.DECLARATION
    return Occurrence(place, symbols, role, basis, BOTH_SIDES, tuple(reader.calls.get(index, ())))
