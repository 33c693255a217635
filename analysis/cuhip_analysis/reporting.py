"""From the problems of each side to findings: which count, where they are shown, and how they are explained."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cuhip_analysis import stubs
from cuhip_analysis.compilation import Compilation
from cuhip_analysis.findings import Finding, Note, Severity
from cuhip_analysis.options import Compiler
from cuhip_analysis.rules import reading
from cuhip_analysis.rules.rule import Problem, Rule
from cuhip_analysis.semantics.entities import Function, Place, Variable
from cuhip_analysis.semantics.facts import Via
from cuhip_analysis.semantics.model import Subject
from cuhip_analysis.source import BOTH_SIDES, Position, Side, Span
from cuhip_analysis.spaces import linkage, wording
from cuhip_analysis.spaces.dialect import Dialect
from cuhip_analysis.spaces.graph import Graph, Step
from cuhip_analysis.spaces.targets import HOST, HOST_DEVICE

MAX_CHAIN_NOTES = 24
"""A longer chain keeps its two ends."""

_CROSS_SPACE_CALLS = frozenset((20011, 20013, 20014, 20015))
_SYNONYMS = {20011: (20011, 20014), 20013: (20013, 20015)}


class Report(NamedTuple):
    finding: Finding
    problem: Problem | None = None
    subject: Subject | None = None


def span_of(place: Place) -> Span:
    return place.fragment.locate(place.first, place.last)


def reports(compilation: Compilation) -> list[Report]:
    merged: dict[object, Report] = {}
    for current in compilation.passes.values():
        graph = current.graph
        for subject, problems in current.problems.items():
            for problem in problems if subject in graph.existing else ():
                if settled := _settled(compilation, graph, subject, problem):
                    _merge(merged, _report(compilation, graph, subject, settled), graph.dialect)
    found = [*merged.values(), *map(Report, compilation.translation.findings), *_own_trouble(compilation)]
    return sorted(found, key=lambda each: (each.finding.span, each.finding.rule, each.finding.message))


def _settled(compilation: Compilation, graph: Graph, subject: Subject, problem: Problem) -> Problem | None:
    if problem.is_deferred and not graph.is_emitted(subject):
        return None
    if not isinstance(subject, Function):
        return problem
    settled: Problem | None = problem
    if problem.settle is not None:
        settled = problem.settle(problem, subject, graph) if compilation.is_finished else None
    is_foreign = subject.site.chunk.is_system and not _is_in_library(problem.place)
    # Compilers keep quiet about system headers, even where a flag would make the warning an error.
    return None if settled and is_foreign and _default_severity(settled) is Severity.WARNING else settled


def _default_severity(problem: Problem) -> Severity:
    return problem.severity or problem.rule.severity


def _merge(merged: dict[object, Report], report: Report | None, dialect: Dialect) -> None:
    """One finding for each place, rule and direction, however many sides and instantiations have it."""
    if report is None:
        return
    finding = report.finding
    culprit = report.problem and report.problem.culprit
    is_destructor = isinstance(culprit, Function) and culprit.is_destructor
    where = (finding.span.path, finding.span.start.line) if is_destructor else finding.span
    direction = dialect.target(culprit) if isinstance(culprit, Function) else None
    key = (finding.rule, where, direction, is_destructor and culprit and culprit.name)
    known = merged.setdefault(key, report)
    best = min(known, report, key=lambda each: (each.finding.severity, len(each.finding.chain), each.finding.message))
    sides = tuple(side for side in BOTH_SIDES if side in known.finding.sides + finding.sides)
    merged[key] = best._replace(finding=best.finding._replace(sides=sides))


class _Site(NamedTuple):
    """Where a fault is shown: its own line, or the nearest that the user wrote on the way to it."""

    place: Place
    speaker: Subject
    """The code that holds `place`."""
    history: list[Step]
    entry: Function | Variable | None = None
    """What the user's line refers to, if the fault lies beyond it."""


def _visible_site(problem: Problem, subject: Subject, history: list[Step], is_nvcc: bool) -> _Site | None:
    site = _Site(problem.place, subject, history)
    while _is_hidden(site.place, site.speaker, is_nvcc):
        if not site.history:
            return None
        step, *rest = site.history
        site = _Site(step.place, step.caller, rest, step.callee)
    return site


def _report(compilation: Compilation, graph: Graph, subject: Subject, problem: Problem) -> Report | None:
    steps = graph.emission_chain(subject) if problem.is_deferred else []
    origin = steps[-1].caller if steps else subject
    history = steps + (graph.instantiation_chain(origin) if _is_made_on_demand(origin) else [])
    site = _visible_site(problem, subject, history, compilation.options.compiler is Compiler.NVCC)
    if site is None:
        return None
    span = span_of(site.place)
    severity = _severity(problem, span, compilation)
    if severity is None:
        return None
    message = wording.sentence(_message(problem, subject, site, steps, graph))
    message = f"{message}. {problem.remark}" if problem.remark else message
    notes = [Note(span_of(where), text) for where, text in (*problem.notes, *_declaration_note(problem, graph))]
    if site.entry is not None and not _is_in_library(problem.place):
        notes.append(Note(span_of(problem.place), f"{wording.name(subject)} belongs to this class"))
    chain = tuple(_chain_notes(site.history, graph))
    finding = Finding(
        problem.rule.name, severity, span, message, (graph.side,), tuple(notes), chain, None, problem.number
    )
    return Report(finding._replace(lead=_lead(finding, compilation)), problem, subject)


def _message(problem: Problem, subject: Subject, site: _Site, steps: list[Step], graph: Graph) -> str:
    """A stub's inner functions are cuhip's own invention, so a message names only the one that the user called."""
    dialect, culprit = graph.dialect, problem.culprit
    if not problem.blames_caller:
        return problem.message
    if not (isinstance(site.entry, Function) and isinstance(subject, Function) and _is_in_library(problem.place)):
        return f"{problem.message}, but {wording.runs_on(subject, graph.side, steps, dialect)}"
    entry, target = wording.library_name(site.entry), dialect.target(subject)
    side = graph.side if target is HOST_DEVICE else Side.HOST if target is HOST else Side.DEVICE
    if culprit is not None and not _is_in_library(culprit.place):
        return f"{problem.message}, but {entry} uses it on the {side}"
    caller = wording.runs_on(site.speaker, side, site.history if steps else [], dialect)
    return f"{entry} needs library code that cannot run on the {side}, but {caller}"


def _is_in_library(place: Place) -> bool:
    return stubs.is_stub(place.fragment.path)


def _is_made_on_demand(subject: Subject) -> bool:
    return isinstance(subject, Function) and (
        linkage.is_instantiation(subject) or subject.is_implicit or subject.site.chunk.is_system
    )


def _is_hidden(place: Place, subject: Subject, is_nvcc: bool) -> bool:
    """Whether the place is no line that a user wrote, so that the fault belongs on the line that leads to it."""
    is_generated = isinstance(subject, Function) and (subject.is_implicit or subject.inherited is not None)
    return _is_in_library(place) or (is_nvcc and is_generated and _is_class_name(place, subject))


def _is_class_name(place: Place, subject: Subject) -> bool:
    owner = subject.owner if isinstance(subject, Function) else None
    return owner is not None and owner.node is not None and place.first == owner.node.name.last.at


def _severity(problem: Problem, span: Span, compilation: Compilation) -> Severity | None:
    """After the compiler's own switches for warnings. None if they silence it."""
    severity, options = _default_severity(problem), compilation.options
    if severity is not Severity.WARNING:
        return severity
    numbers = _SYNONYMS.get(problem.number, (problem.number,)) if problem.number else ()
    if any(each in options.suppressed_numbers or compilation.translation.is_suppressed(each, span) for each in numbers):
        return None
    kinds = options.warnings_as_errors
    if options.promoted_numbers.intersection(numbers) or (
        "cross-execution-space-call" in kinds and problem.number in _CROSS_SPACE_CALLS
    ):
        return Severity.ERROR
    return None if options.no_warnings else Severity.ERROR if "all-warnings" in kinds else severity


def _declaration_note(problem: Problem, graph: Graph) -> Iterator[tuple[Place, str]]:
    culprit = problem.culprit
    if isinstance(culprit, Variable):
        yield culprit.place, f"`{culprit.name}` is declared here"
    elif culprit is not None and not (culprit.is_implicit and culprit.owner is None):
        target = graph.dialect.target(culprit).value
        yield culprit.place, f"{wording.name(culprit)} is {target} because {wording.reason(culprit, graph.dialect)}"


def _chain_notes(steps: Sequence[Step], graph: Graph) -> Iterator[Note]:
    half = MAX_CHAIN_NOTES // 2
    for step in steps if len(steps) <= MAX_CHAIN_NOTES else (*steps[:half], *steps[-half:]):
        if step.call is not None and step.call.via is Via.DESTRUCTION:
            yield Note(span_of(step.callee.place), f"{wording.name(step.callee)} runs when an object's life ends")
        yield Note(span_of(step.place), wording.step(step, graph.dialect))


def _lead(finding: Finding, compilation: Compilation) -> Span | None:
    if finding.span.path == compilation.path:
        return None
    calls = (note.span for note in finding.chain if note.span.path == compilation.path)
    return next(calls, None) or compilation.translation.inclusion(finding.span.path)


def _own_trouble(compilation: Compilation) -> Iterator[Report]:
    def at_start(rule: Rule, message: str) -> Report:
        start = Position(0, 0)
        return Report(Finding(rule.name, rule.severity, Span(compilation.path, start, start), message, BOTH_SIDES))

    if any(model.is_exhausted for model in compilation.models):
        yield at_start(reading.LIMIT_EXCEEDED, "Some code nests or instantiates too deeply to be checked")
    if any(model.internal_errors for model in compilation.models):
        yield at_start(reading.INTERNAL_ERROR, "cuhip failed on part of this file, which is not checked; see the log")
