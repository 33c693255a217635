"""The outcome of checking files."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from cuhip_analysis.findings import Coverage, Finding
from cuhip_analysis.source import Span
from cuhip_analysis.workspace.session import distinct

Patch = tuple[tuple[Span, str], ...]
"""The replacements that make up one fix."""


class FileResult(NamedTuple):
    path: str
    findings: tuple[Finding, ...] = ()
    headers: tuple[str, ...] = ()
    """The files that were judged along with it."""
    coverage: Coverage = Coverage()
    missing_includes: tuple[str, ...] = ()
    skipped: str | None = None
    """Why it is none of cuhip's business."""
    failure: str | None = None
    """Why it, or a part of it, could not be checked."""
    patches: tuple[Patch, ...] = ()


class Results(NamedTuple):
    files: Sequence[FileResult]
    findings: Sequence[Finding]
    named: Collection[str]
    """The files that were asked for one by one."""
    fixed: int = 0

    @classmethod
    def of(cls, files: Sequence[FileResult], named: Collection[str]) -> "Results":
        return cls(files, distinct(file.findings for file in files), named)

    @property
    def checked_count(self) -> int:
        return sum(not file.skipped and not file.failure for file in self.files)

    @property
    def coverage(self) -> Coverage:
        return Coverage(*map(sum, zip(*(file.coverage for file in self.files), strict=True)))

    @property
    def missing_includes(self) -> list[str]:
        return sorted({name for file in self.files for name in file.missing_includes})

    @property
    def failures(self) -> list[tuple[str, str]]:
        return [(file.path, file.failure) for file in self.files if file.failure]
