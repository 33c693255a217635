"""Declarations of the CUDA, HIP, C and C++ libraries, read in place of the real headers."""

import os
from functools import cache

from cuhip_analysis.options import Language

ROOT = os.path.dirname(os.path.realpath(__file__))


@cache
def directories(language: Language) -> tuple[str, ...]:
    """Where `#include` finds stubs, in search order."""
    return tuple(os.path.join(ROOT, name) for name in (language.value, "parallel", "cxx", "c"))


def prelude(language: Language) -> str:
    """What the compiler includes, unasked, before every unit."""
    return os.path.join(ROOT, language.value, "__prelude.h")


def is_stub(path: str) -> bool:
    return path.startswith(ROOT + os.sep)
