"""Calls that cross between host and device code."""

from __future__ import annotations

from collections.abc import Iterator

from cuhip_analysis.findings import Severity
from cuhip_analysis.options import Compiler
from cuhip_analysis.rules.rule import Problem, Rule, Scene, checks, declare
from cuhip_analysis.semantics.entities import Function
from cuhip_analysis.semantics.facts import CONSTANT, Call, Use, Via
from cuhip_analysis.semantics.policy import Preference
from cuhip_analysis.source import Side
from cuhip_analysis.spaces import clang, linkage, wording
from cuhip_analysis.spaces.targets import DEVICE, HOST, HOST_DEVICE, ON_DEVICE, Target, Why

WRONG_SIDE_CALL = declare(
    Rule(
        "wrong-side-call",
        Severity.ERROR,
        "Device code uses a host-only function, or host code a device-only one.",
        """A function without attributes is host-only. Implicit calls count too: constructors, destructors,
        operators, conversions and `new`.

        In a host-device function the call is wrong only on one side, and only if that side emits the function.
        nvcc merely warns (20011, 20014) when such a function calls host code, and then compiles the kernels that
        reach the call to nothing.""",
        """
        float scale(float x) { return 2 * x; }
        __global__ void paint(float *pixel) { *pixel = scale(*pixel); }
        """,
        """
        __host__ __device__ float scale(float x) { return 2 * x; }
        __global__ void paint(float *pixel) { *pixel = scale(*pixel); }
        """,
    )
)
CONSTEXPR_CALL = declare(
    Rule(
        "constexpr-call",
        Severity.ERROR,
        "A `constexpr` function is called from the other side, which nvcc allows only with a flag.",
        """clang makes every `constexpr` function host-device. nvcc does so under `--expt-relaxed-constexpr`;
        without it, the call is an error in device code and a warning (20013) in host-device code. Much of the
        standard library is affected: `cuda::std` has device-callable equivalents.""",
        """
        constexpr int twice(int x) { return 2 * x; }
        __global__ void grow(int *n) { *n = twice(*n); }
        """,
        """
        __host__ __device__ constexpr int twice(int x) { return 2 * x; }
        __global__ void grow(int *n) { *n = twice(*n); }
        """,
        Compiler.NVCC,
    )
)
TARGET_CONFLICT = declare(
    Rule(
        "target-conflict",
        Severity.ERROR,
        "An implicit special member would have to call both host-only and device-only code.",
        """clang infers the target of an implicit or defaulted constructor, assignment or destructor from the bases
        and members. If they disagree, it can be called from nowhere.""",
        """
        struct Registered { Registered() {} };
        struct Slot { __device__ Slot() {} };
        struct Task : Registered { Slot slot; };
        void schedule() { Task task; }
        """,
        """
        struct Registered { Registered() {} };
        struct Slot { __host__ __device__ Slot() {} };
        struct Task : Registered { Slot slot; };
        void schedule() { Task task; }
        """,
    )
)

_RELAXED = "--expt-relaxed-constexpr"
_CALL_IS_DROPPED = "nvcc only warns, but device code that reaches this call is compiled wrongly."


def _wrong_side(call: Call, scene: Scene) -> Problem:
    callee = call.callees[0]
    verdict = scene.dialect.verdict(callee)
    subject = wording.name(callee)
    if call.via in (Via.DESTRUCTION, Via.ARRAY_DESTRUCTION) and not callee.is_implicit:
        subject = f"the destructor {subject}"
    because = f" ({wording.reason(callee, scene.dialect)})" if verdict.causes else ""
    message = f"{subject} is {verdict.target.value}{because}"
    if verdict.target is Target.CONFLICT:
        return Problem(TARGET_CONFLICT, call.place, message, culprit=callee)
    return Problem(WRONG_SIDE_CALL, call.place, message, blames_caller=True, culprit=callee)


@checks(Call, Compiler.CLANG)
def _clang(call: Call, scene: Scene) -> Iterator[Problem]:
    dialect, caller = scene.dialect, scene.target
    if call.is_rejected:
        if not call.is_launch:
            yield _wrong_side(call, scene)._replace(
                is_deferred=caller is HOST_DEVICE and scene.options.defer_diagnostics
            )
    elif call.use < CONSTANT and call.via is not Via.VTABLE and not call.is_launch:
        if caller is not None:
            for callee in call.callees:
                if clang.preference(caller, dialect.target(callee), scene.side) > Preference.WRONG_SIDE:
                    return
            is_conflict = dialect.target(call.callees[0]) is Target.CONFLICT
            yield _wrong_side(call, scene)._replace(is_deferred=not is_conflict)


@checks(Call, Compiler.NVCC)
def _nvcc(call: Call, scene: Scene) -> Iterator[Problem]:
    foreign = HOST if scene.side is Side.DEVICE else DEVICE
    for callee in call.callees:
        if scene.dialect.target(callee) is not foreign:
            return
    caller = scene.function
    if caller is not None and call.via not in (Via.VTABLE, Via.CLEANUP) and not call.is_launch:
        yield from (
            _nvcc_host_callee(call, caller, scene) if foreign is HOST else _nvcc_device_callee(call, caller, scene)
        )


def _nvcc_device_callee(call: Call, caller: Function, scene: Scene) -> Iterator[Problem]:
    """nvcc checks these as it parses, so it sees no call that depends on a template parameter."""
    if scene.target not in (HOST, HOST_DEVICE) or call.via is Via.ADDRESS or call.use >= CONSTANT:
        return
    why = scene.dialect.verdict(caller).why
    if why in (Why.DEFAULTED, Why.CONSTEXPR) or (linkage.is_instantiation(caller) and not linkage.is_pattern(caller)):
        return
    if call.place.fragment is not _own_fragment(caller, scene) and call.use is not Use.SUBOBJECT:
        return
    problem = _wrong_side(call, scene)
    yield _needing_relaxed_constexpr(problem) if call.callees[0].is_constexpr else problem


def _own_fragment(caller: Function, scene: Scene) -> object:
    node, site = next(
        each for each in caller.declarations if each.node.body is not None or "default" in each.node.specifiers
    )
    return site.chunk.body(node.body, scene.side) if isinstance(node.body, int) else site.fragment


def _needing_relaxed_constexpr(problem: Problem) -> Problem:
    remark = f"It is `constexpr`, so `{_RELAXED}` would allow this."
    return problem._replace(rule=CONSTEXPR_CALL, remark=remark, remedy=_RELAXED)


def _nvcc_host_callee(call: Call, caller: Function, scene: Scene) -> Iterator[Problem]:
    if scene.target not in (*ON_DEVICE, HOST_DEVICE) or call.use is Use.UNEVALUATED or linkage.is_pattern(caller):
        return
    problem = _wrong_side(call, scene)._replace(is_deferred=True)
    why = scene.dialect.verdict(caller).why
    is_constexpr = all(each.is_constexpr for each in call.callees) and call.via is not Via.ADDRESS
    if call.use >= Use.RULED_OUT:
        return
    if scene.target in ON_DEVICE:
        yield _needing_relaxed_constexpr(problem) if is_constexpr else problem
    elif why is Why.DEFAULTED:
        yield problem._replace(severity=Severity.WARNING, number=20011, remark=_CALL_IS_DROPPED, needs_device_root=True)
    elif why is not Why.CONSTEXPR and call.via is not Via.ADDRESS and not _is_exempt(caller):
        problem = problem._replace(severity=Severity.WARNING, number=20011, remark=_CALL_IS_DROPPED)
        yield _needing_relaxed_constexpr(problem)._replace(number=20013, is_deferred=False) if is_constexpr else problem


def _is_exempt(function: Function) -> bool:
    return "nv_exec_check_disable" in function.specifiers
