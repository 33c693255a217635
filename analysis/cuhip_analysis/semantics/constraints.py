"""Concepts and requires-clauses. An answer of None means that it cannot be told."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from cuhip_analysis.semantics import arithmetic, functions, lookup, templates, type_syntax
from cuhip_analysis.semantics.context import Context, SubstitutionError
from cuhip_analysis.semantics.dispatch import evaluate, evaluates
from cuhip_analysis.semantics.entities import Template
from cuhip_analysis.semantics.facts import CONSTANT, UNEVALUATED
from cuhip_analysis.semantics.types import BOOL, DEPENDENT, UNKNOWN, VAGUE, Number, Pack, Term, intern
from cuhip_analysis.semantics.values import DEPENDENT_VALUE, PRVALUE, Value
from cuhip_analysis.syntax import nodes


def concept_of(node: nodes.Node | None, context: Context) -> Template | None:
    if context.model.options.standard < 20 or type(node) is not nodes.Name:
        return None
    plain = nodes.Name(nodes.NamePart(node.last.identifier, node.last.at), node.qualifiers, node.rooted)
    found = lookup.resolve(plain, context.quiet())
    return found if type(found) is Template and type(found.node) is nodes.ConceptDeclaration else None


def concept_value(node: nodes.ConceptDeclaration, inside: Context) -> Term:
    answer = _holds(node.value, inside)
    return UNKNOWN if answer is None else intern(Number, int(answer), BOOL)


def all_of(answers: Iterable[bool | None]) -> bool | None:
    result: bool | None = True
    for answer in answers:
        if answer is False:
            return False
        if answer is None:
            result = None
    return result


def are_satisfied(head: nodes.TemplateHead | None, trailing: nodes.Node | None, inside: Context) -> bool | None:
    """Whether the arguments bound in `inside` meet a declaration's constraints."""
    if inside.model.options.standard < 20:
        return True
    return all_of(_answers(head, trailing, inside))


def _answers(head: nodes.TemplateHead | None, trailing: nodes.Node | None, inside: Context) -> Iterator[bool | None]:
    for parameter in head.parameters if head else ():
        if type(parameter.type) is nodes.Name and concept_of(parameter.type, inside):
            bound = lookup.unqualified(parameter.name, inside)
            for term in bound.items if type(bound) is Pack else (bound,):
                yield _models(term, parameter.type, inside) if isinstance(term, Term) else None
    for clause in (head and head.requires, trailing):
        if clause is not None:
            yield _holds(clause, inside)


def _models(term: Term, constraint: nodes.Name, context: Context) -> bool | None:
    concept = concept_of(constraint, context)
    if concept is None:
        return None
    rest = templates.arguments(constraint.last.arguments or (), context)
    answer = templates.instantiate(concept, (term, *rest), context.quiet())
    return bool(answer.value) if type(answer) is Number else None


def _holds(node: nodes.Node, context: Context) -> bool | None:
    if type(node) is nodes.Parenthesized:
        return _holds(node.inner, context)
    if type(node) is nodes.Binary and node.operator == "&&":
        return all_of(_holds(each, context) for each in (node.left, node.right))
    if type(node) is nodes.Binary and node.operator == "||":
        neither = all_of(_negated(_holds(each, context)) for each in (node.left, node.right))
        return _negated(neither)
    try:
        strict = context.quiet(CONSTANT).strict()
        return arithmetic.truth(evaluate(node, strict), strict)
    except SubstitutionError:
        return None if context.flags & VAGUE else False


def _negated(answer: bool | None) -> bool | None:
    return None if answer is None else not answer


@evaluates(nodes.Requires)
def _requires(node: nodes.Requires, context: Context) -> Value:
    if context.flags & DEPENDENT:
        return DEPENDENT_VALUE
    try:
        inside = context.quiet(UNEVALUATED).strict().nested({})
        functions.declare_parameters(node.parameters, inside)
        answer = all_of(_is_met(requirement, inside) for requirement in node.requirements)
    except SubstitutionError:
        answer = False
    return Value(BOOL, PRVALUE, None if answer is None else int(answer))


def _is_met(requirement: nodes.Requirement, inside: Context) -> bool | None:
    if requirement.kind == "nested":
        return _holds(requirement.operand, inside)
    if requirement.kind == "type":
        found = type_syntax.resolve(requirement.operand, inside)
    else:
        found = evaluate(requirement.operand, inside).declared_type
    if found.flags & VAGUE:
        return None
    return requirement.constraint is None or _models(found, requirement.constraint, inside)


def atoms(head: nodes.TemplateHead | None, trailing: nodes.Node | None, site: Context) -> set[nodes.Node]:
    """The conjuncts of a declaration's constraints. One that has all of another's is at least as constrained."""
    clauses = [each.type for each in head.parameters if concept_of(each.type, site)] if head else []
    return {atom for clause in (*clauses, head and head.requires, trailing) if clause for atom in _atoms(clause, site)}


def _atoms(node: nodes.Node, site: Context) -> Iterator[nodes.Node]:
    if type(node) is nodes.Parenthesized:
        yield from _atoms(node.inner, site)
    elif type(node) is nodes.Binary and node.operator == "&&":
        yield from _atoms(node.left, site)
        yield from _atoms(node.right, site)
    elif (concept := concept_of(node, site)) and type(concept.node) is nodes.ConceptDeclaration:
        yield from _atoms(concept.node.value, concept.site)
    else:
        yield node
