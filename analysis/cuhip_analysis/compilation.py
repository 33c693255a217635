"""One translation unit as one compiler sees it: both sides, resolved and judged, and kept up to date."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from math import inf

from cuhip_analysis.findings import Coverage
from cuhip_analysis.options import CompileOptions, Compiler
from cuhip_analysis.rules import registry
from cuhip_analysis.rules.rule import Problem, Scene
from cuhip_analysis.screening import Screen
from cuhip_analysis.semantics import revision
from cuhip_analysis.semantics.entities import Function, Variable
from cuhip_analysis.semantics.facts import FunctionDeclared, Record, UnreadMacro
from cuhip_analysis.semantics.model import Model, Subject
from cuhip_analysis.semantics.trees import Trees
from cuhip_analysis.shortcut import Shortcut
from cuhip_analysis.source import Side
from cuhip_analysis.sources import Sources
from cuhip_analysis.spaces import linkage
from cuhip_analysis.spaces.clang import Clang
from cuhip_analysis.spaces.dialect import Dialect
from cuhip_analysis.spaces.graph import Graph
from cuhip_analysis.spaces.nvcc import Nvcc
from cuhip_analysis.spaces.targets import HOST_DEVICE
from cuhip_analysis.syntax.chunks import Change, Chunk
from cuhip_analysis.syntax.translation import translate

MAX_GARBAGE = 5000
"""Edits leave dead records and specialisations behind; past this many, starting afresh frees them."""


class Pass:
    """One side's graph, and the problems in it."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.problems: dict[Subject, list[Problem]] = {}

    def judge(self, subject: Subject) -> bool:
        """Tells whether it has gained a problem that is sure to be reported."""
        graph = self.graph
        function = subject if isinstance(subject, Function) else None
        variable = subject if isinstance(subject, Variable) else None
        target = graph.dialect.target(function) if function else None
        scene = Scene(function, variable, target, graph.side, graph.dialect, graph.model.options)
        vertex, earlier = graph.vertices[subject], self.problems.pop(subject, ())
        judged = registry.judge(vertex.record, scene)
        if problems := judged and _beyond_doubt(judged, vertex.record):
            self.problems[subject] = problems
        return len(problems) > len(earlier) and any(vertex.is_root or not each.is_deferred for each in problems)

    def lost(self, losses: Mapping[Model, revision.Loss]) -> list[Subject]:
        graph = self.graph
        records = losses[graph.model].records if losses else ()
        return [subject for subject, side in records if side is graph.side and subject in graph.vertices]

    def forget(self, subject: Subject) -> None:
        self.graph.vertices.pop(subject, None)
        self.problems.pop(subject, None)


def _beyond_doubt(problems: list[Problem], record: Record) -> list[Problem]:
    unread = {
        (fact.place.fragment, token)
        for fact in record.facts
        if type(fact) is UnreadMacro
        for token in range(fact.place.first, fact.place.last)
    }
    return [
        each
        for each in problems
        if each.place[:2] not in unread and not each.place.fragment.is_doubted(each.place.first)
    ]


class Compilation:
    def __init__(self, path: str, options: CompileOptions, sources: Sources) -> None:
        self.path = path
        self.options = options
        self.dialect: Dialect = Nvcc(options) if options.compiler is Compiler.NVCC else Clang(options)
        self.translation = translate(path, options, sources)
        self.priorities: list[str] = []
        """Headers whose definitions are judged before those of the others."""
        self.is_finished = False
        self._sources = sources
        self._trees = Trees(path)
        self._screen = Screen(self.translation, options.compiler)
        self._files: Sequence[str] = ()
        self._unrefreshed: list[tuple[Pass, Subject]] = []
        self._has_cut_short = False
        self.passes = self._new_passes()
        self._work = self._walk()

    @property
    def model(self) -> Model:
        """The device side's, which serves the host too unless their declarations differ."""
        return self.passes[Side.DEVICE].graph.model

    @property
    def models(self) -> list[Model]:
        return list(dict.fromkeys(each.graph.model for each in self.passes.values()))

    def _new_model(self, side: Side) -> Model:
        return Model(self.translation, self._trees, self.options, self.dialect, side)

    def _new_passes(self) -> dict[Side, Pass]:
        self._is_inherited = False
        self._shortcut = Shortcut(self.dialect, self._screen)
        model = self._new_model(Side.DEVICE)
        return {side: self._new_pass(model, side) for side in (Side.DEVICE, Side.HOST)}

    def _new_pass(self, model: Model, side: Side) -> Pass:
        return Pass(Graph(model, self.dialect, side, self._is_worth_reading))

    def _is_worth_reading(self, definition: FunctionDeclared) -> bool:
        """For a definition that nothing may use. One that is used is read anyway."""
        function, (node, site) = definition.function, definition.declaration
        if site.fragment.path == self.path or not isinstance(node.body, int):
            return True
        is_idle = linkage.is_pattern(function) or (
            self.options.compiler is Compiler.CLANG
            and self.dialect.target(function) is HOST_DEVICE
            and not linkage.is_kept(function)
        )
        return not is_idle or node.body in self._screen.suspects(site.chunk)

    def update(self, changed: Collection[str], main_file: str | None = None) -> None:
        """With `main_file`, it becomes that unit, and keeps what the two have in common."""
        change = self.translation.update(changed, main_file)
        self.path = main_file or self.path
        self._trees.absorb(change, self.path)
        losses = self._revise_models(change, is_another_unit=main_file is not None)
        rescreened = self._screen.absorb(change)
        is_redeclared = any(loss.has_declarations for loss in losses.values())
        is_reshaped = main_file or rescreened or is_redeclared or not self.is_finished
        self.is_finished = False
        outdated = [(each, subject) for each in self.passes.values() for subject in (*each.lost(losses), *rescreened)]
        if self.passes[Side.DEVICE].graph.existing and not is_reshaped:
            self._unrefreshed = outdated
            self._work = self._refresh()
        else:
            for each, subject in (*outdated, *self._unrefreshed):
                each.forget(subject)
            self._unrefreshed = []
            self._work = self._walk()

    def _revise_models(self, change: Change, *, is_another_unit: bool) -> dict[Model, revision.Loss]:
        """Empty if they had to be replaced. What one unit leaves over is no garbage, as a later one may need it."""
        models, garbage = self.models, inf if is_another_unit else MAX_GARBAGE
        self._is_inherited |= is_another_unit
        losses = {model: loss for model in models if (loss := revision.absorb(model, change, garbage))}
        if len(losses) < len(models) or self._has_inherited_trouble():
            self.passes = self._new_passes()
            return {}
        return losses

    def _has_inherited_trouble(self) -> bool:
        """Whether a limit or a failure may be the fault of another unit."""
        return self._is_inherited and any(model.is_exhausted or model.internal_errors for model in self.models)

    def step(self) -> bool:
        """Do a small piece of the work that remains. Tells whether it found a new fault."""
        is_news = next(self._work, None)
        self.is_finished = is_news is None
        return bool(is_news)

    def _refresh(self) -> Iterator[bool]:
        """After an edit inside bodies, the walk is needed again only if they now refer to other code."""
        is_same_shape = True
        for each, subject in self._unrefreshed:
            if is_same_shape and subject in each.graph.existing:
                is_same_shape = each.graph.refresh(subject)
                yield self._judge(each, subject)
            else:
                each.forget(subject)
        self._unrefreshed = []
        if not is_same_shape or self._must_redo_host() or self._files != self.translation.files:
            yield from self._walk()

    def _judge(self, current: Pass, subject: Subject) -> bool:
        is_news = current.judge(subject)
        if current.graph.side is Side.DEVICE:
            self._shortcut.note(subject, current.graph.vertices[subject].record, current.problems.get(subject, ()))
        return is_news

    def _needs_host_model(self) -> bool:
        return self.model.is_side_specific and self.passes[Side.HOST].graph.model is self.model

    def _may_cut_short(self) -> bool:
        has_own_model = self.passes[Side.HOST].graph.model is not self.model
        return has_own_model and self._shortcut.is_open(self.passes[Side.DEVICE].graph.existing)

    def _must_redo_host(self) -> bool:
        return self._needs_host_model() or (self._has_cut_short and not self._may_cut_short())

    def _walk(self) -> Iterator[bool]:
        self._files = self.translation.files
        self.passes[Side.DEVICE].graph.restart()
        self._restart_host()
        done: list[Sequence[Chunk]] = []
        for chunks in self._stages():
            yield False
            done.append(chunks)
            self.model.is_side_specific |= any(chunk.sides == (Side.HOST,) for chunk in chunks)
            yield from self._discover(Side.DEVICE, chunks)
            if not self._must_redo_host():
                yield from self._discover(Side.HOST, chunks)
            if self._must_redo_host():
                self._restart_host()
                for earlier in done:
                    yield from self._discover(Side.HOST, earlier)
        if self._has_inherited_trouble():
            self.passes = self._new_passes()
            yield from self._walk()

    def _restart_host(self) -> None:
        if self._needs_host_model():
            self.passes[Side.HOST] = self._new_pass(self._new_model(Side.HOST), Side.HOST)
        self.passes[Side.HOST].graph.restart()
        self._has_cut_short = False

    def _stages(self) -> Iterator[Sequence[Chunk]]:
        """The main file and all that it reaches, then the rest of the user's headers."""
        yield self.translation.chunks_in(self.path)
        headers = [
            path for path in self._files if path != self.path and not self._sources.is_system(path, self.options)
        ]
        for path in sorted(headers, key=lambda path: path not in self.priorities):
            chunks = self.translation.chunks_in(path)
            yield [each for each in chunks if self._screen.wants(each)]

    def _discover(self, side: Side, chunks: Sequence[Chunk]) -> Iterator[bool]:
        current = self.passes[side]
        model_side = current.graph.model.side
        seeds = [chunk for chunk in chunks if model_side in chunk.sides]
        cuts_short = side is Side.HOST and self._may_cut_short()
        self._has_cut_short |= cuts_short
        for subject in current.graph.discover(seeds, self._shortcut.passes_over if cuts_short else None):
            yield self._judge(current, subject)

    def coverage(self) -> Coverage:
        graph = self.passes[Side.DEVICE].graph
        records = [graph.vertices[subject].record for subject in graph.existing if subject in graph.vertices]
        return Coverage(
            sum(record.resolved for record in records),
            sum(record.unresolved for record in records),
            sum(record.unparsed for record in records),
            sum(model.internal_errors for model in self.models),
        )
