"""The state that the server and the command line share: which files are open, and what is known of them."""

import os
from collections.abc import Callable, Collection, Iterable

from cuhip_analysis.findings import Finding
from cuhip_analysis.options import CompileOptions, Language
from cuhip_analysis.preprocess.source_file import retain_scans
from cuhip_analysis.project import kinds
from cuhip_analysis.project.builds import Builds, Preferences
from cuhip_analysis.project.files import FileStore
from cuhip_analysis.project.mistakes import Place
from cuhip_analysis.project.outline import Outlines
from cuhip_analysis.project.planning import Plan, Planner, Skipped
from cuhip_analysis.project.policy import Policy
from cuhip_analysis.rules.registry import RULES
from cuhip_analysis.workspace.analysis import Analysis, internal_error

MAX_INCLUDERS_TRIED = 3


class OpenFile:
    def __init__(self, path: str, language: Language | None) -> None:
        self.path = path
        self.language = language
        self.plan: Plan | Skipped = Skipped("it has not been looked at yet")
        self.analysis: Analysis | None = None
        """None for a file that is left alone."""
        self.false_includers: set[str] = set()
        """Units that seemed to include this header, until they were preprocessed."""


class Workspace:
    """Changes are only noted. Work is done by `advance`, so a change that is superseded costs nothing."""

    def __init__(self, roots: Iterable[str], preferences: Preferences) -> None:
        self.files = FileStore(roots)
        self.spent_units: frozenset[str] = frozenset()
        """Units that are known to include none of the headers still to be opened."""
        self._outlines = Outlines(self.files)
        self._policy = Policy(self.files, RULES)
        self._open: dict[str, OpenFile] = {}
        self._analyses: dict[tuple[str, CompileOptions], Analysis] = {}
        self._edited: set[str] = set()
        self._focus: str | None = None
        self.configure(self.files.roots, preferences)

    def configure(self, roots: Iterable[str], preferences: Preferences) -> None:
        self.files.roots = tuple(map(os.path.realpath, roots))
        self.builds = Builds(self.files, preferences, RULES)
        self._planner = Planner(self.files, self.builds, self._outlines)
        self._everything_may_have_changed(())

    def open(self, path: str, text: Callable[[], str] | None = None, language: Language | None = None) -> None:
        """Without `text`, the file is taken from the disk."""
        if text is not None:
            self._swap_text(path, lambda: self.files.open_buffer(path, text))
        self._open[path] = OpenFile(path, language)
        self._focus = path
        self._needs_plans = True

    def edit(self, path: str) -> None:
        self.files.buffer_changed(path)
        self._edited.add(path)
        self._focus = path

    def close(self, path: str) -> None:
        del self._open[path]
        self._swap_text(path, lambda: self.files.close_buffer(path))
        self._needs_plans = True

    def replace(self, old: str, new: str) -> None:
        """For going through files on disk in turn. The work on the headers that their units share is done once."""
        earlier = self.open_file(old).analysis
        self.open(new)
        self.close(old)
        later = self.open_file(new).analysis
        is_spare = earlier not in self._analyses.values()
        if earlier and later and is_spare and later.unit is None and later.options == earlier.options:
            later.inherit(earlier)

    def refresh(self) -> bool:
        """Looks for changes on disk. Returns whether there were any."""
        changed = self.files.refresh()
        if changed:
            self._everything_may_have_changed(changed)
        return bool(changed)

    def release_memory(self) -> None:
        """Lets go of what is cached about files that no open unit reads."""
        needed = {*self._open, *(path for analysis in self._analyses.values() for path in analysis.files)}
        self.files.retain(needed)
        retain_scans(needed)

    def is_open(self, path: str) -> bool:
        return path in self._open

    def plan_for(self, path: str, language: Language | None) -> Plan | Skipped:
        """For a file that need not be open. A `language` makes it GPU code unless its build says otherwise."""
        self._absorb_changes()
        return self._planner.plan(path, language)

    def open_file(self, path: str) -> OpenFile:
        self._absorb_changes()
        return self._open[path]

    def open_files(self) -> Collection[OpenFile]:
        self._absorb_changes()
        return self._open.values()

    def unfinished(self) -> list[Analysis]:
        """The most urgent first: that of the file touched last."""
        self._absorb_changes()
        focused = self._open[self._focus].analysis if self._focus in self._open else None
        return sorted(
            (each for each in self._analyses.values() if not each.is_finished), key=lambda a: a is not focused
        )

    def advance(self, analysis: Analysis, seconds: float | None) -> None:
        analysis.advance(seconds)
        if analysis.is_finished:
            for file in self._open.values():
                if file.analysis is analysis and file.path not in analysis.files:
                    file.false_includers.add(analysis.path)
                    self._needs_plans = True

    def finish(self, path: str) -> OpenFile:
        while (file := self.open_file(path)).analysis is not None and not file.analysis.is_finished:
            self.advance(file.analysis, None)
        return file

    def findings(self, file: OpenFile) -> list[Finding]:
        """What concerns the file, so far. Each finding that lies elsewhere has a `lead` into it, if one is known."""
        if file.analysis is None or not isinstance(file.plan, Plan):
            return []
        top = Place(file.path).span
        findings = file.analysis.findings
        if file.path != file.analysis.path:
            findings = [seen for finding in findings if (seen := _seen_from_header(finding, file))]
        settings = self.builds.settings_for(file.path)
        mistakes = [found if found.span.path == file.path else found._replace(lead=top) for found in file.plan.mistakes]
        mistakes += self._policy.suppressions_in(file.path).mistakes
        graded = [m._replace(severity=level) for m in mistakes if (level := settings.severity_of(m)) is not None]
        return graded + self._policy.apply(findings, settings)

    def comment_mistakes(self, path: str) -> list[Finding]:
        return self._policy.apply(self._policy.suppressions_in(path).mistakes, self.builds.settings_for(path))

    def _swap_text(self, path: str, swap: Callable[[], None]) -> None:
        before = self.files.read_or_empty(path)
        swap()
        if not os.path.exists(path):
            self._everything_may_have_changed((path,))
        elif self.files.read_or_empty(path) != before:
            self._edited.add(path)

    def _everything_may_have_changed(self, paths: Collection[str]) -> None:
        """Any file that appears or vanishes can change where an include leads, and which flags apply."""
        self._outlines.forget(paths)
        self._policy.forget(paths)
        self.builds.forget(paths)
        self._planner.forget()
        for analysis in self._analyses.values():
            analysis.update(paths)
        for file in self._open.values():
            file.false_includers.clear()
        self._needs_plans = True

    def _absorb_changes(self) -> None:
        if self._edited:
            edited, self._edited = self._edited, set()
            self._policy.forget(edited)
            if [path for path in edited if self._outlines.rescan(path)]:
                self._planner.forget()
                self._needs_plans = True
            for analysis in self._analyses.values():
                if not analysis.is_finished or any(path in analysis.files for path in edited):
                    analysis.update(edited)
            for file in self._open.values():
                if not file.false_includers.isdisjoint(edited):
                    file.false_includers.clear()
                    self._needs_plans = True
        if self._needs_plans:
            self._needs_plans = False
            self._make_plans()

    def _make_plans(self) -> None:
        previous, self._analyses = self._analyses, {}
        open_units: list[Plan] = []
        # Sources come first, so that a header can join an open unit.
        for file in sorted(self._open.values(), key=lambda file: (kinds.is_header(file.path), file.path)):
            plan = file.plan = self._plan(file, open_units)
            if not isinstance(plan, Plan):
                file.analysis = None
                continue
            key = plan.main_file, plan.options
            analysis = self._analyses.get(key) or previous.get(key) or Analysis(*key, self.files)
            if plan.main_file != file.path and analysis is not file.analysis:
                analysis.prioritise(file.path)
            elif not kinds.is_header(file.path):
                open_units.append(plan)
            self._analyses[key] = file.analysis = analysis

    def _plan(self, file: OpenFile, open_units: list[Plan]) -> Plan | Skipped:
        has_hope = len(file.false_includers) < MAX_INCLUDERS_TRIED
        unsuitable = self.spent_units | file.false_includers if has_hope else None
        try:
            return self._planner.plan(file.path, file.language, open_units, unsuitable)
        except Exception as error:
            failure = internal_error(file.path, "the build information was not used", error)
            return Plan(file.path, CompileOptions(search_workspace=True), (), (failure,))


def _seen_from_header(finding: Finding, header: OpenFile) -> Finding | None:
    """Of a unit's findings, a header is concerned by those that lie in it or are reached through it."""
    if finding.span.path == header.path:
        return finding
    if header.analysis is not None and finding is header.analysis.failure:
        return finding._replace(span=Place(header.path).span)
    lead = next((call.span for call in finding.chain if call.span.path == header.path), None)
    return None if lead is None else finding._replace(lead=lead)


def distinct(findings_by_unit: Iterable[Iterable[Finding]]) -> list[Finding]:
    """In order of place. A fault that several units share is given once, as the first that judges it hardest has it."""
    chosen: dict[tuple[str, object], list[Finding]] = {}
    for findings in findings_by_unit:
        groups: dict[tuple[str, object], list[Finding]] = {}
        for finding in findings:
            groups.setdefault((finding.rule, finding.span), []).append(finding)
        for key, group in groups.items():
            if key not in chosen or min(f.severity for f in group) < min(f.severity for f in chosen[key]):
                chosen[key] = group
    return sorted((f for group in chosen.values() for f in group), key=lambda f: (f.span, f.rule, f.message))
