"""What an identifier can stand for, and where that is declared."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from cuhip_analysis.reporting import span_of as span_of
from cuhip_analysis.semantics import classes, namespaces, redeclarations
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.entities import (
    Alias,
    Class,
    Entity,
    Enumeration,
    Function,
    Namespace,
    Place,
    Storage,
    Template,
    Variable,
)
from cuhip_analysis.semantics.types import Pack
from cuhip_analysis.syntax import nodes


class TemplateParameter(NamedTuple):
    node: nodes.TemplateParameter
    place: Place

    @property
    def name(self) -> str:
        return self.node.name


Symbol: TypeAlias = Function | Variable | Class | Enumeration | Alias | Template | Namespace | TemplateParameter


class Site(NamedTuple):
    """The name in one declaration."""

    place: Place
    is_definition: bool


def symbols_of(found: Entity | None) -> tuple[Symbol, ...]:
    """Empty if the result of a lookup is nothing that code declares."""
    if isinstance(found, (Function, Variable, Class, Enumeration, Alias, Template, Namespace)):
        return (found,)
    if type(found) is Pack:
        return symbols_of(found.items[0]) if found.items else ()
    return found if isinstance(found, tuple) else ()


def own_place(symbol: Symbol) -> Place | None:
    """The name in one of its declarations. Instantiations share their template's."""
    if isinstance(symbol, Namespace):
        return None
    if isinstance(symbol, (Function, Variable, TemplateParameter)):
        return symbol.place
    if symbol.node is None:
        return own_place(symbol.template) if isinstance(symbol, Class) and symbol.template else None
    return symbol.site.place(symbol.node.name.last.at)


def sites(symbol: Symbol) -> list[Site]:
    """Its declarations in the unit, in order. A namespace has none, since no chunk declares it."""
    if isinstance(symbol, Function):
        return _function_sites(symbol)
    if isinstance(symbol, Template):
        return [_site(node, site) for node, site in symbol.declarations]
    if isinstance(symbol, Class):
        classes.inside(symbol)
    place = own_place(symbol)
    if place is None or isinstance(symbol, Namespace):
        return []
    if isinstance(symbol, TemplateParameter) or symbol.node is None:
        return [Site(place, True)]
    found = {each.place: each for each in _redeclarations(symbol)}
    found.setdefault(place, _site(symbol.node, symbol.site))
    return list(found.values())


def _function_sites(function: Function) -> list[Site]:
    written = function.inherited or function
    if written.is_implicit:
        return []
    return [_site(node, site) for node, site in redeclarations.gather(written)]


_Named: TypeAlias = (
    nodes.FunctionDeclaration
    | nodes.VariableDeclaration
    | nodes.ClassDeclaration
    | nodes.EnumDeclaration
    | nodes.AliasDeclaration
    | nodes.ConceptDeclaration
)


def _site(node: _Named, site: Context) -> Site:
    return Site(site.place(node.name.last.at), is_definition(node))


def is_definition(node: nodes.Node) -> bool:
    match node:
        case nodes.FunctionDeclaration():
            return node.body is not None or "default" in node.specifiers or "delete" in node.specifiers
        case nodes.VariableDeclaration():
            return node.initializer is not None or "extern" not in node.specifiers
        case nodes.ClassDeclaration():
            return node.members is not None
        case nodes.EnumDeclaration():
            return node.enumerators is not None
    return True


def _redeclarations(symbol: Variable | Class | Enumeration | Alias) -> list[Site]:
    """The model keeps one declaration of these; the others are found again by name."""
    site, node = symbol.site, symbol.node
    holder = site.scope.owner
    if holder is None or node is None or (isinstance(symbol, Variable) and symbol.storage is not Storage.GLOBAL):
        return []
    if isinstance(holder, Class) and not isinstance(symbol, Variable):
        return []
    return [
        _site(other, there)
        for other, there in namespaces.everywhere(site.model, symbol.name)
        if isinstance(other, _Named) and type(other) is type(node) and other.name.last.identifier == symbol.name
        if there.chunk.namespace == site.chunk.namespace and other.name.last.arguments is None
        if _last_qualifier(other.name) == (holder.name if isinstance(holder, Class) else None)
    ]


def _last_qualifier(name: nodes.Name) -> str | None:
    return getattr(name.qualifiers[-1], "identifier", "") if name.qualifiers else None
