"""Lookup in namespaces. A chunk is parsed only when a name that it declares is looked up."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from math import inf

from cuhip_analysis.semantics import declarations, limits, lookup, trees
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.entities import Declaration, Entity, Entries, Namespace
from cuhip_analysis.semantics.model import Model
from cuhip_analysis.semantics.types import UNKNOWN
from cuhip_analysis.syntax import nodes
from cuhip_analysis.syntax.chunks import Chunk


def entries(model: Model, namespace: Namespace, name: str) -> Entries:
    tables = model.tables(name)
    found: Entries | None = tables.get(namespace)
    if found is None:
        # Published before it is filled, since a declaration may mention the earlier ones of its name.
        found = tables[namespace] = []
        tables["loading"] = tables.get("loading", 0) + 1
        try:
            for chunk in model.declaring(name):
                if len(found) > limits.OVERLOADS:
                    found.append((found[0][0], UNKNOWN))
                    model.is_exhausted = True
                    break
                if chunk.namespace == namespace.path:
                    _load(model, chunk, name, found)
        finally:
            tables["loading"] -= 1
    return found


def _load(model: Model, chunk: Chunk, name: str, found: Entries) -> None:
    for node in model.trees.head(chunk):
        if name in trees.declared_names(node):
            own = [entity for _, entity in found if _is_declared_in(entity, chunk)]
            found.extend((chunk, entity) for entity in list(declarations.declare(name, node, model.site(chunk), own)))


def _is_declared_in(entity: Entity, chunk: Chunk) -> bool:
    site: Context | None = getattr(entity, "site", None)
    return site is not None and site.chunk.namespace == chunk.namespace


def everywhere(model: Model, name: str) -> Iterator[Declaration[nodes.Node]]:
    """The declarations in every namespace's chunks that are filed under a name."""
    for chunk in model.declaring(name):
        site = model.site(chunk)
        for node in model.trees.head(chunk):
            yield Declaration(node, site)


def visible(model: Model, namespaces: Iterable[Namespace], name: str, horizon: float) -> list[Entity]:
    found: list[Entity] = []
    is_declared = bool(model.declaring(name))
    for namespace in namespaces:
        if is_declared:
            found += [entity for chunk, entity in entries(model, namespace, name) if chunk.order <= horizon]
        if name in namespace.children:
            found.append(namespace.children[name])
    return found


def unqualified(
    start: Namespace, directives: tuple[Namespace, ...], name: str, context: Context, types_only: bool
) -> Entity | None:
    model, chunk = context.model, context.chunk
    context.frame.names.add(name)
    tables = model.tables(name)
    key = (start, chunk, directives, types_only)
    found: Entity | None = tables.get(key)
    if found is None:
        for level in _levels(model, start, directives, chunk.order):
            candidates = visible(model, level, name, chunk.order)
            if candidates and (found := declarations.meaning(candidates, types_only)) is not None:
                break
        if not tables.get("loading"):
            tables[key] = found
    return found


def qualified(namespace: Namespace, name: str, context: Context, types_only: bool) -> Entity | None:
    model, horizon = context.model, context.chunk.order
    context.frame.names.add(name)
    tables = model.tables(name)
    key = (namespace, context.chunk, types_only)
    found: Entity | None = tables.get(key)
    if found is None:
        candidates = visible(model, namespace.transparent, name, horizon)
        if not candidates:
            candidates = visible(model, _nominated(model, namespace.transparent, horizon), name, horizon)
        found = declarations.meaning(candidates, types_only)
        if not tables.get("loading"):
            tables[key] = found
    return found


def _levels(model: Model, start: Namespace, local: tuple[Namespace, ...], horizon: float) -> list[list[Namespace]]:
    """The groups of namespaces to search in turn.

    A using-directive makes names appear in the nearest namespace that encloses both it and them.
    """
    key = (start, local, _directives_before(model, horizon))
    levels: list[list[Namespace]] | None = model.search_orders.get(key)
    if levels is None:
        chain = [model.namespaces[start.path[:length]] for length in range(len(start.path), -1, -1)]
        levels = model.search_orders[key] = [list(namespace.transparent) for namespace in chain]
        for index, holder in enumerate(chain):
            direct = [inner for namespace in local for inner in namespace.transparent] if index == 0 else []
            for nominee in (*direct, *_nominated(model, [*holder.transparent, *direct], horizon)):
                common = next(n for n in range(index, len(chain)) if _encloses(chain[n], nominee))
                if nominee not in levels[common]:
                    levels[common].append(nominee)
    return levels


def _directives_before(model: Model, horizon: float) -> int:
    return bisect_left(_directives(model), horizon, key=lambda directive: directive[0].order)


def _encloses(outer: Namespace, inner: Namespace) -> bool:
    return inner.path[: len(outer.path)] == outer.path


def _nominated(model: Model, holders: Iterable[Namespace], horizon: float) -> list[Namespace]:
    pending, count = list(holders), _directives_before(model, horizon)
    key = ("nominated", count, *pending)
    if key not in model.search_orders:
        reached: dict[Namespace, None] = {}
        while pending:
            current = pending.pop()
            for _, holder, nominee in _directives(model)[:count]:
                if holder is current and nominee not in reached:
                    reached.update(dict.fromkeys(nominee.transparent))
                    pending += nominee.transparent
        model.search_orders[key] = list(reached)
    found: list[Namespace] = model.search_orders[key]
    return found


def _directives(model: Model) -> list[tuple[Chunk, Namespace, Namespace]]:
    found: list[tuple[Chunk, Namespace, Namespace]] | None = model.search_orders.get("directives")
    if found is None:
        found = model.search_orders["directives"] = []
        for chunk in model.directives:
            model.is_side_specific |= len(chunk.sides) == 1
            for node in model.trees.head(chunk) if model.side in chunk.sides else ():
                if type(node) is nodes.Using:
                    nominee = lookup.resolve(node.name, model.site(chunk), types_only=True)
                    if type(nominee) is Namespace:
                        found.append((chunk, model.namespaces[chunk.namespace], nominee))
    return found


def in_std(name: str, context: Context) -> Entity | None:
    """A name that the language itself looks for in the standard library."""
    std = context.model.namespaces.get(("std",))
    context.frame.names.add(name)
    return std and declarations.meaning(visible(context.model, std.transparent, name, inf))
