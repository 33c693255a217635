"""Edits that resolve a finding."""

from __future__ import annotations

from typing import NamedTuple

from cuhip_analysis.findings import Finding
from cuhip_analysis.reporting import span_of
from cuhip_analysis.semantics.entities import Function
from cuhip_analysis.source import Span
from cuhip_analysis.spaces.targets import written_target
from cuhip_analysis.unit import Unit


class Edit(NamedTuple):
    span: Span
    text: str


class Fix(NamedTuple):
    title: str
    edits: tuple[Edit, ...]
    is_safe: bool


def fixes(unit: Unit, finding: Finding) -> list[Fix]:
    problem = next((each.problem for each in unit.reports() if each.finding.span == finding.span), None)
    callee = problem and problem.culprit
    if not isinstance(callee, Function) or callee.is_implicit or callee.site.chunk.is_system:
        return []
    if written_target(callee.specifiers):
        return []
    starts = [span_of(site.place(node.start)) for node, site in callee.declarations]
    edits = tuple(Edit(span._replace(end=span.start), "__host__ __device__ ") for span in starts)
    return [Fix(f"Add `__host__ __device__` to `{callee.name}`", edits, is_safe=True)]
