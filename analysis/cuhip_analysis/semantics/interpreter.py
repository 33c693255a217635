"""Runs constexpr functions on scalars. Expressions go through the ordinary resolver, which folds them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from cuhip_analysis.semantics import (
    arithmetic,
    bodies,
    classes,
    declarations,
    expressions,
    functions,
    initialization,
    limits,
    special_members,
    statements,
    variables,
)
from cuhip_analysis.semantics.context import Context, Frame
from cuhip_analysis.semantics.dispatch import evaluate
from cuhip_analysis.semantics.entities import Class, Function, Variable
from cuhip_analysis.semantics.facts import CONSTANT
from cuhip_analysis.semantics.types import Composite, Pack, Type, referee
from cuhip_analysis.semantics.values import RUNTIME, Constant, Value
from cuhip_analysis.syntax import nodes


class _StuckError(Exception):
    """Control depends on something that is not known."""


class _Flow(Enum):
    BREAK = auto()
    CONTINUE = auto()


_Outcome = Value | _Flow | None
"""A returned value, a jump, or None to go on."""


def call(function: Function, arguments: Sequence[Value], receiver: Value | None = None) -> Constant:
    model = function.site.model
    constants = [None if each.constant is RUNTIME else each.constant for each in arguments]
    if special_members.is_defaulted(function):
        return constants[0] if function.is_constructor and constants and function.inherited is None else None
    if _has_no_state(function.owner if function.is_constructor else functions.result_type(function)):
        return None
    this = receiver.constant if receiver and type(receiver.constant) is Composite and function.node.type.const else None
    key = ("call", function, this, *constants)
    if key not in model.memo:
        model.memo[key] = None
        if model.evaluation_depth == 0:
            model.steps = 0
        if model.evaluation_depth < limits.EVALUATION_DEPTH:
            model.evaluation_depth += 1
            try:
                model.memo[key] = _run(function, this, constants)
            finally:
                model.evaluation_depth -= 1
    result: Constant = model.memo[key]
    return result


def _has_no_state(type_: Type | None) -> bool:
    """Template libraries pass empty tags about in great numbers, and running their functions would show nothing."""
    cls = referee(type_).bare if type_ else None
    return type(cls) is Class and not classes.fields(cls)


def _run(function: Function, this: Constant, constants: Sequence[Constant]) -> Constant:
    model = function.site.model
    frame = Frame(function, model.side, function.site.frame.names)
    frame.is_interpreted = True
    entered = bodies.enter(function, frame, CONSTANT) if bodies.consult(function) else None
    if entered is None:
        return None
    body, context = entered
    parameters = [
        variable
        for entity in context.scope.names.values()
        for variable in (entity.items if type(entity) is Pack else (entity,))
        if type(variable) is Variable and variable.name != "this"
    ]
    is_aligned = len(parameters) == len(constants)
    for index, variable in enumerate(parameters):
        variable.constant = constants[index] if is_aligned else None
    if type(pointer := context.scope.names.get("this")) is Variable:
        pointer.constant = this
    if function.is_constructor and function.owner is not None:
        return None if body.block.statements else _construct(function.owner, body, context)
    try:
        outcome = _execute(body.block, context)
    except _StuckError:
        return None
    if not isinstance(outcome, Value):
        return None
    result = referee(functions.result_type(function))
    constant = initialization.copy_initialize(result, outcome, context, context.place(0)).constant
    return None if constant is RUNTIME else constant


def _construct(cls: Class, body: nodes.Body, context: Context) -> Constant:
    parts: dict[int | str, Value] = {}
    for each in body.initializers:
        field = classes.member(cls, each.name.last.identifier)
        if type(field) is Variable and not each.is_pack:
            values = expressions.evaluate_all(each.initializer.arguments, context)
            type_, style = variables.type_of(field), each.initializer.style
            parts[field.name] = initialization.initialize(type_, style, values, context, context.place(0))
    constant = arithmetic.composite(parts)
    return None if constant is RUNTIME else constant


def _execute(node: nodes.Node | None, context: Context) -> _Outcome:
    context.model.steps += 1
    if context.model.steps > limits.EVALUATION_STEPS:
        raise _StuckError
    match node and declarations.disambiguated(node, context):
        case nodes.Return(value=value):
            return evaluate(value or nodes.Broken(0), context)
        case nodes.Block(statements=inner):
            return _execute_all(inner, context.nested({}))
        case nodes.If() as branch:
            inside = context.nested({})
            _execute(branch.initializer, inside)
            return _execute(branch.then if _holds(branch.condition, inside) else branch.otherwise, inside)
        case nodes.Loop() as loop:
            return _loop(loop, context.nested({}))
        case nodes.Switch() as switch:
            return _switch(switch, context.nested({}))
        case nodes.Jump(keyword="break" | "continue" as keyword):
            return _Flow.BREAK if keyword == "break" else _Flow.CONTINUE
        case nodes.Jump() | nodes.RangeFor() | nodes.Try() | nodes.Broken():
            raise _StuckError
    statements.resolve(node, context)
    return None


def _execute_all(inner: Iterable[nodes.Node], context: Context) -> _Outcome:
    for statement in inner:
        if (outcome := _execute(statement, context)) is not None:
            return outcome
    return None


def _holds(condition: nodes.Node | None, context: Context) -> bool:
    answer = condition is None or arithmetic.truth(statements.tested(condition, context), context)
    if answer is None:
        raise _StuckError
    return answer


def _loop(node: nodes.Loop, context: Context) -> _Outcome:
    _execute(node.initializer, context)
    is_first = node.body_first
    while is_first or _holds(node.condition, context):
        is_first = False
        outcome = _execute(node.body, context)
        if outcome is not None and outcome is not _Flow.CONTINUE:
            return outcome if isinstance(outcome, Value) else None
        _execute(node.step, context)
    return None


def _switch(node: nodes.Switch, context: Context) -> _Outcome:
    _execute(node.initializer, context)
    wanted = _number(statements.tested(node.condition, context), context)
    labels = [(index, each.value) for index, each in enumerate(node.statements) if type(each) is nodes.Case]
    matching = (index for index, value in labels if value and _number(evaluate(value, context), context) == wanted)
    start = next(matching, next((index for index, value in labels if value is None), len(node.statements)))
    outcome = _execute_all(node.statements[start:], context)
    return None if outcome is _Flow.BREAK else outcome


def _number(value: Value, context: Context) -> int:
    constant = arithmetic.scalar(value, context).constant
    if not isinstance(constant, int):
        raise _StuckError
    return constant
