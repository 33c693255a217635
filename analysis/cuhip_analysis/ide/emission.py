"""Whether each side emits a function, in the user's terms."""

from __future__ import annotations

import os
from collections.abc import Sequence
from enum import Enum
from itertools import groupby
from typing import NamedTuple

from cuhip_analysis.ide.insight import Insight
from cuhip_analysis.semantics import lambdas, spelling
from cuhip_analysis.semantics.entities import Function
from cuhip_analysis.semantics.model import Subject
from cuhip_analysis.source import BOTH_SIDES, Side
from cuhip_analysis.spaces import linkage, wording
from cuhip_analysis.spaces.targets import KERNEL, Target, belongs_to

MAX_PATH = 5
"""A longer path keeps its two ends."""
MAX_NAMES = 4


class Status(Enum):
    """From the most to the least that can be said for a function."""

    EMITTED = "emitted"
    PENDING = "still being analysed"
    UNCERTAIN = "not known to be emitted"
    UNUSED = "not emitted"
    FOREIGN = "never emitted"
    LEFT_OUT = "left out by the preprocessor"


class Instantiation(NamedTuple):
    name: str
    """With its backticks."""
    statuses: dict[Side, Status]


def status(insight: Insight, function: Function, side: Side) -> Status:
    """Of a template, the best of its instantiations."""
    twin = insight.counterpart(function, side)
    if twin is None:
        return Status.LEFT_OUT if insight.compilation.is_finished else Status.PENDING
    return best(*(own_status(insight, each, side) for each in _versions(insight, function, twin, side) or [twin]))


def best(*found: Status | None) -> Status:
    return next(each for each in Status if each in found)


def _versions(insight: Insight, function: Function, twin: Function, side: Side) -> list[Function]:
    """The functions of that side for which `function` stands."""
    if not linkage.is_pattern(twin):
        return [twin]
    if linkage.is_pattern(function):
        return insight.instantiations(twin, side)
    name = label(function)
    return [each for each in insight.reach[side].versions(twin.node) if label(each) == name]


def own_status(insight: Insight, function: Function, side: Side) -> Status:
    """Of a function from that side's own graph."""
    reach, target = insight.reach[side], insight.dialect.target(function)
    if target is not Target.UNKNOWN and not belongs_to(target, side):
        return Status.FOREIGN
    if reach.is_emitted(function):
        return Status.EMITTED
    if not insight.compilation.is_finished:
        return Status.PENDING
    is_doubtful = target is Target.UNKNOWN or reach.handed_over(function) or reach.may_be_emitted(function)
    return Status.UNCERTAIN if is_doubtful else Status.UNUSED


def statuses(insight: Insight, function: Function) -> dict[Side, Status]:
    return {side: status(insight, function, side) for side in BOTH_SIDES}


def label(function: Function) -> str:
    """Tells the instantiations of one template apart."""
    enclosing = lambdas.enclosing_function(function)
    if function.is_lambda and function.template is not None:
        arguments = ", ".join(map(spelling.of, function.arguments))
        return f"with `{arguments}`" + (f" {_inside(enclosing)}" if enclosing and enclosing.template else "")
    return _inside(enclosing) if function.is_lambda and enclosing else f"`{spelling.function_name(function)}`"


def _inside(function: Function) -> str:
    return label(function) if function.is_lambda else f"in {label(function)}"


def instantiations(insight: Insight, template: Function) -> list[Instantiation]:
    """Those that are emitted on the most sides come first."""
    found: dict[Function | tuple[str, int], Instantiation] = {}
    is_one_model = len(insight.compilation.models) == 1 and not template.is_lambda
    for side in BOTH_SIDES:
        twin, counts = insight.counterpart(template, side), dict[str, int]()
        for each in insight.instantiations(twin, side) if twin else ():
            name = label(each)
            counts[name] = counts.get(name, 0) + 1
            entry = found.setdefault(each if is_one_model else (name, counts[name]), Instantiation(name, {}))
            entry.statuses[side] = own_status(insight, each, side)
    return sorted(found.values(), key=lambda each: (-len(emitting(each.statuses)), each.name))


def emitting(found: dict[Side, Status]) -> list[Side]:
    return [side for side in BOTH_SIDES if found.get(side) is Status.EMITTED]


def summary(found: dict[Side, Status]) -> str:
    """Such as "emitted on host and device"."""
    sides = emitting(found)
    unsettled = [side for side in BOTH_SIDES if found.get(side) in (Status.PENDING, Status.UNCERTAIN)]
    if not sides:
        return (found[unsettled[0]] if unsettled else Status.UNUSED).value
    if unsettled:
        return f"emitted on {sides[0]}, perhaps on {unsettled[0]}"
    return "emitted on host and device" if len(sides) > 1 else f"emitted on {sides[0]} only"


def explained(insight: Insight, function: Function, side: Side) -> tuple[Status, str]:
    """The status on one side, and what it comes from."""
    found, twin = status(insight, function, side), insight.counterpart(function, side)
    versions = _versions(insight, function, twin, side) if twin else []
    if found is Status.UNUSED:
        is_instantiated = versions or not linkage.is_pattern(function) or instantiations(insight, function)
        cause = f"no {side} code in {unit_name(insight)} reaches it"
        return found, cause if is_instantiated else f"{unit_name(insight)} never instantiates it"
    paths = [path for each in versions if (path := insight.reach[side].path_to(each))]
    if len(paths) > 1:
        return found, listed(sorted(label(each) for each in versions if insight.reach[side].is_emitted(each)))
    return found, _route(paths[0], insight) if paths else ""


def unit_name(insight: Insight) -> str:
    return "`" + os.path.basename(insight.compilation.path).replace("`", "'") + "`"


def _route(path: Sequence[Subject], insight: Insight) -> str:
    root = path[0]
    if len(path) == 1 and isinstance(root, Function):
        if insight.dialect.target(root) is KERNEL:
            return label(root) if linkage.is_instantiation(root) else "a kernel always is"
        if linkage.explicit_instantiation(root):
            return f"{label(root)} is explicitly instantiated"
        return "it is the entry point" if root.name == "main" else "it has external linkage"
    # What the stubs say of a library's insides is a model, whose names the user would not find in the real one.
    first = "library code" if _is_modelled(root) else wording.titled(root, insight.dialect)
    rest = ("library code" if _is_modelled(each) else _short_name(each) for each in path[1:])
    names = [name for name, _ in groupby((first, *rest))]
    return " → ".join(names if len(names) <= MAX_PATH else [*names[:2], "…", *names[-2:]])


def _is_modelled(subject: Subject) -> bool:
    return isinstance(subject, Function) and subject.site.is_stub


def _short_name(subject: Subject) -> str:
    if not isinstance(subject, Function):
        return wording.name(subject)
    return "a lambda" if subject.is_lambda else label(subject)


def listed(names: Sequence[str]) -> str:
    rest = len(names) - MAX_NAMES
    shown = [*names[:MAX_NAMES], f"{rest} more"] if rest > 1 else list(names)
    return " and ".join(filter(None, (", ".join(shown[:-1]), shown[-1])))
