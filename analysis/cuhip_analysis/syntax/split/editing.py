"""Follows an edit that touches no directive by outlining only the text around it."""

from typing import NamedTuple

from cuhip_analysis.preprocess.source_file import Damage, SourceFile
from cuhip_analysis.syntax.split.layout import Boundary, Layout, Section, Settings, place
from cuhip_analysis.syntax.split.outline import Kind, Outline, Segment, outline_file, outline_range
from cuhip_analysis.syntax.split.piece import Piece


class Replacement(NamedTuple):
    old: list[Piece]
    new: list[Piece]


class _Plan(NamedTuple):
    """The items of a section from `first` to `stop` become `items`, and its boundaries move to `moves`."""

    section: Section
    damage: Damage
    first: int
    stop: int
    items: list[Piece | Boundary]
    moves: dict[Boundary, Segment]
    is_regular: bool


def edit(layout: Layout, files: list[SourceFile]) -> Replacement | None:
    """Brings in new versions of files. After None, which asks for a new layout, nothing unread may be read."""
    unit = layout.preprocessor
    plans: list[_Plan] = []
    for file in files:
        old = unit.files[file.path]
        damage = file.damage_since(old)
        if damage is None or file.guard != old.guard:
            return None
        if unit.far_reaching.are_named_in(file.masked[damage.start : damage.new_end]):
            return None
        unit.files[file.path] = file
        for inclusion in unit.inclusions.get(file.path, ()):
            section = layout.sections.get(inclusion)
            if section is None or not inclusion.can_absorb(damage):
                return None
            inclusion.absorb(file, damage)
            plan = _plan_nearby(section, damage, old) or _plan(
                section, damage, old, (0, len(section.items)), outline_file(inclusion)
            )
            if plan is None:
                return None
            plans.append(plan)
    replacement = Replacement([], [])
    for plan in plans:
        _carry_out(plan, layout, replacement)
    return replacement


def _plan_nearby(section: Section, damage: Damage, old: SourceFile) -> _Plan | None:
    """Outlines from an untouched item before the damage to one after it, which must come out as they were."""
    if not section.is_regular:
        return None
    items, inclusion = section.items, section.inclusion
    first, last = section.first_after(damage.start) - 1, section.first_after(damage.old_end - 1)
    while first >= 0 and (items[first].end >= damage.start or not _is_anchor(section, first)):
        first -= 1
    while last < len(items) and not _is_anchor(section, last):
        last += 1
    start = items[first].start if first >= 0 else 0
    end = items[last].end + damage.growth if last < len(items) else len(inclusion.file.text)
    outline = outline_range(inclusion, start, end)
    if not outline.is_regular:
        return None
    if last < len(items) and [segment[:4] for segment in outline.segments[-1:]] != [
        (items[last].start + damage.growth, end, inclusion.sides, items[last].segment.kind)
    ]:
        return None
    return _plan(section, damage, old, (max(first, 0), last + 1), outline)


def _is_anchor(section: Section, index: int) -> bool:
    """Whether every side is between declarations just before and just after the item."""
    item = section.items[index]
    return (
        item.sides == section.inclusion.sides and item.segment.kind is not Kind.MACRO and item.segment.words is not None
    )


def _plan(section: Section, damage: Damage, old: SourceFile, window: tuple[int, int], outline: Outline) -> _Plan | None:
    first, stop = window
    boundaries = (item for item in section.items[first:stop] if isinstance(item, Boundary))
    inclusion, settings = section.inclusion, _settings_before(section, first)
    items: list[Piece | Boundary] = []
    moves: dict[Boundary, Segment] = {}
    for segment in outline.segments:
        if segment.kind is Kind.DECLARATION:
            items += place(inclusion, segment, settings)
            continue
        boundary = next(boundaries, None)
        if (
            boundary is None
            or boundary.segment[2:4] != segment[2:4]
            or old.text[boundary.start : boundary.end] != inclusion.file.text[segment.start : segment.end]
            or _old_time(boundary, damage) != inclusion.run_at(segment.start).time
        ):
            return None
        moves[boundary], settings = segment, boundary.after
        items.append(boundary)
    return None if next(boundaries, None) else _Plan(section, damage, first, stop, items, moves, outline.is_regular)


def _old_time(boundary: Boundary, damage: Damage) -> int:
    """Tells which macros were in force at the boundary, although the runs have moved already."""
    start = boundary.start
    moved = start + damage.growth if start >= damage.old_end else min(start, damage.start)
    return boundary.inclusion.run_at(moved).time


def _settings_before(section: Section, index: int) -> Settings:
    for earlier in reversed(range(index)):
        if isinstance(item := section.items[earlier], Boundary):
            return item.after
    return section.entry


def _carry_out(plan: _Plan, layout: Layout, replacement: Replacement) -> None:
    section, damage, growth = plan.section, plan.damage, plan.damage.growth
    untouched = {
        _signature(piece, 0 if piece.end <= damage.start else growth): piece
        for piece in section.items[plan.first : plan.stop]
        if isinstance(piece, Piece) and (piece.end <= damage.start or piece.start >= damage.old_end)
    }
    old = dict.fromkeys(item for item in section.items[plan.first : plan.stop] if isinstance(item, Piece))
    new: list[Piece] = []
    for index, item in enumerate(plan.items):
        if isinstance(item, Boundary):
            item.segment = plan.moves[item]
            item.start = item.segment.start
        elif (kept := untouched.get(_signature(item, 0))) and not kept.is_positional:
            kept.start, plan.items[index] = item.start, kept
            del old[kept]
        else:
            new.append(item)
    later = section.items[plan.stop :]
    for index, item in enumerate(later):
        item.start += growth
        if isinstance(item, Piece) and item.is_positional:
            old[item] = None
            later[index] = again = Piece(item.inclusion, item.segment, item.sides, item.setting)
            again.start = item.start
            new.append(again)
    section.items[plan.first :] = plan.items + later
    section.is_regular = plan.is_regular
    layout.dismiss(list(old))
    layout.admit(new)
    replacement.old.extend(old)
    replacement.new.extend(new)


def _signature(piece: Piece, shift: int) -> tuple[object, ...]:
    return piece.start + shift, piece.end + shift, piece.sides, piece.segment.flaw, piece.setting.serial
