"""The CUDA, HIP and C stubs, read by the analysis itself."""

from pathlib import Path

import pytest

from cuhip_analysis import stubs
from cuhip_analysis.options import CompileOptions, Compiler, Language
from cuhip_analysis.project.files import FileStore
from cuhip_analysis.syntax.nodes import Broken
from cuhip_analysis.syntax.parse import parse_head
from cuhip_analysis.syntax.translation import translate

NVCC = CompileOptions(Language.CUDA, Compiler.NVCC)
CLANG = CompileOptions(Language.CUDA, Compiler.CLANG)
HIP = CompileOptions(Language.HIP, Compiler.CLANG)


def read(tmp_path, options, text=""):
    path = tmp_path / "unit.cu"
    path.write_text(text)
    return translate(str(path.resolve()), options, FileStore())


def headers(options):
    folders = (Path(stubs.ROOT, options.language.value), Path(stubs.ROOT, "c"))
    return {path: path.relative_to(root).as_posix() for root in folders for path in root.rglob("*") if path.is_file()}


def spaces(unit, name):
    """The spaces of each overload of a global function."""
    heads = [chunk.head.tokens for chunk in unit.declaring(name) if not chunk.namespace]
    return sorted("".join(token[2] for token in head if token in ("__host__", "__device__")) or "h" for head in heads)


@pytest.mark.parametrize("options", [NVCC, CLANG, HIP], ids=["nvcc", "clang", "hip"])
def test_every_header_is_complete_and_parses(tmp_path, options):
    found = headers(options)
    unit = read(tmp_path, options, "".join(f"#include <{name}>\n" for name in sorted(found.values())))
    heads = [chunk.head.tokens for path in found for chunk in unit.chunks_in(str(path))]
    assert not unit.missing_includes
    assert len(heads) > 3000
    assert [" ".join(head) for head in heads if any(isinstance(node, Broken) for node in parse_head(head))] == []


@pytest.mark.parametrize("name", ["sqrtf", "malloc", "printf", "cudaGetLastError"])
def test_clang_overloads_by_space_where_nvcc_has_one_function(tmp_path, name):
    assert spaces(read(tmp_path, CLANG), name) == ["d", "h"]
    assert spaces(read(tmp_path, NVCC), name) == ["hd"]


def test_hip_needs_its_runtime_header(tmp_path):
    assert not read(tmp_path, HIP).declaring("hipDeviceSynchronize")
    assert spaces(read(tmp_path, HIP, "#include <hip/hip_runtime.h>\n"), "hipDeviceSynchronize") == ["h"]


def test_a_program_can_switch_the_half_operators_off(tmp_path):
    def operands(text):
        unit = read(tmp_path, NVCC, text + "#include <cuda_fp16.h>\n")
        return {token for chunk in unit.declaring("operator+") for token in chunk.head.tokens} & {"__half", "__half2"}

    assert operands("") == {"__half", "__half2"}
    assert operands("#define __CUDA_NO_HALF_OPERATORS__\n") == {"__half2"}
