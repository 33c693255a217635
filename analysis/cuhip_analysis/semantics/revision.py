"""What an edit outdates in a model.

Entities are never patched. A declaration that looked up a changed name counts as changed itself, and is read again; so
is each body that looked up any of their names. What still holds an old entity can then no longer be reached.
"""

from __future__ import annotations

from math import inf
from typing import NamedTuple

from cuhip_analysis.semantics.entities import Class, Enumeration, Function, Variable
from cuhip_analysis.semantics.model import Model, Subject
from cuhip_analysis.source import Side
from cuhip_analysis.syntax.chunks import Change, Chunk


class Loss(NamedTuple):
    records: list[tuple[Subject, Side]]
    has_declarations: bool


def absorb(model: Model, change: Change, allowed_garbage: float) -> Loss | None:
    """Forget what the change outdates. None if it reaches so far that a new model is needed."""
    size = model.instantiations + len(model.records)
    model.first_size = model.first_size or size
    garbage = model.discarded + size - 2 * model.first_size
    if garbage > allowed_garbage or model.lacks_headers != bool(model.translation.missing_includes):
        return None
    bodies = set(change.bodies)
    stale = {*change.removed, *change.added, *(chunk for chunk, _ in bodies & model.consulted_bodies)}
    layout = model.translation.namespaces
    names: set[str] = set()
    if stale:
        stale |= _under_other_directives(model)
    if layout != model.namespace_layout:
        if any(is_inline != layout.get(path, is_inline) for path, is_inline in model.namespace_layout.items()):
            return None
        names = {path[-1] for path in layout.keys() ^ model.namespace_layout.keys()}
    if stale or names:
        _spread(model, stale, names)
        _forget_declarations(model, stale, names)

    rewritten = stale.union(chunk for chunk, _ in bodies)
    for template, replay in list(model.replays.items()):
        if replay.chunk in rewritten or template.site.chunk in stale or not names.isdisjoint(replay.names):
            del model.replays[template]

    outdated = [
        key
        for key, record in model.records.items()
        if record.body in bodies
        or (names and not names.isdisjoint(record.names))
        or (stale and _chunk_of(key[0]) in stale)
    ]
    for key in outdated:
        del model.records[key]
    model.discarded += len(outdated)
    return Loss(outdated, bool(stale or names))


def _under_other_directives(model: Model) -> set[Chunk]:
    """The chunks that come, or came, after the first using-directive that is not as it was."""
    old, new = model.directives, model.translation.using_directives
    if old == new:
        return set()
    pairs = enumerate(zip(old, new, strict=False))
    same = next((index for index, (before, after) in pairs if before is not after), min(len(old), len(new)))
    horizon = new[same].order if same < len(new) else inf
    return {chunk for chunk, count in model.directives_before.items() if count > same or chunk.order > horizon}


def _spread(model: Model, stale: set[Chunk], names: set[str]) -> None:
    """Adds the chunks that depend on those, and the names of them all."""
    fresh = names.union(*(chunk.names for chunk in stale))
    while fresh:
        names |= fresh
        reached = {
            chunk
            for chunk, site in model.sites.items()
            if not fresh.isdisjoint(site.frame.names) and chunk not in stale
        }
        first_directive = min((each.order for each in reached.intersection(model.directives)), default=None)
        if first_directive is not None:
            reached.update(chunk for chunk in model.sites if chunk.order > first_directive)
        stale |= reached
        fresh = {name for chunk in reached for name in chunk.names} - names


def _forget_declarations(model: Model, stale: set[Chunk], names: set[str]) -> None:
    for name in names:
        model.by_name.pop(name, None)
    for chunk in stale.intersection(model.sites):
        del model.sites[chunk], model.directives_before[chunk]
    model.consulted_bodies = {body for body in model.consulted_bodies if body[0] not in stale}
    for namespace in model.namespaces.values():
        types = namespace.scope.names
        for key in [
            k for k, each in types.items() if isinstance(each, (Class, Enumeration)) and each.site.chunk in stale
        ]:
            del types[key]
    model.lay_out_namespaces()


def _chunk_of(subject: Subject) -> Chunk:
    return subject.site.chunk if isinstance(subject, (Function, Variable)) else subject
