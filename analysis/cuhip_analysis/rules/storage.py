"""Where variables with a memory space may be declared, and how they may be initialised."""

from __future__ import annotations

from collections.abc import Iterator

from cuhip_analysis.findings import Severity
from cuhip_analysis.options import Compiler
from cuhip_analysis.rules.rule import Problem, Rule, Scene, checks, declare
from cuhip_analysis.semantics import special_members, variables
from cuhip_analysis.semantics.entities import Class, Function, Storage, Variable
from cuhip_analysis.semantics.facts import VariableDeclared
from cuhip_analysis.semantics.types import UNKNOWN, Array, element
from cuhip_analysis.source import Side
from cuhip_analysis.spaces.targets import HOST, HOST_DEVICE, ON_DEVICE

PLACEMENT = declare(
    Rule(
        "variable-placement",
        Severity.ERROR,
        "A variable has a memory space that is not allowed where it is declared.",
        """A local `__shared__` variable belongs in device code. A local `__device__` or `__constant__` variable must
        be `static`. For clang, `extern __shared__` needs an array without a size, unless `-fgpu-rdc` is given.""",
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


def _is_local(variable: Variable) -> bool:
    return variable.storage is Storage.STATIC_LOCAL


def _is_automatic(variable: Variable) -> bool:
    return _is_local(variable) and "static" not in variable.specifiers and "extern" not in variable.specifiers


def _misplaced(variable: Variable, space: str) -> Problem:
    message = f"`{variable.name}` is `__{space}__`"
    return Problem(PLACEMENT, variable.place, message, blames_caller=True)


@checks(VariableDeclared, Compiler.CLANG)
def _clang_placement(fact: VariableDeclared, scene: Scene) -> Iterator[Problem]:
    variable = fact.variable
    space, type_ = scene.dialect.memory_space(variable), variables.type_of(variable)
    if space != "shared":
        if space and _is_automatic(variable):
            yield Problem(
                PLACEMENT, variable.place, f"local `{variable.name}` is `__{space}__`, so it must be `static`"
            )
        return
    is_unsized = (type(type_) is Array and type_.size is None) or type_.bare is UNKNOWN
    if "extern" in variable.specifiers and not is_unsized and not scene.options.relocatable_device_code:
        message = f"`{variable.name}` is `extern __shared__`, so it must be an array without a size"
        yield Problem(PLACEMENT, variable.place, message, is_quirk=True)
    elif _is_local(variable) and (scene.target is HOST or (scene.target is HOST_DEVICE and scene.side is Side.HOST)):
        yield _misplaced(variable, space)._replace(is_deferred=scene.target is HOST_DEVICE)


@checks(VariableDeclared, Compiler.NVCC)
def _nvcc_placement(fact: VariableDeclared, scene: Scene) -> Iterator[Problem]:
    variable = fact.variable
    space = scene.dialect.memory_space(variable)
    is_host_code = scene.side is Side.HOST and scene.target in (HOST, HOST_DEVICE)
    if (
        space
        and _is_local(variable)
        and is_host_code
        and "extern" not in variable.specifiers
        and not variable.site.flags
    ):
        yield _misplaced(variable, space)


def _constructor_runs(variable: Variable) -> bool:
    """Whether it is certainly made by a constructor that is not empty."""
    constructor = variables.constructor_of(variable)
    return constructor is not None and special_members.is_empty(constructor) is False


def _destructor_runs(variable: Variable) -> bool:
    cls = element(variables.type_of(variable)).bare
    destructor = special_members.destructor(cls) if type(cls) is Class and not cls.flags else None
    return destructor is not None and not destructor.is_constexpr and special_members.is_empty(destructor) is False


def _is_dynamic(variable: Variable) -> bool:
    constructor: Function | None = variables.constructor_of(variable)
    may_be_empty = constructor is not None and special_members.is_empty(constructor) is not False
    is_copy = constructor is not None and bool(constructor.node.type.parameters)
    return variables.is_dynamically_initialized(variable) and (is_copy or not may_be_empty)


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
def _initializer(fact: VariableDeclared, scene: Scene) -> Iterator[Problem]:
    variable = fact.variable
    space = scene.dialect.memory_space(variable)
    is_nvcc = scene.options.compiler is Compiler.NVCC
    if variable.site.flags or ("extern" in variable.specifiers and not (variable.node and variable.node.initializer)):
        return
    if space == "shared":
        yield from _shared_initializer(variable, is_nvcc)
    elif space is None:
        if is_nvcc and _is_local(variable) and scene.target in ON_DEVICE and _is_dynamic(variable):
            message = f"`{variable.name}` is a static variable in device code, so its initialiser must be constant"
            yield Problem(INITIALIZER, variable.place, message, is_deferred=True)
    elif not scene.options.allow_device_init and not _is_automatic(variable):
        if _is_dynamic(variable) or _destructor_runs(variable):
            yield _needs_code(variable, space)


def _shared_initializer(variable: Variable, is_nvcc: bool) -> Iterator[Problem]:
    if _has_scalar_initializer(variable):
        yield Problem(
            INITIALIZER, variable.place, f"`{variable.name}` is `__shared__`, so it cannot have an initialiser"
        )
    elif not is_nvcc:
        if _constructor_runs(variable) or _destructor_runs(variable):
            yield _needs_code(variable, "shared")
    elif _constructor_runs(variable) and variables.is_dynamically_initialized(variable):
        remark = "nvcc only warns, but does not run the constructor."
        yield _needs_code(variable, "shared")._replace(severity=Severity.WARNING, number=20054, remark=remark)
