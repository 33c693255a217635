"""Variables that are used from the side that does not have them."""

from __future__ import annotations

from collections.abc import Iterator

from cuhip_analysis.findings import Severity
from cuhip_analysis.options import Compiler
from cuhip_analysis.rules.rule import Problem, Rule, Scene, checks, declare
from cuhip_analysis.semantics import variables
from cuhip_analysis.semantics.entities import Class, Enumeration, Storage, Variable
from cuhip_analysis.semantics.facts import RUN, Access, Use, VariableUse
from cuhip_analysis.semantics.types import CONST, UNKNOWN, Array, Builtin, Pointer, Reference, element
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

_SHADOW_ACCESSES = {Access.WRITE: (20092, "writes to"), Access.ADDRESS: (20093, "points to")}
_NVCC_NUMBERS = {Access.READ: 20094, Access.INDEX: 20094, Access.WRITE: 20095, Access.ADDRESS: 20096}


def _lives_on_host(variable: Variable, scene: Scene) -> bool:
    type_ = element(variables.type_of(variable))
    if scene.dialect.memory_space(variable) or type_.bare is UNKNOWN or type(type_) is Reference:
        return False
    if type(cls := type_.bare) is Class and cls.name in ("texture", "surface") and cls.template is not None:
        return False
    holder = variable.frame.function
    return variable.storage is Storage.GLOBAL or (holder is not None and scene.dialect.target(holder) is HOST)


def _is_constant(variable: Variable) -> bool:
    """Unless its initialiser is in another unit, or certainly has to run."""
    node = variable.node
    is_elsewhere = node is not None and "extern" in node.specifiers and node.initializer is None
    if is_elsewhere and not variable.site.chunk.is_system:
        return False
    return bool(element(variables.type_of(variable)).cv & CONST) and not variables.is_dynamically_initialized(variable)


def _in_host_memory(use: VariableUse) -> Problem:
    message = f"`{use.variable.name}` is a host variable"
    return Problem(HOST_VARIABLE, use.place, message, blames_caller=True, culprit=use.variable)


@checks(VariableUse, Compiler.CLANG)
def _clang(use: VariableUse, scene: Scene) -> Iterator[Problem]:
    variable = use.variable
    if "builtin" in variable.specifiers:
        if not use.is_whole and scene.side is Side.HOST and scene.target in (HOST, HOST_DEVICE):
            message = f"`{variable.name}` exists only on the device"
            yield Problem(DEVICE_VARIABLE, use.place, message, True, True, severity=Severity.ERROR)
    elif scene.side is Side.HOST or not (scene.target in (*ON_DEVICE, HOST_DEVICE) or _is_stored_on_device(use, scene)):
        return
    elif _lives_on_host(variable, scene) and not _is_constant(variable):
        is_managed = "managed" in variable.specifiers
        remark = "clang ignores `__managed__` in CUDA; add `__device__`." if is_managed else ""
        is_deferred = scene.target is HOST_DEVICE
        yield _in_host_memory(use)._replace(is_deferred=is_deferred, remark=remark, is_quirk=is_managed)


def _is_stored_on_device(use: VariableUse, scene: Scene) -> bool:
    """Whether a device variable is initialised with its address."""
    is_address = use.access is Access.ADDRESS and use.use is RUN and not scene.options.allow_device_init
    return is_address and scene.variable is not None and scene.dialect.memory_space(scene.variable) is not None


@checks(VariableUse, Compiler.NVCC)
def _nvcc(use: VariableUse, scene: Scene) -> Iterator[Problem]:
    variable, function = use.variable, scene.function
    if "builtin" in variable.specifiers or use.access is Access.DISCARD:
        return
    is_own = variable.storage is Storage.STATIC_LOCAL and "extern" not in variable.specifiers
    if function is not None and linkage.is_pattern(function) and not (is_own and scene.side is Side.HOST):
        return
    space = scene.dialect.memory_space(variable)
    if function is None:
        if scene.side is Side.DEVICE and _is_stored_on_device(use, scene) and _lives_on_host(variable, scene):
            yield _in_host_memory(use)
    elif scene.side is Side.HOST and linkage.is_instantiation(function):
        return  # Left to the host compiler.
    elif space == "constant" and use.access is Access.WRITE and _is_whole_scalar(use):
        yield Problem(CONSTANT_WRITE, use.place, f"`{variable.name}` is `__constant__`, so it cannot be assigned to")
    elif scene.side is Side.HOST:
        if space is not None and space != "managed" and scene.target in (HOST, HOST_DEVICE):
            yield from _nvcc_on_host(use, space)
    elif scene.target in (*ON_DEVICE, HOST_DEVICE) and _lives_on_host(variable, scene):
        yield from _nvcc_on_device(use)


def _is_whole_scalar(use: VariableUse) -> bool:
    return use.is_whole and isinstance(variables.type_of(use.variable).bare, (Builtin, Pointer, Enumeration))


def _nvcc_on_host(use: VariableUse, space: str) -> Iterator[Problem]:
    variable = use.variable
    is_harmless = use.access is Access.OTHER or (use.access is Access.ADDRESS and space != "shared")
    if not is_harmless and variables.variability(variable) is RUNTIME:
        number, verb = _SHADOW_ACCESSES.get(use.access, (20091, "reads"))
        message = f"`{variable.name}` is a `__{space}__` variable"
        remark = f"nvcc only warns, but this {verb} a host shadow of it."
        yield Problem(DEVICE_VARIABLE, use.place, message, False, True, remark, culprit=variable, number=number)


def _why_not_folded(use: VariableUse) -> str:
    """nvcc lets device code use a host constant only where it can put the value in its place."""
    type_, is_read = variables.type_of(use.variable), use.access is Access.READ
    if use.access is Access.ADDRESS:
        return "nvcc lets device code read a constant's value, but this needs its address."
    if use.access is Access.INDEX or (is_read and type(type_) is Array and type(element(type_).bare) is Builtin):
        return "nvcc lets device code read a constant's value, but not index it."
    if is_read and type(type_.bare) is Pointer and "constexpr" not in use.variable.specifiers:
        return "nvcc lets device code read a constant pointer only if it is `constexpr`."
    return ""


def _nvcc_on_device(use: VariableUse) -> Iterator[Problem]:
    problem = _in_host_memory(use)
    if not _is_constant(use.variable):
        if use.use < Use.RULED_OUT:
            yield problem._replace(is_deferred=True)
        if use.access in _NVCC_NUMBERS and variables.variability(use.variable) is RUNTIME:
            yield problem._replace(severity=Severity.WARNING, number=_NVCC_NUMBERS[use.access])
    elif use.use < Use.RULED_OUT and (remark := _why_not_folded(use)):
        yield problem._replace(is_deferred=True, remark=remark)
