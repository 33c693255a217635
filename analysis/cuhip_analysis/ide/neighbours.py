"""The other translation units of a workspace that have to do with a function."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from time import monotonic

from cuhip_analysis import stubs
from cuhip_analysis.ide import linking
from cuhip_analysis.ide.index import Index, analyse_until
from cuhip_analysis.ide.insight import Insight, insights
from cuhip_analysis.project import kinds
from cuhip_analysis.project.planning import Plan
from cuhip_analysis.semantics.entities import Function
from cuhip_analysis.source import Span
from cuhip_analysis.unit import Unit

SEARCH_SECONDS = 3.0
"""How long one request may spend on units that are not open."""


class Neighbours:
    """For one request. Units that are not open are read as they are needed."""

    def __init__(self, index: Index) -> None:
        self.index = index
        self.unsearched_files = 0
        self._deadline = monotonic() + SEARCH_SECONDS
        self._read: dict[str, Unit | None] = {}

    def open_units(self) -> list[Unit]:
        analyses = dict.fromkeys(file.analysis for file in self.index.workspace.open_files())
        return [each.unit for each in analyses if each and each.unit and each.is_finished]

    def unit_of(self, path: str) -> Unit | None:
        """None if the file is not CUDA or HIP, or cannot be read."""
        known = (*self.open_units(), *filter(None, self._read.values()))
        unit = next((each for each in known if each.compilations[0].translation.view(path)), None)
        if unit is None and path not in self._read:
            self._read[path] = self._new_unit(path)
        return unit or self._read[path]

    def _new_unit(self, path: str) -> Unit | None:
        plan = self.index.workspace.plan_for(path, None)
        return self.index.read_unit(plan.main_file, plan.options) if isinstance(plan, Plan) else None

    def declared_at(self, span: Span) -> tuple[Insight, Function] | None:
        unit = None if stubs.is_stub(span.path) else self.unit_of(span.path)
        fact = unit and insights(unit)[0].declared_at(span.path, span.start)
        return (insights(unit)[0], fact.function) if unit and fact else None

    def other_declarations(self, function: Function) -> list[Span]:
        """Those that its own unit does not see."""
        return linking.declarations_elsewhere(function, self.index)

    def is_read_as_plain_cpp(self, header: str) -> bool:
        """Whether it may also be compiled without CUDA or HIP, where the attributes are unknown words."""
        self.index.refresh()
        sources = (path for path in self.index.seeing({header}) if not kinds.is_header(path))
        return any(not isinstance(self.index.workspace.plan_for(path, None), Plan) for path in sources)

    def _mentioning(self, word: str, declarations: Sequence[Span]) -> list[str]:
        declaring = {each.path for each in declarations if not stubs.is_stub(each.path)}
        return self.index.mentioning(word, self.index.seeing(declaring)) if word and declaring else []

    def analysed(self, paths: Iterable[str]) -> Iterator[Unit]:
        """The open units, and then enough others to cover the files, for as long as the time lasts."""
        done = self.open_units()
        yield from done
        for path in sorted((each for each in paths if not stubs.is_stub(each)), key=kinds.is_header):
            if monotonic() > self._deadline:
                self.unsearched_files += not any(each.compilations[0].translation.view(path) for each in done)
            elif (unit := self.unit_of(path)) and unit not in done:
                self.unsearched_files += not analyse_until(unit, self._deadline)
                done.append(unit)
                yield unit

    def possible_users(self, word: str, declarations: Sequence[Span]) -> Iterator[Unit]:
        self.index.refresh()
        return self.analysed(self._mentioning(word, declarations))

    def spelled_launches(self, name: str, declarations: Sequence[Span]) -> Iterator[Span]:
        """By text alone, which is quick enough for every edit. Nothing until the workspace is indexed."""
        if not self.index.covers_workspace or not any(kinds.is_header(each.path) for each in declarations):
            return
        word = re.escape(name)
        launch = re.compile(rf"\b({word})\s*(?:<[^;{{}}]*?>\s*)?<<<|\bhipLaunchKernelGGL\b[^,;]*?\b({word})\b")
        for file in map(self.index.source, self._mentioning(name, declarations)):
            yield from (file.span(*each.span(each.lastindex or 0)) for each in launch.finditer(file.masked))
