"""Class template argument deduction."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cuhip_analysis.semantics import functions, namespaces, overloads, templates, trees
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.entities import Class, Function, Template
from cuhip_analysis.semantics.types import DEPENDENT, SOME_DEPENDENT, UNKNOWN, Type, flags_of
from cuhip_analysis.semantics.values import Value
from cuhip_analysis.syntax import nodes


def deduce(template: Template, values: Sequence[Value], context: Context) -> Type:
    if (flags_of(value.type for value in values) | template.flags) & DEPENDENT:
        return SOME_DEPENDENT
    if len(values) == 1 and type(only := values[0].type.bare) is Class and only.template is template:
        return only
    for guides in (_written_guides(template, context), _implied_guides(template)):
        results = {
            functions.signature(candidate.function).result
            for candidate in overloads.viable(guides, overloads.Arguments(values), context)
        }
        if results:
            return results.pop() if len(results) == 1 else UNKNOWN
    made = UNKNOWN if values else templates.instantiate(template, (), context.strict(False))
    return made if isinstance(made, Type) else UNKNOWN


def _guide(name: nodes.Name, type_: nodes.FunctionType, parameters: templates.Parameters, site: Context) -> Function:
    head = (nodes.TemplateHead(tuple(parameters)),) if parameters else ()
    return functions.declare(nodes.FunctionDeclaration(name, type_, {}, None, 0, head), site)


def _written_guides(template: Template, context: Context) -> Iterator[Function]:
    for node, site in namespaces.everywhere(context.model, template.name):
        if type(node) is nodes.DeductionGuide and site.chunk.namespace == template.site.chunk.namespace:
            yield _guide(node.name, node.type, node.templates[-1].parameters if node.templates else (), site)


def _implied_guides(template: Template) -> Iterator[Function]:
    """One for each constructor. Those that rely on the class's own member types come to nothing."""
    node = template.node
    if type(node) is not nodes.ClassDeclaration:
        return
    own = templates.own_parameters(template)
    names = [nodes.Name(nodes.NamePart(each.name, each.at)) for each in own]
    arguments = tuple(nodes.Expansion(name) if each.is_pack else name for each, name in zip(own, names, strict=True))
    result = nodes.Name(nodes.NamePart(template.name, node.name.last.at, arguments))
    for member in trees.ungrouped(node.members or ()):
        if type(member) is nodes.FunctionDeclaration and member.name.last.identifier == template.name:
            type_ = nodes.FunctionType(result, member.type.parameters, member.type.variadic)
            yield _guide(member.name, type_, (*own, *functions.template_parameters(member, True)), template.site)
