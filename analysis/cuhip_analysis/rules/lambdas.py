"""Lambdas that are written in host code and run on the device."""

from __future__ import annotations

from collections.abc import Iterator

from cuhip_analysis.findings import Severity
from cuhip_analysis.options import Compiler
from cuhip_analysis.rules.rule import Problem, Rule, Scene, checks, declare
from cuhip_analysis.semantics import functions, lambdas
from cuhip_analysis.semantics.entities import Function
from cuhip_analysis.semantics.facts import Capture, FunctionDeclared
from cuhip_analysis.source import Side
from cuhip_analysis.spaces import wording
from cuhip_analysis.spaces.dialect import Dialect
from cuhip_analysis.spaces.graph import Graph
from cuhip_analysis.spaces.targets import HOST, HOST_DEVICE, KERNEL, written_target
from cuhip_analysis.syntax import nodes

LAMBDA_CAPTURE = declare(
    Rule(
        "lambda-capture",
        Severity.ERROR,
        "A lambda that runs on the device refers to the host's stack.",
        """A reference to a host function's local variable is a host address. So is `this`, which `[=]` captures
        silently; that is only a warning, as the object may be in managed memory. Capture by copy, and use `*this`.

        nvcc also refuses to capture a pack, or a variable that is first used inside `if constexpr`.""",
        """
        template <class F> __global__ void run(F f) { f(); }
        void shift(int *v, int by) { run<<<1, 1>>>([v, &by] __device__() { *v += by; }); }
        """,
        """
        template <class F> __global__ void run(F f) { f(); }
        void shift(int *v, int by) { run<<<1, 1>>>([v, by] __device__() { *v += by; }); }
        """,
    )
)
EXTENDED_LAMBDA = declare(
    Rule(
        "extended-lambda",
        Severity.ERROR,
        "A `__device__` lambda in host code breaks one of nvcc's restrictions.",
        """Such a lambda needs `--extended-lambda`. The function around it must be one whose address can be taken:
        not a constructor or destructor, not private or protected, not in a local class, and without a deduced return
        type. The lambda cannot be `constexpr` or stand in a generic lambda. A host-device lambda cannot be generic or
        initialise a capture.""",
        """
        template <class F> __global__ void run(F f) { f(); }
        void clear(int *v) { run<<<1, 1>>>([=] __device__() { *v = 0; }); }
        """,
        compiler=Compiler.NVCC,
    )
)

_FLAG = "--extended-lambda"


def _lambdas_around(function: Function) -> tuple[list[Function], Function | None]:
    """The lambda and those around it, innermost first, and the named function that holds them all."""
    nest: list[Function] = []
    current: Function | None = function
    while current is not None and current.is_lambda:
        nest.append(current)
        current = lambdas.enclosing_function(current)
    return nest, current


def _expression(function: Function) -> nodes.Lambda:
    assert function.owner is not None and function.owner.closure is not None
    return function.owner.closure


@checks(Capture, Compiler.CLANG)
def _clang_capture(capture: Capture, scene: Scene) -> Iterator[Problem]:
    if scene.function is None or scene.side is Side.HOST or scene.target is HOST:
        return
    if not _refers_to_host_stack(capture, scene.function, scene.dialect):
        return
    problem = Problem(LAMBDA_CAPTURE, capture.place, "", True, True, settle=_if_outermost_is_emitted)
    if capture.variable is not None:
        yield problem._replace(message=f"`{capture.variable.name}` is a host variable captured by reference")
    else:
        remark = "Capture `*this` to copy the object."
        yield problem._replace(message="`this` may point to host memory", remark=remark, severity=Severity.WARNING)


def _if_outermost_is_emitted(problem: Problem, function: Function, graph: Graph) -> Problem | None:
    return problem if graph.is_emitted(_lambdas_around(function)[0][-1]) else None


def _refers_to_host_stack(capture: Capture, function: Function, dialect: Dialect) -> bool:
    """A use in an inner lambda makes the outermost one capture too."""
    nest, holder = _lambdas_around(function)
    if holder is None or dialect.target(holder) is not HOST:
        return False
    if len(nest) == 1:
        return capture.by_reference
    outermost, variable = _expression(nest[-1]), capture.variable
    if any(each.name == (variable.name if variable else "this") for each in outermost.captures):
        return False
    if variable is None:
        return bool(outermost.default_capture)
    return outermost.default_capture == "&" and variable.frame.function is holder


def _extended_lambda_holder(function: Function | None, dialect: Dialect) -> Function | None:
    """For what nvcc calls an extended lambda, the named function in which it is written."""
    if function is None or not function.is_lambda or "device" not in function.specifiers:
        return None
    nest, holder = _lambdas_around(function)
    around = (*nest[1:], holder) if holder else ()
    return holder if all(dialect.home(each) in (HOST, HOST_DEVICE) for each in around) else None


@checks(Capture, Compiler.NVCC)
def _nvcc_capture(capture: Capture, scene: Scene) -> Iterator[Problem]:
    is_extended = scene.side is Side.HOST and _extended_lambda_holder(scene.function, scene.dialect)
    if is_extended and (fault := _capture_fault(capture, scene)):
        yield Problem(LAMBDA_CAPTURE, capture.place, f"an extended lambda {fault}")


def _capture_fault(capture: Capture, scene: Scene) -> str:
    variable = capture.variable
    if variable is None:
        is_error = capture.is_implicit and "ext-lambda-captures-this" in scene.options.warnings_as_errors
        return "captures `this` implicitly here" if is_error else ""
    if capture.by_reference:
        return f"cannot capture `{variable.name}` by reference"
    if variable.is_pack_element:
        return f"cannot capture the pack `{variable.name}`"
    return f"cannot first capture `{variable.name}` inside `if constexpr`" if capture.is_conditional else ""


@checks(FunctionDeclared, Compiler.NVCC)
def _extended(fact: FunctionDeclared, scene: Scene) -> Iterator[Problem]:
    function = fact.function
    if not function.is_lambda or written_target(function.specifiers) in (None, KERNEL):
        return
    if not scene.options.extended_lambda:
        yield Problem(EXTENDED_LAMBDA, function.place, f"a lambda with a target needs `{_FLAG}`", remedy=_FLAG)
    holder = _extended_lambda_holder(function, scene.dialect)
    if holder is None or scene.side is Side.DEVICE:
        return
    if _expression(function).default_capture == "&":
        yield Problem(LAMBDA_CAPTURE, function.place, "an extended lambda cannot capture by reference")
    for fault in (*_form_faults(function), *_surrounding_faults(function, holder)):
        yield Problem(EXTENDED_LAMBDA, function.place, f"an extended {fault}")


def _form_faults(function: Function) -> Iterator[str]:
    if function.is_constexpr:
        yield "lambda cannot be `constexpr`"
    if "host" in function.specifiers:
        if function.template_parameters:
            yield "host-device lambda cannot be generic"
        if any(each.value is not None for each in _expression(function).captures):
            yield "host-device lambda cannot initialise a capture"


def _surrounding_faults(function: Function, holder: Function) -> Iterator[str]:
    for outer in _lambdas_around(function)[0][1:]:
        if outer.template_parameters or outer.template:
            yield "lambda cannot be written in a generic lambda"
        elif "device" in outer.specifiers:
            yield "lambda cannot be written in another one"
    if obstacle := _obstacle(holder):
        yield f"lambda cannot be written in {wording.name(holder)}, which {obstacle}"


def _obstacle(holder: Function) -> str:
    if holder.is_constructor or holder.is_destructor:
        return "has no address"
    if holder.node.access != "public":
        return f"is {holder.node.access}"
    if holder.site.frame.function is not None:
        return "belongs to a local class"
    return "has a deduced return type" if functions.deduces_result(holder) else ""
