"""Edits that resolve a finding."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import PurePath

from cuhip_analysis.findings import Finding
from cuhip_analysis.ide import annotating, emission
from cuhip_analysis.ide.edits import Edit, Fix, insertion, is_spelled
from cuhip_analysis.ide.equivalents import equivalents
from cuhip_analysis.ide.index import Index
from cuhip_analysis.ide.insight import Insight, insights
from cuhip_analysis.ide.neighbours import Neighbours
from cuhip_analysis.ide.reading import watching
from cuhip_analysis.options import Compiler
from cuhip_analysis.preprocess.source_file import SourceFile
from cuhip_analysis.reporting import Report, span_of
from cuhip_analysis.rules import calls, kernels
from cuhip_analysis.semantics import functions
from cuhip_analysis.semantics.entities import Function, Place
from cuhip_analysis.semantics.types import VOID
from cuhip_analysis.source import Side, Span
from cuhip_analysis.spaces import linkage, wording
from cuhip_analysis.spaces.targets import DEVICE, HOST, ON_DEVICE, written_target
from cuhip_analysis.unit import Unit

_LIBRARY_FOLDERS = frozenset(
    ("third_party", "third-party", "thirdparty", "3rdparty", "extern", "external", "vendor", "_deps", "site-packages")
)
_BOTH = ("host", "device")
_IGNORED_RULES = re.compile(r"(?://|/\*)[ \t]*cuhip:[ \t]*ignore[ \t]*\[[^\]\n]*(?=\])")


def fixes(unit: Unit, finding: Finding, index: Index | None = None, shown_in: str | None = None) -> list[Fix]:
    """The best first. Given the workspace's index, other units' declarations are edited too, and nothing outside it."""
    fixer = _Fixer(unit, index)
    report = next((each for each in unit.reports() if _is_same(each.finding, finding)), None)
    found = fixer.cures(report) if report else []
    return sorted(found, key=lambda each: not each.is_safe) + list(fixer.ignoring(finding, shown_in) if report else ())


def _is_same(first: Finding, second: Finding) -> bool:
    return (first.span, first.rule, first.message) == (second.span, second.rule, second.message)


class _Fixer:
    def __init__(self, unit: Unit, index: Index | None) -> None:
        self._unit = unit
        self._views = insights(unit)
        self._neighbours = None if index is None else Neighbours(index)
        roots = index.workspace.files.roots if index else ()
        self._roots = [*roots, str(PurePath(unit.path).parent)] if roots else []

    def _may_edit(self, path: str) -> bool:
        file, view = PurePath(path), self._views[0].translation.view(path)
        is_vendored = _LIBRARY_FOLDERS.intersection(file.parts) - set(PurePath(self._unit.path).parts)
        is_inside = not self._roots or any(map(file.is_relative_to, self._roots))
        chunks = self._views[0].translation.chunks_in(path) if view else ()
        return is_inside and not is_vendored and not any(chunk.is_system for chunk in chunks[:1])

    def _file(self, path: str) -> SourceFile | None:
        view = next(filter(None, (each.translation.view(path) for each in self._views)), None)
        return view.file if view and self._may_edit(path) else None

    def cures(self, report: Report) -> list[Fix]:
        problem = report.problem
        if problem is None or not isinstance(callee := problem.culprit, Function):
            return []
        insight = next(each for each in self._views if each.dialect is callee.site.model.policy)
        file, found = self._file(span_of(problem.place).path), list[Fix]()
        with watching(callee.site.model, set()):
            if problem.rule in (calls.WRONG_SIDE_CALL, calls.CONSTEXPR_CALL, calls.TARGET_CONFLICT):
                found += self._annotations(insight, callee, report)
                found += equivalents(callee, problem.place, file) if file else ()
            elif problem.rule is kernels.MISSING_LAUNCH and file:
                found += _launch_configuration(problem.place)
            elif problem.rule is kernels.NOT_A_KERNEL and _could_be_kernel(callee):
                found += self._annotated(insight, [callee], ("global",))
        return found

    def _annotations(self, insight: Insight, callee: Function, report: Report) -> Iterator[Fix]:
        assert report.problem is not None
        causes = annotating.written_causes(insight, callee)
        if report.problem.rule is calls.TARGET_CONFLICT:
            for cause in causes:
                yield from self._annotated(insight, [cause], _BOTH)
            return
        side = Side.HOST if insight.dialect.target(callee) is DEVICE else Side.DEVICE
        chain = annotating.chain(insight, causes, side)
        is_safe = chain.is_possible and chain.is_certain and insight.compilation.is_finished
        is_safe = is_safe and all(_agrees(each, chain, side) for each in self._views if each is not insight)
        is_whole = len(chain.functions) <= len(causes)
        yield from self._annotated(insight, causes, _BOTH, is_safe=is_safe and is_whole)
        if chain.is_possible and not is_whole:
            yield from self._annotated(insight, chain.functions, _BOTH, is_safe=is_safe)
        caller = report.subject
        is_device_caller = isinstance(caller, Function) and insight.dialect.target(caller) in ON_DEVICE
        is_bare = insight.dialect.target(callee) is HOST and written_target(callee.specifiers) is None
        if (
            is_device_caller
            and is_bare
            and causes == [callee]
            and not annotating.is_used_on(insight, callee, Side.HOST)
        ):
            yield from self._annotated(insight, [callee], ("device",))

    def _annotated(
        self, insight: Insight, chosen: list[Function], attributes: tuple[str, ...], *, is_safe: bool = False
    ) -> Iterator[Fix]:
        options, edits = self._unit.options, list[Edit]()
        for function in chosen:
            own = annotating.edits(insight, function, attributes, self._may_edit)
            needs_flag = function.is_lambda and not options.extended_lambda
            if not own or (needs_flag and options.compiler is Compiler.NVCC):
                return
            foreign = self._in_other_units(function, attributes)
            if foreign is None:
                return
            edits += own + foreign
            is_safe &= not function.is_lambda
        if is_safe and self._neighbours:
            headers = {each.span.path for each in edits} - {self._unit.path}
            is_safe = not any(map(self._neighbours.is_read_as_plain_cpp, headers))
        names = [wording.name(each.template or each) for each in chosen]
        text = " ".join(f"__{each}__" for each in attributes)
        yield Fix(f"Add `{text}` to {emission.listed(names)}", tuple(sorted(set(edits))), is_safe)

    def _in_other_units(self, function: Function, attributes: tuple[str, ...]) -> list[Edit] | None:
        """None if one of them cannot take the attributes, as plain C++ cannot."""
        if self._neighbours is None or linkage.is_inline(function) or linkage.is_instantiation(function):
            return []
        found: list[Edit] = []
        for span in self._neighbours.other_declarations(function):
            declared = self._neighbours.declared_at(span)
            edits = declared and annotating.edits(declared[0], declared[1], attributes, self._may_edit)
            if edits is None:
                return None
            found += edits
        return found

    def ignoring(self, finding: Finding, shown_in: str | None) -> Iterator[Fix]:
        for span in sorted(filter(None, (finding.span, finding.lead)), key=lambda each: each.path != shown_in):
            if file := self._file(span.path):
                yield Fix(f"Ignore `{finding.rule}` on this line", (_ignore_comment(file, span, finding.rule),))
                return


def _agrees(other: Insight, chain: annotating.Chain, side: Side) -> bool:
    """Whether the other compiler that may build the file needs no more than the chain either."""
    spans = {span_of(each.place) for each in chain.functions}
    written = [fact.function for span in spans if (fact := other.declared_at(span.path, span.start))]
    starts = [each for function in written for each in other.instantiations(function, side) or [function]]
    theirs = annotating.chain(other, starts, side)
    return theirs.is_possible and spans.issuperset(span_of(each.place) for each in theirs.functions)


def _could_be_kernel(function: Function) -> bool:
    is_bare = written_target(function.specifiers) is None and not function.is_constexpr
    return is_bare and function.owner is None and functions.signature(function).result is VOID


def _launch_configuration(callee: Place) -> Iterator[Fix]:
    fragment, depth = callee.fragment, 0
    for index, token in enumerate(fragment.tokens[callee.last + 1 :], callee.last + 1):
        if token == "(" and not depth:
            if is_spelled(fragment, index):
                edit = insertion(fragment.locate(index, index), "<<<1, 1>>>")
                yield Fix("Add the launch configuration `<<<1, 1>>>`", (edit,))
            return
        depth += (token == "<") - (token.count(">") if token in (">", ">>", ">>>") else 0)


def _ignore_comment(file: SourceFile, span: Span, rule: str) -> Edit:
    """On a line of its own above, unless there is such a comment already."""
    text, at = file.text, file.offset(span.start)
    start = text.rfind("\n", 0, at) + 1
    above = text.rfind("\n", 0, max(start - 1, 0)) + 1
    end = text.find("\n", at) % (len(text) + 1)
    existing = _IGNORED_RULES.search(text, start if file.masked[above:start].strip() else above, end)
    if existing:
        return Edit(file.span(existing.end(), existing.end()), f", {rule}")
    if start and file.masked[start - 1] != "\n":
        # The line starts inside a comment or a literal, or continues the one before.
        return insertion(span, f"/* cuhip: ignore[{rule}] */ ")
    indentation = text[start:at].removesuffix(text[start:at].lstrip())
    return Edit(file.span(start, start), f"{indentation}// cuhip: ignore[{rule}]\n")
