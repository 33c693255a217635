"""Decides in which translation unit, and with which options, a file is judged."""

import os
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from cuhip_analysis import stubs
from cuhip_analysis.findings import Finding
from cuhip_analysis.options import CompileOptions, Compiler, Language
from cuhip_analysis.project import disk, kinds
from cuhip_analysis.project.builds import Build, Builds
from cuhip_analysis.project.files import FileStore
from cuhip_analysis.project.outline import Outlines

MAX_INCLUDERS = 3000

_Visited = dict[CompileOptions, set[str]]


class Plan(NamedTuple):
    main_file: str
    options: CompileOptions
    origins: tuple[str, ...]
    """Where the flags came from, in words. Empty if there is no build information."""
    mistakes: tuple[Finding, ...]


class Skipped(NamedTuple):
    reason: str


class Planner:
    def __init__(self, files: FileStore, builds: Builds, outlines: Outlines) -> None:
        self._files = files
        self._builds = builds
        self._outlines = outlines
        self._units: dict[str, Plan | Skipped | None] = {}
        self._includers: dict[tuple[str, frozenset[str]], Plan | None] = {}
        self._all_included: dict[tuple[frozenset[str], str, tuple[str, ...]], set[str]] = {}
        """Learnt from a search that failed, so that a project's other plain headers need none."""

    def forget(self) -> None:
        """For when includes or build information have changed."""
        self._units.clear()
        self._includers.clear()
        self._all_included.clear()

    def plan(
        self,
        path: str,
        language: Language | None = None,
        preferred: Iterable[Plan] = (),
        unsuitable: frozenset[str] | None = frozenset(),
    ) -> Plan | Skipped:
        """`language` is what an editor takes the file for.

        A header goes with the first `preferred` unit that includes it, or else with one of the project's, but never
        with an `unsuitable` one. None stands for all units being unsuitable.
        """
        if stubs.is_stub(path):
            return Skipped("it only declares a library")
        if self._builds.settings_for(path).is_excluded(path):
            return Skipped("it is excluded by cuhip.toml")
        if not kinds.is_header(path):
            return self._plan_source(path, language)
        if unsuitable is not None:
            includer = self._first_includer(path, preferred, unsuitable, {}) or self._project_includer(path, unsuitable)
            if includer is not None:
                return includer
        if language or kinds.is_gpu_header(path) or self._outlines.has_device_code(path):
            return self._plan_alone(path, self._builds.build_of(path), language)
        return Skipped("it holds no GPU code, and no CUDA or HIP file includes it")

    def _plan_source(self, path: str, language: Language | None) -> Plan | Skipped:
        build = self._builds.build_of(path)
        if build.command is not None:
            is_forced = build.flags.compiles_any_suffix and not build.command.flags.compiles_any_suffix
            if not build.command.is_for_gpu and not is_forced:
                return Skipped(f"{build.origins[0]} compiles it as plain C or C++")
        elif not (language or kinds.language_by_suffix(path) or self._holds_gpu_program(path, build)):
            return Skipped("it is not a CUDA or HIP file")
        return self._plan_alone(path, build, language)

    def _holds_gpu_program(self, path: str, build: Build) -> bool:
        if build.flags.compiles_any_suffix and not build.is_borrowed:
            return True
        if not kinds.is_cxx_source(path) or not self._outlines.has_device_code(path):
            return False
        # Plain C++ may carry `__device__` on functions that it shares with a GPU build.
        return self._outlines.has_kernels(path) or self._includes_hip(path, build.flags.options)

    def _plan_alone(self, path: str, build: Build, language: Language | None) -> Plan:
        options = build.flags.options._replace(search_workspace=build.command is None)
        if self._is_hip(path, build, language):
            options = options._replace(language=Language.HIP, compiler=Compiler.CLANG)
        if (options.architecture or "").startswith("gfx") != (options.language is Language.HIP):
            options = options._replace(architecture=None)
        return Plan(path, options, build.origins, build.mistakes)

    def _is_hip(self, path: str, build: Build, language: Language | None) -> bool:
        is_named_hip = Language.HIP in (kinds.language_by_suffix(path), language)
        if build.command is not None:
            is_nvcc = build.command.flags.options.compiler is Compiler.NVCC
            return build.flags.language is Language.HIP or (is_named_hip and not build.flags.language and not is_nvcc)
        if is_named_hip or build.flags.language is Language.HIP:
            return True
        return build.flags.options.compiler is not Compiler.NVCC and self._includes_hip(path, build.flags.options)

    def _includes_hip(self, path: str, options: CompileOptions) -> bool:
        return self._outlines.includes_hip(path, options._replace(search_workspace=True))

    def _project_includer(self, header: str, unsuitable: frozenset[str]) -> Plan | None:
        key = header, unsuitable
        if key not in self._includers:
            self._includers[key] = self._search_project(header, unsuitable)
        return self._includers[key]

    def _search_project(self, header: str, unsuitable: frozenset[str]) -> Plan | None:
        tree, databases = self._files.tree_around(header), list(self._builds.databases_for(header))
        project = unsuitable, tree.root, tuple(database.path for database in databases)
        if project in self._all_included and header not in self._all_included[project]:
            return None
        recorded = {file for each in databases for file in disk.neighbours(header, each.gpu_files, MAX_INCLUDERS)}
        sources = _likeliest_first(header, recorded, tree.sources())
        visited: _Visited = {}
        found = self._first_includer(header, self._units_of(sources[:MAX_INCLUDERS]), unsuitable, visited)
        if found is None and len(sources) < MAX_INCLUDERS:
            self._all_included[project] = set().union(*visited.values())
        return found

    def _units_of(self, sources: Iterable[str]) -> Iterator[Plan]:
        for source in sources:
            if source not in self._units:
                path = self._files.locate(source)
                self._units[source] = self.plan(path) if path and not kinds.is_header(path) else None
            if isinstance(plan := self._units[source], Plan):
                yield plan

    def _first_includer(
        self, header: str, units: Iterable[Plan], unsuitable: Collection[str], visited: _Visited
    ) -> Plan | None:
        for plan in units:
            if plan.main_file not in unsuitable:
                starts = plan.main_file, *plan.options.forced_includes
                if self._outlines.reaches(starts, header, plan.options, visited.setdefault(plan.options, set())):
                    return plan
        return None


def _likeliest_first(header: str, recorded: set[str], listed: Iterable[str]) -> list[str]:
    """Sources with a compile command come first; then the header's namesake, then the nearest."""
    stem = os.path.splitext(os.path.basename(header))[0]

    def order(path: str) -> tuple[bool, bool, bool, tuple[int, int], str]:
        # Telling a `.cpp` file with GPU code from one without means reading it, so those come last.
        is_doubtful = path not in recorded and kinds.is_cxx_source(path)
        is_namesake = os.path.splitext(os.path.basename(path))[0] == stem
        return path not in recorded, is_doubtful, not is_namesake, disk.distance(header, path), path

    return sorted(recorded.union(listed), key=order)
