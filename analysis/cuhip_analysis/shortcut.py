"""When the host's pass may leave the instantiations of device code to the device's.

Where the sides cannot share a model, reading those twice doubles the work on a template library, and the host emits
none. So it reads them only if one has a fault that it would report too, or may hide one in text of the host's own.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence

from cuhip_analysis.rules.rule import Problem
from cuhip_analysis.screening import Screen
from cuhip_analysis.semantics.entities import Function
from cuhip_analysis.semantics.facts import Record
from cuhip_analysis.semantics.model import Subject
from cuhip_analysis.spaces import linkage
from cuhip_analysis.spaces.dialect import Dialect
from cuhip_analysis.spaces.targets import ON_DEVICE


class Shortcut:
    def __init__(self, dialect: Dialect, screen: Screen) -> None:
        self._dialect = dialect
        self._screen = screen
        self._obstacles: set[Subject] = set()

    def note(self, subject: Subject, record: Record, problems: Sequence[Problem]) -> None:
        """Takes in what the device's pass made of a subject."""
        body = record.body if record.is_side_specific else None
        is_suspect = body is not None and body[1] in self._screen.suspects(body[0])
        if (is_suspect or not all(each.is_deferred for each in problems)) and _is_instance(subject):
            self._obstacles.add(subject)
        else:
            self._obstacles.discard(subject)

    def is_open(self, on_device: Collection[Subject]) -> bool:
        return not any(each in on_device for each in self._obstacles)

    def passes_over(self, subject: Subject) -> bool:
        """A lambda is not passed over, as nvcc's host pass checks its captures."""
        return (
            isinstance(subject, Function)
            and self._dialect.target(subject) in ON_DEVICE
            and not subject.is_lambda
            and _is_instance(subject)
        )


def _is_instance(subject: Subject) -> bool:
    return isinstance(subject, Function) and linkage.is_instantiation(subject) and not linkage.is_pattern(subject)
