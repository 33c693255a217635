"""One translation unit under analysis, with its failures contained."""

from collections.abc import Collection

from cuhip_analysis.findings import Coverage, Finding, Severity
from cuhip_analysis.options import CompileOptions
from cuhip_analysis.project.files import FileStore
from cuhip_analysis.project.mistakes import Place
from cuhip_analysis.sources import UnreadableError
from cuhip_analysis.unit import Unit

INTERNAL_ERROR = "internal-error"
UNREADABLE = "unreadable-file"
FAILURE_RULES = (INTERNAL_ERROR, UNREADABLE)


class Analysis:
    def __init__(self, path: str, options: CompileOptions, files: FileStore) -> None:
        self.path = path
        self.options = options
        self.unit: Unit | None = None
        """None before the first step, and after a failure."""
        self.is_finished = False
        self.is_edited = False
        """Whether it has had to discard any of its work."""
        self.revision = object()
        """Replaced whenever its answers may change."""
        self.files: Collection[str] = frozenset((path,))
        """The files that the unit has been seen to read."""
        self.failure: Finding | None = None
        """Why the unit could not be checked."""
        self._sources = files
        self._findings: list[Finding] = []
        self._priorities: list[str] = []

    @property
    def findings(self) -> list[Finding]:
        """True of the current text, but incomplete until the analysis is finished."""
        return self._findings if self.failure is None else [*self._findings, self.failure]

    @property
    def coverage(self) -> Coverage:
        return Coverage() if self.unit is None else self.unit.coverage

    @property
    def missing_includes(self) -> list[str]:
        return [] if self.unit is None else sorted(set(self.unit.missing_includes))

    def inherit(self, earlier: "Analysis") -> None:
        """Takes over the unit of an analysis that has the same options, and is no longer needed."""
        if earlier.unit is not None and earlier.is_finished:
            self.unit = earlier.unit
            self.unit.become(self.path)

    def prioritise(self, header: str) -> None:
        self._priorities.append(header)
        self.is_finished = False

    def update(self, changed: Collection[str]) -> None:
        self.is_finished = False
        self._findings, self.failure, self.revision = [], None, object()
        if self.unit is not None:
            self.unit.update(changed)
            self.is_edited |= any(path in self.files for path in changed)

    def advance(self, seconds: float | None) -> None:
        self.revision = object()
        try:
            self._advance(seconds)
        except UnreadableError as error:
            self._give_up(_at_top(self.path, UNREADABLE, Severity.WARNING, f"this file cannot be checked: {error}"))
        except Exception as error:
            self._give_up(internal_error(self.path, "this file was not checked", error))

    def _advance(self, seconds: float | None) -> None:
        self._sources.read(self.path)
        if self.unit is None:
            self.unit = Unit(self.path, self.options, self._sources)
        while self._priorities:
            self.unit.prioritise(self._priorities.pop())
        self.is_finished = self.unit.advance(seconds)
        self._findings = self.unit.findings()
        self.files = frozenset((self.path, *self.unit.files, *(() if self.is_finished else self.files)))

    def _give_up(self, failure: Finding) -> None:
        self.unit, self._findings, self.is_finished, self.failure = None, [], True, failure


def internal_error(path: str, consequence: str, error: Exception) -> Finding:
    """Also logs the error."""
    import logging

    logging.getLogger(__name__).error("Internal error on %r", path, exc_info=error)
    return _at_top(path, INTERNAL_ERROR, Severity.WARNING, f"{consequence}, because of a bug in cuhip: {error!r}")


def _at_top(path: str, rule: str, severity: Severity, message: str) -> Finding:
    return Finding(rule, severity, Place(path).span, message, sides=())
