"""Calls that cross between host and device code."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cuhip_analysis.findings import Severity
from cuhip_analysis.options import Compiler
from cuhip_analysis.rules.rule import Problem, Rule, Scene, checks, declare
from cuhip_analysis.semantics import functions, invocation, redeclarations, special_members
from cuhip_analysis.semantics.entities import Function, Variable
from cuhip_analysis.semantics.facts import CONSTANT, UNEVALUATED, Call, Use, Via
from cuhip_analysis.semantics.policy import Preference
from cuhip_analysis.source import Side
from cuhip_analysis.spaces import clang, linkage, wording
from cuhip_analysis.spaces.graph import Graph
from cuhip_analysis.spaces.targets import DEVICE, HOST, HOST_DEVICE, ON_DEVICE, Target, Why, belongs_to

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
_ALLOCATION = ("operator new", "operator delete")
_ONE_SIDED_FOR_CLANG = re.compile(
    r"u?(ll)?(min|max)|(rsqrt|rcbrt|sinpi|cospi|sincospi|erf\w+|normcdf\w*)f?|cuda[A-Z]\w+"
)
"""Library functions that nvcc's headers may offer on both sides."""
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
    if call.is_launch or call.via is Via.VTABLE or invocation.are_deleted(call.callees):
        return
    if call.is_rejected and not _converts_to_function_pointer(call.callees[0]):
        is_native = caller is None or (caller is not HOST_DEVICE and belongs_to(caller, scene.side))
        yield _for_clang(call, scene, is_deferred=scene.options.defer_diagnostics and not is_native)
    elif call.use < CONSTANT and caller is not None:
        for callee in call.callees:
            if clang.preference(caller, dialect.target(callee), scene.side) > Preference.WRONG_SIDE:
                return
        yield _for_clang(call, scene, is_deferred=dialect.target(call.callees[0]) is not Target.CONFLICT)


def _converts_to_function_pointer(function: Function) -> bool:
    """A lambda without captures can be called through that pointer, so resolution does not fail."""
    closure = function.owner.closure if function.owner else None
    return closure is not None and not (closure.captures or closure.default_capture or function.template)


def _launches_from_cub(function: Function) -> bool:
    """With relocatable device code, the device can call these too."""
    owner, site = function.owner, function.site
    return site.is_stub and site.chunk.namespace == ("cub",) and owner is not None and owner.name.startswith("Device")


def _for_clang(call: Call, scene: Scene, is_deferred: bool) -> Problem:
    callee = call.callees[0]
    # Code for nvcc often gives its attributes only under `__CUDA_ARCH__`, as nvcc's host pass skips device code.
    is_for_nvcc = scene.target in ON_DEVICE and callee.site.chunk.sides == (Side.HOST,)
    is_one_sided = callee.site.is_stub and bool(_ONE_SIDED_FOR_CLANG.fullmatch(callee.name))
    is_quirk = is_for_nvcc or is_one_sided or _launches_from_cub(callee)
    return _wrong_side(call, scene)._replace(is_deferred=is_deferred, is_quirk=is_quirk)


@checks(Call, Compiler.NVCC)
def _nvcc(call: Call, scene: Scene) -> Iterator[Problem]:
    foreign = HOST if scene.side is Side.DEVICE else DEVICE
    for callee in call.callees:
        if scene.dialect.target(callee) is not foreign:
            return
    if invocation.are_deleted(call.callees):
        return
    caller = scene.function
    is_stored = foreign is HOST and call.via is Via.ADDRESS and call.use is Use.RUN
    if is_stored and scene.variable is not None and scene.dialect.memory_space(scene.variable):
        yield _wrong_side(call, scene)
    if caller is None or call.is_launch or call.use is UNEVALUATED or call.via in (Via.VTABLE, Via.CLEANUP):
        return
    if scene.target is not None and belongs_to(scene.target, scene.side):
        judge = _nvcc_host_callee if foreign is HOST else _nvcc_device_callee
        if problem := judge(call, caller, scene):
            yield problem


def _nvcc_device_callee(call: Call, caller: Function, scene: Scene) -> Problem | None:
    """nvcc checks these as it parses, so it sees only calls that are spelled out in a body."""
    callee = call.callees[0]
    is_implied = call.via in (Via.ADDRESS, Via.ARRAY_CONSTRUCTION) or call.use is Use.SUBOBJECT
    if is_implied or callee.name.startswith(_ALLOCATION) or not _is_spelled_out(call, caller, scene):
        return None
    problem = _wrong_side(call, scene)
    if linkage.is_pattern(caller):
        if call.use is Use.RULED_OUT or callee.is_constructor or callee.name.startswith(("~", "operator")):
            return None
    elif _is_exempt(caller):
        return None
    elif linkage.is_instantiation(caller):
        problem = problem._replace(settle=_if_instantiated_while_parsing)
    return _needing_relaxed_constexpr(problem) if callee.is_constexpr else problem


def _is_spelled_out(call: Call, caller: Function, scene: Scene) -> bool:
    """Not by way of a default argument, a default member initialiser or the destruction of a subobject."""
    definition = redeclarations.definition(caller)
    if definition is None or definition.node.body is None or caller.site.is_stub:
        return False
    node, site = definition
    return call.place.fragment is (site.chunk.body(node.body, scene.side) if type(node.body) is int else site.fragment)


def _if_instantiated_while_parsing(problem: Problem, function: Function, graph: Graph) -> Problem | None:
    """A template's body is otherwise left to the host compiler, which knows no targets."""
    for each in (function, *(step.caller for step in graph.instantiation_chain(function))):
        if not isinstance(each, Function) or not linkage.is_instantiation(each) or linkage.is_kept(each):
            break
        if not (each.is_constexpr or functions.deduces_result(each)):
            return None
    return problem


def _needing_relaxed_constexpr(problem: Problem) -> Problem:
    remark = f"It is `constexpr`, so `{_RELAXED}` would allow this."
    return problem._replace(rule=CONSTEXPR_CALL, remark=remark, remedy=_RELAXED)


def _nvcc_host_callee(call: Call, caller: Function, scene: Scene) -> Problem | None:
    why = scene.dialect.verdict(caller).why
    if linkage.is_pattern(caller) or why is Why.CONSTEVAL:
        return None
    problem = _wrong_side(call, scene)._replace(is_deferred=True)
    if _launches_from_cub(call.callees[0]):
        problem = problem._replace(remark="`-rdc=true` would allow this.", remedy="-rdc=true")
    is_strict = scene.target in ON_DEVICE and why is not Why.MERGED
    if all(each.is_constexpr for each in call.callees) and call.via is not Via.ADDRESS:
        return _nvcc_constexpr_callee(problem, call, caller, scene, is_strict)
    if call.use >= Use.RULED_OUT:
        return None
    if why is Why.DEFAULTED:
        return problem._replace(settle=_by_users)
    if is_strict:
        return problem
    return None if call.via is Via.ADDRESS or _is_exempt(caller) else _as_warning(problem)


def _nvcc_constexpr_callee(
    problem: Problem, call: Call, caller: Function, scene: Scene, is_strict: bool
) -> Problem | None:
    """What is spelled out is checked even if nothing emits it. The rest is checked unless it is folded away."""
    callee, is_spelled_out = call.callees[0], _is_spelled_out(call, caller, scene)
    is_constructed = callee.is_constructor and not (call.may_fold and callee.node.type.parameters)
    if is_spelled_out and not is_constructed:
        problem = problem._replace(is_deferred=False)
    elif call.use >= Use.RULED_OUT or (call.may_fold and not is_spelled_out):
        return None
    if _is_exempt(caller):
        return None
    if special_members.is_defaulted(caller):
        return _needing_relaxed_constexpr(problem)._replace(settle=_by_users)
    return _needing_relaxed_constexpr(problem if is_strict else _as_warning(problem, 20013))


def _as_warning(problem: Problem, number: int = 20011) -> Problem:
    return problem._replace(severity=Severity.WARNING, number=number, remark=problem.remark or _CALL_IS_DROPPED)


def _by_users(problem: Problem, function: Function, graph: Graph) -> Problem | None:
    """A defaulted member takes the targets of all the functions that use it."""
    targets = _targets_of_users(function, graph)
    if targets.isdisjoint((*ON_DEVICE, HOST_DEVICE)):
        return None
    return problem if targets.issubset(ON_DEVICE) else _as_warning(problem, 20013 if problem.remedy else 20011)


def _targets_of_users(function: Function, graph: Graph) -> set[Target]:
    targets: set[Target] = set()
    defaulted = [function]
    for each in defaulted:
        for user in graph.bringers_of(each):
            if isinstance(user, (Function, Variable)) and user not in defaulted and _calls(graph, user, each):
                if isinstance(user, Variable):
                    targets.add(DEVICE if graph.dialect.memory_space(user) else HOST)
                elif special_members.is_defaulted(user):
                    defaulted.append(user)
                else:
                    targets.add(graph.dialect.home(user))
    return targets


def _calls(graph: Graph, user: Function | Variable, function: Function) -> bool:
    return any(
        type(fact) is Call and fact.callees[0] is function and fact.via is not Via.VTABLE
        for fact in graph.vertices[user].record.facts
    )


def _is_exempt(function: Function) -> bool:
    return "nv_exec_check_disable" in function.specifiers
