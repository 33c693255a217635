"""What each name in a file is and where it runs or lives, and which lines no side compiles."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cuhip_analysis.ide import occurrences
from cuhip_analysis.ide.insight import Insight, insights
from cuhip_analysis.ide.legend import Kind, Modifier, Token
from cuhip_analysis.ide.symbols import Symbol, TemplateParameter
from cuhip_analysis.ide.targets import shown_opinion
from cuhip_analysis.semantics.entities import Alias, Class, Enumeration, Function, Namespace, Storage, Variable
from cuhip_analysis.spaces.targets import DEVICE, HOST, HOST_DEVICE, KERNEL
from cuhip_analysis.syntax import nodes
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
    found = _names(views, path)
    for (_, start, end), macro in view.macro_names():
        if not macro.is_identity:
            found[start] = Token(start.line, start.column, end.column, Kind.MACRO, 0)
    inactive = _inactive_lines(views, path)
    return sorted([*(each for each in found.values() if each.line not in inactive), *_dimmed(view, inactive)])


def _names(views: Sequence[Insight], path: str) -> dict[object, Token]:
    found: dict[object, Token] = {}
    meanings: dict[tuple[Symbol, ...], tuple[Kind, int]] = {}
    for (_, start, end), occurrence in occurrences.in_file(views[0].compilation, path):
        symbols = occurrence.symbols
        if symbols not in meanings:
            meanings[symbols] = _kind(symbols[0]), _common_modifiers(views, symbols)
        kind, modifiers = meanings[symbols]
        # The sides may mean different overloads, and then the name runs wherever either does.
        earlier = found[start].modifiers if start in found else 0
        found[start] = Token(start.line, start.column, end.column, kind, modifiers | earlier)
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
