"""The C++ library, Thrust and CUB stubs, read by the analysis itself."""

from pathlib import Path

import pytest

from cuhip_analysis import stubs
from cuhip_analysis.options import CompileOptions, Compiler, Language
from cuhip_analysis.project.files import FileStore
from cuhip_analysis.source import Side
from cuhip_analysis.syntax.nodes import Broken, Node
from cuhip_analysis.syntax.parse import parse_body, parse_head
from cuhip_analysis.syntax.translation import translate

NVCC = CompileOptions(Language.CUDA, Compiler.NVCC)
CLANG = CompileOptions(Language.CUDA, Compiler.CLANG)
HIP = CompileOptions(Language.HIP, Compiler.CLANG)
FILES = {
    str(path): path.relative_to(root).as_posix()
    for root in (Path(stubs.ROOT, "cxx"), Path(stubs.ROOT, "parallel"))
    for path in root.rglob("*")
    if path.is_file()
}


def read(tmp_path, options, text):
    path = tmp_path / "unit.cu"
    path.write_text(text)
    return translate(str(path.resolve()), options, FileStore())


def includes(*names):
    return "".join(f"#include <{name}>\n" for name in names)


def specifiers(unit, namespace, name):
    """Which of `constexpr` and `__device__` the overloads of a function carry."""
    chunks = [chunk for chunk in unit.declaring(name) if chunk.namespace == namespace]
    assert chunks
    return {token for chunk in chunks for token in chunk.head.tokens} & {"constexpr", "__device__"}


def is_broken(node):
    if isinstance(node, tuple | list):
        return any(map(is_broken, node))
    return isinstance(node, Broken) or (
        isinstance(node, Node) and is_broken([getattr(node, name) for name in node.__slots__])
    )


def bodies_of(chunk):
    found = (chunk.body(index, Side.DEVICE) for index, token in enumerate(chunk.head.tokens) if token == "{")
    return [body for body in found if body]


@pytest.mark.parametrize("options", [NVCC._replace(standard=20), HIP], ids=["nvcc", "hip"])
def test_every_header_is_complete_and_parses(tmp_path, options):
    foreign = "hipcub/" if options.language is Language.CUDA else "cub/"
    names = sorted(name for name in FILES.values() if not name.endswith(".inc") and not name.startswith(foreign))
    unit = read(tmp_path, options, includes(*names))
    chunks = [chunk for path in FILES for chunk in unit.chunks_in(path)]
    assert not unit.missing_includes
    assert not unit.findings
    assert len(chunks) > 1500
    assert [" ".join(chunk.head.tokens) for chunk in chunks if is_broken(parse_head(chunk.head.tokens))] == []
    bodies = [body.tokens for chunk in chunks for body in bodies_of(chunk)]
    assert len(bodies) > 400
    assert [" ".join(body) for body in bodies if is_broken(parse_body(body))] == []


@pytest.mark.parametrize(("standard", "expected"), [(17, set()), (20, {"constexpr"})])
def test_constexpr_follows_the_language_standard(tmp_path, standard, expected):
    unit = read(tmp_path, NVCC._replace(standard=standard), includes("utility"))
    assert specifiers(unit, ("std",), "swap") == expected


def test_the_device_library_leaves_the_standard_one_on_the_host(tmp_path):
    unit = read(tmp_path, NVCC, includes("cuda/std/numeric", "numeric"))
    assert specifiers(unit, ("cuda", "std"), "iota") == {"constexpr", "__device__"}
    assert specifiers(unit, ("std",), "iota") == set()


@pytest.mark.parametrize(("options", "expected"), [(NVCC, set()), (CLANG, {"__device__"})], ids=["nvcc", "clang"])
def test_only_clang_brings_complex_to_the_device(tmp_path, options, expected):
    unit = read(tmp_path, options, includes("complex", "numeric"))
    assert specifiers(unit, ("std",), "polar") == expected
    assert specifiers(unit, ("std",), "iota") == set()


@pytest.mark.parametrize(
    ("call", "host", "device"),
    [
        ("NV_IF_TARGET(NV_IS_DEVICE, (f(1, 2);))", "", "f(1,2);"),
        ("NV_IF_TARGET(NV_IS_HOST, a;, (b;))", "a;", "b;"),
        ("NV_IF_ELSE_TARGET(NV_PROVIDES_SM_90, (a;), (b;))", "b;", "b;"),
        ("NV_DISPATCH_TARGET(NV_PROVIDES_SM_90, (a;), NV_IS_EXACTLY_SM_80, (b;), NV_ANY_TARGET, (c;))", "c;", "b;"),
    ],
)
def test_target_macros_keep_one_block_for_each_side(tmp_path, call, host, device):
    (chunk,) = read(tmp_path, NVCC, includes("nv/target") + f"void pick() {{ {call} }}\n").declaring("pick")
    brace = chunk.head.tokens.index("{")
    assert ["".join(chunk.body(brace, side).tokens).strip("{}") for side in (Side.HOST, Side.DEVICE)] == [host, device]


def test_a_hip_program_can_give_hipcub_the_name_cub(tmp_path):
    unit = read(tmp_path, HIP, includes("hipcub/hipcub.hpp"))
    assert [chunk.namespace for chunk in unit.declaring("BlockReduce")] == [("hipcub",)]
    assert ("cub",) not in unit.namespaces
