"""Resolving a function's body, or a variable's initialiser, into a record of facts."""

from __future__ import annotations

from collections.abc import Callable

from cuhip_analysis.semantics import (
    allocation,
    calls,
    function_templates,
    functions,
    lambdas,
    literals,
    redeclarations,
    replay,
    statements,
    subobjects,
    templates,
    trees,
)
from cuhip_analysis.semantics.context import Context, Frame
from cuhip_analysis.semantics.entities import Declaration, Function, Variable
from cuhip_analysis.semantics.facts import RUN, UNEVALUATED, Record, Use
from cuhip_analysis.semantics.model import Model, Subject
from cuhip_analysis.semantics.types import DEPENDENT, UNKNOWN, VAGUE, VOID, Type
from cuhip_analysis.source import BOTH_SIDES, Side
from cuhip_analysis.syntax import nodes
from cuhip_analysis.syntax.chunks import Chunk, Fragment

EXPRESSION_MODULES = (allocation, calls, literals)
"""Imported for the handlers that they register."""


def recorded(model: Model, subject: Subject, side: Side, names: set[str], fill: Callable[[Frame], None]) -> Record:
    """The record of `subject`. It is shared with the other side unless something in it tells the sides apart."""
    record = model.records.get((subject, side))
    if record is None:
        owner = subject if isinstance(subject, (Function, Variable)) else None
        record = model.records[subject, side] = Record(owner, names)
        before, depth = model.side_choices, model.depth
        try:
            fill(Frame(owner, side, names, record))
            record.is_complete = True
        except RecursionError:
            model.is_exhausted, model.depth = True, depth
        except Exception:
            import logging

            logging.getLogger(__name__).exception(
                "internal error while resolving %s", getattr(subject, "name", "a declaration")
            )
            model.internal_errors, model.depth = model.internal_errors + 1, depth
        if model.side_choices == before and not record.is_side_specific:
            for each in BOTH_SIDES:
                model.records.setdefault((subject, each), record)
    return record


def record(function: Function, side: Side) -> Record:
    """For a template, the record of its pattern: what can be resolved without arguments."""
    site = function.site
    found = site.model.records.get((function, side))
    if found is not None:
        return found
    # A body written inside another is outdated together with it, and one that gives a type with its declaration.
    is_entwined = isinstance(function.node.body, nodes.Body) or trees.placeholder(function.node.type.result)
    names = site.frame.names if is_entwined else set()
    if not function.is_lambda:
        names.add(function.name)
    return recorded(site.model, function, side, names, lambda frame: _resolve(function, frame))


def _resolve(function: Function, frame: Frame) -> None:
    assert frame.record is not None
    definition = _definition(function)
    if definition is not None and isinstance(brace := definition.node.body, int):
        chunk = definition.site.chunk
        frame.record.body = (chunk, brace)
        frame.record.is_side_specific = _differs_by_side(chunk, brace)
    entered = enter(function, frame, RUN)
    if entered is not None:
        body, context = entered
        lambdas.note_explicit_captures(context)
        subobjects.note_implied(function, body.initializers, context)
        _resolve_statements(function, body.block, context)
    elif function.inherited is not None or (definition is not None and "default" in definition.node.specifiers):
        subobjects.note_defaulted(function, (definition.site if definition else function.site).running(frame, RUN))
    else:
        frame.record.returned.append(UNKNOWN)


def _resolve_statements(function: Function, block: nodes.Block, context: Context) -> None:
    frame = context.frame
    frame.replay = replay.for_body(function, context)
    statements.resolve_all(block.statements, context.nested({}))
    if frame.replay is not None:
        frame.replay.names |= frame.names
        frame.names |= frame.replay.names


def _definition(function: Function) -> Declaration[nodes.FunctionDeclaration] | None:
    """None also where an explicit specialisation might be the one that applies."""
    template = function.template
    if function.inherited is not None:
        return None
    found = redeclarations.definition(function)
    if template is not None and not function.is_specialized:
        is_vague = function.site.flags & VAGUE
        if (template.is_specialized and not template.owner) or (
            is_vague and redeclarations.has_specializations(template)
        ):
            return None
    return found


def _differs_by_side(chunk: Chunk, brace: int) -> bool:
    return chunk.body(brace, Side.HOST) is not chunk.body(brace, Side.DEVICE)


def _syntax(definition: Declaration[nodes.FunctionDeclaration], side: Side) -> tuple[nodes.Body, Fragment] | None:
    node, site = definition
    if not isinstance(node.body, int):
        return None if node.body is None else (node.body, site.fragment)
    fragment = site.chunk.body(node.body, side)
    if fragment is None or fragment.doubtful:
        return None
    return site.model.trees.body(site.chunk, node.body, fragment), fragment


def enter(function: Function, frame: Frame, use: Use) -> tuple[nodes.Body, Context] | None:
    """Its body and the context of that, unless it has none that can be trusted."""
    definition = _definition(function)
    found = definition and _syntax(definition, frame.side)
    if definition is None or found is None:
        return None
    body, fragment = found
    return body, inside(function, definition, fragment, frame, use)


def inside(
    function: Function, definition: Declaration[nodes.FunctionDeclaration], body: Fragment, frame: Frame, use: Use = RUN
) -> Context:
    """A context whose own scope holds the function's parameters."""
    node, site = definition
    if function.template_parameters:
        _, site = templates.placeholders(function_templates.parameters_of(function, node), site)
    head = site.running(frame, UNEVALUATED).nested({})
    functions.declare_this(function, head)
    functions.declare_parameters(node.type.parameters, head)
    return Context(site.model, head.scope, site.chunk, body, frame, use, flags=head.flags)


def consult(function: Function) -> nodes.Body | None:
    """Its body, for code elsewhere that will depend on it."""
    model, definition = function.site.model, _definition(function)
    if definition is None:
        return None
    if isinstance(brace := definition.node.body, int):
        model.consulted_bodies.add((definition.site.chunk, brace))
        model.is_side_specific |= _differs_by_side(definition.site.chunk, brace)
    found = _syntax(definition, model.side)
    return found and found[0]


def deduced_result(function: Function) -> Type:
    model = function.site.model
    if function.result is not None:
        return function.result
    if function.flags & DEPENDENT or consult(function) is None or not model.may_instantiate():
        return UNKNOWN
    side, *others = _sides_to_deduce_on(function)
    model.depth += 1
    try:
        resolved = record(function, side)
    finally:
        model.depth -= 1
    types = resolved.returned
    result = next((each for each in types if not each.flags), types[0] if types else None)
    if not resolved.is_complete:
        return result or UNKNOWN
    function.result = result or VOID
    if not model.is_side_specific and any(record(function, other).returned != types for other in others):
        model.is_side_specific = True
    return function.result


def _sides_to_deduce_on(function: Function) -> tuple[Side, ...]:
    """Should a lambda tell the sides apart while its function is being resolved, the other side gets one of its own.

    To try both sides on it as well would double the work at each level of nesting.
    """
    model, frame = function.site.model, function.site.frame
    enclosing = model.records.get((frame.function, frame.side)) if function.is_lambda and frame.function else None
    if enclosing is not None and not enclosing.is_complete:
        return (frame.side,)
    return (Side.DEVICE, Side.HOST) if model.side is Side.DEVICE else (Side.HOST,)
