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
from cuhip_analysis.spaces import linkage, wording
from cuhip_analysis.spaces.dialect import Dialect
from cuhip_analysis.spaces.targets import DEVICE, HOST, HOST_DEVICE, written_target

LAMBDA_CAPTURE = declare(
    Rule(
        "lambda-capture",
        Severity.ERROR,
        "A lambda that runs on the device refers to the host's stack.",
        """A reference to a host function's local variable is a host address. So is `this`, which `[=]` captures
        silently; that is only a warning, as the object may be in managed memory. Capture by copy, and use `*this`.""",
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
        not a constructor or destructor, not private or protected, and without a deduced return type. A host-device
        lambda cannot be generic.""",
        """
        template <class F> __global__ void run(F f) { f(); }
        void clear(int *v) { run<<<1, 1>>>([=] __device__() { *v = 0; }); }
        """,
        compiler=Compiler.NVCC,
    )
)

_FLAG = "--extended-lambda"


@checks(Capture, Compiler.CLANG)
def _clang_capture(capture: Capture, scene: Scene) -> Iterator[Problem]:
    enclosing = scene.function and lambdas.enclosing_function(scene.function)
    if not capture.by_reference or scene.side is Side.HOST or scene.target is HOST or not enclosing:
        return
    if scene.dialect.target(enclosing) is HOST:
        if capture.variable is not None:
            message = f"`{capture.variable.name}` is a host variable captured by reference"
            yield Problem(LAMBDA_CAPTURE, capture.place, message, True, True)
        else:
            message, remark = "`this` may point to host memory", "Capture `*this` to copy the object."
            yield Problem(LAMBDA_CAPTURE, capture.place, message, True, True, remark, Severity.WARNING)


def _host_function_around(function: Function | None, dialect: Dialect) -> Function | None:
    """For an extended lambda, the named host function in which it is written."""
    if function is None or not function.is_lambda or written_target(function.specifiers) not in (DEVICE, HOST_DEVICE):
        return None
    enclosing = lambdas.enclosing_function(function)
    while enclosing is not None and enclosing.is_lambda:
        if dialect.target(enclosing) is not HOST:
            return None
        enclosing = lambdas.enclosing_function(enclosing)
    return enclosing if enclosing is not None and dialect.target(enclosing) is HOST else None


@checks(Capture, Compiler.NVCC)
def _nvcc_capture(capture: Capture, scene: Scene) -> Iterator[Problem]:
    function, variable = scene.function, capture.variable
    if function is None or linkage.is_pattern(function) or not _host_function_around(function, scene.dialect):
        return
    if variable is None:
        if capture.is_implicit and "ext-lambda-captures-this" in scene.options.warnings_as_errors:
            yield Problem(LAMBDA_CAPTURE, capture.place, "an extended lambda captures `this` implicitly here")
    elif capture.by_reference:
        yield Problem(
            LAMBDA_CAPTURE, capture.place, f"an extended lambda cannot capture `{variable.name}` by reference"
        )
    elif variable.is_pack_element:
        yield Problem(LAMBDA_CAPTURE, capture.place, f"an extended lambda cannot capture the pack `{variable.name}`")


@checks(FunctionDeclared, Compiler.NVCC)
def _extended(fact: FunctionDeclared, scene: Scene) -> Iterator[Problem]:
    function = fact.function
    enclosing = _host_function_around(function, scene.dialect)
    if enclosing is None:
        return
    if not scene.options.extended_lambda:
        yield Problem(
            EXTENDED_LAMBDA, function.place, f"a `__device__` lambda in host code needs `{_FLAG}`", remedy=_FLAG
        )
    if linkage.is_pattern(enclosing):
        return
    if function.template_parameters and scene.dialect.target(function) is HOST_DEVICE:
        yield Problem(EXTENDED_LAMBDA, function.place, "an extended host-device lambda cannot be generic")
    if obstacle := _obstacle(enclosing):
        message = f"an extended lambda cannot be written in {wording.name(enclosing)}, which {obstacle}"
        yield Problem(EXTENDED_LAMBDA, function.place, message)


def _obstacle(enclosing: Function) -> str:
    if enclosing.is_constructor or enclosing.is_destructor:
        return "has no address"
    if enclosing.node.access != "public":
        return f"is {enclosing.node.access}"
    return "has a deduced return type" if functions.deduces_result(enclosing) else ""
