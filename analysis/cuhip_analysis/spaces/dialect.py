"""What the compilers have in common, and the points on which each has its own way."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable

from cuhip_analysis.options import CompileOptions
from cuhip_analysis.semantics import functions, redeclarations, trees
from cuhip_analysis.semantics.context import Frame
from cuhip_analysis.semantics.entities import Function, Variable
from cuhip_analysis.semantics.facts import Call
from cuhip_analysis.semantics.policy import Preference
from cuhip_analysis.semantics.types import UNKNOWN, VAGUE
from cuhip_analysis.source import Side
from cuhip_analysis.spaces.targets import HOST, HOST_DEVICE, Target, Verdict, Why
from cuhip_analysis.syntax import nodes

_MEANWHILE = Verdict(HOST_DEVICE, Why.SUBOBJECTS)
_DEVICE_SPACES = ("shared", "constant", "managed", "device")


class Dialect(ABC):
    def __init__(self, options: CompileOptions) -> None:
        self.options = options

    def verdict(self, function: Function) -> Verdict:
        verdict: Verdict | None = function.verdict
        if verdict is None:
            redeclarations.gather(function)
            function.verdict = _MEANWHILE
            verdict = self._infer(function)
            if verdict.why is Why.UNANNOTATED and _may_hide_attributes(function):
                verdict = Verdict(Target.UNKNOWN, Why.UNREAD_MACRO)
            function.verdict = verdict
        return verdict

    def target(self, function: Function) -> Target:
        verdict: Verdict = function.verdict or self.verdict(function)
        return verdict.target

    def home(self, function: Function) -> Target:
        """The target by which its own body is judged."""
        return self.target(function)

    def memory_space(self, variable: Variable) -> str | None:
        """`device`, `constant`, `shared` or `managed`."""
        return next((space for space in _DEVICE_SPACES if space in variable.specifiers), None)

    def viewpoint(self, frame: Frame) -> Hashable:
        return None

    def preference(self, frame: Frame, callee: Function) -> Preference:
        return Preference.NATIVE

    def outranks(self, frame: Frame, first: Function, second: Function) -> bool:
        return False

    def redeclares(self, earlier: Function, later: Function) -> bool:
        return True

    @abstractmethod
    def _infer(self, function: Function) -> Verdict: ...

    @abstractmethod
    def walks(self, subject: Function | Variable, side: Side) -> bool:
        """Whether emission on that side passes through it."""

    @abstractmethod
    def follows(self, call: Call) -> bool:
        """Whether emitting the caller is known to emit the callee."""


UNANNOTATED = Verdict(HOST, Why.UNANNOTATED)


def _may_hide_attributes(function: Function) -> bool:
    """What reads as an unknown result type in capitals may be a macro from a header that was not found."""
    result = function.node.type.result
    name = trees.base_type(result)
    if type(name) is not nodes.Name or not function.site.model.lacks_headers:
        return False
    if not name.qualifiers:
        return name is result and name.last.identifier.isupper() and functions.signature(function).result is UNKNOWN
    # `MACRO ::space::Type` reads as one name.
    first = name.qualifiers[0]
    is_capitals = type(first) is nodes.NamePart and first.identifier.isupper()
    return is_capitals and bool(functions.signature(function).result.flags & VAGUE)
