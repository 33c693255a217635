"""What a chunk declares and defines."""

from __future__ import annotations

from cuhip_analysis.semantics import (
    argument_lookup,
    bodies,
    classes,
    declarations,
    initialization,
    lookup,
    namespaces,
    overloads,
    redeclarations,
    templates,
    trees,
    type_syntax,
    variables,
)
from cuhip_analysis.semantics.context import Context, Frame
from cuhip_analysis.semantics.entities import Class, Declaration, Entity, Function, Scope, Storage, Template, Variable
from cuhip_analysis.semantics.facts import (
    CONSTANT,
    MEMORY_SPACES,
    RUN,
    UNEVALUATED,
    ClassDefined,
    FunctionDeclared,
    Instantiated,
    Record,
    VariableDeclared,
)
from cuhip_analysis.semantics.model import Model
from cuhip_analysis.semantics.types import DEPENDENT
from cuhip_analysis.source import Side
from cuhip_analysis.syntax import nodes
from cuhip_analysis.syntax.chunks import Chunk


def record(model: Model, chunk: Chunk) -> Record:
    def fill(frame: Frame) -> None:
        context = model.site(chunk).running(frame, UNEVALUATED)
        for node in model.trees.head(chunk):
            _survey(declarations.disambiguated(node, context), context)

    found = model.records.get((chunk, model.side))
    return found or bodies.recorded(model, chunk, model.side, set(chunk.names), fill)


def _survey(node: nodes.Node, context: Context) -> None:
    if type(node) is nodes.Broken:
        context.count_unparsed()
    elif type(node) is nodes.FunctionDeclaration:
        _function(node, context)
    elif type(node) is nodes.VariableDeclaration:
        _variable(node, context)
    elif type(node) is nodes.ClassDeclaration and node.members is not None:
        _class(node, context)
    elif type(node) is nodes.ExplicitInstantiation and not node.is_extern:
        _instantiation(node, context)


def _declared(name: str, context: Context) -> list[Entity]:
    model = context.model
    return [entity for _, entity in namespaces.entries(model, model.namespaces[context.chunk.namespace], name)]


def _function(node: nodes.FunctionDeclaration, context: Context) -> None:
    name, model = node.name.last.identifier, context.model
    if not declarations.is_detached(node):
        candidates, misses = _declared(name, context), None
    else:
        holder = redeclarations.holder_of(node.name, node.templates, model.site(context.chunk))
        if type(holder) is Class and holder.flags & DEPENDENT:
            for member in classes.own_entities(holder, name):
                if type(member) is Function:
                    redeclarations.gather(member)
        attachment = redeclarations.attachments(model, name).get(node)
        candidates, misses = ([attachment.function], attachment.misses) if attachment else ([], None)
    for function in candidates:
        for declaration in function.declarations if type(function) is Function else ():
            if declaration.node is node and type(function) is Function:
                context.note(FunctionDeclared(function, declaration, misses))


def _variable(node: nodes.VariableDeclaration, context: Context) -> None:
    if node.templates:
        return
    if node.name.qualifiers:
        _detached_variable(node, context)
        return
    for variable in _declared(node.name.last.identifier, context):
        if type(variable) is Variable and variable.node is node:
            context.note(VariableDeclared(variable))


def _detached_variable(node: nodes.VariableDeclaration, context: Context) -> None:
    """The definition of a static member is judged by itself, as the class holds only its declaration."""
    site = context.model.site(context.chunk)
    if node.initializer is not None and not MEMORY_SPACES.isdisjoint(node.specifiers):
        holder = lookup.qualifier(node.name, site)
        if type(holder) is Class and (inside := classes.inside(holder)):
            site, name = site.within(Scope(inside.scope, {})), node.name.last
            context.note(VariableDeclared(Variable(name.identifier, name.at, site, Storage.GLOBAL, node)))


def _class(node: nodes.ClassDeclaration, context: Context, holder: Context | None = None) -> None:
    site = holder or context.model.site(context.chunk)
    name = node.name
    if node.templates and node.templates[-1].parameters:
        parameters, site = templates.placeholders(node.templates[-1].parameters, site)
        if name.last.arguments is None:
            template = lookup.resolve(name, site, types_only=True)
            defined = templates.pattern_of(template, parameters) if type(template) is Template else None
        else:
            defined = type_syntax.resolve(name, site)
    else:
        defined = declarations.defined_type(node, site)
    if type(defined) is Class and classes.inside(defined) and defined.node is node:
        define_class(defined, context)


def define_class(cls: Class, context: Context) -> None:
    context.note(ClassDefined(cls))
    for function in (*classes.methods(cls), *argument_lookup.friend_functions(cls)):
        if function.owner is not None or function.node.body is not None:
            context.note(FunctionDeclared(function, Declaration(function.node, function.site)))
    for member in trees.ungrouped(cls.node.members or ()) if cls.node else ():
        if type(member) is nodes.ClassDeclaration and member.members is not None:
            _class(member, context, classes.inside(cls))
        elif type(member) is nodes.VariableDeclaration and "static" in member.specifiers:
            _static_member(member, cls, context)
        elif type(member) is nodes.Broken:
            context.count_unparsed()


def _static_member(node: nodes.VariableDeclaration, cls: Class, context: Context) -> None:
    if not MEMORY_SPACES.isdisjoint(node.specifiers) and not cls.flags:
        for variable in classes.own_entities(cls, node.name.last.identifier):
            if type(variable) is Variable:
                context.note(VariableDeclared(variable))


def _instantiation(node: nodes.ExplicitInstantiation, context: Context) -> None:
    model, inner = context.model, node.declaration
    place = context.place(inner.name.last.at)
    if type(inner) is nodes.FunctionDeclaration:
        attachment = redeclarations.attachments(model, inner.name.last.identifier).get(node)
        if attachment is not None:
            context.note(Instantiated(place, attachment.function))
    elif type(cls := type_syntax.resolve(inner.name, model.site(context.chunk))) is Class:
        for function in classes.methods(cls):
            if not function.template_parameters and overloads.meets_requires_clause(function):
                context.note(Instantiated(place, function))


def initializer_record(variable: Variable, side: Side) -> Record:
    """The record of a namespace-scope variable's initialiser and destruction."""

    def fill(frame: Frame) -> None:
        context = variable.site.running(frame, CONSTANT if "constexpr" in variable.specifiers else RUN)
        variables.type_of(variable)
        variables.initialize(variable, context)
        if "extern" not in variable.specifiers:
            initialization.destroy(variables.type_of(variable), context, variable.place)

    return bodies.recorded(variable.site.model, variable, side, {variable.name}, fill)
