"""Go to definition, declaration and include."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator

from cuhip_analysis.compilation import Compilation
from cuhip_analysis.ide import linking, occurrences
from cuhip_analysis.ide.cursor import cursor_at
from cuhip_analysis.ide.guesses import is_name
from cuhip_analysis.ide.index import Index
from cuhip_analysis.ide.occurrences import Occurrence, Role
from cuhip_analysis.ide.outline import Kind, outline
from cuhip_analysis.ide.symbols import Symbol, sites, span_of
from cuhip_analysis.preprocess.source_file import SourceFile
from cuhip_analysis.semantics import lookup
from cuhip_analysis.semantics.entities import Namespace, Variable
from cuhip_analysis.source import Position, Span
from cuhip_analysis.syntax.file_view import FileView, directive_at, follows_object, word_at

_TOP = Position(0, 0)
_TYPE = r"(?!return\b|else\b)(?:[\w:<>]++[ *&]++)+?"
_UNMISTAKABLE = (Kind.FUNCTION, Kind.CLASS, Kind.STRUCT, Kind.ENUM, Kind.ENUMERATOR, Kind.ALIAS, Kind.MACRO)
"""Kinds whose names a local variable hardly ever reuses."""


def definitions(compilation: Compilation, path: str, position: Position, index: Index) -> list[Span]:
    """One for each side or overload that could be meant. From a definition, it leads to the declaration."""
    return _targets(compilation, path, position, index, wants_definition=True)


def declarations(compilation: Compilation, path: str, position: Position, index: Index) -> list[Span]:
    return _targets(compilation, path, position, index, wants_definition=False)


def _targets(
    compilation: Compilation, path: str, position: Position, index: Index, *, wants_definition: bool
) -> list[Span]:
    view = compilation.translation.view(path)
    if view is None:
        return []
    if header := view.included_at(position):
        return [Span(header, _TOP, _TOP)]
    if macros := view.macros_at(position):
        return _distinct(use.definition for use in macros)
    found = occurrences.at(compilation, path, position)
    if not found:
        return _by_name(compilation, view, position)
    return _distinct(
        span
        for occurrence in found
        for symbol in _meant(occurrence)
        for span in _spans(symbol, occurrence, compilation, index, wants_definition)
    )


def _distinct(spans: Iterable[Span | None]) -> list[Span]:
    return [span for span in dict.fromkeys(spans) if span is not None]


def _meant(occurrence: Occurrence) -> tuple[Symbol, ...]:
    """In `T(...)`, the constructor says more than the class."""
    callees = (callee for call in occurrence.calls for callee in call.callees)
    constructors = tuple(each for each in callees if each.name == occurrence.name and not each.is_implicit)
    if occurrence.role is Role.REFERENCE and constructors and constructors[0].is_constructor:
        return constructors
    return occurrence.symbols


def _spans(
    symbol: Symbol, occurrence: Occurrence, compilation: Compilation, index: Index, wants_definition: bool
) -> list[Span]:
    if isinstance(symbol, Namespace):
        is_alias = occurrence.name != symbol.path[-1]
        return _namespace_alias(occurrence, compilation) if is_alias else _namespace_opening(symbol, compilation)
    found = sites(symbol)
    if not found:
        return []
    first = span_of(found[0].place)
    defining = [span_of(site.place) for site in found if site.is_definition]
    if not wants_definition or occurrence.span in defining:
        return [first]
    return defining[:1] or linking.definitions_elsewhere(symbol, index) or [first]


def _namespace_opening(namespace: Namespace, compilation: Compilation) -> list[Span]:
    opening = re.compile(rf"\bnamespace\s+(?:\w+::)*({re.escape(namespace.path[-1])})\b(?=[\w:\s]*\{{)")
    for file in _files_with(namespace.path[-1], compilation):
        for found in opening.finditer(file.masked):
            holder = [each for each in outline(file) if each.start <= found.start(1) < each.end][-1:]
            if holder and (*holder[0].container, holder[0].name)[: len(namespace.path)] == namespace.path:
                return [file.span(*found.span(1))]
    return []


def _namespace_alias(occurrence: Occurrence, compilation: Compilation) -> list[Span]:
    """The model keeps no entity for one: it is the last before the use in the same body, or else a global one."""
    name, (fragment, at, _) = occurrence.name, occurrence.place
    heads = [(chunk.head, len(chunk.head.tokens)) for chunk in compilation.model.declaring(name)]
    for holder, end in ((fragment, at + 1), *heads):
        for index in range(end - 1, 0, -1):
            if tuple(holder.tokens[index - 1 : index + 2]) == ("namespace", name, "="):
                return [holder.locate(index, index)]
    return []


def _local_outside_branch(compilation: Compilation, view: FileView, start: int, end: int) -> list[Span] | None:
    """For a name in a skipped branch of a function. None if no local can be meant."""
    file, name = view.file, view.file.text[start:end]
    branch = file.ends[bisect_right(file.starts, start) - 1]
    cursor = cursor_at(compilation, view, start)
    if cursor is None or cursor.target is None:
        return None
    declaration = re.compile(rf"(?:[;{{}}\n]|\bfor\s*\()[ \t]*+{_TYPE}({name})\s*[=;,:\[]")
    if inner := list(declaration.finditer(file.masked, branch, file.masked.find("\n", end))):
        return [file.span(*inner[-1].span(1))]
    found = lookup.local(name, cursor.context)
    if type(found) is not Variable:
        return None
    return [span_of(cursor.place_of(found))]


def _files_with(text: str, compilation: Compilation) -> Iterator[SourceFile]:
    translation = compilation.translation
    views = filter(None, map(translation.view, translation.files))
    return (view.file for view in views if text in view.file.masked)


def _by_name(compilation: Compilation, view: FileView, position: Position) -> list[Span]:
    """For text that no side resolves: a macro's replacement, a skipped branch, or a namespace's name."""
    file = view.file
    word = word_at(file, file.offset(position))
    if word is None or not is_name(name := file.text[slice(*word)]) or follows_object(file, word[0]):
        return []
    if any(entry.at == word[0] for entry in outline(file)):
        return [file.span(*word)]
    if view.sides_at(word[0]) or view.is_macro_parameter(*word):
        return []
    is_skipped = directive_at(file, word[0]) is None
    if is_skipped and (local := _local_outside_branch(compilation, view, *word)):
        return local
    found = [
        (entry, other.span(entry.at, entry.at + len(name)))
        for other in _files_with(name, compilation)
        for entry in outline(other)
        if entry.name == name and entry.kind in _UNMISTAKABLE
    ]
    is_call = file.masked[word[1] :].lstrip()[:1] in ("(", "<")
    found = [(entry, span) for entry, span in found if is_call or entry.kind is not Kind.FUNCTION]
    return [span for entry, span in found if entry.is_definition] or [span for _, span in found]
