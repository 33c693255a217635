"""The target and emission of every function that a file defines."""

from __future__ import annotations

from typing import NamedTuple

from cuhip_analysis.reporting import span_of
from cuhip_analysis.semantics import spelling
from cuhip_analysis.semantics.entities import Function
from cuhip_analysis.source import Side, Span
from cuhip_analysis.spaces import wording
from cuhip_analysis.unit import Unit


class FunctionReport(NamedTuple):
    span: Span
    name: str
    target: str
    reason: str
    emission: dict[Side, str]


def function_targets(unit: Unit, path: str) -> list[FunctionReport]:
    compilation = unit.compilations[0]
    dialect = compilation.dialect
    reports = [
        FunctionReport(
            span_of(each.place),
            spelling.function_name(each),
            dialect.target(each).value,
            wording.reason(each, dialect),
            {side: "emitted" for side, current in compilation.passes.items() if current.graph.is_emitted(each)},
        )
        for each in compilation.passes[Side.DEVICE].graph.existing
        if isinstance(each, Function) and each.place.fragment.path == path
    ]
    return sorted(reports, key=lambda each: each.span)
