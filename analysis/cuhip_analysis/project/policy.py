"""Applies the user's wishes to findings: severities, excluded paths and ignore comments."""

from collections.abc import Collection, Iterable

from cuhip_analysis.findings import Finding
from cuhip_analysis.project import suppression
from cuhip_analysis.project.files import FileStore
from cuhip_analysis.project.settings import Settings
from cuhip_analysis.project.suppression import Suppressions


class Policy:
    def __init__(self, files: FileStore, rule_names: Collection[str]) -> None:
        self._files = files
        self._rule_names = rule_names
        self._suppressions: dict[str, Suppressions] = {}

    def forget(self, paths: Collection[str]) -> None:
        for path in paths:
            self._suppressions.pop(path, None)

    def suppressions_in(self, path: str) -> Suppressions:
        if path not in self._suppressions:
            self._suppressions[path] = suppression.read(path, self._files.read_or_empty(path), self._rule_names)
        return self._suppressions[path]

    def apply(self, findings: Iterable[Finding], settings: Settings) -> list[Finding]:
        kept = []
        for finding in findings:
            severity = settings.severity_of(finding)
            if severity is not None and not _is_excluded(finding, settings) and not self._is_ignored(finding):
                kept.append(finding if severity is finding.severity else finding._replace(severity=severity))
        return kept

    def _is_ignored(self, finding: Finding) -> bool:
        spans = (finding.span,) if finding.lead is None else (finding.span, finding.lead)
        return any(self.suppressions_in(span.path).silences(span.start.line, finding.rule) for span in spans)


def _is_excluded(finding: Finding, settings: Settings) -> bool:
    """A fault in excluded code is still the user's if the user's code calls or instantiates it."""
    return settings.is_excluded(finding.span.path) and all(settings.is_excluded(n.span.path) for n in finding.chain)
