"""Template arguments and parameters, and the instantiation of class, alias and variable templates."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from cuhip_analysis.semantics import (
    arithmetic,
    constraints,
    declarations,
    expressions,
    lookup,
    packs,
    specializations,
    type_syntax,
)
from cuhip_analysis.semantics.context import Context, SubstitutionError
from cuhip_analysis.semantics.dispatch import evaluate
from cuhip_analysis.semantics.entities import Alias, Class, Entity, Storage, Template, Variable
from cuhip_analysis.semantics.facts import CONSTANT
from cuhip_analysis.semantics.types import (
    AUTO,
    DEPENDENT,
    OPAQUE,
    SOME_DEPENDENT,
    UNKNOWN,
    VAGUE,
    Builtin,
    Composite,
    Dependent,
    Expanded,
    Number,
    Pack,
    Parameter,
    Term,
    Type,
    flags_of,
    flattened,
    intern,
)
from cuhip_analysis.semantics.values import Value
from cuhip_analysis.syntax import nodes

Parameters = Sequence[nodes.TemplateParameter]


def arguments(written: Iterable[nodes.Node], context: Context) -> tuple[Term, ...]:
    terms: list[Term] = []
    for node in written:
        if type(node) is not nodes.Expansion:
            terms.append(argument(node, context))
        elif (elements := packs.expand(node.pattern, context)) is None:
            terms.append(intern(Expanded, argument(node.pattern, context)))
        else:
            terms += [argument(node.pattern, each) for each in elements]
    return tuple(terms)


def argument(node: nodes.Node, context: Context) -> Term:
    if type(node) is nodes.Ambiguous:
        node = declarations.disambiguated(node, context)
    if type(node) is nodes.Name:
        found = lookup.resolve(node, context)
        if isinstance(found, (Type, Template, Number)):
            return found
        if type(found) is Alias:
            return type_syntax.denoted(found, context)
        context = context.using(CONSTANT)
        return as_argument(expressions.named(found, node, context), context)
    if isinstance(node, type_syntax.TYPE_NODES) or (type(node) is nodes.Query and node.keyword == "__underlying_type"):
        return type_syntax.resolve(node, context)
    context = context.using(CONSTANT)
    return as_argument(evaluate(node, context), context)


def as_argument(value: Value, context: Context) -> Term:
    value = arithmetic.scalar(value, context.using(CONSTANT))
    constant = value.constant
    if isinstance(constant, (int, float)):
        return intern(Number, constant, value.type.bare)
    if isinstance(constant, Term) and type(constant) is not Composite:
        return constant
    return SOME_DEPENDENT if value.type.flags & DEPENDENT else UNKNOWN


def kind_of(parameter: nodes.TemplateParameter, context: Context) -> str:
    is_constrained_type = parameter.kind == "value" and constraints.concept_of(parameter.type, context) is not None
    return "type" if is_constrained_type else parameter.kind


def placeholders(parameters: Parameters, site: Context) -> tuple[tuple[Parameter, ...], Context]:
    """Stand-ins for the parameters, and the context in which their names mean those."""
    inside = site.nested({}, DEPENDENT)
    made = []
    for index, parameter in enumerate(parameters):
        kind = kind_of(parameter, inside)
        type_ = type_syntax.resolve(parameter.type, inside) if kind == "value" and parameter.type else None
        made.append(intern(Parameter, index, kind, parameter.is_pack, type_))
        inside.scope.names[parameter.name] = made[-1]
    return tuple(made), inside


def bind(parameters: Parameters, terms: Sequence[Term], site: Context) -> Context:
    names: dict[str, Entity] = {each.name: term for each, term in zip(parameters, terms, strict=False)}
    return site.nested(names, flags_of(terms) & (DEPENDENT | VAGUE))


def distribute(parameters: Parameters, terms: tuple[Term, ...]) -> dict[int, Term] | None:
    """Which written arguments go to which parameter. None if there are too many."""
    given: dict[int, Term] = {}
    for index, parameter in enumerate(parameters):
        if index >= len(terms):
            return given
        if type(terms[index]) is Expanded and terms[index].flags & VAGUE:
            return given | dict.fromkeys(range(index, len(parameters)), UNKNOWN)
        if parameter.is_pack:
            rest = terms[index:]
            is_open = any(type(term) is Expanded and term.flags & VAGUE for term in rest)
            return given | {index: UNKNOWN if is_open else intern(Pack, rest)}
        given[index] = terms[index]
    return given if len(terms) <= len(parameters) else None


def complete(heads: Sequence[tuple[Parameters, Context]], given: Mapping[int, Term]) -> tuple[Term, ...]:
    """An argument for every parameter: converted, or the default from any of the template's declarations.

    Raises SubstitutionError.
    """
    parameters, site = heads[0]
    terms: list[Term] = []
    inside = site.nested({}).strict()
    for index, parameter in enumerate(parameters):
        term = given.get(index)
        if term is None:
            term = intern(Pack, ()) if parameter.is_pack else _default(heads, terms, inside)
        if type(term) is not Pack:
            term = _converted(term, parameter, inside)
        else:
            term = intern(Pack, tuple(_converted(item, parameter, inside) for item in term.items))
        terms.append(term)
        inside.scope.names[parameter.name] = term
    return tuple(terms)


def _default(heads: Sequence[tuple[Parameters, Context]], earlier: list[Term], first: Context) -> Term:
    index = len(earlier)
    for number, (parameters, site) in enumerate(heads):
        if index < len(parameters) and (default := parameters[index].default) is not None:
            return argument(default, bind(parameters, earlier, site).strict() if number else first)
    raise SubstitutionError


def _converted(term: Term, parameter: nodes.TemplateParameter, inside: Context) -> Term:
    if parameter.kind == "type":
        if not isinstance(term, Type):
            raise SubstitutionError
        return term
    if parameter.kind == "template":
        if type(term) is Class and term.template is not None:
            return term.template
        if not (term.flags or type(term) is Template):
            raise SubstitutionError
        return term
    if term is UNKNOWN or parameter.type is None or kind_of(parameter, inside) == "type":
        return term
    if isinstance(term, (Type, Template)) and (type(term) is Class or not term.flags):
        raise SubstitutionError
    wanted = type_syntax.resolve(parameter.type, inside).bare
    if wanted.flags & VAGUE:
        return UNKNOWN
    if type(term) is not Number or wanted is AUTO or wanted.flags:
        return term
    value = arithmetic.fitted(term.value, wanted) if type(wanted) is Builtin else term.value
    return UNKNOWN if value is None else intern(Number, value, wanted)


def own_parameters(template: Template) -> Parameters:
    return template.node.templates[-1].parameters


def pattern_of(template: Template, parameters: Sequence[Parameter] | None = None) -> Type:
    """The class that a template is within itself, with those stand-ins for its parameters, or else its own."""
    if parameters is None:
        parameters, _ = placeholders(own_parameters(template), template.site)
    own = tuple(intern(Expanded, each) if each.is_pack else each for each in parameters)
    pattern = instantiate(template, own, template.site)
    return pattern if isinstance(pattern, Type) else UNKNOWN


def canonical(template: Template, terms: tuple[Term, ...]) -> tuple[Term, ...]:
    """One argument for each parameter. Raises SubstitutionError."""
    given = distribute(own_parameters(template), terms)
    if given is None:
        raise SubstitutionError
    heads = [(node.templates[-1].parameters, site) for node, site in template.declarations]
    return complete(heads, given)


def instantiate(template: Template, terms: tuple[Term, ...], context: Context) -> Term:
    try:
        made = template.instances[terms]
    except KeyError:
        model = context.model
        if not model.may_instantiate(len(template.instances)):
            return UNKNOWN
        template.instances[terms] = UNKNOWN
        model.depth += 1
        try:
            made = _instance(template, terms)
        except SubstitutionError:
            made = UNKNOWN if flags_of(terms) & VAGUE else None
        finally:
            model.depth -= 1
        template.instances[terms] = made
    return context.invalid_type() if made is None else made


def _instance(template: Template, terms: tuple[Term, ...]) -> Term | None:
    node, parameters = template.node, own_parameters(template)
    flags = flags_of(terms) | template.flags
    is_class = isinstance(node, nodes.ClassDeclaration)
    if flags & DEPENDENT and not is_class and not isinstance(node, nodes.AliasDeclaration):
        return intern(Dependent, template, terms)
    if flags & DEPENDENT and _expands_into_fixed_parameter(parameters, terms):
        if is_class:
            return Class(template.name, None, template.site, template, terms)
        return intern(Dependent, template, terms)
    bound = canonical(template, terms)
    flat = flattened(bound)
    if flat != terms:
        return instantiate(template, flat, template.site.strict())
    if isinstance(node, nodes.ClassDeclaration):
        made = Class(template.name, None, template.site, template, flat)
        made.bound = bound
        return made
    if isinstance(node, nodes.AliasDeclaration):
        return _aliased(template, type_syntax.resolve(node.type, bind(parameters, bound, template.site).strict()), flat)
    if isinstance(node, nodes.ConceptDeclaration):
        return constraints.concept_value(node, bind(parameters, bound, template.site))
    chosen = specializations.choose(template, flat, bound)
    if chosen is None or not isinstance(chosen.node, nodes.VariableDeclaration):
        return UNKNOWN
    return Variable(template.name, chosen.node.name.last.at, chosen.site, Storage.GLOBAL, chosen.node)


def _expands_into_fixed_parameter(parameters: Parameters, terms: tuple[Term, ...]) -> bool:
    return any(type(term) is Expanded and not each.is_pack for term, each in zip(terms, parameters, strict=False))


def _aliased(template: Template, result: Type, terms: tuple[Term, ...]) -> Type:
    """An alias such as `void_t` drops its arguments, but not the doubt about whether they are well-formed."""
    lost = flags_of(terms) & ~result.flags
    if lost & OPAQUE:
        return intern(Dependent, template, terms)
    return UNKNOWN if lost & VAGUE else result
