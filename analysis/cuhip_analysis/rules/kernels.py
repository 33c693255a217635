"""Declaring and launching kernels."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from cuhip_analysis.findings import Severity
from cuhip_analysis.options import Compiler, Language
from cuhip_analysis.rules.rule import Problem, Rule, Scene, checks, declare
from cuhip_analysis.semantics import classes, functions, spelling, templates
from cuhip_analysis.semantics.dispatch import evaluate
from cuhip_analysis.semantics.entities import Class, Function
from cuhip_analysis.semantics.facts import CONSTANT, UNEVALUATED, Call, FunctionDeclared, Via
from cuhip_analysis.semantics.types import AUTO, CONST, DEPENDENT, VOID, Pack, Pointer, Reference, Term, Type
from cuhip_analysis.semantics.values import RUNTIME
from cuhip_analysis.source import Side
from cuhip_analysis.spaces import linkage, wording
from cuhip_analysis.spaces.dialect import Dialect
from cuhip_analysis.spaces.targets import HOST, HOST_DEVICE, KERNEL, ON_DEVICE, Target, Why
from cuhip_analysis.syntax import nodes

KERNEL_DECLARATION = declare(
    Rule(
        "kernel-declaration",
        Severity.ERROR,
        "A kernel is declared in a way that the compiler refuses.",
        """A kernel returns `void`, is not also `__host__` or `__device__`, and is not a non-static member. Its
        `__launch_bounds__` are constants and its `__grid_constant__` parameters are `const`. nvcc also refuses
        static members, operators, friend definitions, deduced return types, C variadics, a template pack that is not
        last, and rvalue-reference or `initializer_list` parameters.""",
        "__global__ int status(int *flag) { return *flag; }",
        "__global__ void status(int *flag, int *out) { *out = *flag; }",
    )
)
KERNEL_ARGUMENT = declare(
    Rule(
        "kernel-argument",
        Severity.ERROR,
        "A kernel template is given a type that is local to host code.",
        """nvcc cannot instantiate a kernel with a host function's local class or unannotated lambda. Move the class
        out of the function, or mark the lambda `__device__` and build with `--extended-lambda`.""",
        """
        template <class T> __global__ void clear(T *p) { *p = {}; }
        void reset(void *p) { struct Pair { int a, b; }; clear<<<1, 1>>>((Pair *)p); }
        """,
        """
        struct Pair { int a, b; };
        template <class T> __global__ void clear(T *p) { *p = {}; }
        void reset(void *p) { clear<<<1, 1>>>((Pair *)p); }
        """,
        Compiler.NVCC,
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
        "CUDA needs relocatable device code: `-rdc=true` for nvcc, `-fgpu-rdc` for clang. HIP never allows it.",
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
    elif len(call.callees) == 1 and (fault := _instance_fault(call.callees[0])):
        yield Problem(KERNEL_DECLARATION, call.place, f"kernel {name} {fault}", culprit=call.callees[0])


def _instance_fault(kernel: Function) -> str:
    """A result type that depends on a template argument can be judged only now."""
    is_dependent = kernel.template is not None and functions.signature(kernel.template).result.flags & DEPENDENT
    return _result_fault(functions.signature(kernel).result) if is_dependent else ""


def _result_fault(result: Type) -> str:
    is_wrong = not result.flags and result.bare is not VOID and AUTO not in result.parameters
    return f"must return `void`, not `{spelling.of(result)}`" if is_wrong else ""


def _launch_from_device(call: Call, scene: Scene) -> Iterator[Problem]:
    options, caller = scene.options, scene.function
    assert caller is not None
    is_nvcc = options.compiler is Compiler.NVCC
    if is_nvcc:
        if linkage.is_pattern(caller) or scene.dialect.verdict(caller).why is Why.CONSTEVAL:
            return
    elif scene.dialect.verdict(caller).is_implicitly_host_device:
        return  # clang takes a launch in a lambda for the host's.
    problem = Problem(DEVICE_LAUNCH, call.place, "HIP cannot launch a kernel from device code")
    if options.language is Language.HIP:
        yield problem
    elif not options.relocatable_device_code:
        message = f"launching a kernel from device code needs `{'-rdc=true' if is_nvcc else '-fgpu-rdc'}`"
        is_deferred = is_nvcc and linkage.is_instantiation(caller)
        yield problem._replace(message=message, is_deferred=is_deferred, remedy="-rdc=true", is_quirk=not is_nvcc)


@checks(Call, Compiler.NVCC)
def _template_arguments(call: Call, scene: Scene) -> Iterator[Problem]:
    if not call.is_launch or len(call.callees) > 1 or scene.function is None or linkage.is_pattern(scene.function):
        return
    kernel = call.callees[0]
    for cls in _classes_in(kernel.arguments) if scene.dialect.target(kernel) is KERNEL else ():
        if obstacle := _why_unnameable(cls, scene.dialect):
            message = f"kernel `{kernel.name}` cannot take {obstacle} as a template argument"
            remark = "Mark the lambda `__device__`." if cls.closure else ""
            notes = ((cls.site.place(cls.node.name.last.at), "it is defined here"),) if cls.node else ()
            yield Problem(KERNEL_ARGUMENT, call.place, message, remark=remark, notes=notes)
            return


def _classes_in(arguments: Iterable[Term]) -> Iterator[Class]:
    pending, seen = list(arguments), set()
    while pending:
        term = pending.pop()
        term = term.bare if isinstance(term, Type) else term
        if term not in seen:
            seen.add(term)
            if type(term) is Class:
                yield term
                pending += term.arguments
            elif type(term) is Pack:
                pending += term.items
            elif isinstance(term, (Pointer, Reference)):
                pending.append(term.to)


def _why_unnameable(cls: Class, dialect: Dialect) -> str:
    """nvcc has to spell the arguments at namespace scope, in the stub that launches the kernel."""
    holder = cls.site.frame.function
    if holder is None or dialect.home(holder) is not HOST or cls.site.is_stub:
        return ""
    if cls.closure is None:
        return f"`{spelling.of(cls)}`, which is local to a host function,"
    return "" if "device" in cls.closure.function.specifiers else "a host lambda"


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
    if fault := _result_fault(result):
        yield at, fault
    if kernel.has_object:
        yield at, "cannot be a non-static member function"
    for parameter in node.type.parameters:
        if "grid_constant" in parameter.specifiers and _is_certainly_mutable(parameter, kernel):
            yield parameter.specifiers["grid_constant"], "needs `const` on a `__grid_constant__` parameter"


def _is_certainly_mutable(parameter: nodes.Parameter, kernel: Function) -> bool:
    _, site = templates.placeholders(kernel.template_parameters, kernel.site)
    (type_,) = functions.declare_parameters([parameter], site.nested({}))[0]
    return not type_.flags and not type_.cv & CONST


def _nvcc_faults(kernel: Function, node: nodes.FunctionDeclaration) -> Iterator[tuple[int, str]]:
    at = node.name.last.at
    if kernel.owner is not None and not kernel.has_object:
        yield at, "cannot be a member function"
    if functions.deduces_result(kernel):
        yield at, "cannot have a deduced return type"
    if node.type.variadic:
        yield at, "cannot take `...`"
    if kernel.is_constexpr:
        yield at, "cannot be `constexpr`"
    if re.match(r"operator\W", kernel.name):
        yield at, "cannot be an operator"
    if "friend" in node.specifiers and node.body is not None:
        yield at, "cannot be defined in a friend declaration"
    if any(each.is_pack for each in kernel.template_parameters[:-1]):
        yield at, "must have its template pack last"
    signature = functions.signature(kernel)
    for type_, parameter in zip(signature.parameters, signature.written, strict=False) if node is kernel.node else ():
        if type(type_) is Reference and type_.rvalue and not type_.flags:
            yield parameter.at, "cannot take an rvalue reference"
        elif classes.list_element(type_) is not None:
            yield parameter.at, "cannot take a `std::initializer_list`"
