"""The definition, bases and members of a class, each worked out when first needed."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from cuhip_analysis.semantics import declarations, lookup, packs, redeclarations, specializations, trees, type_syntax
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.entities import BaseClass, Class, Entity, Function, Scope, Storage, Variable
from cuhip_analysis.semantics.memo import once
from cuhip_analysis.semantics.types import DEPENDENT, UNKNOWN, VAGUE, Type
from cuhip_analysis.syntax import nodes

FRIENDS = " friends"
"""The key under which friend functions are filed, as they are not members."""


def inside(cls: Class) -> Context | None:
    """The context of its members, or None if it has no known definition."""
    if not cls.is_chosen:
        cls.is_chosen = cls.is_unknowable = True
        cls.is_unknowable = not _choose_definition(cls)
        if cls.node is not None and cls.node.members is not None:
            cls.table = _index(cls.node)
            cls.inside = cls.site.within(Scope(cls.site.scope, {}, cls), cls.flags & (DEPENDENT | VAGUE))
    return cls.inside


def _choose_definition(cls: Class) -> bool:
    model = cls.site.model
    if cls.template is not None and cls.node is None:
        if not model.may_instantiate():
            return False
        choose = specializations.choose_pattern if cls.flags & DEPENDENT else specializations.choose
        model.depth += 1
        try:
            choice = choose(cls.template, cls.arguments, cls.bound or ())
        finally:
            model.depth -= 1
        if choice is None or type(choice.node) is not nodes.ClassDeclaration:
            return False
        cls.node, cls.site, cls.bound = choice.node, choice.site, choice.bound
    if cls.node is not None and cls.node.members is None:
        return redeclarations.define_class_out_of_line(cls)
    return True


@lru_cache(maxsize=4096)
def _index(node: nodes.ClassDeclaration) -> dict[str, list[nodes.Node]]:
    table: dict[str, list[nodes.Node]] = {}
    for each in trees.ungrouped(node.members or ()):
        if "friend" in getattr(each, "specifiers", ()):
            table.setdefault(FRIENDS, []).append(each)
            continue
        for name in trees.declared_names(each):
            table.setdefault(name, []).append(each)
    return table


def written_members(cls: Class, name: str) -> list[nodes.Node]:
    inside(cls)
    return cls.table.get(name, [])


def own_entities(cls: Class, name: str) -> list[Entity]:
    """What the class itself declares under a name. Under the class's own name, that is its constructors."""
    context = inside(cls)
    found: list[Entity] | None = cls.memo.get(name)
    if found is None:
        found = cls.memo[name] = []
        for node in cls.table.get(name, ()) if context else ():
            if context and not inherits_constructors(node):
                found += list(declarations.declare(name, node, context, found))
    return found


def inherits_constructors(node: nodes.Node) -> bool:
    if type(node) is not nodes.Using or not node.name.qualifiers:
        return False
    holder = node.name.qualifiers[-1]
    return type(holder) is nodes.NamePart and holder.identifier == node.name.last.identifier


def member(cls: Class, name: str, through_dependent_bases: bool = True) -> Entity | None:
    """Look a name up in a class and its bases."""
    key = name if through_dependent_bases else f"{name} "
    try:
        return cls.found[key]
    except KeyError:
        if inside(cls) is None:
            return cls if name == cls.name else None
    if name == cls.name:
        found: Entity | None = cls
    elif name in cls.table and (own := own_entities(cls, name)):
        found = declarations.meaning(own)
    else:
        found = _inherited(cls, name, through_dependent_bases)
    if cls.bases is not _UNDER_WAY:
        cls.found[key] = found
    return found


def lexical_member(cls: Class, name: str) -> Entity | None:
    return member(cls, name, through_dependent_bases=False)


def _inherited(cls: Class, name: str, through_dependent_bases: bool) -> Entity | None:
    found = None
    for base in bases(cls):
        if type(base.type) is Class and (through_dependent_bases or not base.is_dependent):
            other = member(base.type, name)
            if found is not None and other is not None and other != found:
                return UNKNOWN
            found = found or other
    return found


_UNDER_WAY = (BaseClass(UNKNOWN, nodes.Base(nodes.Broken(0), False, "public"), False),)


def bases(cls: Class) -> tuple[BaseClass, ...]:
    if cls.bases is None:
        if inside(cls) is None or cls.node is None:
            return ()
        model = cls.site.model
        cls.bases = _UNDER_WAY
        model.depth += 1
        try:
            cls.bases = tuple(base for node in cls.node.bases for base in _read_base(node, cls.site))
        finally:
            model.depth -= 1
    return cls.bases


def _read_base(node: nodes.Base, site: Context) -> Iterator[BaseClass]:
    if type(node.type) is nodes.Expansion:
        elements = packs.expand(node.type.pattern, site)
        types = [UNKNOWN] if elements is None else [type_syntax.resolve(node.type.pattern, each) for each in elements]
    else:
        types = [type_syntax.resolve(node.type, site)]
    is_dependent = _mentions_template_parameter(node.type, site.scope)
    for each in types:
        yield BaseClass(UNKNOWN if each.flags & DEPENDENT else each.bare, node, is_dependent)


def _mentions_template_parameter(node: nodes.Node, scope: Scope | None) -> bool:
    names = trees.leading_names(node, through_expansions=True)
    while scope is not None:
        owner = scope.owner
        if owner is None and any(name in scope.names for name in names):
            return True
        if type(owner) is Class and is_instantiated(owner) and any(name in owner.table for name in names):
            return True
        scope = scope.parent
    return False


def is_instantiated(cls: Class | None) -> bool:
    """Whether its members come from a template."""
    while cls is not None:
        inside(cls)
        if cls.bound is not None:
            return True
        cls = lookup.enclosing_class(cls.site)
    return False


@once({})
def ancestors(cls: Class) -> dict[Type, int]:
    """Direct and indirect bases, nearest first, with their distance. `UNKNOWN` stands for those not known."""
    inside(cls)
    found: dict[Type, int] = {UNKNOWN: 1} if cls.is_unknowable else {}
    for base in bases(cls):
        found.setdefault(base.type, 1)
    for base in bases(cls):
        for ancestor, distance in ancestors(base.type).items() if type(base.type) is Class else ():
            found.setdefault(ancestor, distance + 1)
    return found


def lineage(cls: Class) -> Iterator[Class]:
    yield cls
    yield from (ancestor for ancestor in ancestors(cls) if type(ancestor) is Class)


@once(False)
def has_unknown_base(cls: Class) -> bool:
    """Among those that unqualified lookup searches."""
    return any(
        type(base.type) is not Class or UNKNOWN in ancestors(base.type) for base in bases(cls) if not base.is_dependent
    )


def is_incomplete(cls: Class) -> bool:
    """Declared, and certainly never defined."""
    is_all_read = cls.site.is_stub or not cls.site.model.lacks_headers
    return inside(cls) is None and not cls.is_unknowable and is_all_read


@once(False)
def is_fully_known(cls: Class) -> bool:
    """Whether a member that is not found is certainly absent. A stub that has functions may omit some."""
    return UNKNOWN not in ancestors(cls) and not any(
        each.node is None or (each.site.is_stub and _has_functions(each)) for each in lineage(cls)
    )


def _has_functions(cls: Class) -> bool:
    return any(type(node) is nodes.FunctionDeclaration for group in cls.table.values() for node in group)


@once([])
def fields(cls: Class) -> list[Variable | None]:
    """In order. None stands for members that could not be read or are an anonymous union's."""
    found: list[Variable | None] = []
    for node in trees.ungrouped(cls.node.members or ()) if inside(cls) and cls.node else ():
        if type(node) is nodes.Broken or (type(node) is nodes.ClassDeclaration and node.is_anonymous):
            found.append(None)
        elif type(node) is nodes.VariableDeclaration and "static" not in node.specifiers:
            own = own_entities(cls, node.name.last.identifier)
            found.append(next((e for e in own if type(e) is Variable and e.storage is Storage.FIELD), None))
    return found


def methods(cls: Class) -> Iterator[Function]:
    """The functions that the class itself declares."""
    inside(cls)
    for name, group in cls.table.items():
        if name != FRIENDS and any(type(node) is not nodes.VariableDeclaration for node in group):
            yield from (each for each in own_entities(cls, name) if type(each) is Function and each.owner is cls)


@once(False)
def is_polymorphic(cls: Class) -> bool:
    return any(
        "virtual" in getattr(node, "specifiers", ())
        for each in lineage(cls)
        for group in each.table.values()
        for node in group
    )


def list_element(type_: Type) -> Type | None:
    """`T`, for `std::initializer_list<T>`."""
    if type(type_) is Class and type_.name == "initializer_list" and len(type_.arguments) == 1:
        item = type_.arguments[0]
        return item if isinstance(item, Type) else None
    return None
