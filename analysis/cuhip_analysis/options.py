"""What a compiler's command line says about one translation unit."""

from enum import StrEnum
from typing import NamedTuple

from cuhip_analysis.source import Side


class Language(StrEnum):
    CUDA = "cuda"
    HIP = "hip"


class Compiler(StrEnum):
    CLANG = "clang"
    NVCC = "nvcc"


class CompileOptions(NamedTuple):
    language: Language = Language.CUDA
    compiler: Compiler | None = None
    """None when nothing says which compiler builds a CUDA file: both then judge it."""
    standard: int = 17
    architecture: str | None = None
    """Such as `sm_90a` or `gfx90a`. None stands for `sm_80` or `gfx90a`."""
    macros: tuple[tuple[str, str | None], ...] = ()
    """`-D` as (name with any parameters, replacement) and `-U` as (name, None), in order."""
    side_macros: tuple[tuple[Side, str, str | None], ...] = ()
    """Likewise, for those that only one side is given."""
    quote_directories: tuple[str, ...] = ()
    include_directories: tuple[str, ...] = ()
    system_directories: tuple[str, ...] = ()
    forced_includes: tuple[str, ...] = ()
    search_workspace: bool = False
    """No build names the include directories, so headers are looked for in the workspace."""
    relocatable_device_code: bool = False

    defer_diagnostics: bool = False
    exclude_wrong_side_overloads: bool = False
    implicit_host_device_templates: bool = False
    host_device_constexpr: bool = True
    allow_device_init: bool = False

    relaxed_constexpr: bool = False
    extended_lambda: bool = False
    warnings_as_errors: frozenset[str] = frozenset()
    """The kinds given to nvcc's `--Werror`, such as `cross-execution-space-call` or `all-warnings`."""
    suppressed_numbers: frozenset[int] = frozenset()
    promoted_numbers: frozenset[int] = frozenset()
    no_warnings: bool = False
