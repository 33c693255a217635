"""Each `TRUE(...)` in truths/ holds in C++. The resolver must find it true: neither false nor unknown."""

from pathlib import Path

import pytest

from cuhip_analysis.options import CompileOptions, Compiler
from cuhip_analysis.project.files import FileStore
from cuhip_analysis.unit import Unit

WITNESS = "static __global__ void CAT(witness, __LINE__)() { if constexpr (__VA_ARGS__) host_only(); }"
PREAMBLE = f"#define GLUE(a, b) a##b\n#define CAT(a, b) GLUE(a, b)\n#define TRUE(...) {WITNESS}\nvoid host_only();\n"


@pytest.mark.parametrize("source", sorted(Path(__file__).with_name("truths").glob("*.cpp")), ids=lambda path: path.stem)
def test_the_resolver_agrees_with_the_language(source, tmp_path):
    # The pragma makes every function callable from the witnesses.
    lines = f"{PREAMBLE}#pragma clang force_cuda_host_device begin\n{source.read_text()}".splitlines()
    path = tmp_path / "truths.cu"
    path.write_text("\n".join(lines))
    unit = Unit(str(path), CompileOptions(compiler=Compiler.CLANG, standard=20), FileStore())
    unit.advance()

    witnessed = [lines[finding.span.start.line] for finding in unit.findings()]
    assert witnessed == [line for line in lines if line.startswith(("TRUE(", "PICKS("))]
