"""Variables that are used from the side that does not have them."""

from __future__ import annotations

from collections.abc import Iterator

from cuhip_analysis.findings import Severity
from cuhip_analysis.options import Compiler, Language
from cuhip_analysis.rules.rule import Problem, Rule, Scene, checks, declare
from cuhip_analysis.semantics import classes, variables
from cuhip_analysis.semantics.entities import Class, Storage, Variable
from cuhip_analysis.semantics.facts import Access, Use, VariableUse
from cuhip_analysis.semantics.types import CONST, UNKNOWN, Array, Builtin, Reference, element
from cuhip_analysis.semantics.values import RUNTIME
from cuhip_analysis.source import Side
from cuhip_analysis.spaces import linkage
from cuhip_analysis.spaces.targets import HOST, HOST_DEVICE, ON_DEVICE

HOST_VARIABLE = declare(
    Rule(
        "host-variable",
        Severity.ERROR,
        "Device code uses a variable that lives in host memory.",
        """A global or static variable without `__device__`, `__constant__` or `__managed__` exists only on the host.
        A constant with a constant initialiser may be read. clang also allows taking its address or indexing it;
        nvcc does not, and passing it by reference takes its address.""",
        """
        float gain = 2;
        __global__ void amplify(float *x) { *x *= gain; }
        """,
        """
        __constant__ float gain = 2;
        __global__ void amplify(float *x) { *x *= gain; }
        """,
    )
)
DEVICE_VARIABLE = declare(
    Rule(
        "device-variable",
        Severity.WARNING,
        "Host code reads or writes a variable that lives on the device.",
        """The host reaches only a shadow of the variable. nvcc warns (20091, 20092); clang says nothing, except
        that it rejects `threadIdx` and its kin in host code. Copy with `cudaMemcpyToSymbol` and
        `cudaMemcpyFromSymbol`, or make the variable `__managed__`.""",
        """
        __device__ int found;
        int result() { return found; }
        """,
        """
        __managed__ int found;
        int result() { return found; }
        """,
        Compiler.NVCC,
    )
)
CONSTANT_WRITE = declare(
    Rule(
        "constant-write",
        Severity.ERROR,
        "A `__constant__` variable is assigned to.",
        "nvcc treats it as read-only on both sides. Set it from the host with `cudaMemcpyToSymbol`.",
        """
        __constant__ int radius;
        void configure(int r) { radius = r; }
        """,
        """
        __constant__ int radius;
        void configure(int r) { cudaMemcpyToSymbol(radius, &r, sizeof r); }
        """,
        Compiler.NVCC,
    )
)

_NVCC_NUMBERS = {Access.READ: 20094, Access.INDEX: 20094, Access.WRITE: 20095, Access.ADDRESS: 20096}


def _lives_on_host(variable: Variable, scene: Scene) -> bool:
    type_ = element(variables.type_of(variable))
    if scene.dialect.memory_space(variable) or type_.bare is UNKNOWN or type(type_) is Reference:
        return False
    if type(cls := type_.bare) is Class and cls.name in ("texture", "surface") and classes.is_stub(cls):
        return False
    holder = variable.frame.function
    return variable.storage is Storage.GLOBAL or (holder is not None and scene.dialect.target(holder) is HOST)


def _is_constant(variable: Variable) -> bool:
    """Unless its initialiser certainly has to run."""
    return bool(element(variables.type_of(variable)).cv & CONST) and not variables.is_dynamically_initialized(variable)


def _in_host_memory(use: VariableUse) -> Problem:
    message = f"`{use.variable.name}` is a host variable"
    return Problem(HOST_VARIABLE, use.place, message, blames_caller=True, culprit=use.variable)


@checks(VariableUse, Compiler.CLANG)
def _clang(use: VariableUse, scene: Scene) -> Iterator[Problem]:
    variable = use.variable
    if "builtin" in variable.specifiers:
        is_index = not use.is_whole and scene.options.language is Language.CUDA
        if is_index and scene.side is Side.HOST and scene.target in (HOST, HOST_DEVICE):
            message = f"`{variable.name}` exists only on the device"
            yield Problem(DEVICE_VARIABLE, use.place, message, True, True, severity=Severity.ERROR)
    elif scene.side is Side.DEVICE and scene.target in (*ON_DEVICE, HOST_DEVICE):
        if _lives_on_host(variable, scene) and not _is_constant(variable):
            is_managed = "managed" in variable.specifiers
            remark = "clang ignores `__managed__` in CUDA; add `__device__`." if is_managed else ""
            is_deferred = scene.target is HOST_DEVICE
            yield _in_host_memory(use)._replace(is_deferred=is_deferred, remark=remark, is_quirk=is_managed)


@checks(VariableUse, Compiler.NVCC)
def _nvcc(use: VariableUse, scene: Scene) -> Iterator[Problem]:
    variable = use.variable
    if scene.function is None or "builtin" in variable.specifiers or linkage.is_pattern(scene.function):
        return
    space = scene.dialect.memory_space(variable)
    if space == "constant" and use.access is Access.WRITE and use.is_whole:
        yield Problem(CONSTANT_WRITE, use.place, f"`{variable.name}` is `__constant__`, so it cannot be assigned to")
    elif scene.side is Side.HOST:
        if space not in (None, "managed") and scene.target in (HOST, HOST_DEVICE):
            yield from _nvcc_on_host(use, space or "")
    elif scene.target in (*ON_DEVICE, HOST_DEVICE) and _lives_on_host(variable, scene):
        yield from _nvcc_on_device(use)


def _nvcc_on_host(use: VariableUse, space: str) -> Iterator[Problem]:
    variable = use.variable
    if use.access in (Access.READ, Access.INDEX, Access.WRITE) and variables.variability(variable) is RUNTIME:
        is_write = use.access is Access.WRITE
        message = f"`{variable.name}` is a `__{space}__` variable"
        remark = f"nvcc only warns, but this {'writes to' if is_write else 'reads'} a host shadow of it."
        yield Problem(DEVICE_VARIABLE, use.place, message, False, True, remark, None, variable, number=20091 + is_write)


def _reads_element(use: VariableUse) -> bool:
    type_ = variables.type_of(use.variable)
    return use.access is Access.READ and type(type_) is Array and type(element(type_).bare) is Builtin


def _nvcc_on_device(use: VariableUse) -> Iterator[Problem]:
    problem = _in_host_memory(use)
    if not _is_constant(use.variable):
        if use.use < Use.RULED_OUT:
            yield problem._replace(is_deferred=True)
        if use.access in _NVCC_NUMBERS and variables.variability(use.variable) is RUNTIME:
            yield problem._replace(severity=Severity.WARNING, number=_NVCC_NUMBERS[use.access])
    elif use.use < Use.RULED_OUT and (use.access in (Access.ADDRESS, Access.INDEX) or _reads_element(use)):
        what = "needs its address" if use.access is Access.ADDRESS else "indexes it"
        yield problem._replace(
            is_deferred=True, remark=f"nvcc lets device code read a constant's value, but this {what}."
        )
