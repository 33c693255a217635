"""Language features that one side lacks."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cuhip_analysis.findings import Severity
from cuhip_analysis.options import Compiler, Language
from cuhip_analysis.rules.rule import Problem, Rule, Scene, checks, declare
from cuhip_analysis.semantics.facts import Construct
from cuhip_analysis.source import Side
from cuhip_analysis.spaces import linkage
from cuhip_analysis.spaces.targets import HOST_DEVICE, ON_DEVICE, belongs_to

UNSUPPORTED = declare(
    Rule(
        "unsupported-construct",
        Severity.ERROR,
        "Device code uses exceptions, a variable-length array, or the host's `asm` constraints.",
        """clang objects in a host-device function only if the device side emits it. nvcc always does, and also
        refuses `dynamic_cast`. Guard the code with `#ifndef __CUDA_ARCH__`.""",
        "__device__ int at(const int *v, int i) { if (i < 0) throw i; return v[i]; }",
        "__device__ int at(const int *v, int i) { return i < 0 ? 0 : v[i]; }",
    )
)

_X86_REGISTERS = {Language.CUDA: re.compile(r"[=+&]*[abSDtxyQ]"), Language.HIP: re.compile(r"[=+&]*[bcdStxyqQ]")}
_PTX_REGISTERS = re.compile(r"[=+&]*h")
_NOT_FOR_NVCC = re.compile(r"[=+&]*[abSDtxy]")


def _unsupported(fact: Construct, side: Side, is_deferred: bool) -> Problem:
    if fact.kind == "asm":
        message = f"`{fact.detail}` is not an `asm` constraint of the {side}"
    else:
        feature = "a variable-length array" if fact.kind == "variable-length array" else f"`{fact.kind}`"
        message = f"{feature} is not available in device code"
    return Problem(UNSUPPORTED, fact.place, message, is_deferred, blames_caller=True)


@checks(Construct, Compiler.CLANG)
def _clang(fact: Construct, scene: Scene) -> Iterator[Problem]:
    if scene.target is None or fact.kind == "dynamic_cast":
        return
    is_compiled, is_device = belongs_to(scene.target, scene.side), scene.side is Side.DEVICE
    if fact.kind == "asm":
        foreign = _X86_REGISTERS[scene.options.language] if is_device else _PTX_REGISTERS
        is_fault = is_compiled and foreign.fullmatch(fact.detail) is not None
    else:
        is_fault = (is_compiled and is_device) or (scene.target in ON_DEVICE and fact.kind in ("throw", "try"))
    if is_fault:
        yield _unsupported(fact, scene.side, is_deferred=scene.target is HOST_DEVICE)


@checks(Construct, Compiler.NVCC)
def _nvcc(fact: Construct, scene: Scene) -> Iterator[Problem]:
    function = scene.function
    if function is None or scene.side is Side.HOST or scene.target not in (*ON_DEVICE, HOST_DEVICE):
        return
    is_exempt = linkage.is_pattern(function) or "consteval" in function.specifiers
    if not is_exempt and (fact.kind != "asm" or _NOT_FOR_NVCC.fullmatch(fact.detail)):
        yield _unsupported(fact, scene.side, is_deferred=linkage.is_instantiation(function))
