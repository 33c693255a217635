"""Code in headers that nothing uses is still checked for what can be wrong in it."""

import pytest

from cuhip_analysis.options import CompileOptions
from cuhip_analysis.project.files import FileStore
from cuhip_analysis.unit import Unit
from programs import analyse


@pytest.mark.parametrize(
    ("command", "definition"),
    [
        ("clang++", "template <class T> __device__ void unused(T) { cpu(); }"),
        ("clang++", "template <class T> struct Unused { void f() { gpu(); } };"),
        ("clang++", "inline __host__ __device__ void unused() { kernel(); }"),
        ("clang++", "inline __device__ void unused(Cpu a) { a + a; }"),
        ("nvcc", "template <class T> __host__ __device__ void unused(T) { gpu(); }"),
        ("nvcc", "template <class T> void unused(T, int device) { gpu(); }"),
        ("nvcc", "template <class T> __global__ int unused(T);"),
    ],
)
def test_a_fault_in_unused_code(command, definition, tmp_path):
    declarations = "void cpu(); __device__ void gpu(); __global__ void kernel(); struct Cpu { void operator+(Cpu); };"
    (tmp_path / "library.h").write_text(f"{declarations}\n{definition}\n")
    (tmp_path / "main.cu").write_text('#include "library.h"\n')

    (finding,) = analyse(str(tmp_path / "main.cu"), command, FileStore())

    assert (finding.span.path, finding.span.start.line) == (str(tmp_path / "library.h"), 1)
    assert finding.lead.start.line == 0


def test_a_users_macro_does_not_reach_into_the_library_stubs(tmp_path):
    text = "#define T 256\n#include <vector>\n__global__ void k(std::vector<int> *v) { v->clear(); }\n"
    (tmp_path / "main.cu").write_text(text)

    assert [each.rule for each in analyse(str(tmp_path / "main.cu"), "clang++", FileStore())] == ["wrong-side-call"]


def test_an_enumeration_may_get_its_name_before_its_class_is_read(tmp_path):
    (tmp_path / "tree.h").write_text("struct Tree { typedef enum { OPEN } State; Tree() {} void put(State); };\n")
    (tmp_path / "main.cu").write_text('#include "tree.h"\nvoid f(Tree::State state) {}\n')
    unit = Unit(str(tmp_path / "main.cu"), CompileOptions(), FileStore())
    unit.advance()

    assert unit.coverage.internal_errors == 0
