"""Targets and preference as clang has them, for CUDA and HIP."""

from __future__ import annotations

from collections.abc import Hashable

from cuhip_analysis.options import Language
from cuhip_analysis.semantics import invocation, redeclarations, special_members
from cuhip_analysis.semantics.context import Frame
from cuhip_analysis.semantics.entities import Function, Variable
from cuhip_analysis.semantics.facts import RUN, Call, Use, Via
from cuhip_analysis.semantics.policy import Preference
from cuhip_analysis.source import Side
from cuhip_analysis.spaces.dialect import UNANNOTATED, Dialect
from cuhip_analysis.spaces.targets import (
    DEVICE,
    HOST,
    HOST_DEVICE,
    KERNEL,
    Target,
    Verdict,
    Why,
    belongs_to,
    written_target,
)

_NO_CALLER = Verdict(HOST_DEVICE, Why.WRITTEN)
_DEVICE_INITIALIZER = Verdict(DEVICE, Why.WRITTEN)
_FOLLOWED_USES = (RUN, Use.RULED_OUT)
_UNFOLLOWED_WAYS = (Via.ARRAY_DESTRUCTION, Via.VTABLE, Via.CLEANUP)


def preference(caller: Target, callee: Target, side: Side) -> Preference:
    if callee is Target.CONFLICT:
        return Preference.NEVER
    if callee is HOST_DEVICE or Target.UNKNOWN in (caller, callee) or caller is Target.CONFLICT:
        return Preference.HOST_DEVICE
    if caller is HOST_DEVICE:
        return Preference.SAME_SIDE if callee is KERNEL or belongs_to(callee, side) else Preference.WRONG_SIDE
    return Preference.NATIVE if callee is KERNEL or (caller is HOST) == (callee is HOST) else Preference.NEVER


class Clang(Dialect):
    def _declared(self, function: Function) -> Verdict | None:
        """What the declaration alone settles."""
        written = written_target(function.specifiers)
        if written is KERNEL:
            return Verdict(KERNEL, Why.WRITTEN)
        if written is not HOST_DEVICE and not function.is_implicit and _is_forced(function):
            return Verdict(HOST_DEVICE, Why.PRAGMA)
        if "consteval" in function.specifiers:
            return Verdict(HOST_DEVICE, Why.CONSTEVAL)
        if written is not None:
            return Verdict(written, Why.WRITTEN)
        if function.is_lambda:
            return Verdict(HOST_DEVICE, Why.LAMBDA)
        if self.options.implicit_host_device_templates and (function.template or function.template_parameters):
            return Verdict(HOST_DEVICE, Why.TEMPLATE_FLAG)
        if function.is_constexpr and self.options.host_device_constexpr and not function.node.type.variadic:
            return Verdict(HOST_DEVICE, Why.CONSTEXPR)
        return None

    def _infer(self, function: Function) -> Verdict:
        if function.inherited is not None:
            return self.verdict(function.inherited)
        declared = self._declared(function)
        if declared is None and special_members.is_defaulted(function):
            return self._from_subobjects(function)
        return declared or UNANNOTATED

    def _from_subobjects(self, function: Function) -> Verdict:
        is_conservative = self.is_always_emitted_destructor(function)
        why = Why.EXPLICIT_INSTANTIATION if is_conservative else Why.SUBOBJECTS
        causes: dict[Target, tuple[special_members.Subobject, Function]] = {}
        for subobject, resolution in special_members.selected_members(function):
            if (member := resolution.winner) is not None:
                verdict = self.verdict(member)
                target = HOST if is_conservative and verdict.is_implicitly_host_device else verdict.target
                if target not in (HOST_DEVICE, Target.UNKNOWN):
                    causes.setdefault(target, (subobject, member))
        target = Target.CONFLICT if len(causes) > 1 else next(iter(causes), HOST_DEVICE)
        return Verdict(target, why, tuple(causes.values()))

    def is_always_emitted_destructor(self, function: Function) -> bool:
        return (
            function.is_destructor
            and function.owner is not None
            and redeclarations.explicit_instantiation(function.owner) is not None
            and invocation.is_virtual(function)
        )

    def memory_space(self, variable: Variable) -> str | None:
        space = super().memory_space(variable)
        if space == "managed" and self.options.language is Language.CUDA:
            return "device" if "device" in variable.specifiers else None
        return space

    def _caller(self, frame: Frame) -> Verdict:
        caller = frame.caller
        if isinstance(caller, Function):
            return self.verdict(caller)
        if caller is None:
            return _NO_CALLER
        return _DEVICE_INITIALIZER if self.memory_space(caller) else UNANNOTATED

    def viewpoint(self, frame: Frame) -> Hashable:
        caller = self._caller(frame)
        if caller.target is HOST_DEVICE:
            return frame.side, caller.why is Why.WRITTEN
        return caller.target if caller is not _DEVICE_INITIALIZER else None

    def preference(self, frame: Frame, callee: Function) -> Preference:
        caller = self._caller(frame)
        if caller is _DEVICE_INITIALIZER and callee.is_constructor:
            return Preference.HOST_DEVICE  # It must be empty or constant, so it never runs.
        return preference(caller.target, self.target(callee), frame.side)

    def outranks(self, frame: Frame, first: Function, second: Function) -> bool:
        if not self.options.exclude_wrong_side_overloads or frame.function is None:
            return False
        verdicts = (self.verdict(first), self.verdict(second))
        keeps_host_resolution = (
            frame.side is Side.DEVICE
            and self._caller(frame).is_implicitly_host_device
            and any(each.is_implicitly_host_device for each in verdicts)
        )
        threshold = Preference.NEVER if keeps_host_resolution else Preference.WRONG_SIDE
        return self.preference(frame, first) > threshold >= self.preference(frame, second)

    def declared_target(self, function: Function) -> Target:
        return (self._declared(function) or UNANNOTATED).target

    def redeclares(self, earlier: Function, later: Function) -> bool:
        if written_target(later.specifiers) is None and later.is_constexpr and earlier.is_constexpr:
            return self.declared_target(earlier) is not DEVICE
        is_specialization = any(not head.parameters for head in later.node.templates)
        if is_specialization and earlier.template_parameters:
            return (written_target(earlier.specifiers) or HOST) is (written_target(later.specifiers) or HOST)
        return earlier.is_destructor or self.declared_target(earlier) is self.declared_target(later)

    def walks(self, subject: Function | Variable, side: Side) -> bool:
        return isinstance(subject, Function) and belongs_to(self.target(subject), side)

    def follows(self, call: Call) -> bool:
        return call.use in _FOLLOWED_USES and call.via not in _UNFOLLOWED_WAYS


def _is_forced(function: Function) -> bool:
    return function.site.fragment.is_forced(function.node.name.last.at)
