"""Inferred attributes and the roles of launch arguments, for showing within the text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cuhip_analysis.ide import annotating, glossary, launches
from cuhip_analysis.ide.edits import is_spelled
from cuhip_analysis.ide.insight import Declared, Insight, insights
from cuhip_analysis.ide.targets import shown_opinion
from cuhip_analysis.semantics.entities import Place
from cuhip_analysis.source import Position
from cuhip_analysis.spaces import wording
from cuhip_analysis.spaces.targets import ATTRIBUTES, HOST, HOST_DEVICE, Why, written_target
from cuhip_analysis.unit import Unit


class Hint(NamedTuple):
    position: Position
    label: str
    tooltip: str
    """Plain text."""
    is_attribute: bool
    follows_text: bool = False


def inlay_hints(unit: Unit, path: str) -> list[Hint]:
    views = insights(unit)
    return views[0].remember(("hints", path), lambda: _hints(views, path))


def _hints(views: Sequence[Insight], path: str) -> list[Hint]:
    attributes = (_attribute(views, each) for each in views[0].declarations(path))
    by_position = {each.position: each for each in (*filter(None, attributes), *_arguments(views[0], path))}
    return sorted(by_position.values())


def _attribute(views: Sequence[Insight], declared: Declared) -> Hint | None:
    function, (node, site) = declared.function, declared.fact.declaration
    opinion = shown_opinion(views, function)
    is_plain = opinion.target is HOST and opinion.verdict.why is Why.ENCLOSING
    if not opinion.is_inferred or is_plain or opinion.target not in ATTRIBUTES or "delete" in node.specifiers:
        return None
    if written_target(node.specifiers) in (opinion.target, HOST_DEVICE) or not is_spelled(
        site.fragment, node.name.last.at
    ):
        return None
    spot = annotating.attribute_spot(views[0], declared.fact.declaration, is_lambda=function.is_lambda)
    if spot is None:
        return None
    label = " ".join(each for each in ATTRIBUTES[opinion.target].split() if each.strip("_") not in node.specifiers)
    tooltip = f"{wording.sentence(opinion.target.value)} because {opinion.reason}"
    if opinion.insight is not views[0]:
        label, tooltip = f"{label} ({opinion.compiler})", f"{tooltip}. nvcc does not infer this by default"
    return Hint(spot.start, label, tooltip, is_attribute=True, follows_text=function.is_lambda)


def _arguments(insight: Insight, path: str) -> Iterator[Hint]:
    for fragment in insight.fragments(path):
        for role, place in launches.arguments_in(fragment):
            first, last = _without_added_parentheses(place)
            span = fragment.locate(first, first)
            is_self_evident = first == last and fragment.tokens[first] == role
            is_supplied = span == fragment.locate(place.first - 1, place.first - 1)
            if span.path == path and not is_self_evident and not is_supplied:
                tooltip = wording.sentence(glossary.LAUNCH_ARGUMENTS[role])
                yield Hint(span.start, f"{role}:", tooltip, is_attribute=False)


def _without_added_parentheses(place: Place) -> tuple[int, int]:
    """A launching macro puts them around its arguments."""
    fragment, first, last = place
    while first < last and fragment.tokens[first] == "(" and not is_spelled(fragment, first):
        if fragment.locate(first, first) != fragment.locate(place.first - 1, place.first - 1):
            break
        first, last = first + 1, last - 1
    return first, last
