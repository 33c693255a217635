import random
import re

from buffers import Project
from cuhip_analysis.ide.code_lenses import code_lenses
from cuhip_analysis.ide.inlay_hints import inlay_hints
from cuhip_analysis.ide.legend import Kind, Modifier
from cuhip_analysis.ide.semantic_tokens import semantic_tokens
from cuhip_analysis.ide.targets import function_targets


def hinted(text, *arguments):
    project = Project(text, *arguments)
    lines = project.text.split("\n")
    for (line, column), label, *_ in reversed(inlay_hints(project.unit, project.path)):
        lines[line] = f"{lines[line][:column]}«{label}»{lines[line][column:]}"
    return "\n".join(lines).strip()


def test_inferred_attributes_are_hinted_where_they_would_be_written():
    for expected in (
        "template <class T> «__host__ __device__»constexpr T one() { return 1; }",
        "void f() { auto g = [=]«__host__ __device__»(int) {}; }",
        "struct A { ~A(); }; struct B { A a; «__host__»~B() = default; };",
        "__host__ __device__ constexpr int one() { return 1; } void plain() {}",
    ):
        assert hinted(expected.replace("«__host__ __device__»", "").replace("«__host__»", "")) == expected


def test_hints_follow_the_compiler():
    text = "constexpr int one() { return 1; } __global__ void k() { [] {}; } void f() { [] {}; }"
    assert hinted(text, "nvcc") == text.replace("[]", "[]«__device__»", 1)
    assert hinted(text, "").startswith("«__host__ __device__ (clang)»constexpr")


def test_launch_arguments_are_named_unless_they_name_themselves():
    text = hinted("template <class T> void f(T k, int block) { k<<<(block + 1) / 2, block, g(1, 2), 0>>>(); }")
    assert "k<<<«grid:»(block + 1) / 2, block, «shared:»g(1, 2), «stream:»0>>>" in text


def test_the_arguments_of_a_launching_macro_are_named():
    text = (
        "#include <hip/hip_runtime.h>\n__global__ void k(int) {} void f() { hipLaunchKernelGGL(k, 1, (2), 0, 0, 5); }"
    )
    assert "(k, «grid:»1, «block:»(2), «shared:»0, «stream:»0, 5)" in hinted(text, "hipcc", "main.hip")


def tokens(text, *arguments):
    project = Project(text, *arguments)
    lines = project.text.split("\n")
    found = semantic_tokens(project.unit, project.path)
    return {lines[line][start:end]: (kind, modifiers) for line, start, end, kind, modifiers in found}


def test_names_carry_their_targets_and_memory_spaces():
    found = tokens(
        """
        #define SIZE 4
        __constant__ int gain; __device__ int total; __device__ __managed__ int both;
        constexpr int one() { return 1; }
        struct S { int field; __device__ void method(); };
        __global__ void k() { __shared__ int tile[SIZE]; }
        void run();
    """,
        "nvcc --expt-relaxed-constexpr",
    )
    assert found == {
        "SIZE": (Kind.MACRO, 0),
        "gain": (Kind.VARIABLE, Modifier.CONSTANT),
        "total": (Kind.VARIABLE, Modifier.DEVICE),
        "both": (Kind.VARIABLE, Modifier.MANAGED),
        "one": (Kind.FUNCTION, Modifier.HOST | Modifier.DEVICE | Modifier.INFERRED),
        "S": (Kind.CLASS, 0),
        "field": (Kind.PROPERTY, 0),
        "method": (Kind.METHOD, Modifier.DEVICE),
        "k": (Kind.FUNCTION, Modifier.KERNEL),
        "tile": (Kind.VARIABLE, Modifier.SHARED),
        "run": (Kind.FUNCTION, Modifier.HOST),
    }


def test_only_what_no_side_compiles_is_dimmed():
    found = tokens(
        """
        #ifdef __CUDA_ARCH__
        int device;
        #else
        int host;
        #endif
        #ifndef __NVCC__
        int clang;
        #endif
        #if 0
        int never;
        #endif
    """,
        "",
    )
    assert [text for text, token in found.items() if token == (Kind.COMMENT, Modifier.INACTIVE)] == ["int never;"]
    assert found["device"] == found["host"] == (Kind.VARIABLE, 0)


def lenses(text, *arguments):
    project = Project(text, *arguments)
    found = code_lenses(project.unit, project.path)
    return [(project.spelling(span), title, [each.start.line for each in places]) for span, title, places in found]


def test_lenses_say_where_functions_are_emitted_and_kernels_launched():
    assert lenses(
        """
        __host__ __device__ inline void both() {}
        __host__ __device__ inline void idle() {}
        template <class T> __host__ __device__ void some() {}
        template <class T> __device__ void none() {}
        __global__ void k(int) { both(); some<int>(); some<char>(); }
        __global__ void lonely() {}
        int main() { both(); some<int>(); k<<<1, 1>>>(1); }
        template <class T> void later(T x) { k<<<1, 1>>>(x); }
        void *address() { return (void *)k; }
    """,
        "nvcc",
    ) == [
        ("both", "emitted on host and device", []),
        ("idle", "not emitted", []),
        ("some", "2 instantiations, emitted: 1 on host, 2 on device", []),
        ("none", "not instantiated in main.cu", []),
        ("k", "2 launches, 1 use by address", [6, 7, 8]),
        ("lonely", "no launch found in main.cu", []),
        ("later", "not instantiated in main.cu", []),
    ]


def test_answers_after_edits_are_those_of_a_fresh_unit():
    text = """
        #define SIZE 4
        template <class T> __host__ __device__ T same(T x) { return x; }
        constexpr int one() { return 1; }
        __global__ void k(int *p) { __shared__ int tile[SIZE];
            *p = same(one()) + [=] { return tile[0]; }(); }
        int main() { k<<<same(1u), 2>>>(nullptr); }
    """
    project, chance = Project(text, ""), random.Random(1)
    features = (semantic_tokens, inlay_hints, code_lenses, function_targets)
    for _ in range(25):
        at = chance.choice([each.end() for each in re.finditer("[;{]", project.text)])
        addition = chance.choice([" ", "\n", " /* x */ ", " same('a');", " int n = one();"])
        project.change(project.path, project.text[:at] + addition + project.text[at:])
        fresh = Project("", "")
        fresh.change(fresh.path, project.text)
        assert [each(project.unit, project.path) for each in features] == [
            each(fresh.unit, fresh.path) for each in features
        ]
        assert project.unit.findings() == fresh.unit.findings()
