"""The analysis of one translation unit: the entry point for everything above."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from math import inf
from time import monotonic

from cuhip_analysis import consensus, reporting
from cuhip_analysis.compilation import Compilation
from cuhip_analysis.findings import Coverage, Finding
from cuhip_analysis.options import CompileOptions, Compiler, Language
from cuhip_analysis.sources import Sources


class Unit:
    """Does no work until asked. Reading the main file may raise UnreadableError."""

    def __init__(self, path: str, options: CompileOptions, sources: Sources) -> None:
        self.path = path
        self.options = options
        self._sources = sources
        self._compilations: list[Compilation] = []
        self._former_path: str | None = None
        self._has_told = False
        self._changed: set[str] = set()
        self._priorities: list[str] = []
        self._reports: list[reporting.Report] | None = None

    def update(self, changed: Collection[str]) -> None:
        """Note files whose text changed, or which appeared or vanished."""
        self._changed.update(changed)
        self._has_told = False

    def become(self, path: str) -> None:
        """Turn into the unit of another main file, keeping the work that was done on the headers that they share."""
        if path in self.files:
            self._compilations = []
        self._former_path, self.path = self.path, path
        self._has_told = False
        self._priorities.clear()

    def prioritise(self, path: str) -> None:
        """Judge this header's definitions before those of the others."""
        if path not in self._priorities:
            self._priorities.append(path)

    @property
    def compilations(self) -> Sequence[Compilation]:
        """One for each compiler that may build it, caught up with the texts but not yet judged."""
        if self._changed or self._former_path or not self._compilations:
            # Should reading fail half-way, the next attempt starts afresh.
            compilations, self._compilations = self._compilations, []
            changed, self._changed, self._reports = self._changed, set(), None
            former, self._former_path = self._former_path, None
            for each in compilations:
                each.update(changed, former and self.path)
            if former and any(former in each.translation.files for each in compilations):
                compilations = []
            self._compilations = compilations or [self._compile(compiler) for compiler in self._compilers()]
        return self._compilations

    def _compilers(self) -> tuple[Compiler, ...]:
        if self.options.language is Language.HIP:
            return (Compiler.CLANG,)
        return (self.options.compiler,) if self.options.compiler else (Compiler.NVCC, Compiler.CLANG)

    def _compile(self, compiler: Compiler) -> Compilation:
        compilation = Compilation(self.path, self.options._replace(compiler=compiler), self._sources)
        compilation.priorities = self._priorities
        return compilation

    def advance(self, seconds: float | None = None) -> bool:
        """Work for about that long, or to the end. Tells whether the analysis is finished.

        A timed call also returns at the first new fault after a change, which the user is waiting to see.
        """
        deadline = monotonic() + (inf if seconds is None else seconds)
        while unfinished := [each for each in self.compilations if not each.is_finished]:
            self._reports = None
            is_news = sum(each.step() for each in unfinished) and not self._has_told
            self._has_told |= bool(is_news)
            if monotonic() > deadline or (is_news and seconds is not None):
                break
        return all(each.is_finished for each in self._compilations)

    def reports(self) -> list[reporting.Report]:
        """The findings, each with the problem behind it."""
        compilations = self.compilations
        if self._reports is None:
            found = [reporting.reports(each) for each in compilations]
            is_final = all(each.is_finished for each in compilations)
            self._reports = found[0] if len(found) == 1 else list(consensus.merge(found[0], found[1], is_final))
        return self._reports

    def findings(self) -> list[Finding]:
        """Of the unit and its headers, so far. An early answer may be short, but is not false."""
        return [each.finding for each in self.reports()]

    @property
    def files(self) -> Sequence[str]:
        return list(dict.fromkeys(path for each in self.compilations for path in each.translation.files))

    @property
    def missing_includes(self) -> Sequence[str]:
        return self.compilations[0].translation.missing_includes

    @property
    def coverage(self) -> Coverage:
        return self.compilations[0].coverage()
