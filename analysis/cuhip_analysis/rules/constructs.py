"""Language features that one side lacks."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cuhip_analysis.findings import Severity
from cuhip_analysis.options import Compiler, Language
from cuhip_analysis.rules.rule import Problem, Rule, Scene, checks, declare
from cuhip_analysis.semantics.facts import Construct
from cuhip_analysis.source import Side
from cuhip_analysis.spaces.targets import HOST_DEVICE, ON_DEVICE, belongs_to

UNSUPPORTED = declare(
    Rule(
        "unsupported-construct",
        Severity.ERROR,
        "Device code uses exceptions, a variable-length array, or the host's `asm` constraints.",
        """In a host-device function this is wrong only if the device side emits it; guard it with
        `#ifndef __CUDA_ARCH__`.""",
        "__device__ int at(const int *v, int i) { if (i < 0) throw i; return v[i]; }",
        "__device__ int at(const int *v, int i) { return i < 0 ? 0 : v[i]; }",
    )
)

_MESSAGES = {
    "throw": "`throw` is not available in device code",
    "try": "`try` is not available in device code",
    "variable-length array": "variable-length arrays are not available in device code",
}
_X86_REGISTERS = {Language.CUDA: re.compile(r"[=+&]*[abSDxyqQ]"), Language.HIP: re.compile(r"[=+&]*[bcdSxyqQ]")}
_PTX_REGISTERS = re.compile(r"[=+&]*h")


@checks(Construct)
def _construct(fact: Construct, scene: Scene) -> Iterator[Problem]:
    if scene.target is None or (scene.target not in ON_DEVICE and not belongs_to(scene.target, scene.side)):
        return
    is_nvcc = scene.options.compiler is Compiler.NVCC
    is_deferred = is_nvcc or scene.target is HOST_DEVICE
    if fact.kind == "asm":
        foreign = _X86_REGISTERS[scene.options.language] if scene.side is Side.DEVICE else _PTX_REGISTERS
        if not is_nvcc and belongs_to(scene.target, scene.side) and foreign.fullmatch(fact.detail):
            message = f"`{fact.detail}` is not an `asm` constraint of the {scene.side}"
            yield Problem(UNSUPPORTED, fact.place, message, is_deferred, blames_caller=True)
    elif scene.side is Side.DEVICE or (scene.target in ON_DEVICE and fact.kind in ("throw", "try") and not is_nvcc):
        if scene.target in (*ON_DEVICE, HOST_DEVICE):
            yield Problem(UNSUPPORTED, fact.place, _MESSAGES[fact.kind], is_deferred, blames_caller=True)
