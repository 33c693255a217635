"""Declaring and launching kernels."""

from __future__ import annotations

from collections.abc import Iterator

from cuhip_analysis.findings import Severity
from cuhip_analysis.options import Compiler, Language
from cuhip_analysis.rules.rule import Problem, Rule, Scene, checks, declare
from cuhip_analysis.semantics import classes, functions, spelling
from cuhip_analysis.semantics.dispatch import evaluate
from cuhip_analysis.semantics.entities import Function
from cuhip_analysis.semantics.facts import CONSTANT, UNEVALUATED, Call, FunctionDeclared, Via
from cuhip_analysis.semantics.types import CONST, VOID, Reference
from cuhip_analysis.semantics.values import RUNTIME
from cuhip_analysis.source import Side
from cuhip_analysis.spaces import linkage, wording
from cuhip_analysis.spaces.targets import HOST_DEVICE, KERNEL, ON_DEVICE, Target
from cuhip_analysis.syntax import nodes

KERNEL_DECLARATION = declare(
    Rule(
        "kernel-declaration",
        Severity.ERROR,
        "A kernel is declared in a way that the compiler refuses.",
        """A kernel returns `void`, is not also `__host__` or `__device__`, and is not a non-static member. Its
        `__launch_bounds__` are constants and its `__grid_constant__` parameters are `const`. nvcc also refuses
        static members, deduced return types, C variadics, and rvalue-reference or `initializer_list` parameters.""",
        "__global__ int status(int *flag) { return *flag; }",
        "__global__ void status(int *flag, int *out) { *out = *flag; }",
    )
)
MISSING_LAUNCH = declare(
    Rule(
        "missing-launch",
        Severity.ERROR,
        "A kernel is called without `<<< >>>`.",
        "A kernel can only be launched.",
        "__global__ void clear(int *p) { *p = 0; }\nvoid reset(int *p) { clear(p); }",
        "__global__ void clear(int *p) { *p = 0; }\nvoid reset(int *p) { clear<<<1, 1>>>(p); }",
    )
)
NOT_A_KERNEL = declare(
    Rule(
        "not-a-kernel",
        Severity.ERROR,
        "A function that is not a kernel is launched.",
        "Only a `__global__` function takes `<<< >>>`.",
        "void clear(int *p) { *p = 0; }\nvoid reset(int *p) { clear<<<1, 1>>>(p); }",
        "__global__ void clear(int *p) { *p = 0; }\nvoid reset(int *p) { clear<<<1, 1>>>(p); }",
    )
)
DEVICE_LAUNCH = declare(
    Rule(
        "device-launch",
        Severity.ERROR,
        "Device code launches a kernel in a build that does not allow it.",
        "CUDA needs relocatable device code for this: `-rdc=true` for nvcc, `-fgpu-rdc` for clang. HIP never allows it.",
        "__global__ void leaf() {}\n__global__ void branch() { leaf<<<1, 1>>>(); }",
    )
)


@checks(Call)
def _launch(call: Call, scene: Scene) -> Iterator[Problem]:
    first = scene.dialect.target(call.callees[0])
    if (first is not KERNEL and not call.is_launch) or call.via is not Via.CALL:
        return
    targets = {scene.dialect.target(each) for each in call.callees}
    name = wording.name(call.callees[0])
    if not call.is_launch:
        if targets == {KERNEL} and not (call.use is UNEVALUATED and scene.options.compiler is Compiler.NVCC):
            message = f"{name} is a kernel, so it must be launched with `<<<grid, block>>>`"
            yield Problem(MISSING_LAUNCH, call.place, message, culprit=call.callees[0])
    elif targets.isdisjoint((KERNEL, Target.UNKNOWN)):
        yield Problem(
            NOT_A_KERNEL, call.place, f"{name} is launched, but it is not `__global__`", culprit=call.callees[0]
        )
    elif scene.target in ON_DEVICE or (scene.target is HOST_DEVICE and scene.side is Side.DEVICE):
        yield from _launch_from_device(call, scene)


def _launch_from_device(call: Call, scene: Scene) -> Iterator[Problem]:
    options = scene.options
    problem = Problem(DEVICE_LAUNCH, call.place, "HIP cannot launch a kernel from device code")
    if options.language is Language.HIP:
        yield problem._replace(is_deferred=scene.target is HOST_DEVICE)
    elif not options.relocatable_device_code:
        is_nvcc = options.compiler is Compiler.NVCC
        message = f"launching a kernel from device code needs `{'-rdc=true' if is_nvcc else '-fgpu-rdc'}`"
        is_deferred = is_nvcc or scene.target is HOST_DEVICE
        yield problem._replace(message=message, is_deferred=is_deferred, remedy="-rdc=true", is_quirk=not is_nvcc)


@checks(FunctionDeclared)
def _declaration(fact: FunctionDeclared, scene: Scene) -> Iterator[Problem]:
    node, site = fact.declaration
    if "global" not in node.specifiers:
        return
    faults = list(_faults(fact.function, node))
    if scene.options.compiler is Compiler.NVCC:
        faults += _nvcc_faults(fact.function, node)
    if not linkage.is_pattern(fact.function):
        constant = site.quiet(CONSTANT)
        if any(evaluate(bound, constant).constant is RUNTIME for bound in node.launch_bounds):
            faults.append((node.specifiers["launch_bounds"], "needs constants in `__launch_bounds__`"))
    for at, fault in faults:
        yield Problem(KERNEL_DECLARATION, site.place(at), f"kernel `{fact.function.name}` {fault}")


def _faults(kernel: Function, node: nodes.FunctionDeclaration) -> Iterator[tuple[int, str]]:
    at = node.name.last.at
    for other in ("host", "device"):
        if other in node.specifiers:
            yield node.specifiers[other], f"cannot also be `__{other}__`"
    result = functions.result_type(kernel) if not linkage.is_pattern(kernel) else functions.signature(kernel).result
    if not result.flags and result.bare is not VOID:
        yield at, f"must return `void`, not `{spelling.of(result)}`"
    if kernel.has_object:
        yield at, "cannot be a non-static member function"
    for parameter in node.type.parameters:
        if "grid_constant" in parameter.specifiers and _is_certainly_mutable(parameter, kernel):
            yield parameter.specifiers["grid_constant"], "needs `const` on a `__grid_constant__` parameter"


def _is_certainly_mutable(parameter: nodes.Parameter, kernel: Function) -> bool:
    if linkage.is_pattern(kernel):
        return False
    (type_,) = functions.declare_parameters([parameter], kernel.site.nested({}))[0]
    return not type_.flags and not type_.cv & CONST


def _nvcc_faults(kernel: Function, node: nodes.FunctionDeclaration) -> Iterator[tuple[int, str]]:
    at = node.name.last.at
    if kernel.owner is not None and not kernel.has_object:
        yield at, "cannot be a member function"
    if functions.deduces_result(kernel):
        yield at, "cannot have a deduced return type"
    if node.type.variadic:
        yield at, "cannot take `...`"
    signature = functions.signature(kernel)
    for type_, parameter in zip(signature.parameters, signature.written, strict=False) if node is kernel.node else ():
        if type(type_) is Reference and type_.rvalue and not type_.flags:
            yield parameter.at, "cannot take an rvalue reference"
        elif classes.list_element(type_) is not None:
            yield parameter.at, "cannot take a `std::initializer_list`"
