"""A toolkit's headers as one compiler sees them."""

import os
import re
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from clang.cindex import Diagnostic, Index  # type: ignore[import-untyped]

from .declarations import Reader
from .model import Declaration, Kind

VISIT_IMPLICIT_ATTRIBUTES = 0x2000
LINE_MARKER = re.compile(r'# \d+ "(.*)"')
OBJECT_LIKE = re.compile(r"#define (\w+)( .*|)")

# nvcc's view is plain C++, in which the spaces survive as annotations and redeclarations merge as they do in nvcc.
NVCC_PREAMBLE = """
#define __CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__
#include <crt/host_defines.h>
#undef __CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__
#undef __location__
#define __location__(space) __attribute__((annotate(#space)))
#undef __clang__
#include <cuda_runtime.h>
"""


@dataclass(frozen=True)
class View:
    clang: str
    flags: tuple[str, ...]
    preamble: str = ""
    overloads_by_space: bool = True

    def read(self, headers: Sequence[str], wanted: Callable[[str], bool], *extra_flags: str) -> list[Declaration]:
        """The macros and declarations that come from `wanted` files once `headers` are included."""
        source = self.preamble + "".join(f"#if __has_include(<{h}>)\n#include <{h}>\n#endif\n" for h in headers)
        flags = [*self.flags, *extra_flags, "-std=c++17", "-w", "-ferror-limit=0"]
        resources = self._run(["-print-resource-dir"]).strip()
        unit = Index.create().parse(
            "unit", [*flags, "-resource-dir", resources], [("unit", source)], VISIT_IMPLICIT_ATTRIBUTES
        )
        for diagnostic in unit.diagnostics:
            if diagnostic.severity == Diagnostic.Fatal:
                sys.exit(diagnostic.format())
        history, final = (self._run([*flags, "-E", dump, "-"], source) for dump in ("-dD", "-dM"))
        macros = [macro for macro in _macros(history, final) if wanted(macro.origin)]
        return macros + Reader(unit, wanted, overloads_by_space=self.overloads_by_space).declarations()

    def _run(self, arguments: Sequence[str], source: str = "") -> str:
        return subprocess.run([self.clang, *arguments], input=source, stdout=subprocess.PIPE, text=True).stdout


def clang_cuda(clang: str, toolkit: str) -> View:
    return View(clang, ("-x", "cuda", f"--cuda-path={toolkit}", "--cuda-gpu-arch=sm_90", "--cuda-host-only"))


def nvcc(clang: str, toolkit: str) -> View:
    macros = ("__CUDACC__", "__NVCC__", "__CUDA_ARCH__=1000", "__CUDACC_VER_MAJOR__=12", "__CUDACC_VER_MINOR__=9")
    includes = (f"-I{toolkit}/include", f"-I{toolkit}/include/cccl")
    flags = ("-x", "c++", "-fgnuc-version=12.2", *includes, *(f"-D{macro}" for macro in macros))
    return View(clang, flags, NVCC_PREAMBLE, overloads_by_space=False)


def clang_hip(clang: str, toolkit: str) -> View:
    target = ("--offload-arch=gfx90a", "--cuda-device-only", "-nogpulib", "-D__AMDGCN_WAVEFRONT_SIZE=64")
    search = () if toolkit == "/usr" else ("-isystem", f"{toolkit}/include")
    macros = ("-D__HIP_PLATFORM_AMD__", "-DHIP_ENABLE_WARP_SYNC_BUILTINS")
    return View(clang, ("-x", "hip", f"--rocm-path={toolkit}", *search, *target, *macros))


def _macros(history: str, final: str) -> Iterator[Declaration]:
    """The object-like macros in the `final` dump, with the file and order that the `history` gives them."""
    surviving = set(final.splitlines())
    origin = ""
    for line in history.splitlines():
        if marker := LINE_MARKER.match(line):
            origin = os.path.normpath(marker[1])
        elif line in surviving and (definition := OBJECT_LIKE.fullmatch(line)):
            surviving.remove(line)
            yield Declaration(Kind.MACRO, definition[1], definition[2].strip(), origin=origin)
