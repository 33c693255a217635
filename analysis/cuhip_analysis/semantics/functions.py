"""Function declarations: their parameters, result types and default arguments."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cuhip_analysis.semantics import bodies, lookup, packs, templates, trees, type_syntax
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.entities import AUTOMATIC, Class, Declaration, Function, Signature, Variable
from cuhip_analysis.semantics.types import (
    AUTO,
    DEPENDENT,
    SOME_DEPENDENT,
    UNKNOWN,
    VOID,
    Array,
    Expanded,
    FunctionType,
    Pack,
    Type,
    decayed,
    intern,
    pointer,
    qualified,
)
from cuhip_analysis.semantics.values import RUNTIME
from cuhip_analysis.syntax import nodes

_NO_SIGNATURE = Signature((intern(Expanded, UNKNOWN),), (), UNKNOWN)


def declare(node: nodes.FunctionDeclaration, site: Context, own_heads: int | None = None) -> Function:
    """`own_heads` says how many of its template heads are not those of enclosing classes."""
    owner = site.scope.owner or (lookup.enclosing_class(site) if node.name.qualifiers else None)
    is_member = type(owner) is Class and "friend" not in node.specifiers
    function = Function(node, site, owner if is_member and type(owner) is Class else None)
    function.template_parameters = template_parameters(node, own_heads != 0)
    return function


def template_parameters(node: nodes.FunctionDeclaration, has_head: bool) -> tuple[nodes.TemplateParameter, ...]:
    """Those written, then one invented for each `auto` parameter."""
    written = node.templates[-1].parameters if has_head and node.templates else ()
    for index, parameter in enumerate(node.type.parameters):
        if auto := trees.placeholder(parameter.type):
            kind: nodes.Name | None = auto.constraint
            invented = nodes.TemplateParameter(
                "value" if kind else "type", f"auto:{index}", kind, None, parameter.is_pack, parameter.at
            )
            written += (invented,)
    return written


def signature(function: Function) -> Signature:
    """For a template, in terms of its parameters."""
    if function.signature is None:
        function.signature = _NO_SIGNATURE
        site = function.site
        if function.template_parameters:
            _, site = templates.placeholders(function.template_parameters, site)
        function.signature = read_declaration(function, site)
    return function.signature


def read_declaration(function: Function, site: Context) -> Signature:
    written = function.node.type
    if written.trailing and function.has_object:
        site = site.nested({})
        declare_this(function, site)
    found = read_signature(written, site)
    return found._replace(result=AUTO) if written.result is None and function.is_lambda else found


def read_signature(node: nodes.FunctionType, context: Context) -> Signature:
    types: list[Type] = []
    written: list[nodes.Parameter] = []
    if node.trailing:
        context = context.nested({})
        groups = declare_parameters(node.parameters, context)
    else:
        groups = list(_parameter_types(node.parameters, context))
    for parameter, group in zip(node.parameters, groups, strict=True):
        for each in group:
            types.append(decayed(each))
            written.append(parameter)
    result = VOID if node.result is None else type_syntax.resolve(node.result, context)
    if isinstance(result, (Array, FunctionType)) or (VOID in types and context.is_strict):
        result = context.invalid_type()
    return Signature(tuple(types), tuple(written), result)


def _parameter_types(parameters: Sequence[nodes.Parameter], context: Context) -> Iterator[list[Type]]:
    for index, parameter in enumerate(parameters):
        inner = context
        if trees.placeholder(parameter.type):
            inner = context.nested({"auto": lookup.unqualified(f"auto:{index}", context) or UNKNOWN})
        if not parameter.is_pack:
            yield [type_syntax.resolve(parameter.type, inner)]
        elif (elements := packs.expand(parameter.type, inner)) is None:
            yield [intern(Expanded, type_syntax.resolve(parameter.type, inner))]
        else:
            yield [type_syntax.resolve(parameter.type, each) for each in elements]


def declare_parameters(parameters: Sequence[nodes.Parameter], context: Context) -> list[list[Type]]:
    """Add the parameters to the context's scope. Gives the types of each: several for a pack."""
    groups = []
    for parameter, group in zip(parameters, _parameter_types(parameters, context), strict=True):
        groups.append(group)
        made = tuple(_parameter(parameter, each, context) for each in group)
        is_expanded = parameter.is_pack and not (group and type(group[0]) is Expanded)
        context.scope.names[parameter.name or f"#{len(groups)}"] = Pack(made) if is_expanded else made[0]
    return groups


def _parameter(parameter: nodes.Parameter, type_: Type, context: Context) -> Variable:
    if type(type_) is Expanded:
        type_ = SOME_DEPENDENT if type_.flags & DEPENDENT else UNKNOWN
    elif isinstance(type_, (Array, FunctionType)):
        type_ = decayed(type_)
    variable = Variable(parameter.name, parameter.at, context, AUTOMATIC, None, type_)
    variable.constant = RUNTIME
    variable.is_pack_element = parameter.is_pack
    return variable


def declare_this(function: Function, context: Context) -> None:
    if function.owner is not None and function.has_object and not function.is_lambda:
        type_ = pointer(qualified(function.owner, type_syntax.qualifiers(function.node.type)))
        context.scope.names["this"] = Variable("this", function.node.name.last.at, context, AUTOMATIC, None, type_)


def deduces_result(function: Function) -> bool:
    return AUTO in signature(function).result.parameters


def result_type(function: Function) -> Type:
    return bodies.deduced_result(function) if deduces_result(function) else signature(function).result


def type_of(function: Function) -> FunctionType:
    written = function.node.type
    parameters = signature(function).parameters
    return intern(FunctionType, result_type(function), parameters, written.variadic, type_syntax.qualifiers(written))


def default_argument(function: Function, parameter: nodes.Parameter) -> Declaration[nodes.Node] | None:
    if parameter.default is not None:
        return Declaration(parameter.default, function.site)
    if len(function.declarations) > 1 and parameter in function.node.type.parameters:
        index = function.node.type.parameters.index(parameter)
        for node, site in function.declarations:
            if index < len(node.type.parameters) and (default := node.type.parameters[index].default):
                return Declaration(default, site)
    return None


def accepts_count(function: Function, count: int) -> bool:
    """Judged from the syntax alone, so that most overloads are dismissed without resolving their types."""
    written = function.node.type.parameters
    if any(parameter.is_pack for parameter in written):
        return True
    if count >= len(written):
        return count == len(written) or function.node.type.variadic
    return all(default_argument(function, parameter) for parameter in written[count:])
