"""Joins the declarations of a function or variable that different units make, as the linker would."""

import os
from collections.abc import Sequence

from cuhip_analysis.ide.index import Declared, Index
from cuhip_analysis.ide.outline import CALLABLE, Kind, flattened, outline
from cuhip_analysis.ide.symbols import Symbol, sites, span_of
from cuhip_analysis.preprocess.lexer import IDENTIFIER
from cuhip_analysis.project import disk
from cuhip_analysis.semantics.entities import Class, Function, Storage, Variable
from cuhip_analysis.source import Span
from cuhip_analysis.syntax.vocabulary import BUILTIN_TYPES, KEYWORDS

_QUALIFYING = KEYWORDS - BUILTIN_TYPES


def is_linked(symbol: Symbol) -> bool:
    if not isinstance(symbol, (Function, Variable)) or symbol.site.chunk.is_system or "" in symbol.site.chunk.namespace:
        return False
    if isinstance(symbol, Variable):
        return symbol.storage is Storage.GLOBAL and not {"static", "constexpr"} & symbol.specifiers.keys()
    return not symbol.is_lambda and (symbol.owner is not None or "static" not in symbol.specifiers)


def definitions_elsewhere(symbol: Symbol, index: Index) -> list[Span]:
    """For something that its own unit only declares."""
    own = sites(symbol)
    if not own or not is_linked(symbol) or any(site.is_definition for site in own):
        return []
    return _likeliest_definitions(span_of(own[0].place), _namesakes(symbol, index), index)


def declarations_elsewhere(symbol: Symbol, index: Index) -> list[Span]:
    """Its definition in another unit, and the declarations that other units write for themselves."""
    if not is_linked(symbol):
        return []
    known = [span_of(site.place) for site in sites(symbol)]
    found = definitions_elsewhere(symbol, index)
    namesakes = _namesakes(symbol, index)
    for each in namesakes:
        if not each.is_definition and each.span not in known:
            definitions = _likeliest_definitions(each.span, namesakes, index)
            found += [each.span] if any(span in known or span in found for span in definitions) else []
    return found


def _namesakes(symbol: Symbol, index: Index) -> list[Declared]:
    assert isinstance(symbol, (Function, Variable))
    kinds = CALLABLE if isinstance(symbol, Function) else (Kind.VARIABLE,)
    owner = symbol.owner if isinstance(symbol, Function) else symbol.site.scope.owner
    found = [each for each in index.declared(symbol.name) if each.kind in kinds and not each.is_internal]
    if isinstance(owner, Class):
        return [each for each in found if each.container[-1:] == (owner.name,)]
    namespace = symbol.site.chunk.namespace
    return [each for each in found if each.container == namespace]


def _likeliest_definitions(declaration: Span, namesakes: Sequence[Declared], index: Index) -> list[Span]:
    """A workspace may hold many programs: a file that includes the declaration wins, and then the nearest."""
    wanted = _parameter_types(declaration, index)
    spans = [each.span for each in namesakes if each.is_definition]
    types = {span: _parameter_types(span, index) for span in spans}
    fitting = [span for span in spans if types[span] == wanted]
    if not fitting and len(namesakes) - len(spans) == 1:
        # Types may be spelled differently, through an alias.
        fitting = [span for span in spans if len(types[span]) == len(wanted) and _includes(span, declaration, index)]

    def remoteness(span: Span) -> tuple[object, ...]:
        return not _includes(span, declaration, index), disk.distance(declaration.path, span.path)[0]

    least = min(map(remoteness, fitting), default=None)
    return sorted(span for span in fitting if remoteness(span) == least)


def _includes(user: Span, header: Span, index: Index) -> bool:
    return user.path == header.path or os.path.basename(header.path) in index.included_names(user.path)


def _parameter_types(span: Span, index: Index) -> list[str]:
    """Roughly: the last word of each type, and its pointer marks."""
    file = index.source(span.path)
    at = file.offset(span.start)
    parameters = next((entry.parameters for entry in outline(file) if entry.at == at), "")
    types = []
    for parameter in flattened(parameters).split(",") if parameters not in ("", "void") else ():
        declarator = parameter.partition("=")[0]
        words = [word for word in IDENTIFIER.findall(declarator) if word not in _QUALIFYING]
        is_named = len(words) > 1 and words[-1] not in BUILTIN_TYPES and not declarator.rstrip().endswith(("*", "&"))
        stars = declarator.count("*") + declarator.count("[")
        types.append("".join(words[-1 - is_named :][:1]) + "*" * stars)
    return types
