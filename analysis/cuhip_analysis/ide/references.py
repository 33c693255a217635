"""Every mention of a symbol or macro: in one file for highlights, in the workspace for references and renaming."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from enum import Enum
from itertools import chain
from time import monotonic
from typing import NamedTuple

from cuhip_analysis import stubs
from cuhip_analysis.compilation import Compilation
from cuhip_analysis.ide import linking, occurrences
from cuhip_analysis.ide.index import Index, analyse_until
from cuhip_analysis.ide.occurrences import Basis, Occurrence, Role
from cuhip_analysis.ide.outline import Kind, outline
from cuhip_analysis.ide.symbols import Symbol, TemplateParameter, sites, span_of
from cuhip_analysis.preprocess.source_file import INCLUDING, SourceFile
from cuhip_analysis.project import kinds
from cuhip_analysis.project.planning import Plan
from cuhip_analysis.semantics import classes, invocation
from cuhip_analysis.semantics.entities import Class, Function, Namespace, Storage, Variable
from cuhip_analysis.semantics.types import UNKNOWN
from cuhip_analysis.source import Position, Span
from cuhip_analysis.syntax.chunks import Chunk
from cuhip_analysis.syntax.file_view import FileView, defines_macro, directive_at, follows_object, word_at
from cuhip_analysis.syntax.vocabulary import ASSIGNMENTS
from cuhip_analysis.unit import Unit

REFERENCE_SECONDS = 3.0
"""How long a search for references may spend on units that are not open."""
_WRITES = ASSIGNMENTS | {"++", "--"}


class Doubt(Enum):
    """Why a mention of the name may or may not be the target's."""

    SKIPPED = "is in code that neither side compiles"
    IN_MACRO = "is in the definition of a macro, or another directive"
    PRODUCED = "comes from a macro"
    UNRESOLVED = "could not be resolved"
    AMBIGUOUS = "can also mean something else, depending on the side or the instantiation"
    UNSEARCHED = "was not reached within the time limit"


class Mention(NamedTuple):
    span: Span
    is_declaration: bool = False
    is_write: bool = False
    doubt: Doubt | None = None
    is_likely: bool = True
    """Whether it is worth showing as a reference."""


class Target(NamedTuple):
    name: str
    span: Span
    """Where it was asked about."""
    symbols: tuple[Symbol, ...]
    """Empty for a macro."""
    identity: frozenset[object]
    """The spans of its declarations, which are the same in every unit. For a namespace, its path."""
    chunks: tuple[Chunk, ...] = ()
    """For a local, those that can see it."""

    @property
    def declarations(self) -> list[Span]:
        return sorted(each for each in self.identity if isinstance(each, Span))


class References(NamedTuple):
    spans: list[Span]
    unsearched_files: int


def target_at(compilation: Compilation, path: str, position: Position) -> Target | None:
    view = compilation.translation.view(path)
    word = word_at(view.file, view.file.offset(position)) if view else None
    if view is None or word is None:
        return None
    name, span = view.file.text[slice(*word)], view.file.span(*word)
    if macros := view.macros_at(position):
        return Target(name, span, (), frozenset(use.definition for use in macros))
    found = occurrences.at(compilation, path, position)
    symbols = tuple(dict.fromkeys(symbol for each in found for symbol in each.symbols))
    if not symbols:
        return None
    tokens = compilation.translation.tokens_at(path, span.start) if all(map(_is_local, symbols)) else ()
    identity = frozenset(key for symbol in symbols for key in identity_of(symbol))
    return Target(name, span, symbols, identity, _twins(compilation, path, [token.chunk for token in tokens]))


def _twins(compilation: Compilation, path: str, chunks: list[Chunk]) -> tuple[Chunk, ...]:
    """A declaration that the sides read differently is two chunks."""
    if all(len(chunk.sides) > 1 for chunk in chunks):
        return tuple(dict.fromkeys(chunks))
    return tuple(chunk for chunk in compilation.translation.chunks_in(path) if len(chunk.sides) == 1)


def _is_local(symbol: Symbol) -> bool:
    if isinstance(symbol, Variable):
        return symbol.storage in (Storage.AUTOMATIC, Storage.STATIC_LOCAL)
    return isinstance(symbol, TemplateParameter)


def identity_of(symbol: Symbol) -> set[object]:
    """A class shares its name with its constructors and specialisations, and a function with its overriders."""
    if isinstance(symbol, Namespace):
        return {symbol.path}
    if isinstance(symbol, Class) and symbol.template is not None:
        return identity_of(symbol.template)
    if isinstance(symbol, Function) and symbol.owner and (symbol.is_constructor or symbol.is_destructor):
        return identity_of(symbol.owner)
    own: set[object] = {span_of(site.place) for site in sites(symbol)}
    return own.union(*map(identity_of, invocation.overridden(symbol))) if isinstance(symbol, Function) else own


def highlights(compilation: Compilation, path: str, position: Position) -> list[Mention]:
    target = target_at(compilation, path, position)
    mentions = _in_file(target, compilation, path) if target else ()
    return [each for each in mentions if each.is_likely and each.doubt is not Doubt.PRODUCED]


def references(
    compilation: Compilation, path: str, position: Position, index: Index, *, with_declarations: bool
) -> References:
    target = target_at(compilation, path, position)
    mentions = list(Search(target, compilation, index, REFERENCE_SECONDS).likely_mentions()) if target else []
    spans = {each.span for each in mentions if each.is_likely and (with_declarations or not each.is_declaration)}
    return References(sorted(spans), len({each.span.path for each in mentions if each.doubt is Doubt.UNSEARCHED}))


def words_in(file: SourceFile, name: str, start: int = 0, end: int | None = None) -> Iterator[int]:
    """The offsets of an identifier, outside comments, literals and header names."""
    masked = file.masked
    for found in re.compile(rf"{re.escape(name)}\b").finditer(masked, start, len(masked) if end is None else end):
        at = found.start()
        if at and (masked[at - 1].isalnum() or masked[at - 1] == "_"):
            continue
        directive = directive_at(file, at)
        if directive is None or not (
            file.directives[directive].kind in INCLUDING and "<" in masked[file.starts[directive] : at]
        ):
            yield at


def enclosing_declaration(file: SourceFile, offset: int) -> tuple[int, int]:
    """The bounds of the innermost function or class around the offset, or else of the file."""
    around = [each for each in outline(file) if each.start <= offset < each.end and each.kind is not Kind.NAMESPACE]
    return (around[-1].start, around[-1].end) if around else (0, len(file.text))


def _in_file(target: Target, compilation: Compilation, path: str) -> list[Mention]:
    view = compilation.translation.view(path)
    if view is None:
        return []
    return list(_of_symbol(target, compilation, view) if target.symbols else _of_macro(target, view))


def _of_macro(target: Target, view: FileView) -> Iterator[Mention]:
    """Conditionals choose among the definitions of one name, so they all count as one macro."""
    file, length = view.file, len(target.name)
    for at in words_in(file, target.name):
        if view.is_macro_name(at, at + length) or not (view.sides_at(at) or view.is_macro_parameter(at, at + length)):
            yield Mention(file.span(at, at + length), defines_macro(file, at))


def _of_symbol(target: Target, compilation: Compilation, view: FileView) -> Iterator[Mention]:
    file, name = view.file, target.name
    by_span: dict[Span, list[Occurrence]] = {}
    for chunk in target.chunks or compilation.translation.chunks_in(file.path):
        for each in occurrences.in_chunk(compilation, chunk, name):
            by_span.setdefault(each.span, []).append(each)
    verdicts: dict[Symbol, bool] = {}

    def is_target(symbol: Symbol) -> bool:
        if symbol not in verdicts:
            is_other_scope = _is_local(symbol) and not target.chunks
            verdicts[symbol] = not is_other_scope and not target.identity.isdisjoint(identity_of(symbol))
        return verdicts[symbol]

    bounds = enclosing_declaration(file, file.offset(target.declarations[0].start)) if target.chunks else ()
    spelled = {file.span(at, at + len(name)): at for at in words_in(file, name)}
    in_scope = {span: at for span, at in spelled.items() if not bounds or bounds[0] <= at < bounds[1]}
    for span, group in by_span.items():
        matches = [is_target(symbol) for each in group for symbol in each.symbols]
        is_sure = all(each.basis <= Basis.EVERY_INSTANTIATION for each in group)
        if any(matches):
            doubt = Doubt.AMBIGUOUS if not all(matches) else None if is_sure else Doubt.UNRESOLVED
            is_declaration = any(each.role is not Role.REFERENCE for each in group)
            doubt = doubt if span in spelled else Doubt.PRODUCED
            yield Mention(span, is_declaration, is_declaration or _is_written(group[0]), doubt)
        elif span in in_scope and (not is_sure or _may_override(group[0], target)):
            yield Mention(span, doubt=Doubt.UNRESOLVED, is_likely=False)
    for span, at in in_scope.items():
        if span not in by_span and (doubt := _doubt_at(target, view, at)):
            yield Mention(span, doubt=doubt, is_likely=False)


def _may_override(occurrence: Occurrence, target: Target) -> bool:
    """A class template's bases are not known until it is instantiated."""
    function = occurrence.symbols[0]
    if not isinstance(function, Function) or function.owner is None or UNKNOWN not in classes.ancestors(function.owner):
        return False
    return any(isinstance(each, Function) and invocation.is_virtual(each) for each in target.symbols)


def _is_written(occurrence: Occurrence) -> bool:
    tokens, at = occurrence.place.fragment.tokens, occurrence.place.first
    before, after = tokens[at - 1] if at else "", "".join(tokens[at + 1 : at + 2])
    return (after in _WRITES and before != "*") or (before in ("++", "--") and after not in (".", "->", "["))


def _doubt_at(target: Target, view: FileView, at: int) -> Doubt | None:
    """About a spelling of the name that has no meaning in this unit. None if it cannot be the target."""
    end = at + len(target.name)
    if (follows_object(view.file, at) and not _is_member(target)) or view.is_macro_parameter(at, end):
        return None
    if directive_at(view.file, at) is not None:
        return Doubt.IN_MACRO
    return Doubt.UNRESOLVED if view.sides_at(at) else Doubt.SKIPPED


def _is_variable(symbol: Symbol) -> bool:
    return isinstance(symbol, Variable) and symbol.storage is not Storage.ENUMERATOR


def _is_member(target: Target) -> bool:
    return any(_is_in_class(symbol) for symbol in target.symbols)


def _is_in_class(symbol: Symbol) -> bool:
    if isinstance(symbol, Function):
        return symbol.owner is not None
    return not isinstance(symbol, (Namespace, TemplateParameter)) and isinstance(symbol.site.scope.owner, Class)


class Search:
    """Units that are not open are read when a file needs them, and dropped again."""

    def __init__(self, target: Target, compilation: Compilation, index: Index, seconds: float) -> None:
        self._compilation = compilation
        self._index = index
        self._deadline = monotonic() + seconds
        self.target = target
        if not target.chunks:
            index.refresh()
            linked = (span for symbol in target.symbols for span in linking.declarations_elsewhere(symbol, index))
            self.target = target._replace(identity=target.identity.union(linked))

    def likely_mentions(self) -> Iterator[Mention]:
        """A name that the workspace declares only once needs no resolving outside this unit."""
        if self.target.chunks:
            return self.all_mentions()
        here, elsewhere = self._files()
        mentions = self._resolved(self._index.mentioning(self.target.name, here), self._compilation)
        if not self._is_unique_in(elsewhere):
            return chain(mentions, self._in_other_units(elsewhere, is_thorough=False))
        return chain((each._replace(is_likely=True) for each in mentions), *map(self._spelled, elsewhere))

    def all_mentions(self) -> Iterator[Mention]:
        if self.target.chunks:
            return self._resolved([self.target.span.path], self._compilation)
        here, elsewhere = self._files()
        return chain(self._resolved(here, self._compilation), self._in_other_units(elsewhere, is_thorough=True))

    def _files(self) -> tuple[list[str], list[str]]:
        """The user's files in this unit, and the others that hold the name and could see a declaration."""
        files, options = self._index.workspace.files, self._compilation.options
        read = self._compilation.translation.files
        declaring = {span.path for span in self.target.declarations}
        is_everywhere = not declaring or any(map(stubs.is_stub, declaring))
        seeing = set(self._index.paths) if is_everywhere else self._index.seeing(declaring)
        here = [path for path in read if not files.is_system(path, options)]
        return here, self._index.mentioning(self.target.name, seeing.difference(read))

    def _is_unique_in(self, paths: Collection[str]) -> bool:
        if _is_member(self.target) or any(map(_is_variable, self.target.symbols)):
            return False
        repeating = (Kind.CONSTRUCTOR, Kind.NAMESPACE)
        declared = self._index.declared(self.target.name) if paths else ()
        relevant = {*paths, *(self._compilation.translation.files if self.target.symbols else ())}
        return all(
            each.span in self.target.identity or each.kind in repeating
            for each in declared
            if each.span.path in relevant
        )

    def _resolved(self, paths: Iterable[str], compilation: Compilation) -> Iterator[Mention]:
        return (mention for path in paths for mention in _in_file(self.target, compilation, path))

    def _spelled(self, path: str, doubt: Doubt | None = None) -> Iterator[Mention]:
        file, target = self._index.source(path), self.target
        for at in words_in(file, target.name):
            if _is_member(target) or not target.symbols or not follows_object(file, at):
                span = file.span(at, at + len(target.name))
                is_declaration = span in target.identity or defines_macro(file, at)
                yield Mention(span, is_declaration, doubt=doubt, is_likely=doubt is None)

    def _in_other_units(self, paths: list[str], *, is_thorough: bool) -> Iterator[Mention]:
        pending = sorted((path for path in paths if any(self._spelled(path))), key=kinds.is_header)
        while pending:
            path = pending[0]
            is_late = monotonic() > self._deadline
            unit = None if is_late else self._unit_of(path)
            read = set(unit.compilations[0].translation.files if unit else ())
            if unit is None or path not in read:
                yield from self._spelled(pending.pop(0), Doubt.UNSEARCHED if is_late else Doubt.UNRESOLVED)
                continue
            covered = [each for each in pending if each in read]
            pending = [each for each in pending if each not in read]
            if self.target.declarations and read.isdisjoint(span.path for span in self.target.declarations):
                continue
            mentions = list(self._resolved(covered, unit.compilations[0]))
            if is_thorough and any(each.doubt is Doubt.UNRESOLVED for each in mentions):
                # The names that a template leaves open are settled by instantiations, which take a full analysis.
                analyse_until(unit, self._deadline)
                mentions = list(self._resolved(covered, unit.compilations[0]))
            yield from mentions

    def _unit_of(self, path: str) -> Unit | None:
        workspace, own = self._index.workspace, self._compilation.options
        analysis = workspace.open_file(path).analysis if workspace.is_open(path) else None
        if analysis is not None and analysis.is_finished:
            return analysis.unit
        plan = workspace.plan_for(path, own.language)
        main, options = plan[:2] if isinstance(plan, Plan) else (path, own._replace(search_workspace=True))
        return self._index.read_unit(main, options._replace(compiler=options.compiler or own.compiler))
