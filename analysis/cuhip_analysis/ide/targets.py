"""The target of a function under each compiler that may build it, and a report on all that a file defines."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cuhip_analysis.ide import emission
from cuhip_analysis.ide.insight import Insight, insights
from cuhip_analysis.options import Compiler
from cuhip_analysis.reporting import span_of
from cuhip_analysis.semantics import lambdas, special_members, spelling
from cuhip_analysis.semantics.entities import Function
from cuhip_analysis.source import BOTH_SIDES, Side, Span
from cuhip_analysis.spaces import linkage, wording
from cuhip_analysis.spaces.targets import Target, Verdict, Why
from cuhip_analysis.unit import Unit


class Opinion(NamedTuple):
    """One compiler's verdict on a function."""

    insight: Insight
    function: Function

    @property
    def verdict(self) -> Verdict:
        return self.insight.dialect.verdict(self.function)

    @property
    def compiler(self) -> Compiler:
        return self.insight.compilation.options.compiler or Compiler.CLANG

    @property
    def reason(self) -> str:
        if self.depends_on_arguments:
            return "it follows the bases and members of each instantiation"
        return wording.reason(self.function, self.insight.dialect)

    @property
    def depends_on_arguments(self) -> bool:
        is_generated = special_members.is_defaulted(self.function) and self.verdict.why is Why.SUBOBJECTS
        return is_generated and linkage.is_pattern(self.function)

    @property
    def target(self) -> Target:
        return Target.UNKNOWN if self.depends_on_arguments else self.verdict.target

    @property
    def is_inferred(self) -> bool:
        return self.verdict.why not in (Why.WRITTEN, Why.UNANNOTATED, Why.UNREAD_MACRO)


def opinions(views: Sequence[Insight], function: Function) -> list[Opinion]:
    """That of the first compiler, whose function it is, and that of the other if it differs."""
    first = Opinion(views[0], function)
    if len(views) == 1 or first.verdict.why is Why.WRITTEN or function.is_implicit or _is_plainly_host(first):
        return [first]
    span = span_of(function.place)
    found = views[1].declared_at(span.path, span.start)
    if found is None or found.function.name != function.name:
        return [first]
    second = Opinion(views[1], found.function)
    return [first] if second.target in (first.target, Target.UNKNOWN) else [first, second]


def shown_opinion(views: Sequence[Insight], function: Function) -> Opinion:
    """For where there is room for one. If only one compiler infers a named function's target, it is that one's."""
    first, *others = views[0].remember(("opinions", function), lambda: opinions(views, function))
    return others[0] if others and not first.is_inferred and not function.is_lambda else first


def _is_plainly_host(opinion: Opinion) -> bool:
    function = opinion.function
    is_forced = function.site.fragment.is_forced(function.place.first)
    return opinion.verdict.why is Why.UNANNOTATED and not (function.is_constexpr or is_forced)


class FunctionReport(NamedTuple):
    span: Span
    name: str
    target: str
    reason: str
    emission: dict[Side, str]


def function_targets(unit: Unit, path: str) -> list[FunctionReport]:
    views = insights(unit)
    definitions = [each for each in views[0].declarations(path) if each.is_definition]
    return [_report(views, each.span, each.function) for each in definitions]


def _report(views: Sequence[Insight], span: Span, function: Function) -> FunctionReport:
    first, *others = opinions(views, function)
    reason = first.reason + "".join(
        f"; under {other.compiler}, {other.target.value} because {other.reason}" for other in others
    )
    explained = {side: emission.explained(views[0], function, side) for side in BOTH_SIDES}
    emitted = {side: status.value + (cause and f" ({cause})") for side, (status, cause) in explained.items()}
    return FunctionReport(span, plain_name(function), first.target.value, reason, emitted)


def plain_name(function: Function) -> str:
    enclosing = lambdas.enclosing_function(function) if function.is_lambda else None
    return f"lambda in {plain_name(enclosing)}" if enclosing else spelling.function_name(function)
