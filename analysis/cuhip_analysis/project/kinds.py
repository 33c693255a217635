"""What a file's name says about it."""

import os

from cuhip_analysis.options import Language

_GPU_SOURCE_SUFFIXES = {".cu": Language.CUDA, ".hip": Language.HIP}
_CXX_SOURCE_SUFFIXES = frozenset({".cpp", ".cc", ".cxx", ".c++"})
_GPU_HEADER_SUFFIXES = frozenset({".cuh", ".hiph"})
_HEADER_SUFFIXES = _GPU_HEADER_SUFFIXES | {".h", ".hh", ".hpp", ".hxx", ".inl", ".inc", ".ipp", ".tpp", ".tcc"}
_NOT_CODE_STEMS = frozenset({"makefile", "gnumakefile", "dockerfile", "containerfile", "cmakelists", "readme"})
"""Their suffix names a variant, as in `Makefile.hip`."""


def language_by_suffix(path: str) -> Language | None:
    return _GPU_SOURCE_SUFFIXES.get(_suffix(path))


def is_cxx_source(path: str) -> bool:
    return _suffix(path) in _CXX_SOURCE_SUFFIXES


def is_source(path: str) -> bool:
    return language_by_suffix(path) is not None or is_cxx_source(path)


def is_header(path: str) -> bool:
    return _suffix(path) in _HEADER_SUFFIXES


def is_gpu_header(path: str) -> bool:
    return _suffix(path) in _GPU_HEADER_SUFFIXES


def _suffix(path: str) -> str:
    stem, suffix = os.path.splitext(path.lower())
    return "" if os.path.basename(stem) in _NOT_CODE_STEMS else suffix
