"""Where variables with a memory space may be declared, and how they may be initialised."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from cuhip_analysis.findings import Severity
from cuhip_analysis.options import Compiler, Language
from cuhip_analysis.rules.rule import Problem, Rule, Scene, checks, declare
from cuhip_analysis.semantics import functions, special_members, variables
from cuhip_analysis.semantics.entities import Class, Storage, Variable
from cuhip_analysis.semantics.facts import VariableDeclared, VariableUse
from cuhip_analysis.semantics.types import CONST, UNKNOWN, Array, element
from cuhip_analysis.source import Side
from cuhip_analysis.spaces.targets import DEVICE, HOST, HOST_DEVICE, ON_DEVICE

PLACEMENT = declare(
    Rule(
        "variable-placement",
        Severity.ERROR,
        "A variable has a memory space that is not allowed where it is declared.",
        """A local `__shared__` variable belongs in device code. A local `__device__` or `__constant__` variable must
        be `static`. For clang, `extern __shared__` needs an array without a size, unless `-fgpu-rdc` is given.
        nvcc refuses a memory space on a data member, `const` with `__managed__`, and `thread_local` on the device.""",
        "void stage() { __shared__ float tile[32]; }",
        "__global__ void stage() { __shared__ float tile[32]; }",
    )
)
INITIALIZER = declare(
    Rule(
        "variable-initializer",
        Severity.ERROR,
        "A variable in device memory needs code to run to initialise or destroy it.",
        """Nothing runs constructors on the device before a kernel starts. A `__device__`, `__constant__` or
        `__managed__` variable takes a constant initialiser or an empty constructor; a `__shared__` variable only
        an empty constructor. Destructors must be empty too.""",
        "__constant__ float3 sun = make_float3(0.3f, 0.9f, 0.1f);",
        "__constant__ float3 sun = {0.3f, 0.9f, 0.1f};",
    )
)


_EXCLUSIVE_SPACES = ("shared", "constant", "managed")


def _is_local(variable: Variable) -> bool:
    return variable.storage is Storage.STATIC_LOCAL


def _is_automatic(variable: Variable) -> bool:
    return _is_local(variable) and "static" not in variable.specifiers and "extern" not in variable.specifiers


def _is_host_code(scene: Scene) -> bool:
    return scene.target is HOST or (scene.target is HOST_DEVICE and scene.side is Side.HOST)


def _misplaced(variable: Variable, fault: str) -> Problem:
    return Problem(PLACEMENT, variable.place, f"`{variable.name}` {fault}")


@checks(VariableDeclared)
def _placement(fact: VariableDeclared, scene: Scene) -> Iterator[Problem]:
    variable, is_nvcc = fact.variable, scene.options.compiler is Compiler.NVCC
    space = scene.dialect.memory_space(variable)
    honoured = _EXCLUSIVE_SPACES if is_nvcc or scene.options.language is Language.HIP else _EXCLUSIVE_SPACES[:-1]
    written = [each for each in honoured if each in variable.specifiers]
    if len(written) > 1:
        yield _misplaced(variable, f"cannot be both `__{written[0]}__` and `__{written[1]}__`")
    elif problem := (_nvcc_placement if is_nvcc else _clang_placement)(variable, space, scene):
        yield problem
    elif space not in (None, "shared") and _is_automatic(variable):
        yield _misplaced(variable, f"is a local `__{space}__` variable, so it must be `static`")


def _clang_placement(variable: Variable, space: str | None, scene: Scene) -> Problem | None:
    if space != "shared":
        return None
    type_ = variables.type_of(variable)
    is_unsized = (type(type_) is Array and type_.size is None) or type_.bare is UNKNOWN
    if "extern" in variable.specifiers and not is_unsized and not scene.options.relocatable_device_code:
        problem = _misplaced(variable, "is `extern __shared__`, so it must be an array without a size")
        return problem._replace(is_quirk=True)
    if _is_automatic(variable) and _is_host_code(scene):
        problem = _misplaced(variable, "is `__shared__`")
        return problem._replace(blames_caller=True, is_deferred=scene.target is HOST_DEVICE)
    return None


def _nvcc_placement(variable: Variable, space: str | None, scene: Scene) -> Problem | None:
    specifiers = variable.specifiers
    if "thread_local" in specifiers and (space or (scene.side is Side.DEVICE and scene.target in ON_DEVICE)):
        return _misplaced(variable, "cannot be `thread_local` on the device")
    if space is None:
        return None
    if _is_local(variable) and "extern" not in specifiers and _is_host_code(scene) and scene.side is Side.HOST:
        return _misplaced(variable, f"is `__{space}__`")._replace(blames_caller=True)
    if type(variable.site.scope.owner) is Class and not variables.may_be_constant(variable):
        return _misplaced(variable, f"is a data member, so it cannot be `__{space}__`")
    if space == "managed" and element(variables.type_of(variable)).cv & CONST:
        return _misplaced(variable, "is `__managed__`, so it cannot be `const`")
    return None


def _constructor_runs(variable: Variable) -> bool:
    """Whether it is certainly made by a constructor that is not empty."""
    constructor = variables.constructor_of(variable)
    return constructor is not None and special_members.is_empty(constructor) is False


def _destructor_runs(variable: Variable) -> bool:
    cls = element(variables.type_of(variable)).bare
    destructor = special_members.destructor(cls) if type(cls) is Class and not cls.flags else None
    return destructor is not None and not destructor.is_constexpr and special_members.is_empty(destructor) is False


def _is_dynamic(variable: Variable) -> bool:
    """Whether it is certainly made by neither a constant nor an empty constructor."""
    constructor = variables.constructor_of(variable)
    if constructor is None:
        return variables.is_dynamically_initialized(variable)
    if special_members.is_empty(constructor) is not False:
        return bool(functions.signature(constructor).parameters) and variables.is_dynamically_initialized(variable)
    is_by_default = special_members.is_defaulted(constructor) and not (variable.node and variable.node.initializer)
    return variables.is_dynamically_initialized(variable) or (
        is_by_default and constructor.owner is not None and special_members.defaults_at_run_time(constructor.owner)
    )


def _has_scalar_initializer(variable: Variable) -> bool:
    type_ = element(variables.type_of(variable)).bare
    initializer = variable.node.initializer if variable.node else None
    return (
        initializer is not None
        and not type_.flags
        and (type(type_) is not Class or bool(initializer.arguments))
        and variables.constructor_of(variable) is None
    )


def _needs_code(variable: Variable, space: str) -> Problem:
    message = f"`{variable.name}` is `__{space}__`, so no code can run to initialise or destroy it"
    return Problem(INITIALIZER, variable.place, message)


@checks(VariableDeclared)
def _declared(fact: VariableDeclared, scene: Scene) -> Iterable[Problem]:
    return _initializer(fact.variable, scene)


@checks(VariableUse)
def _instantiated(use: VariableUse, scene: Scene) -> Iterable[Problem]:
    """A variable template's instance has no declaration of its own."""
    node = use.variable.node
    return _initializer(use.variable, scene) if node and node.templates else ()


def _initializer(variable: Variable, scene: Scene) -> Iterator[Problem]:
    space = scene.dialect.memory_space(variable)
    if variable.site.flags or ("extern" in variable.specifiers and not (variable.node and variable.node.initializer)):
        return
    if space == "shared":
        yield from _shared_initializer(variable, scene.options.compiler is Compiler.NVCC)
    elif space is None:
        if _is_local(variable) and scene.target in ON_DEVICE:
            yield from _static_local_initializer(variable, scene)
    elif scene.options.allow_device_init or _is_automatic(variable):
        return
    elif _is_dynamic(variable) or _destructor_runs(variable):
        yield _needs_code(variable, space)


def _static_local_initializer(variable: Variable, scene: Scene) -> Iterator[Problem]:
    start = f"`{variable.name}` is a static variable in device code"
    if scene.options.compiler is Compiler.NVCC:
        if _is_dynamic(variable):
            yield Problem(INITIALIZER, variable.place, f"{start}, so its initialiser must be constant", True)
    elif (constructor := variables.constructor_of(variable)) and scene.dialect.target(constructor) is DEVICE:
        message = f"{start}, but clang takes its initialiser for host code unless it is `__device__`"
        yield Problem(INITIALIZER, variable.place, message, culprit=constructor, is_quirk=True)


def _shared_initializer(variable: Variable, is_nvcc: bool) -> Iterator[Problem]:
    if _has_scalar_initializer(variable):
        yield Problem(
            INITIALIZER, variable.place, f"`{variable.name}` is `__shared__`, so it cannot have an initialiser"
        )
    elif not is_nvcc:
        if _constructor_runs(variable) or _destructor_runs(variable):
            yield _needs_code(variable, "shared")
    elif _is_dynamic(variable) or _destructor_runs(variable):
        remark = "nvcc only warns, but does not run that code."
        yield _needs_code(variable, "shared")._replace(severity=Severity.WARNING, number=20054, remark=remark)
