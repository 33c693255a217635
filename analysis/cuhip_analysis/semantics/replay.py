"""Resolves a statement of a function template once for all the instantiations in which it means the same.

That depends only on the locals and template arguments that it names, and most statements name few that vary.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import NamedTuple

from cuhip_analysis.semantics import functions, trees, type_syntax
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.entities import AUTOMATIC, PENDING, Alias, Entity, Function, Scope, Variable
from cuhip_analysis.semantics.facts import Call, Construct, Fact, Record, VariableUse
from cuhip_analysis.semantics.types import Type
from cuhip_analysis.syntax import nodes
from cuhip_analysis.syntax.chunks import Chunk

_SHORTEST_BODY = 100
"""In tokens. A shorter one is resolved faster than it is compared."""
_IMPERSONAL = frozenset((Call, VariableUse, Construct))
"""Other facts declare something that belongs to one instantiation."""


class _Outcome(NamedTuple):
    facts: list[Fact]
    returned: list[Type]
    resolved: int
    unresolved: int
    unparsed: int
    variable: Variable | None


class Replay:
    """Of one template."""

    def __init__(self, chunk: Chunk) -> None:
        self.chunk = chunk
        """Where it is defined."""
        self.names: set[str] = set()
        """Those that any of its instantiations looked up."""
        self._outcomes: dict[Hashable, _Outcome] = {}

    def resolve(self, node: nodes.Node, context: Context, handler: Callable[[nodes.Node, Context], object]) -> None:
        """For a statement that adds nothing to its scope, or only one variable."""
        record, function, model = context.frame.record, context.frame.function, context.model
        assert record is not None and function is not None
        key = (node, context.use, context.flags, functions.signature(function).result, *_meanings(node, context))
        outcome = self._outcomes.get(key)
        if outcome is not None:
            _repeat(outcome, record, context)
            return
        facts, returned, choices = len(record.facts), len(record.returned), model.side_choices
        resolved, unresolved, unparsed = record.resolved, record.unresolved, record.unparsed
        handler(node, context)
        found = record.facts[facts:]
        if model.side_choices == choices and _IMPERSONAL.issuperset(map(type, found)):
            declared = (
                context.scope.names[node.name.last.identifier] if type(node) is nodes.VariableDeclaration else None
            )
            self._outcomes[key] = _Outcome(
                found,
                record.returned[returned:],
                record.resolved - resolved,
                record.unresolved - unresolved,
                record.unparsed - unparsed,
                declared if type(declared) is Variable else None,
            )


def for_body(function: Function, context: Context) -> Replay | None:
    """None where it would not pay, as for a template's first instantiation, which is often its only one."""
    template, replays = function.template, context.model.replays
    if template is None or function.is_lambda or len(context.fragment.tokens) < _SHORTEST_BODY:
        return None
    known = replays.get(template)
    if known is None:
        replays[template] = Replay(context.chunk)
    return known


def _meanings(node: nodes.Node, context: Context) -> list[Hashable]:
    """Equal for two instantiations if the statement cannot tell their locals and template arguments apart."""
    scopes: list[dict[str, Entity]] = []
    scope: Scope | None = context.scope
    while scope is not None and scope.owner is None:
        if scope.names:
            scopes.append(scope.names)
        scope = scope.parent

    meanings: list[Hashable] = []
    for name in trees.leading_names(node, through_expansions=True):
        for local_names in scopes:
            if name in local_names:
                entity = local_names[name]
                break
        else:
            continue
        if type(entity) is Variable and entity.storage is AUTOMATIC:
            # A constant that has not been asked for yet follows from the place where it was first declared.
            meanings += entity.type, entity.site if entity.constant is PENDING else entity.constant
        else:
            meanings.append(type_syntax.denoted(entity, context) if type(entity) is Alias else entity)
    return meanings


def _repeat(outcome: _Outcome, record: Record, context: Context) -> None:
    record.facts += outcome.facts
    record.returned += outcome.returned
    record.resolved += outcome.resolved
    record.unresolved += outcome.unresolved
    record.unparsed += outcome.unparsed
    if (first := outcome.variable) is not None:
        variable = Variable(first.name, first.at, first.site, AUTOMATIC, first.node, first.type)
        variable.frame, variable.constant = context.frame, first.constant
        context.scope.names[first.name] = variable
