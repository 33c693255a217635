"""What each name in a file is and where it runs or lives, and which lines no side compiles."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cuhip_analysis.ide import occurrences
from cuhip_analysis.ide.insight import Insight, insights
from cuhip_analysis.ide.legend import Kind, Modifier, Token
from cuhip_analysis.ide.occurrences import Occurrence
from cuhip_analysis.ide.symbols import Symbol, TemplateParameter
from cuhip_analysis.ide.targets import shown_opinion
from cuhip_analysis.preprocess.source_file import SourceFile
from cuhip_analysis.semantics.entities import Alias, Class, Enumeration, Function, Namespace, Storage, Variable
from cuhip_analysis.spaces.targets import DEVICE, HOST, HOST_DEVICE, KERNEL
from cuhip_analysis.syntax import nodes
from cuhip_analysis.syntax.chunks import Chunk
from cuhip_analysis.syntax.file_view import FileView
from cuhip_analysis.unit import Unit

_TARGETS = {
    HOST: Modifier.HOST,
    DEVICE: Modifier.DEVICE,
    KERNEL: Modifier.KERNEL,
    HOST_DEVICE: Modifier.HOST | Modifier.DEVICE,
}
_KINDS: dict[type, Kind] = {
    Namespace: Kind.NAMESPACE,
    Class: Kind.CLASS,
    Enumeration: Kind.ENUM,
    Alias: Kind.TYPE,
    TemplateParameter: Kind.TYPE_PARAMETER,
    nodes.ClassDeclaration: Kind.CLASS,
    nodes.VariableDeclaration: Kind.VARIABLE,
}
_STORAGES = {Storage.FIELD: Kind.PROPERTY, Storage.ENUMERATOR: Kind.ENUM_MEMBER}


def semantic_tokens(unit: Unit, path: str, lines: range | None = None) -> list[Token]:
    """In order. None overlaps another, or spans lines."""
    views = insights(unit)
    tokens = views[0].remember(("tokens", path), lambda: _tokens(views, path))
    return tokens if lines is None else [each for each in tokens if each.line in lines]


def _tokens(views: Sequence[Insight], path: str) -> list[Token]:
    view = views[0].translation.view(path)
    if view is None:
        return []
    found = _names(views, view.file)
    for (_, start, end), macro in view.macro_names():
        if not macro.is_identity:
            found[start] = Token(start.line, start.column, end.column, Kind.MACRO, 0)
    inactive = _inactive_lines(views, path)
    return sorted([*(each for each in found.values() if each.line not in inactive), *_dimmed(view, inactive)])


class _Colouring(NamedTuple):
    """The tokens of a chunk, with lines counted from its first, so that they survive edits elsewhere."""

    lines: Sequence[str]
    occurrences: list[Occurrence]
    tokens: list[Token]


def _names(views: Sequence[Insight], file: SourceFile) -> dict[object, Token]:
    compilation, lines = views[0].compilation, file.text.split("\n")
    earlier: dict[Chunk, _Colouring] = compilation.model.memo.setdefault((_Colouring, file.path), {})
    chunks = compilation.translation.chunks_in(file.path)
    for removed in earlier.keys() - set(chunks):
        del earlier[removed]
    found: dict[object, Token] = {}
    for chunk in chunks:
        _, (first, _), (last, _) = chunk.head.locate(0, len(chunk.head.tokens) - 1)
        text, named = lines[first : last + 1], list(occurrences.in_chunk(compilation, chunk))
        colouring = earlier.get(chunk)
        if colouring is None or colouring.lines != text or colouring.occurrences != named:
            tokens = [each._replace(line=each.line - first) for each in _coloured(views, named, file.path, lines)]
            colouring = earlier[chunk] = _Colouring(text, named, tokens)
        for line, start, end, kind, modifiers in colouring.tokens:
            place = (first + line, start)
            # The sides may mean different overloads, and then the name runs wherever either does.
            found[place] = Token(*place, end, kind, modifiers | found[place].modifiers if place in found else modifiers)
    return found


def _coloured(views: Sequence[Insight], named: list[Occurrence], path: str, lines: Sequence[str]) -> Iterator[Token]:
    """Leaves out the names that a macro or an included file supplies."""
    for each in named:
        home, (line, start), (_, end) = each.span
        if home == path and lines[line][start:end] == each.name:
            yield Token(line, start, end, _kind(each.symbols[0]), _common_modifiers(views, each.symbols))


def _kind(symbol: Symbol) -> Kind:
    if isinstance(symbol, Function):
        return Kind.METHOD if symbol.owner else Kind.FUNCTION
    if isinstance(symbol, Variable):
        return _STORAGES.get(symbol.storage, Kind.VARIABLE)
    return _KINDS.get(type(symbol)) or _KINDS.get(type(getattr(symbol, "node", None)), Kind.TYPE)


def _common_modifiers(views: Sequence[Insight], symbols: Sequence[Symbol]) -> int:
    found = {_modifiers(views, each) for each in symbols}
    return found.pop() if len(found) == 1 else 0


def _modifiers(views: Sequence[Insight], symbol: Symbol) -> int:
    if isinstance(symbol, Variable):
        space = views[0].dialect.memory_space(symbol)
        return int(Modifier[space.upper()]) if space else 0
    if not isinstance(symbol, Function):
        return 0
    opinion = shown_opinion(views, symbol)
    target = _TARGETS.get(opinion.target)
    return int(target | Modifier.INFERRED * opinion.is_inferred) if target else 0


def _inactive_lines(views: Sequence[Insight], path: str) -> set[int]:
    """Under every compiler that may build the file."""
    by_compiler = [
        {line for span in view.inactive_regions() for line in range(span.start.line, span.end.line + 1)}
        for each in views
        if (view := each.translation.view(path))
    ]
    return set.intersection(*by_compiler)


def _dimmed(view: FileView, numbers: set[int]) -> Iterator[Token]:
    lines = view.file.text.split("\n") if numbers else []
    return (
        Token(number, 0, len(lines[number]), Kind.COMMENT, int(Modifier.INACTIVE))
        for number in numbers
        if lines[number]
    )
