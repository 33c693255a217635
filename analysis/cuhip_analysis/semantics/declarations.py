"""Turns declarations into entities, in whichever kind of scope they stand."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from cuhip_analysis.semantics import enumerations, functions, lookup, redeclarations, trees
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.entities import (
    Alias,
    Class,
    Declaration,
    Entity,
    Enumeration,
    Function,
    Namespace,
    Storage,
    Template,
    TemplateNode,
    Variable,
)
from cuhip_analysis.semantics.types import UNKNOWN, Type
from cuhip_analysis.syntax import nodes


def disambiguated(node: nodes.Node, context: Context) -> nodes.Node:
    while type(node) is nodes.Ambiguous:
        is_type = lookup.names_type(node.name, context)
        if is_type is None:
            declared = nodes.as_type(node)
            if type(declared) is nodes.FunctionDeclaration and context.scope.owner is not None:
                return nodes.Broken(node.name.last.at, frozenset(trees.declared_names(declared)))
            # Nobody writes `a * b;` for its value, nor `T(x);` to declare `x`. Elsewhere either reading is unknown.
            is_type = type(node.if_type) is nodes.VariableDeclaration and _is_idle_product(node.otherwise)
        node = node.if_type if is_type else node.otherwise
    return node


def _is_idle_product(node: nodes.Node) -> bool:
    if type(node) is nodes.Binary and node.operator == "=":
        node = node.left
    return type(node) is nodes.Binary and node.operator in ("*", "&", "&&") and type(node.left) is nodes.Name


def declare(name: str, node: nodes.Node, site: Context, earlier: Iterable[Entity]) -> Iterator[Entity]:
    """The new entities that `node` declares under `name`. A redeclaration joins one of `earlier` instead."""
    node = disambiguated(node, site)
    if type(node) is nodes.Broken:
        yield UNKNOWN
    elif type(node) is nodes.Using:
        yield from _used(node, site)
    elif type(node) is nodes.NamespaceAlias:
        yield lookup.resolve(node.target, site, types_only=True) or UNKNOWN
    elif type(node) is nodes.EnumDeclaration:
        yield from _declare_enumeration(name, node, site)
    elif type(node) is nodes.FunctionDeclaration:
        if not is_detached(node):
            function = functions.declare(node, site)
            if not redeclarations.merge(function, earlier):
                yield function
    elif type(node) is nodes.ClassDeclaration and node.is_anonymous:
        for member in trees.ungrouped(node.members or ()):
            if name in trees.declared_names(member):
                yield from declare(name, member, site, ())
    elif isinstance(node, TemplateNode) and not node.name.qualifiers and node.name.last.arguments is None:
        yield from _declare_named(name, node, site, earlier)


def is_detached(node: nodes.FunctionDeclaration) -> bool:
    """Whether it defines or specialises something declared elsewhere, and so adds no name."""
    return bool(node.name.qualifiers or (node.templates and not node.templates[-1].parameters))


def _used(node: nodes.Using, site: Context) -> Iterator[Entity]:
    found = None if node.is_pack else lookup.resolve(node.name, site)
    if isinstance(found, tuple):
        yield from found
    else:
        yield found or UNKNOWN


def _declare_enumeration(name: str, node: nodes.EnumDeclaration, site: Context) -> Iterator[Entity]:
    enumeration = defined_type(node, site)
    assert isinstance(enumeration, Enumeration)
    if name == node.name.last.identifier:
        yield enumeration
    else:
        yield enumerations.enumerators(enumeration)[name]


def _declare_named(name: str, node: TemplateNode, site: Context, earlier: Iterable[Entity]) -> Iterator[Entity]:
    if node.templates:
        previous = next((e for e in earlier if type(e) is Template and type(e.node) is type(node)), None)
        if previous is None:
            yield Template(node, site)
            return
        previous.declarations.append(Declaration(node, site))
        if type(node) is nodes.ClassDeclaration and node.members is not None:
            previous.node, previous.site = node, site
    elif type(node) is nodes.ClassDeclaration:
        known = next((e for e in earlier if type(e) is Class), None)
        if known is None:
            yield Class(name, node, site)
        elif node.members is not None:
            known.node, known.site, known.is_chosen = node, site, False
    elif type(node) is nodes.AliasDeclaration:
        yield Alias(node, site)
    elif type(node) is nodes.VariableDeclaration:
        yield from _declare_variable(name, node, site, earlier)


def _declare_variable(
    name: str, node: nodes.VariableDeclaration, site: Context, earlier: Iterable[Entity]
) -> Iterator[Entity]:
    previous = next((e for e in earlier if type(e) is Variable), None)
    if node.bindings:
        yield UNKNOWN
    elif previous is None:
        is_field = type(site.scope.owner) is Class and "static" not in node.specifiers
        yield Variable(name, node.name.last.at, site, Storage.FIELD if is_field else Storage.GLOBAL, node)
    else:
        previous.specifiers = {**previous.specifiers, **node.specifiers}
        if node.initializer or "extern" not in node.specifiers:
            previous.node, previous.site, previous.at = node, site, node.name.last.at


def defined_type(node: nodes.ClassDeclaration | nodes.EnumDeclaration, site: Context) -> Type:
    """The type that a definition in the scope of `site` makes, named or not."""
    name = node.name.last.identifier
    if name and type(node) is nodes.ClassDeclaration:
        found = lookup.resolve(node.name, site, types_only=True)
        return found if isinstance(found, Type) else UNKNOWN
    key = f" {id(node)}"
    made = site.scope.names.get(key)
    if not isinstance(made, Type):
        site = site.quiet()
        made = Enumeration(node, site) if isinstance(node, nodes.EnumDeclaration) else Class(name, node, site)
        site.scope.names[key] = made
    return made


def meaning(entities: list[Entity], types_only: bool = False) -> Entity | None:
    """What a name means, given everything that it was found to declare."""
    if len(entities) == 1 and not types_only:
        only = entities[0]
        return (only,) if type(only) is Function else only
    if any(entity is UNKNOWN for entity in entities):
        return UNKNOWN
    if not types_only:
        if overloads := [entity for entity in entities if type(entity) is Function]:
            return tuple(dict.fromkeys(overloads))
        if variables := {entity for entity in entities if type(entity) is Variable}:
            return variables.pop() if len(variables) == 1 else UNKNOWN
    tags = [entity for entity in entities if isinstance(entity, (Class, Enumeration, Template, Namespace))]
    defined = [tag for tag in tags if not (type(tag) is Enumeration and tag.node.enumerators is None)]
    others = (entity for entity in entities if not isinstance(entity, (Function, Variable)))
    return next(iter(defined), None) or next(others, None)
