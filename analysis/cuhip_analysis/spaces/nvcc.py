"""Targets as nvcc has them. It never overloads by target, so resolution is plain C++."""

from __future__ import annotations

from cuhip_analysis.semantics import invocation, lambdas, special_members
from cuhip_analysis.semantics.entities import Function, Variable
from cuhip_analysis.semantics.facts import Call, Use, Via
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

_VIRTUAL = frozenset(("virtual", "override"))


class Nvcc(Dialect):
    def _infer(self, function: Function) -> Verdict:
        written = written_target(function.specifiers)
        if special_members.is_defaulted(function) and not (written and invocation.is_virtual(function)):
            return Verdict(HOST_DEVICE, Why.DEFAULTED)
        if written is not KERNEL and "consteval" in function.specifiers:
            return Verdict(HOST_DEVICE, Why.CONSTEVAL)
        if written in (None, HOST, DEVICE) and function.is_constexpr and self.options.relaxed_constexpr:
            return Verdict(HOST_DEVICE, Why.CONSTEXPR)
        if len(function.declarations) > 1 and not function.is_specialized and (merged := _merged(function, written)):
            return merged
        if written is not None:
            return Verdict(written, Why.WRITTEN)
        return self._of_lambda(function) if function.is_lambda else UNANNOTATED

    def _of_lambda(self, function: Function) -> Verdict:
        enclosing = lambdas.enclosing_function(function)
        if enclosing is None:
            return Verdict(Target.UNKNOWN, Why.LAMBDA)
        target = self.target(enclosing)
        if target is HOST and self.options.relaxed_constexpr and self.options.standard >= 17:
            return Verdict(HOST_DEVICE, Why.CONSTEXPR)
        return Verdict(DEVICE if target is KERNEL else target, Why.ENCLOSING)

    def home(self, function: Function) -> Target:
        """`--expt-relaxed-constexpr` frees the callers of a function, but not what the function itself may do."""
        verdict = self.verdict(function)
        if verdict.why is Why.CONSTEXPR:
            return written_target(function.specifiers) or HOST
        if verdict.why is Why.ENCLOSING and (enclosing := lambdas.enclosing_function(function)):
            return DEVICE if verdict.target is DEVICE else self.home(enclosing)
        return verdict.target

    def walks(self, subject: Function | Variable, side: Side) -> bool:
        """The device pass keeps whatever live host code refers to, even if no kernel does."""
        if side is Side.DEVICE:
            return True
        return belongs_to(self.target(subject), side) if isinstance(subject, Function) else True

    def follows(self, call: Call) -> bool:
        """A virtual call emits nothing. A vtable does, but only the functions that are marked for the device."""
        specifiers = call.callees[0].specifiers
        if call.via is Via.VTABLE:
            is_made = "device" in specifiers
        else:
            is_made = not call.may_fold and (call.via is not Via.CALL or _VIRTUAL.isdisjoint(specifiers))
        return is_made and call.use < Use.RULED_OUT


def _merged(function: Function, written: Target | None) -> Verdict | None:
    """For a function whose declarations disagree."""
    declared = {written_target(node.specifiers) for node, _ in function.declarations}
    if len(declared) > 1 and function.site.is_stub:
        return Verdict(Target.UNKNOWN, Why.REPLACEMENT)
    return Verdict(DEVICE, Why.MERGED) if written is DEVICE and None in declared else None
