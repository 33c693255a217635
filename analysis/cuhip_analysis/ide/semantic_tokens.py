"""What each name in a file is and where it runs or lives, and which lines no side compiles."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cuhip_analysis.ide import occurrences
from cuhip_analysis.ide.insight import Insight, insights
from cuhip_analysis.ide.legend import Kind, Modifier, Token
from cuhip_analysis.ide.symbols import Symbol, TemplateParameter
from cuhip_analysis.ide.targets import shown_opinion
from cuhip_analysis.preprocess.source_file import SourceFile
from cuhip_analysis.semantics.entities import Alias, Class, Enumeration, Function, Namespace, Storage, Variable
from cuhip_analysis.source import Span
from cuhip_analysis.spaces.targets import DEVICE, HOST, HOST_DEVICE, KERNEL
from cuhip_analysis.syntax import nodes
from cuhip_analysis.syntax.chunks import Fragment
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


class _Layout:
    """Where a fragment's names stand, counted from its first line, so that it survives edits elsewhere."""

    def __init__(self, fragment: Fragment, whole: Span, source: tuple[int, str]) -> None:
        self.source = source
        self.first_line = whole.start.line
        self._fragment = fragment
        self._columns: dict[int, tuple[int, int, int] | None] = {}

    def of(self, index: int, path: str, lines: Sequence[str]) -> tuple[int, int, int] | None:
        """None for a name that a macro or an included file supplies."""
        if index not in self._columns:
            home, (line, start), (_, end) = self._fragment.locate(index, index)
            is_spelled = home == path and lines[line][start:end] == self._fragment.tokens[index]
            self._columns[index] = (line - self.first_line, start, end) if is_spelled else None
        return self._columns[index]


def _layout(fragment: Fragment, file: SourceFile, earlier: _Layout | None) -> _Layout:
    whole = fragment.locate(0, len(fragment.tokens) - 1)
    source = whole.start.column, file.text[file.offset(whole.start) : file.offset(whole.end)]
    layout = earlier if earlier and earlier.source == source else _Layout(fragment, whole, source)
    layout.first_line = whole.start.line
    return layout


def _names(views: Sequence[Insight], file: SourceFile) -> dict[object, Token]:
    compilation, lines = views[0].compilation, file.text.split("\n")
    earlier: dict[Fragment, _Layout] = compilation.model.memo.get((_Layout, file.path), {})
    layouts = compilation.model.memo[_Layout, file.path] = dict[Fragment, _Layout]()
    found: dict[object, Token] = {}
    meanings: dict[tuple[Symbol, ...], tuple[Kind, int]] = {}
    for chunk in compilation.translation.chunks_in(file.path):
        for occurrence in occurrences.in_chunk(compilation, chunk):
            (fragment, index, _), symbols = occurrence.place, occurrence.symbols
            layout = layouts.get(fragment) or layouts.setdefault(
                fragment, _layout(fragment, file, earlier.get(fragment))
            )
            if columns := layout.of(index, file.path, lines):
                if symbols not in meanings:
                    meanings[symbols] = _kind(symbols[0]), _common_modifiers(views, symbols)
                kind, modifiers = meanings[symbols]
                line, start, end = layout.first_line + columns[0], columns[1], columns[2]
                # The sides may mean different overloads, and then the name runs wherever either does.
                modifiers |= found[line, start].modifiers if (line, start) in found else 0
                found[line, start] = Token(line, start, end, kind, modifiers)
    return found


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
