"""Pack expansion."""

from __future__ import annotations

from cuhip_analysis.semantics import trees
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.entities import Entity, Scope
from cuhip_analysis.semantics.types import Pack
from cuhip_analysis.syntax import nodes


def named(name: str, context: Context) -> Pack | None:
    """The whole pack of that name, even while one of its elements stands for it."""
    scope: Scope | None = context.scope
    while scope is not None:
        found = scope.names.get(f"{name}...") or scope.names.get(name)
        if found is not None:
            return found if type(found) is Pack else None
        scope = scope.parent
    return None


def expand(pattern: nodes.Node, context: Context) -> list[Context] | None:
    """A context for each element, in which the pattern's packs stand for it. None if the length is not known."""
    packs = {name: pack for name in trees.leading_names(pattern) if (pack := named(name, context)) is not None}
    lengths = {len(pack.items) for pack in packs.values()}
    if len(lengths) != 1:
        if lengths:
            context.invalid_type()
        return None
    whole: dict[str, Entity] = {f"{name}...": pack for name, pack in packs.items()}
    return [
        context.nested(whole | {name: pack.items[index] for name, pack in packs.items()})
        for index in range(lengths.pop())
    ]
