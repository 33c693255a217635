"""Statements and local declarations."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from cuhip_analysis.semantics import (
    arithmetic,
    declarations,
    enumerations,
    expressions,
    functions,
    initialization,
    lambdas,
    lookup,
    ranges,
    survey,
    trees,
    type_syntax,
    variables,
)
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.dispatch import evaluate, evaluates
from cuhip_analysis.semantics.entities import (
    AUTOMATIC,
    Class,
    Entity,
    Enumeration,
    Namespace,
    Storage,
    Variable,
)
from cuhip_analysis.semantics.facts import CONSTANT, MEMORY_SPACES, Construct, Use, VariableDeclared
from cuhip_analysis.semantics.types import DEPENDENT, UNKNOWN, VOID, Builtin, Pointer, Reference
from cuhip_analysis.semantics.values import RUNTIME, UNKNOWN_VALUE, XVALUE, Value
from cuhip_analysis.syntax import nodes

_STATIC = MEMORY_SPACES | {"static", "extern", "thread_local"}


def resolve(node: nodes.Node | None, context: Context) -> None:
    if node is None:
        return
    handler, replay = _HANDLERS.get(type(node), evaluate), context.frame.replay
    if replay is None or handler in _DECLARING or (type(node) is nodes.VariableDeclaration and node.bindings):
        handler(node, context)
    else:
        replay.resolve(node, context, handler)


def resolve_all(statements: Iterable[nodes.Node], context: Context) -> None:
    for statement in statements:
        resolve(statement, context)


def _block(node: nodes.Block, context: Context) -> None:
    resolve_all(node.statements, context.nested({}))


@evaluates(nodes.Block)
def _statement_expression(node: nodes.Block, context: Context) -> Value:
    inside = context.nested({})
    resolve_all(node.statements[:-1], inside)
    if node.statements and type(node.statements[-1]) not in _HANDLERS:
        return Value(evaluate(node.statements[-1], inside).type.bare)
    resolve_all(node.statements[-1:], inside)
    return Value(VOID)


def tested(condition: nodes.Node, context: Context) -> Value:
    """The value of a condition, which may declare a variable."""
    condition = declarations.disambiguated(condition, context)
    if type(condition) is nodes.VariableDeclaration:
        declare_variable(condition, context)
        return evaluate(condition.name, context)
    if type(condition) is nodes.Broken:
        _broken(condition, context)
        return UNKNOWN_VALUE
    return evaluate(condition, context)


def _test(condition: nodes.Node, context: Context) -> None:
    value = tested(condition, context)
    if value.origin is not None or type(value.type.bare) is Class:
        arithmetic.condition(value, context, trees.first_token(condition))


def _if(node: nodes.If, context: Context) -> None:
    inside = context.nested({})
    resolve(node.initializer, inside)
    branches = [node.then, node.otherwise]
    if not node.is_constexpr:
        _test(node.condition, inside)
    else:
        constant = inside.using(CONSTANT)
        choice = arithmetic.truth(tested(node.condition, constant), constant)
        if choice is not None:
            branches = [node.then if choice else node.otherwise]
        elif not context.flags & DEPENDENT:
            _skip(context)
            return
        if context.flags & DEPENDENT and context.is_evaluated:
            inside = inside.using(Use.RULED_OUT)
    record = context.frame.record
    start = len(record.facts) if record else 0
    for branch in branches:
        resolve(branch, inside.nested({}) if type(branch) is not nodes.Block else inside)
    if node.is_constexpr and record and context.frame.captured:
        lambdas.mark_conditional_captures(record, start)


def _skip(context: Context) -> None:
    """What is passed over may have held a `return`."""
    if context.frame.record is not None:
        context.frame.record.returned.append(UNKNOWN)
        context.frame.record.unresolved += 1


def _loop(node: nodes.Loop, context: Context) -> None:
    inside = context.nested({})
    resolve(node.initializer, inside)
    if node.condition is not None:
        _test(node.condition, inside)
    resolve(node.step, inside)
    resolve(node.body, inside)


def _range_for(node: nodes.RangeFor, context: Context) -> None:
    inside = context.nested({})
    resolve(node.initializer, inside)
    ranges.declare_from(node.variable, ranges.element(evaluate(node.range, inside), inside, node.at), inside)
    resolve(node.body, inside)


def _switch(node: nodes.Switch, context: Context) -> None:
    inside = context.nested({})
    resolve(node.initializer, inside)
    arithmetic.scalar(tested(node.condition, inside), inside, trees.first_token(node.condition))
    resolve_all(node.statements, inside)


def _constant_operand(node: nodes.Case | nodes.StaticAssert, context: Context) -> None:
    """Nothing in it is ever emitted. It matters only to an observer, or if its calls may be of the wrong target."""
    operand = node.value if isinstance(node, nodes.Case) else node.condition
    if operand is not None and _has_call(operand) and not context.model.options.relaxed_constexpr:
        evaluate(operand, context.using(CONSTANT))
    elif operand is not None and context.model.observer:
        evaluate(operand, context.quiet())


def _has_call(node: nodes.Node) -> bool:
    if type(node) is nodes.Binary:
        return _has_call(node.left) or _has_call(node.right)
    return type(node) is nodes.Call or (type(node) is nodes.Unary and _has_call(node.operand))


def _return(node: nodes.Return, context: Context) -> None:
    function, record = context.frame.function, context.frame.record
    value = Value(VOID) if node.value is None else evaluate(node.value, context)
    if function is None or record is None or node.value is None:
        return
    result = functions.signature(function).result
    if functions.deduces_result(function):
        written = function.node.type.result
        auto = trees.placeholder(written)
        if auto and auto.is_decltype and isinstance(node.value, (nodes.Name, nodes.Member)):
            result = expressions.declared_type(node.value, context.quiet())
        else:
            result = variables.deduced_type(written, result, value)
        record.returned.append(result)
    local = value.origin
    if (
        type(local) is Variable
        and local.storage is AUTOMATIC
        and type(local.type) is Class
        and local.type is result.bare
    ):
        value = Value(value.type, XVALUE)
    if type(result) is not Builtin or value.origin is not None or type(value.type.bare) is not Builtin:
        initialization.copy_initialize(result, value, context, context.place(trees.first_token(node.value)))


def _try(node: nodes.Try, context: Context) -> None:
    context.note(Construct(context.place(node.at), "try"))
    _block(node.body, context)
    for handler in node.handlers:
        inside = context.nested({})
        functions.declare_parameters([handler.parameter] if handler.parameter else [], inside)
        _block(handler.body, inside)


def _asm(node: nodes.Asm, context: Context) -> None:
    for operand in node.operands:
        evaluate(operand.value, context.using(CONSTANT) if operand.constraint in ("n", "i", "C") else context)
        context.note(Construct(context.place(operand.at), "asm", operand.constraint))


def declare_variable(node: nodes.VariableDeclaration, context: Context) -> None:
    if node.bindings:
        arguments = node.initializer.arguments if node.initializer else ()
        ranges.declare_from(node, evaluate(arguments[0], context) if arguments else UNKNOWN_VALUE, context)
        return
    name, specifiers = node.name.last, node.specifiers
    is_static = bool(specifiers) and not _STATIC.isdisjoint(specifiers)
    variable = Variable(name.identifier, name.at, context, Storage.STATIC_LOCAL if is_static else AUTOMATIC, node)
    context.scope.names[name.identifier] = variable
    is_constexpr = "constexpr" in specifiers
    value = variables.initialize(variable, context.using(CONSTANT) if is_constexpr else context)
    type_ = variables.type_of(variable)
    if context.model.observer:
        context.model.observer(context, name, variable)
    if is_constexpr or context.frame.is_interpreted:
        is_alias = type(type_) is Reference and not type_.to.cv
        variable.constant = None if is_alias or value.constant is RUNTIME else value.constant
    elif value.constant is RUNTIME or not variables.may_be_constant(variable):
        variable.constant = RUNTIME
    if value.constant is not RUNTIME and node.initializer is not None:
        variables.fold_reads(context, name.at)
    if is_static:
        context.note(VariableDeclared(variable))
    elif not isinstance(type_.bare, (Builtin, Pointer)):
        initialization.destroy(type_, context, context.place(name.at))


def _declare(node: nodes.Node, context: Context) -> None:
    names, site = context.scope.names, context.quiet()
    if type(node) is nodes.Using and node.kind != "declaration":
        _use(lookup.resolve(node.name, site, types_only=True), context)
        return
    for name in dict.fromkeys(trees.declared_names(node)):
        known = names.get(name)
        earlier: list[Entity] = [*known] if isinstance(known, tuple) else [known] if type(known) is Class else []
        found = declarations.meaning(earlier + list(declarations.declare(name, node, site, earlier)))
        if name and found is not None:
            if type(found) is Variable and type(node) is nodes.ClassDeclaration:
                found.storage = AUTOMATIC
            names[name] = found
    if type(node) is nodes.ClassDeclaration and node.members is not None and not node.is_anonymous:
        defined = declarations.defined_type(node, site)
        if type(defined) is Class:
            survey.define_class(defined, context)
    elif type(node) is nodes.AliasDeclaration and context.model.observer:
        type_syntax.denoted(names.get(node.name.last.identifier), site)


def _use(found: Entity | None, context: Context) -> None:
    if type(found) is Namespace:
        context.scope.directives += (found,)
    elif type(found) is Enumeration:
        context.scope.names.update(enumerations.enumerators(found))


def _broken(node: nodes.Broken, context: Context) -> None:
    context.count_unparsed()
    _skip(context)
    context.scope.names.update(dict.fromkeys(node.names, UNKNOWN))


_HANDLERS: dict[type[nodes.Node], Callable[[Any, Context], object]] = {
    nodes.Block: _block,
    nodes.Group: lambda node, context: resolve_all(node.declarations, context),
    nodes.Ambiguous: lambda node, context: resolve(declarations.disambiguated(node, context), context),
    nodes.If: _if,
    nodes.Loop: _loop,
    nodes.RangeFor: _range_for,
    nodes.Switch: _switch,
    nodes.Case: _constant_operand,
    nodes.StaticAssert: _constant_operand,
    nodes.Jump: lambda _node, _context: None,
    nodes.Return: _return,
    nodes.Try: _try,
    nodes.Asm: _asm,
    nodes.Broken: _broken,
    nodes.VariableDeclaration: declare_variable,
    nodes.FunctionDeclaration: _declare,
    nodes.ClassDeclaration: _declare,
    nodes.EnumDeclaration: _declare,
    nodes.AliasDeclaration: _declare,
    nodes.NamespaceAlias: _declare,
    nodes.Using: _declare,
}
_DECLARING = frozenset((_declare, _broken, _HANDLERS[nodes.Group], _HANDLERS[nodes.Ambiguous]))
