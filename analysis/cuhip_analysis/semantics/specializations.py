"""Which definition of a class or variable template applies to given arguments."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from cuhip_analysis.semantics import classes, constraints, deduction, lookup, namespaces, templates
from cuhip_analysis.semantics.context import Context, SubstitutionError
from cuhip_analysis.semantics.entities import Class, Declaration, Specialization, Template, TemplateNode
from cuhip_analysis.semantics.types import OPAQUE, UNKNOWN, VAGUE, Expanded, Term, flags_of, flattened, intern
from cuhip_analysis.syntax import nodes


class Choice(NamedTuple):
    node: TemplateNode
    site: Context
    """With the arguments bound."""
    bound: tuple[Term, ...] | None
    """None for an explicit specialisation."""


class _DoubtError(Exception):
    """It cannot be told whether a specialisation matches."""


def choose(template: Template, flat: tuple[Term, ...], bound: tuple[Term, ...]) -> Choice | None:
    """None in doubt."""
    try:
        matches = [(each, found) for each in _all(template) if (found := _match(template, each, flat)) is not None]
    except _DoubtError:
        return None
    if not matches:
        return Choice(template.node, templates.bind(templates.own_parameters(template), bound, template.site), bound)
    defined = [match for match in matches if not _is_mere_declaration(match[0])] or matches
    for each, choice in defined:
        if not each.parameters:
            return choice
    for each, choice in defined:
        if all(other is each or _is_more_specialized(each, other) for other, _ in defined):
            return choice
    return None


def choose_pattern(template: Template, flat: tuple[Term, ...], _bound: tuple[Term, ...]) -> Choice | None:
    """The definition that `flat` names from within, with its parameters standing for themselves."""
    partial = next((each for each in _all(template) if each.pattern == flat and each.parameters), None)
    node, site = (partial.node, partial.site) if partial else (template.node, template.site)
    parameters, inside = templates.placeholders(node.templates[-1].parameters, site)
    return Choice(node, inside, parameters)


def _is_mere_declaration(specialization: Specialization) -> bool:
    return isinstance(specialization.node, nodes.ClassDeclaration) and specialization.node.members is None


def _all(template: Template) -> list[Specialization]:
    if template.specializations is None:
        found = template.specializations = []
        for node, site in _candidates(template):
            if type(node) is nodes.Broken:
                stand_in = nodes.ClassDeclaration("struct", template.node.name, (), None, {}, 0)
                found.append(Specialization(stand_in, site, (), (intern(Expanded, UNKNOWN),)))
            elif isinstance(node, (nodes.ClassDeclaration, nodes.VariableDeclaration)) and _is_of(template, node, site):
                found.append(_read(template, node, site))
    return template.specializations


def _candidates(template: Template) -> Iterator[Declaration[nodes.Node]]:
    owner = template.site.scope.owner
    if type(owner) is Class:
        yield from (Declaration(node, template.site) for node in classes.written_members(owner, template.name))
        template.site.frame.names.add(template.name)
    yield from namespaces.everywhere(template.site.model, template.name)


def _is_of(template: Template, node: nodes.ClassDeclaration | nodes.VariableDeclaration, site: Context) -> bool:
    name = node.name
    if name.last.arguments is None or name.last.identifier != template.name or not node.templates:
        return False
    plain = nodes.Name(nodes.NamePart(template.name, name.last.at), name.qualifiers, name.rooted)
    return site is template.site or lookup.resolve(plain, site) is template


def _read(
    template: Template, node: nodes.ClassDeclaration | nodes.VariableDeclaration, site: Context
) -> Specialization:
    if node.name.qualifiers:
        site = site.within(template.site.scope)
    parameters, inside = templates.placeholders(node.templates[-1].parameters, site)
    pattern = templates.arguments(node.name.last.arguments or (), inside)
    if not any(type(term) is Expanded for term in pattern):
        try:
            pattern = flattened(templates.canonical(template, pattern))
        except SubstitutionError:
            pattern = (intern(Expanded, UNKNOWN),)
    return Specialization(node, site, parameters, pattern)


def _match(template: Template, specialization: Specialization, flat: tuple[Term, ...]) -> Choice | None:
    node, site, parameters, pattern = specialization
    if not parameters and not flags_of(pattern) and not flags_of(flat):
        return Choice(node, site, None) if pattern == flat else None
    matcher = deduction.Deduction()
    if not matcher.match_all(pattern, flat):
        return None
    if matcher.is_doubtful:
        raise _DoubtError
    head = node.templates[-1]
    try:
        bound = templates.complete([(head.parameters, site)], matcher.bindings)
        inside = templates.bind(head.parameters, bound, site)
        if flags_of(pattern) & OPAQUE:
            substituted = templates.arguments(node.name.last.arguments or (), inside.strict())
            if not matcher.match_all(flattened(templates.canonical(template, substituted)), flat):
                return None
    except SubstitutionError:
        if flags_of(flat) & VAGUE:
            raise _DoubtError from None
        return None
    is_satisfied = constraints.are_satisfied(head, None, inside)
    if matcher.is_doubtful or is_satisfied is None:
        raise _DoubtError
    return Choice(node, inside, bound if parameters else None) if is_satisfied else None


def _is_more_specialized(first: Specialization, second: Specialization) -> bool:
    if not deduction.Deduction(is_ordering=True).match_all(second.pattern, first.pattern):
        return False
    if not deduction.Deduction(is_ordering=True).match_all(first.pattern, second.pattern):
        return True
    mine, theirs = (constraints.atoms(each.node.templates[-1], None, each.site) for each in (first, second))
    return mine > theirs
