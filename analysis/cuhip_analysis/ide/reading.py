"""Resolves one head or body again, watching what each name in it is found to mean."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import NamedTuple

from cuhip_analysis.ide.symbols import Symbol, TemplateParameter, is_definition, symbols_of
from cuhip_analysis.semantics import (
    bodies,
    classes,
    declarations,
    enumerations,
    expressions,
    functions,
    lookup,
    statements,
    subobjects,
    survey,
    templates,
    trees,
    type_syntax,
)
from cuhip_analysis.semantics.context import Context, Frame, SubstitutionError
from cuhip_analysis.semantics.dispatch import evaluate
from cuhip_analysis.semantics.entities import Class, Declaration, Entity, Enumeration, Function, Namespace, Scope
from cuhip_analysis.semantics.facts import RUN, UNEVALUATED, Call, ClassDefined, Fact, FunctionDeclared, Record
from cuhip_analysis.semantics.model import Model, Observer
from cuhip_analysis.source import Side
from cuhip_analysis.syntax import nodes
from cuhip_analysis.syntax.chunks import Chunk, Fragment
from cuhip_analysis.syntax.parse import parse_head

Parameters = dict[str, TemplateParameter]
ACCESSORS = frozenset((".", "->", "::"))


class Definition(NamedTuple):
    """A function's declaration, with the template parameters that are in scope in it."""

    function: Function
    declaration: Declaration[nodes.FunctionDeclaration]
    parameters: Parameters


@contextmanager
def watching(model: Model, names: set[str], observer: Observer | None = None) -> Iterator[None]:
    """Keeps the editor's work out of the model's budgets, and drops the records made under `names`."""
    budgets = model.observer, model.instantiations, model.is_exhausted, model.internal_errors, model.depth
    records = len(model.records)
    model.observer = observer
    try:
        with suppress(RecursionError, SubstitutionError):
            yield
    finally:
        model.observer, model.instantiations, model.is_exhausted, model.internal_errors, model.depth = budgets
        added = islice(reversed(model.records.items()), len(model.records) - records)
        for key in [key for key, record in added if record.names is names]:
            del model.records[key]


class Reader:
    """Its results are by token index. It looks names up under its own frames, on which no diagnostic depends."""

    def __init__(self, model: Model, fragment: Fragment, side: Side, names: set[str]) -> None:
        self.fragment = fragment
        self.meanings: dict[int, tuple[Symbol, ...]] = {}
        self.contexts: dict[int, Context] = {}
        self.declared: dict[int, bool] = {}
        """The names that declare something, and whether they define it."""
        self.calls: dict[int, list[Call]] = {}
        self.definitions: dict[int, Definition] = {}
        """The functions of a head, by the brace of their body."""
        self._model = model
        self._side = side
        self._names = names
        self._parameters: Parameters = {}
        self._functions: dict[nodes.Node, FunctionDeclared] = {}
        self._classes: dict[nodes.Node | None, Class] = {}
        self._visited: set[nodes.Node | None] = set()

    def read_head(self, chunk: Chunk) -> None:
        with watching(self._model, self._names, self._observe):
            self._names.update(chunk.names)
            self._learn(survey.record(self._model, chunk).facts)
            head = self._model.trees.head(chunk)
            if any(type(node) is nodes.Broken for node in head):
                head = parse_head(chunk.head.tokens)
            self._declarations(head, self._model.site(chunk))

    def read_body(self, definition: Definition, body: nodes.Body) -> None:
        self._parameters = definition.parameters
        with watching(self._model, self._names, self._observe):
            self._body(definition.function, definition.declaration, body)

    def _observe(self, context: Context, part: nodes.NamePart, found: Entity | None) -> None:
        if context.fragment is not self.fragment or context.frame.names is not self._names:
            return
        at = part.at
        self.contexts.setdefault(at, context)
        if part.identifier in self._parameters and self.fragment.tokens[at - 1] not in ACCESSORS:
            self.meanings[at] = (self._parameters[part.identifier],)
        elif at not in self.declared and (symbols := symbols_of(found)):
            self.meanings[at] = symbols

    def _declare(self, at: int, symbols: tuple[Symbol, ...], is_defined: bool = True) -> None:
        self.declared[at] = is_defined
        if symbols:
            self.meanings[at] = symbols

    def _learn(self, facts: Iterable[Fact]) -> None:
        for fact in facts:
            if type(fact) is FunctionDeclared:
                self._functions[fact.declaration.node] = fact
            elif type(fact) is ClassDefined:
                self._classes[fact.type.node] = fact.type

    @contextmanager
    def _recording(self, caller: Function | None) -> Iterator[Frame]:
        """Afterwards, reads the lambdas and local classes that were met."""
        record = Record(caller, self._names)
        yield Frame(caller, self._side, self._names, record)
        self._learn(record.facts)
        for fact in record.facts:
            if type(fact) is Call and fact.place.fragment is self.fragment:
                self.calls.setdefault(fact.place.first, []).append(fact)
            elif type(fact) is ClassDefined and fact.type.node is not None:
                self._local(fact.type.node, fact.type.site)
            elif type(fact) is FunctionDeclared and fact.function.is_lambda:
                self._local(*fact.declaration)

    def _local(self, node: nodes.Node, site: Context) -> None:
        if node not in self._visited and site.fragment is self.fragment:
            self._declarations((node,), site)

    def _body(self, function: Function, declaration: Declaration[nodes.FunctionDeclaration], body: nodes.Body) -> None:
        with self._recording(function) as frame:
            context = bodies.inside(function, declaration, self.fragment, frame)
            self.contexts.setdefault(body.block.at, inside := context.nested({}))
            for capture in function.owner.closure.captures if function.owner and function.owner.closure else ():
                self._observe(context, nodes.NamePart(capture.name, capture.at), lookup.local(capture.name, context))
            subobjects.note_implied(function, body.initializers, context)
            statements.resolve_all(body.block.statements, inside)

    def _declarations(self, written: Iterable[nodes.Node], site: Context) -> None:
        outer = self._parameters
        for node in trees.ungrouped(tuple(written)):
            self._visited.add(node)
            with self._recording(None) as frame:
                context = site.running(frame, UNEVALUATED)
                self._declaration(declarations.disambiguated(node, context), site, context)
            self._parameters = outer

    def _declaration(self, node: nodes.Node, site: Context, context: Context) -> None:
        """Entities that the model keeps are made from `site`, never from the reader's own `context`."""
        for head in getattr(node, "templates", ()):
            context = self._template_head(head, context)
        match node:
            case nodes.FunctionDeclaration():
                self._function(node, self._inside_holder(node.name, context))
            case nodes.ClassDeclaration():
                self._class(node, site, context)
            case nodes.EnumDeclaration():
                self._enumeration(node, site, context)
            case nodes.VariableDeclaration():
                self._name(node, node.name, context)
                context = self._inside_holder(node.name, context)
                type_syntax.resolve(node.type, context)
                expressions.evaluate_all(node.initializer.arguments if node.initializer else (), context.using(RUN))
            case nodes.AliasDeclaration():
                type_syntax.resolve(node.type, context)
                self._name(node, node.name, context)
            case nodes.ConceptDeclaration():
                self._name(node, node.name, context)
                evaluate(node.value, context)
            case nodes.NamespaceAlias():
                lookup.resolve(node.target, context, types_only=True)
                self._name(node, node.name, context)
            case nodes.Using():
                lookup.resolve(node.name, context)
            case nodes.StaticAssert():
                evaluate(node.condition, context)
            case nodes.ExplicitInstantiation():
                self._instantiation(node.declaration, context)
            case nodes.Broken():
                self.contexts.setdefault(node.at, context)

    def _template_head(self, head: nodes.TemplateHead, context: Context) -> Context:
        if not head.parameters:
            return context
        own = {each.name: TemplateParameter(each, context.place(each.at)) for each in head.parameters if each.name}
        self._parameters = self._parameters | own
        _, context = templates.placeholders(head.parameters, context)
        for parameter in own.values():
            self._declare(parameter.node.at, (parameter,))
        templates.arguments(filter(None, (head.requires, *(each.default for each in head.parameters))), context)
        return context

    def _inside_holder(self, name: nodes.Name, context: Context) -> Context:
        """The rest of a declaration such as `Outer::name` sees the members of `Outer`."""
        holder = lookup.qualifier(name, context) if name.qualifiers else None
        inside = classes.inside(holder) if type(holder) is Class else holder if type(holder) is Namespace else None
        if inside is None:
            return context
        return context.within(Scope(inside.scope, context.scope.names if context.scope.owner is None else {}))

    def _name(self, node: nodes.Node, name: nodes.Name, context: Context, types_only: bool = False) -> None:
        if name.last.identifier:
            lookup.resolve(name, context, types_only)
            self.declared[name.last.at] = is_definition(node)

    def _function(self, node: nodes.FunctionDeclaration, context: Context) -> None:
        known = self._functions.get(node)
        function = known.function if known else functions.declare(node, context.quiet())
        declaration = known.declaration if known else Declaration(node, function.site)
        self.contexts.setdefault(node.name.last.at, context)
        if known or "friend" not in node.specifiers:
            self._declare(node.name.last.at, (function,), is_definition(node))
        templates.arguments(node.name.last.arguments or (), context)
        inside = context.nested({})
        functions.declare_parameters(node.type.parameters, inside)
        for parameter in node.type.parameters:
            if parameter.name:
                self._declare(parameter.at, symbols_of(inside.scope.names.get(parameter.name)))
        if node.type.result is not None:
            type_syntax.resolve(node.type.result, inside if node.type.trailing else context)
        operands = (node.requires, node.explicit_if, *node.launch_bounds, *(p.default for p in node.type.parameters))
        expressions.evaluate_all(filter(None, operands), context)
        if isinstance(node.body, int):
            self.definitions[node.body] = Definition(function, declaration, self._parameters)
        elif node.body is not None:
            self._body(function, declaration, node.body)

    def _class(self, node: nodes.ClassDeclaration, site: Context, context: Context) -> None:
        self._name(node, node.name, context, types_only=True)
        for base in node.bases:
            type_syntax.resolve(base.type.pattern if type(base.type) is nodes.Expansion else base.type, context)
        if node.is_anonymous:
            self._declarations(node.members or (), site)
        elif node.members is not None:
            cls = self._classes.get(node) or Class(node.name.last.identifier, node, context.quiet())
            self._declarations(node.members, classes.inside(cls) or site)

    def _enumeration(self, node: nodes.EnumDeclaration, site: Context, context: Context) -> None:
        enumeration = declarations.defined_type(node, site)
        assert isinstance(enumeration, Enumeration)
        if enumeration.node.name.last.identifier:
            self._declare(node.name.last.at, (enumeration,), is_definition(node))
        if node.underlying is not None:
            type_syntax.resolve(node.underlying, context)
        own = enumerations.enumerators(enumeration)
        for each in node.enumerators or ():
            self._declare(each.at, symbols_of(own[each.name]))
            if each.value is not None:
                evaluate(each.value, context.nested(dict(own)))

    def _instantiation(
        self, node: nodes.ClassDeclaration | nodes.FunctionDeclaration | nodes.VariableDeclaration, context: Context
    ) -> None:
        lookup.resolve(node.name, context)
        if isinstance(node, nodes.FunctionDeclaration):
            templates.arguments(node.name.last.arguments or (), context)
            type_syntax.resolve(node.type, context)
