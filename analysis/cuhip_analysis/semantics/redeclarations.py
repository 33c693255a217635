"""Joining the declarations of one entity: redeclarations, out-of-line definitions and explicit specialisations."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from cuhip_analysis.semantics import (
    classes,
    declarations,
    function_templates,
    functions,
    lookup,
    namespaces,
    templates,
    trees,
    type_syntax,
)
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.entities import Class, Declaration, Entity, Function, Namespace, Scope
from cuhip_analysis.semantics.model import Model
from cuhip_analysis.semantics.types import DEPENDENT, OPAQUE, VAGUE, Term, flags_of
from cuhip_analysis.syntax import nodes


class Attachment(NamedTuple):
    """What a detached declaration declares."""

    function: Function
    misses: Function | None = None
    """What it would have declared, had their targets agreed. `function` then stands alone."""


def have_same_signature(first: Function, second: Function) -> bool:
    a, b = first.node.type, second.node.type
    if (len(a.parameters), a.variadic, a.const, a.volatile, a.reference, len(first.template_parameters)) != (
        (len(b.parameters), b.variadic, b.const, b.volatile, b.reference, len(second.template_parameters))
    ):
        return False
    mine, theirs = functions.signature(first), functions.signature(second)
    if mine.parameters != theirs.parameters or _constraint_names(first) != _constraint_names(second):
        return False
    if not first.template_parameters:
        return first.name != "operator" or mine.result is theirs.result
    heads = [templates.placeholders(each.template_parameters, each.site)[0] for each in (first, second)]
    return mine.result is theirs.result and heads[0] == heads[1]


def _constraint_names(function: Function) -> list[tuple[str, ...]]:
    if function.site.model.options.standard < 20:
        return []
    node = function.node
    head_clause = node.templates[-1].requires if node.templates and function.template_parameters else None
    clauses = (node.requires, head_clause, *(each.type for each in function.template_parameters))
    return [trees.leading_names(clause) for clause in clauses if clause]


def merge(function: Function, earlier: Iterable[Entity]) -> bool:
    """If it redeclares one of `earlier`, make it part of that."""
    if function.owner is not None or function.site.is_stub:
        return False
    for other in earlier:
        if (
            type(other) is Function
            and not (function.node.body is not None and any(node.body is not None for node, _ in other.declarations))
            and have_same_signature(other, function)
            and function.site.model.policy.redeclares(other, function)
        ):
            _join(other, function)
            return True
    return False


def earlier_twins(function: Function) -> Iterator[Function]:
    """The distinct functions before it in its scope that certainly have its signature."""
    site = function.site
    holder = site.scope.owner
    if type(holder) is Class:
        siblings = classes.own_entities(holder, function.name)
    elif type(holder) is Namespace and not function.node.name.qualifiers:
        siblings = [entity for _, entity in namespaces.entries(site.model, holder, function.name)]
    else:
        return
    for other in siblings[: siblings.index(function)] if function in siblings else ():
        if type(other) is Function and other.site.scope is site.scope and have_same_signature(other, function):
            signature = functions.signature(function)
            heads = templates.placeholders(function.template_parameters, site)[0]
            parts = (
                *signature.parameters,
                *(each.type for each in heads if each.type),
                *([signature.result] if heads else []),
            )
            if not flags_of(parts) & (VAGUE | OPAQUE) and not _constraint_names(function):
                yield other


def _join(function: Function, later: Function) -> None:
    function.declarations.append(Declaration(later.node, later.site))
    function.specifiers = {**later.specifiers, **function.specifiers}
    function.verdict = None


def inherit_declarations(instance: Function) -> None:
    template = instance.template
    assert template is not None
    instance.specifiers = template.specifiers
    instance.declarations[1:] = [
        Declaration(node, function_templates.rebound(instance, node, site)) for node, site in template.declarations[1:]
    ]


def gather(function: Function) -> Sequence[Declaration[nodes.FunctionDeclaration]]:
    """All its declarations, wherever they stand."""
    if not function.is_gathered:
        function.is_gathered = True
        if not function.site.is_stub and not function.is_lambda and function.inherited is None:
            model = function.site.model
            if function.owner is not None:
                function.owner.site.frame.names.add(function.name)
            attachments(model, function.name)
            if function.template is not None and not function.is_specialized:
                gather(function.template)
                inherit_declarations(function)
            elif function.owner and not function.is_specialized and classes.is_instantiated(function.owner):
                _find_member_definition(function, function.owner)
    return function.declarations


def definition(function: Function) -> Declaration[nodes.FunctionDeclaration] | None:
    for declaration in gather(function):
        if declaration.node.body is not None or "default" in declaration.node.specifiers:
            return declaration
    return None


def attachments(model: Model, name: str) -> dict[nodes.Node, Attachment]:
    """Attach the detached declarations of a name, except for members of class templates."""
    tables = model.tables(name)
    found: dict[nodes.Node, Attachment] | None = tables.get("attachments")
    if found is None:
        found = tables["attachments"] = {}
        for node, site in namespaces.everywhere(model, name):
            inner = node.declaration if type(node) is nodes.ExplicitInstantiation else node
            if type(inner) is not nodes.FunctionDeclaration or inner.name.last.identifier != name:
                continue
            if type(node) is nodes.ExplicitInstantiation:
                if made := _attach(inner, site, node):
                    found[node] = made
            elif declarations.is_detached(inner) and (made := _attach(inner, site, None)):
                found[node] = made
    return found


def holder_of(name: nodes.Name, heads: Sequence[nodes.TemplateHead], site: Context) -> Entity | None:
    """The class or namespace that a declaration's name places it in. A class template appears as its pattern."""
    if not name.qualifiers:
        return site.scope.owner
    for head in heads:
        _, site = templates.placeholders(head.parameters, site)
    return lookup.qualifier(name, site)


def _attach(
    node: nodes.FunctionDeclaration, site: Context, instantiation: nodes.ExplicitInstantiation | None
) -> Attachment | None:
    holder, name = holder_of(node.name, node.templates, site), node.name.last.identifier
    if type(holder) is Namespace:
        site = site.within(holder.scope)
        rivals = namespaces.visible(site.model, holder.transparent, name, inf)
    elif type(holder) is Class and not holder.flags & DEPENDENT and (context := classes.inside(holder)):
        site = site.within(context.scope)
        holder.site.frame.names.add(name)
        rivals = classes.own_entities(holder, name)
    else:
        return None
    later = functions.declare(node, site)
    later.is_gathered = True
    candidates = [each for each in rivals if type(each) is Function]
    is_specialization = any(not head.parameters for head in node.templates)
    if (is_specialization or instantiation) and not later.template_parameters:
        matches = _specializations_matching(later, candidates)
    else:
        matches = _matching(later, candidates)
    chosen = next((each for each in matches if site.model.policy.redeclares(each.template or each, later)), None)
    if instantiation is not None:
        chosen = chosen or next(iter(matches), None)
        if chosen is not None and not (instantiation.is_extern and chosen.instantiation):
            chosen.instantiation = instantiation
    elif chosen is not None and is_specialization:
        _specialize(chosen, later)
    elif chosen is not None:
        _join(chosen, later)
    elif matches:
        return Attachment(later, matches[0])
    return Attachment(chosen) if chosen else None


def _specialize(function: Function, later: Function) -> None:
    if not function.is_specialized:
        function.is_specialized = True
        inherited = {
            key: at for key, at in function.specifiers.items() if key in ("host", "device", "global", "static")
        }
        function.specifiers = inherited | dict(later.specifiers)
        function.declarations[1:] = []
        first = function.node
        bodiless = nodes.FunctionDeclaration(
            first.name, first.type, first.specifiers, None, first.start, first.templates
        )
        function.declarations[0] = Declaration(bodiless, function.site)
    _join(function, later)


def _matching(later: Function, candidates: list[Function]) -> list[Function]:
    exact = [each for each in candidates if have_same_signature(each, later)]
    if exact:
        return exact
    # Types that could not be worked out need not compare equal; a lone candidate of this shape must be meant.
    shape = later.node.type
    alike = [
        each
        for each in candidates
        if (len(each.node.type.parameters), each.node.type.const) == (len(shape.parameters), shape.const)
    ]
    return alike if len(alike) == 1 and later.site.model.policy.redeclares(alike[0], later) else []


def _specializations_matching(later: Function, candidates: list[Function]) -> list[Function]:
    written = later.node.name.last.arguments
    plain = [each for each in candidates if not each.template_parameters and have_same_signature(each, later)]
    if plain and written is None and later.owner is not None and classes.is_instantiated(later.owner):
        return plain
    explicit = None if written is None else templates.arguments(written, later.site)
    wanted = functions.signature(later)
    found = [
        instance
        for each in candidates
        if each.template_parameters and each.node.type.const == later.node.type.const
        if (instance := function_templates.for_type(each, explicit, wanted.parameters, wanted.result))
    ]
    if flags_of(wanted.parameters) & VAGUE or flags_of(explicit or ()) & VAGUE:
        # Any specialisation of these templates could be the one meant.
        for each in found:
            if each.template is not None and later.node.body is not None:
                each.template.is_specialized = True
        return []
    return [each for each in found if not any(_is_more_specialized(other, each) for other in found)]


def _is_more_specialized(first: Function, second: Function) -> bool:
    a, b = first.template, second.template
    return a is not None and b is not None and a is not b and function_templates.is_more_specialized(a, b, None)


def has_specializations(template: Function) -> bool:
    found = attachments(template.site.model, template.name).values()
    return template.is_specialized or any(each.template is template and each.is_specialized for each, _ in found)


def _out_of_line(owner: Class, name: str) -> Iterator[tuple[nodes.Node, Context, int]]:
    """Declarations `Owner<...>::name`, each with its context inside `owner` and its number of own template heads."""
    context = classes.inside(owner)
    bound: list[tuple[Term, ...]] = []
    outer: Class | None = owner
    while outer is not None:
        if outer.bound is not None:
            bound.insert(0, outer.bound)
        outer = lookup.enclosing_class(outer.site)
    owner.site.frame.names.add(name)
    for node, site in namespaces.everywhere(owner.site.model, name):
        if not isinstance(node, (nodes.FunctionDeclaration, nodes.ClassDeclaration)) or context is None:
            continue
        holder = node.name.qualifiers[-1] if node.name.qualifiers else None
        if type(holder) is not nodes.NamePart or (holder.identifier, node.name.last.identifier) != (owner.name, name):
            continue
        heads = [head.parameters for head in node.templates if head.parameters]
        if [len(head) for head in heads[: len(bound)]] == [len(terms) for terms in bound]:
            outer_parameters = [parameter for head in heads[: len(bound)] for parameter in head]
            outside = templates.bind(outer_parameters, [term for terms in bound for term in terms], site)
            if lookup.qualifier(node.name, outside) is owner:
                yield node, outside.within(Scope(context.scope, outside.scope.names)), len(heads) - len(bound)


def _find_member_definition(function: Function, owner: Class) -> None:
    model = function.site.model
    siblings = [each for each in classes.own_entities(owner, function.name) if type(each) is Function]
    for node, site, own_heads in _out_of_line(owner, function.name):
        if type(node) is nodes.FunctionDeclaration:
            later = functions.declare(node, site, own_heads)
            later.is_gathered = True
            matches = _matching(later, siblings)
            chosen = next((each for each in matches if model.policy.redeclares(each, later)), None)
            if chosen is function:
                _join(function, later)
            if owner.flags & DEPENDENT and function in matches:
                attachments(model, function.name)[node] = Attachment(chosen) if chosen else Attachment(later, function)


def define_class_out_of_line(cls: Class) -> bool:
    """Find `struct Outer::Inner { }` for a class that was only declared. False in doubt."""
    owner, model = lookup.enclosing_class(cls.site), cls.site.model
    if owner is not None and cls.template is None:
        for node, site, own_heads in _out_of_line(owner, cls.name):
            if type(node) is nodes.ClassDeclaration and node.members is not None and not own_heads:
                cls.node, cls.site = node, site
                return True
    return not any(
        type(node) is nodes.ClassDeclaration and node.name.qualifiers and node.name.last.arguments is None
        for node, _ in namespaces.everywhere(model, cls.name)
    )


def explicit_instantiation(cls: Class) -> nodes.ExplicitInstantiation | None:
    """The `template class C<...>;` of a class. A definition takes precedence over an `extern` one."""
    if cls.template is None:
        return None
    model = cls.site.model
    tables = model.tables(cls.template.name)
    if "instantiations" not in tables:
        found = tables["instantiations"] = {}
        for node, site in namespaces.everywhere(model, cls.template.name):
            if type(node) is nodes.ExplicitInstantiation and type(node.declaration) is nodes.ClassDeclaration:
                type_ = type_syntax.resolve(node.declaration.name, site)
                if not node.is_extern or type_ not in found:
                    found[type_] = node
    instantiation: nodes.ExplicitInstantiation | None = tables["instantiations"].get(cls)
    return instantiation
