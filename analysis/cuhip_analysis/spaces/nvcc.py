"""Targets as nvcc has them. It never overloads by target, so resolution is plain C++."""

from __future__ import annotations

from cuhip_analysis.semantics import invocation, lambdas, special_members
from cuhip_analysis.semantics.entities import Function, Variable
from cuhip_analysis.semantics.facts import Call, Use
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


class Nvcc(Dialect):
    def _infer(self, function: Function) -> Verdict:
        written = written_target(function.specifiers)
        if special_members.is_defaulted(function) and not (written and invocation.is_virtual(function)):
            return Verdict(HOST_DEVICE, Why.DEFAULTED)
        if written is not KERNEL and "consteval" in function.specifiers:
            return Verdict(HOST_DEVICE, Why.CONSTEVAL)
        if written in (None, HOST, DEVICE) and function.is_constexpr and self.options.relaxed_constexpr:
            return Verdict(HOST_DEVICE, Why.CONSTEXPR)
        if written is DEVICE and written_target(function.node.specifiers) is None and not function.is_specialized:
            # Declared without an attribute first, which nvcc takes for `__host__`.
            return Verdict(HOST_DEVICE, Why.WRITTEN)
        if written is not None:
            return Verdict(written, Why.WRITTEN)
        enclosing = lambdas.enclosing_function(function)
        if enclosing is not None:
            target = self.target(enclosing)
            return Verdict(DEVICE if target is KERNEL else target, Why.ENCLOSING)
        return Verdict(Target.UNKNOWN, Why.LAMBDA) if function.is_lambda else UNANNOTATED

    def walks(self, subject: Function | Variable, side: Side) -> bool:
        """The device pass keeps whatever live host code refers to, even if no kernel does."""
        if side is Side.DEVICE:
            return True
        return belongs_to(self.target(subject), side) if isinstance(subject, Function) else True

    def follows(self, call: Call) -> bool:
        return call.use < Use.RULED_OUT
