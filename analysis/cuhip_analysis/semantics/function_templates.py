"""Specialising function templates, and ordering them."""

from __future__ import annotations

from collections.abc import Sequence

from cuhip_analysis.semantics import constraints, deduction, functions, redeclarations, templates
from cuhip_analysis.semantics.context import Context, SubstitutionError
from cuhip_analysis.semantics.entities import Function, Signature
from cuhip_analysis.semantics.types import (
    AUTO,
    UNKNOWN,
    VAGUE,
    Expanded,
    Pack,
    Reference,
    Term,
    Type,
    flags_of,
    intern,
    referee,
)
from cuhip_analysis.semantics.values import Value
from cuhip_analysis.syntax import nodes

Explicit = tuple[Term, ...] | None


def for_call(template: Function, explicit: Explicit, arguments: Sequence[Value]) -> Function | None:
    matcher = _start(template, explicit)
    if matcher is None:
        return None
    patterns = functions.signature(template).parameters
    prefix = _reopen_pack(matcher, patterns, len(arguments))
    if not matcher.match_arguments(patterns, arguments):
        return None
    if prefix is not None:
        index, written = prefix
        deduced = matcher.bindings.get(index)
        if type(deduced) is Pack:
            matcher.bindings[index] = intern(Pack, written + deduced.items[len(written) :])
    return _finish(template, matcher)


def _reopen_pack(
    matcher: deduction.Deduction, patterns: Sequence[Type], count: int
) -> tuple[int, tuple[Term, ...]] | None:
    """Deduction may extend a pack whose first arguments are written out."""
    if matcher.fixed and patterns and type(patterns[-1]) is Expanded:
        for parameter in patterns[-1].parameters:
            written = matcher.bindings.get(parameter.index)
            if type(written) is Pack and len(patterns) - 1 + len(written.items) < count:
                del matcher.bindings[parameter.index]
                matcher.fixed = set(matcher.bindings)
                return parameter.index, written.items
    return None


def for_type(template: Function, explicit: Explicit, parameters: Sequence[Type], result: Type) -> Function | None:
    """The specialisation with a given signature."""
    matcher = _start(template, explicit)
    pattern = functions.signature(template)
    if matcher is None or not matcher.match_all(pattern.parameters, parameters):
        return None
    if AUTO not in pattern.result.parameters | result.parameters and not matcher.match(pattern.result, result):
        return None
    found = _finish(template, matcher)
    return found if found and matcher.match_all(functions.signature(found).parameters, parameters) else None


def for_conversion(template: Function, target: Type) -> Function | None:
    matcher = deduction.Deduction()
    pattern = referee(functions.signature(template).result).bare
    return _finish(template, matcher) if matcher.match(pattern, referee(target).bare) else None


def for_explicit_arguments(template: Function, explicit: Explicit) -> Function | None:
    matcher = _start(template, explicit)
    return _finish(template, matcher) if matcher else None


def _start(template: Function, explicit: Explicit) -> deduction.Deduction | None:
    matcher = deduction.Deduction()
    if explicit:
        given = templates.distribute(template.template_parameters, explicit)
        if given is None:
            return None
        matcher.bindings, matcher.fixed = given, set(given)
    return matcher


def _finish(template: Function, matcher: deduction.Deduction) -> Function | None:
    key = tuple(matcher.bindings.get(index) for index in range(len(template.template_parameters)))
    if key not in template.deductions:
        model = template.site.model
        if not model.may_instantiate(len(template.instances)):
            return None
        template.deductions[key] = None
        model.depth += 1
        try:
            template.deductions[key] = _specialize(template, matcher)
        finally:
            model.depth -= 1
    return template.deductions[key]


def _specialize(template: Function, matcher: deduction.Deduction) -> Function | None:
    heads = [(parameters_of(template, node), site) for node, site in template.declarations]
    try:
        bound = templates.complete(heads, matcher.bindings)
    except SubstitutionError:
        if not flags_of(matcher.bindings.values()) & VAGUE:
            return None
        bound = tuple(matcher.bindings.get(index, UNKNOWN) for index in range(len(template.template_parameters)))
    if bound not in template.instances:
        template.instances[bound] = _instantiate(template, bound)
    return template.instances[bound]


def parameters_of(template: Function, node: nodes.FunctionDeclaration) -> templates.Parameters:
    """The template's parameters, as one of its declarations names them."""
    return template.template_parameters if node is template.node else functions.template_parameters(node, True)


def head_of(template: Function) -> nodes.TemplateHead:
    """With the parameters that `auto` invents."""
    written = template.node.templates
    return nodes.TemplateHead(template.template_parameters, written[-1].requires if written else None)


def rebound(instance: Function, node: nodes.FunctionDeclaration, site: Context) -> Context:
    assert instance.template is not None
    return templates.bind(parameters_of(instance.template, node), instance.arguments, site)


def _instantiate(template: Function, bound: tuple[Term, ...]) -> Function | None:
    node = template.node
    site = templates.bind(template.template_parameters, bound, template.site)
    instance = Function(node, site, template.owner)
    instance.name = template.name
    instance.template, instance.arguments, instance.inherited = template, bound, template.inherited
    is_satisfied = constraints.are_satisfied(head_of(template), None, site)
    if is_satisfied is False:
        return None
    try:
        instance.signature = functions.read_declaration(instance, site.strict())
    except SubstitutionError:
        if not site.flags & VAGUE:
            return None
        instance.signature = functions.read_declaration(instance, site)
        is_satisfied = None
    if is_satisfied is None or (flags_of(bound) | instance.signature.result.flags) & VAGUE:
        instance.flags |= VAGUE
    redeclarations.inherit_declarations(instance)
    return instance


def is_more_specialized(first: Function, second: Function, count: int | None) -> bool:
    """Partial ordering of two templates, on the parameters that `count` operands of a call reach."""
    mine, theirs = _ordered_parameters(first, second, count), _ordered_parameters(second, first, count)
    if not _is_at_least_as_specialized(mine, theirs):
        return False
    if not _is_at_least_as_specialized(theirs, mine):
        return True
    scores = {_reference_tie_break(a, b) for a, b in zip(mine, theirs, strict=False)} - {0}
    if scores:
        return scores == {1}
    return _has_pack(functions.signature(second)) and not _has_pack(functions.signature(first))


def _ordered_parameters(template: Function, other: Function, count: int | None) -> Sequence[Type]:
    signature = functions.signature(template)
    if template.name == "operator":
        return (signature.result,)
    parameters = signature.parameters
    if template.has_object != other.has_object and template.name.startswith("operator"):
        parameters = parameters if template.has_object else parameters[1:]
    return parameters[:count]


def _has_pack(signature: Signature) -> bool:
    return any(type(parameter) is Expanded for parameter in signature.parameters)


def _plain(type_: Type) -> Term:
    if type(type_) is Expanded and isinstance(type_.pattern, Type):
        return intern(Expanded, _plain(type_.pattern))
    return referee(type_).bare


def _is_at_least_as_specialized(mine: Sequence[Type], theirs: Sequence[Type]) -> bool:
    patterns, actuals = [_plain(each) for each in theirs], [_plain(each) for each in mine]
    for index, pattern in enumerate(patterns[: len(actuals)]):
        if type(pattern) is Expanded:
            break
        if not pattern.parameters and not actuals[index].parameters:
            patterns[index] = actuals[index]
    return deduction.Deduction(is_ordering=True).match_all(patterns, actuals)


def _reference_tie_break(mine: Type, theirs: Type) -> int:
    if type(mine) is not Reference or type(theirs) is not Reference:
        return 0
    if mine.rvalue != theirs.rvalue:
        return -1 if mine.rvalue else 1
    return (mine.to.cv > theirs.to.cv) - (mine.to.cv < theirs.to.cv)
