"""Lambda expressions and their captures."""

from __future__ import annotations

from cuhip_analysis.semantics import classes, deduction, lookup, variables
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.dispatch import evaluate, evaluates
from cuhip_analysis.semantics.entities import AUTOMATIC, Class, Declaration, Entity, Function, Scope, Variable
from cuhip_analysis.semantics.facts import Capture, FunctionDeclared, Record, Use
from cuhip_analysis.semantics.types import AUTO, CONST, UNKNOWN, Pack, Type, qualified, reference
from cuhip_analysis.semantics.values import RUNTIME, Value
from cuhip_analysis.syntax import nodes

CLOSURE_NAME = "(lambda)"


@evaluates(nodes.Lambda)
def _lambda(node: nodes.Lambda, context: Context) -> Value:
    names: dict[str, Entity] = {}
    for each in node.captures:
        if each.value is not None:
            value = evaluate(each.value, context)
            type_ = deduction.deduce_placeholder(reference(AUTO) if each.by_reference else AUTO, value)
            names[each.name] = variable = Variable(each.name, each.at, context, AUTOMATIC, None, type_)
            variable.constant = RUNTIME
    name = nodes.Name(nodes.NamePart(CLOSURE_NAME, node.at))
    definition = nodes.ClassDeclaration("struct", name, (), (node.function,), {}, node.at)
    closure = Class(CLOSURE_NAME, definition, context.quiet().within(Scope(_frozen(context.scope), names)))
    closure.closure = node
    if context.use < Use.RULED_OUT:
        for function in classes.methods(closure):
            context.note(FunctionDeclared(function, Declaration(function.node, function.site)))
    return Value(closure)


def _frozen(scope: Scope) -> Scope:
    """The body is resolved later, and must not see the locals that are declared meanwhile."""
    if scope.owner is not None or scope.parent is None:
        return scope
    copy = Scope(_frozen(scope.parent), dict(scope.names))
    copy.directives = scope.directives
    return copy


def enclosing_function(function: Function) -> Function | None:
    """The function, possibly another lambda, in whose body a lambda is written."""
    return function.site.frame.function


def _expression(context: Context) -> nodes.Lambda | None:
    function = context.frame.function
    return function.owner.closure if function is not None and function.owner is not None else None


def note_explicit_captures(context: Context) -> None:
    expression = _expression(context)
    for each in expression.captures if expression else ():
        found = None if each.name == "this" else lookup.local(each.name, context)
        for variable in found.items if type(found) is Pack else (found,):
            if each.name == "this" or type(variable) is Variable:
                captured = variable if type(variable) is Variable else None
                context.frame.captured.add(captured)
                context.note(Capture(context.place(each.at), captured, each.by_reference, False))


def capture(variable: Variable | None, context: Context, at: int) -> bool:
    """Note the use of an enclosing function's variable, or of `this`. Tells whether the lambda holds a copy."""
    expression = _expression(context)
    if expression is None:
        return False
    name = variable.name if variable else "this"
    written = next((each for each in expression.captures if each.name == name), None)
    by_reference = written.by_reference if written else variable is None or expression.default_capture == "&"
    frame = context.frame
    is_new = written is None and expression.default_capture and variable not in frame.captured
    if is_new and context.is_evaluated and not (variable and variables.may_be_constant(variable)):
        frame.captured.add(variable)
        context.note(Capture(context.place(at), variable, by_reference, True))
    return not by_reference and bool(written or expression.default_capture)


def mark_conditional_captures(record: Record, start: int) -> None:
    """The facts from `start` on come from `if constexpr`. Earlier code that was not read may have captured first."""
    if not record.unparsed and not any(type(fact) is FunctionDeclared for fact in record.facts[:start]):
        for fact in record.facts[start:]:
            if type(fact) is Capture:
                fact.is_conditional = True


def captured_type(variable: Variable, type_: Type, context: Context, at: int) -> Type:
    function = context.frame.function
    if function is None or variable.frame.function is function or type_ is UNKNOWN:
        return type_
    return qualified(type_, CONST) if capture(variable, context, at) and function.node.type.const else type_
