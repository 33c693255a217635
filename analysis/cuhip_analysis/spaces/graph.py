"""The code that exists on one side, and which of it is emitted."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from cuhip_analysis.semantics import bodies, survey
from cuhip_analysis.semantics.entities import Function, Place, Storage, Variable
from cuhip_analysis.semantics.facts import CONSTANT, Call, FunctionDeclared, Instantiated, Record, VariableDeclared
from cuhip_analysis.semantics.model import Model, Subject
from cuhip_analysis.source import Side
from cuhip_analysis.spaces import linkage
from cuhip_analysis.spaces.dialect import Dialect
from cuhip_analysis.spaces.targets import HOST, KERNEL

MAX_SUBJECTS = 60_000
"""Bodies that one side may instantiate. Only runaway templates come near."""
MAX_GENERATIONS = 1024
"""Bodies that instantiate one another in a row, which is where the compilers stop too."""


class Vertex(NamedTuple):
    record: Record
    brings: tuple[Subject, ...]
    """The definitions that exist because it does."""
    emits: tuple[Function, ...]
    is_root: bool


class Step(NamedTuple):
    """One link of a chain: `caller` refers to `callee` at `place`."""

    caller: Subject
    callee: Function | Variable
    place: Place
    call: Call | None


class Graph:
    def __init__(
        self, model: Model, dialect: Dialect, side: Side, is_worth_reading: Callable[[FunctionDeclared], bool]
    ) -> None:
        self._is_worth_reading = is_worth_reading
        self.model = model
        self.dialect = dialect
        self.side = side
        self.vertices: dict[Subject, Vertex] = {}
        """Outlives a walk, so it may hold subjects that no longer exist."""
        self.existing: dict[Subject, None] = {}
        self._seeds: list[Subject] = []
        self._emitters: dict[Subject, Subject | None] | None = None
        self._reversed: dict[Subject, list[Subject]] | None = None
        self._bringers: dict[Subject, Subject | None] | None = None

    def restart(self) -> None:
        self.existing, self._seeds = {}, []
        self._emitters = self._bringers = self._reversed = None

    def discover(
        self, seeds: Sequence[Subject], passes_over: Callable[[Subject], bool] | None = None
    ) -> Iterator[Subject]:
        """Walk outwards from `seeds`, yielding each subject that had to be resolved on the way."""
        self._seeds += seeds
        existing, vertices = self.existing, self.vertices
        frontier = [each for each in seeds if each not in existing]
        budget = MAX_SUBJECTS + len(existing) + 2 * len(seeds)
        for _ in range(MAX_GENERATIONS):
            if not frontier or len(existing) + len(frontier) > budget:
                break
            unresolved = [each for each in frontier if each not in vertices]
            existing.update(dict.fromkeys(frontier))
            for subject in sorted(unresolved, key=self._is_host_code):
                vertices[subject] = self._examine(subject)
                self._emitters = self._bringers = self._reversed = None
                yield subject
            self._emitters = self._bringers = self._reversed = None
            brought = dict.fromkeys(chain.from_iterable([vertices[each].brings for each in frontier]))
            frontier = [each for each in brought if each not in existing and not (passes_over and passes_over(each))]
        self.model.is_exhausted |= bool(frontier)

    def _is_host_code(self, subject: Subject) -> bool:
        """Device code goes first: it is where most faults are."""
        return isinstance(subject, Function) and self.dialect.target(subject) is HOST

    def refresh(self, subject: Subject) -> bool:
        """Resolve an edited subject again. Tells whether the shape of the graph is still the same."""
        old, new = self.vertices[subject], self._examine(subject)
        self.vertices[subject] = new
        return old[1:] == new[1:]

    def _examine(self, subject: Subject) -> Vertex:
        if isinstance(subject, Function):
            record = bodies.record(subject, self.side)
            is_root = linkage.is_kept(subject) or (
                self.dialect.target(subject) is KERNEL and not linkage.is_pattern(subject)
            )
        elif isinstance(subject, Variable):
            record, is_root = survey.initializer_record(subject, self.side), True
        else:
            record, is_root = survey.record(self.model, subject), False
        is_pattern = isinstance(subject, Function) and linkage.is_pattern(subject)
        brings: dict[Subject, None] = {}
        emits: dict[Function, None] = {}
        for fact in record.facts:
            if type(fact) is Call:
                callee = fact.callees[0]
                is_use = len(fact.callees) == 1 and fact.use < CONSTANT and not fact.is_rejected and not is_pattern
                if is_use and not callee.template_parameters and linkage.is_defined_here(callee):
                    brings[callee] = None
                    if self.dialect.follows(fact) and not fact.place.fragment.is_doubted(fact.place.first):
                        emits[callee] = None
            elif type(fact) is FunctionDeclared:
                node = fact.declaration.node
                is_definition = node.body is not None or (
                    "default" in node.specifiers and node is not fact.function.node
                )
                if is_definition and self._is_worth_reading(fact):
                    brings[fact.function] = None
            elif type(fact) is Instantiated and linkage.is_defined_here(fact.function):
                brings[fact.function] = None
            elif type(fact) is VariableDeclared and fact.variable.storage is Storage.GLOBAL:
                brings[fact.variable] = None
        walks = isinstance(subject, (Function, Variable)) and self.dialect.walks(subject, self.side)
        return Vertex(record, tuple(brings), tuple(emits) if walks else (), is_root and walks)

    def is_emitted(self, subject: Subject) -> bool:
        vertex = self.vertices.get(subject)
        if vertex is None or subject not in self.existing:
            return False
        return vertex.is_root or (
            subject in self._emission() and isinstance(subject, Function) and self.dialect.walks(subject, self.side)
        )

    def _emission(self) -> Mapping[Subject, Subject | None]:
        if self._emitters is None:
            vertices = self.vertices
            roots = [each for each in self.existing if each in vertices and vertices[each].is_root]
            # A chain from device code says more than one through which the host merely keeps a function alive.
            self._emitters = {}
            for group in ([r for r in roots if not self._is_host_code(r) and isinstance(r, Function)], roots):
                self.search(group, lambda vertex: vertex.emits, self._emitters)
        return self._emitters

    def search(
        self,
        starts: Iterable[Subject],
        edges: Callable[[Vertex], Iterable[Subject]],
        parents: dict[Subject, Subject | None],
    ) -> None:
        """Breadth first, adding to `parents` what each subject was reached from."""
        pending = deque(each for each in starts if each not in parents)
        parents.update(dict.fromkeys(pending))
        while pending:
            current = pending.popleft()
            vertex = self.vertices.get(current)
            for following in edges(vertex) if vertex else ():
                if following not in parents:
                    parents[following] = current
                    pending.append(following)

    def bringers_of(self, subject: Subject) -> Sequence[Subject]:
        if self._reversed is None:
            self._reversed = {}
            for each in self.existing:
                for brought in self.vertices[each].brings if each in self.vertices else ():
                    self._reversed.setdefault(brought, []).append(each)
        return self._reversed.get(subject, ())

    def emission_chain(self, subject: Subject) -> list[Step]:
        """The shortest path by which a root emits it, nearest caller first."""
        vertex = self.vertices.get(subject)
        return [] if vertex is None or vertex.is_root else self._chain(subject, self._emission())

    def instantiation_chain(self, subject: Subject) -> list[Step]:
        """The shortest path by which written code brings it about."""
        if self._bringers is None:
            self._bringers = {}
            self.search(self._seeds, lambda vertex: vertex.brings, self._bringers)
        steps = self._chain(subject, self._bringers)
        return [step for step in steps if step.call is not None or step.place != step.callee.place]

    def _chain(self, subject: Subject, parents: Mapping[Subject, Subject | None]) -> list[Step]:
        steps = []
        while isinstance(subject, (Function, Variable)) and (caller := parents.get(subject)) is not None:
            steps.append(self._step(caller, subject))
            subject = caller
        return steps

    def _step(self, caller: Subject, callee: Function | Variable) -> Step:
        facts = self.vertices[caller].record.facts
        calls = [each for each in facts if type(each) is Call and each.callees[0] is callee and each.use < CONSTANT]
        call = next(filter(self.dialect.follows, calls), calls[0] if calls else None)
        instantiations = (each.place for each in facts if type(each) is Instantiated and each.function is callee)
        return Step(caller, callee, call.place if call else next(instantiations, callee.place), call)
