"""A line above a function that says where it is emitted, or where a kernel is launched."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from cuhip_analysis.ide import call_hierarchy, emission, launches
from cuhip_analysis.ide.insight import Declared, Insight, insights
from cuhip_analysis.ide.neighbours import Neighbours
from cuhip_analysis.reporting import span_of
from cuhip_analysis.semantics import special_members
from cuhip_analysis.semantics.entities import Function
from cuhip_analysis.source import BOTH_SIDES, Span
from cuhip_analysis.spaces import linkage
from cuhip_analysis.spaces.targets import HOST_DEVICE, KERNEL, Why
from cuhip_analysis.unit import Unit


class Lens(NamedTuple):
    span: Span
    title: str
    locations: tuple[Span, ...] = ()


def code_lenses(unit: Unit, path: str, neighbours: Neighbours | None = None) -> list[Lens]:
    insight = insights(unit)[0]
    unresolved = insight.remember(("launched", path), lambda: _launched_by_name(insight, path))
    found = []
    for declared in insight.declarations(path):
        if declared.is_definition and _says_where_emitted(insight, declared.function):
            title = insight.remember(("lens", declared.function), partial(_emitted, insight, declared.function))
            found.append(Lens(declared.span, title))
        if insight.dialect.target(declared.function) is KERNEL:
            found.append(_launches(insight, declared, unresolved.get(declared.function.name, []), neighbours))
    return found


def _says_where_emitted(insight: Insight, function: Function) -> bool:
    verdict = insight.dialect.verdict(function)
    if function.is_lambda:
        return verdict == (HOST_DEVICE, Why.WRITTEN, ())
    is_never_code = special_members.is_defaulted(function) or verdict.why is Why.CONSTEVAL
    return not is_never_code and (verdict.target is HOST_DEVICE or bool(function.template_parameters))


def _emitted(insight: Insight, function: Function) -> str:
    whole = emission.summary(emission.statuses(insight, function))
    if not linkage.is_pattern(function):
        return whole
    instances = emission.instantiations(insight, function)
    if not instances:
        return f"not instantiated in {emission.unit_name(insight)}".replace("`", "")
    count = _counted(len(instances), "instantiation", "instantiations")
    if insight.dialect.target(function) is KERNEL:
        return count
    if len({emission.summary(each.statuses) for each in instances}) == 1:
        return f"{count}, {whole}"
    totals = {side: sum(side in emission.emitting(each.statuses) for each in instances) for side in BOTH_SIDES}
    parts = [f"{total} on {side}" for side, total in totals.items() if total]
    return f"{count}, emitted: {', '.join(parts)}" if parts else f"{count}, {whole}"


def _launched_by_name(insight: Insight, path: str) -> dict[str, list[Span]]:
    found: dict[str, list[Span]] = {}
    for fragment in insight.fragments(path):
        for index in launches.launched_names(fragment):
            found.setdefault(fragment.tokens[index], []).append(fragment.locate(index, index))
    return found


def _launches(insight: Insight, kernel: Declared, by_name: list[Span], neighbours: Neighbours | None) -> Lens:
    """A launch in a template that nothing instantiates, or in another unit, is known only by the kernel's name."""
    key = call_hierarchy.key_of(kernel.function)
    edges = call_hierarchy.edges_into(insight, key)
    by_name = [*by_name, *(neighbours.spelled_launches(key.name, key.declarations) if neighbours else ())]
    resolved = {span_of(edge.call.place) for edge in call_hierarchy.edges_named(insight, key.name)}
    launched = {span_of(edge.call.place) for edge in edges if edge.call.is_launch} | (set(by_name) - resolved)
    mentioned = {span_of(edge.call.place) for edge in edges} - launched
    parts = [_counted(len(launched), "launch", "launches")] if launched else []
    if mentioned:
        parts.append(_counted(len(mentioned), "use by address", "uses by address"))
    title = ", ".join(parts) or f"no launch found in {emission.unit_name(insight)}".replace("`", "")
    return Lens(kernel.span, title, (*sorted(launched), *sorted(mentioned)))


def _counted(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"
