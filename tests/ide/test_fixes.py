import os

import pytest

from buffers import ROOT, Project
from cuhip_analysis.ide.equivalents import HEADERS
from cuhip_analysis.ide.fixes import fixes
from cuhip_analysis.project import suppression

BOTH = "__host__ __device__"
KERNEL = "\n__global__ void k(int *p) { *p = f(*p); }"

ANNOTATED = [
    "@int f(int);\n@int f(int x) { return x; }",
    "@static inline int f(int x) { return x; }",
    'extern "C" @int f(int x) { return x; }',
    "[[nodiscard]] @int f(int x) { return x; }",
    "template <class T> @T f(T x) { return x; }\ntemplate <> @char f(char) { return 1; }\ntemplate @long f(long);",
    "struct S { @static int g(int); };\n@int S::g(int x) { return x; }\n__device__ int f(int x) { return S::g(x); }",
    "template <class T> struct S { @T g(); };\ntemplate <class T> @T S<T>::g() { return 1; }\n"
    "__device__ int f(int) { return S<int>().g(); }",
    "struct S { @friend int operator+(S, int x) { return x; } };\n__device__ int f(int x) { return S() + x; }",
    "struct A { @~A() {} };\nstruct B { A a; };\n__device__ int f(int x) { B b; return x; }",
    "#define INLINE static inline\n@INLINE int f(int x) { return x; }",
    "#define DEFINE(type, name) type name(type x) { return x; }\n@DEFINE(int, f)",
    "#define KEEP(...) __VA_ARGS__\nKEEP(@int f(int x) { return x; })",
    "@int h(int x) { return x; }\n@int g(int x) { return h(x) + sqrtf(x); }\n@int f(int x) { return g(x) + h(x); }",
    "@int f(int);\n@int g(int x) { return f(x); }\n@int f(int x) { return x ? g(x - 1) : 0; }",
    "@inline int h(int x) { return x; }\n@int f(int x) { return [x] { return h(x); }(); }",
]
"""Each `@` is where the attributes belong."""


def offered(project):
    return fixes(project.unit, project.unit.findings()[0])


def titles(text, *arguments, **options):
    return [each.title for each in offered(Project(text, *arguments, **options))]


def fixed(project, title):
    project.apply(next(each for each in offered(project) if title in each.title).edits)
    assert project.unit.findings() == []
    return project.text


@pytest.mark.parametrize("command", ["clang++", "nvcc", ""])
@pytest.mark.parametrize("text", ANNOTATED)
def test_the_safe_fix_annotates_every_declaration_that_needs_it(text, command):
    project = Project(text.replace("@", "") + KERNEL, command)
    assert offered(project)[0].is_safe
    assert fixed(project, "Add") == text.replace("@", f"{BOTH} ") + KERNEL + "\n"


def test_a_written_attribute_is_completed():
    assert f"{BOTH} int f" in fixed(Project("__host__ int f(int x) { return x; }" + KERNEL), BOTH)
    assert f"{BOTH} int f" in fixed(Project("__device__ int f() { return 1; } int main() { return f(); }"), BOTH)


def test_device_alone_is_offered_only_if_no_host_code_calls_the_function():
    text = "int f(int x) { return x; }" + KERNEL
    assert fixed(Project(text), "`__device__`").startswith("__device__ int f")
    assert "Add `__device__` to `f`" not in titles(text + "\nint main() { return f(1); }")


def test_a_lambda_is_annotated_after_its_captures():
    text = "template <class F> __global__ void k(F f) { f(1); }\nvoid go(int n) { k<<<1, 1>>>([n](int) {}); }"
    project = Project(text, "nvcc --extended-lambda")
    assert "[n] __device__ (int)" in fixed(project, "__device__").replace("__host__ ", "")


@pytest.mark.parametrize(
    "text",
    [
        "#include <string>\nint f(int x) { return std::to_string(x).size(); }",
        "int total; int f(int x) { return total + x; }",
        "int f(int x) { throw x; }",
        "int f(int x);",
        "int f(int x) { return unheard_of(x); }",
    ],
)
def test_a_fix_that_may_only_move_the_fault_is_not_safe(text):
    assert not any(each.is_safe for each in offered(Project(text + KERNEL)))


@pytest.mark.parametrize(
    "text",
    [
        "#define DEFINE(name) template <class T> T name(T x) { return x; }\nDEFINE(f)",
        "#define TWO int e(int x) { return x; } int f(int x) { return x; }\nTWO",
    ],
)
def test_nothing_is_added_where_a_macro_would_put_it_in_the_wrong_place(text):
    assert titles(text + KERNEL) == ["Ignore `wrong-side-call` on this line"]


def test_a_project_header_is_edited_but_a_library_is_not():
    header = "inline int f(int x) { return x; }"
    own = Project('#include "f.h"' + KERNEL, headers={"f.h": header})
    fixed(own, BOTH)
    assert own.texts[os.path.join(ROOT, "f.h")].startswith(BOTH)
    vendored = Project('#include "third_party/f.h"' + KERNEL, headers={"third_party/f.h": header})
    library = Project("#include <cstdlib>\n__global__ void k(int *p) { *p = rand(); }")
    for project in (vendored, library):
        assert [each.title.split()[0] for each in offered(project)] == ["Ignore"]


def test_a_launch_configuration_follows_the_template_arguments():
    project = Project(
        "template <class T> struct B {}; template <class T> __global__ void k() {}\nvoid f() { k<B<int>>(); }"
    )
    assert "k<B<int>><<<1, 1>>>()" in fixed(project, "launch configuration")


def test_a_launched_function_is_made_a_kernel():
    assert fixed(Project("void k() {} void f() { k<<<1, 1>>>(); }"), "__global__").startswith("__global__ void k")


EQUIVALENTS = [
    ("utility", "std::swap(p[0], p[1]);", "cuda::std::swap(p[0], p[1]);"),
    ("limits", "*p = std::numeric_limits<int>::max();", "*p = cuda::std::numeric_limits<int>::max();"),
    ("array", "std::array<int, 2> a{}; *p = a[0];", "cuda::std::array<int, 2> a{}; *p = a[0];"),
    ("numeric", "*p = std::accumulate(p, p + 2, 0);", "*p = cuda::std::accumulate(p, p + 2, 0);"),
]


@pytest.mark.parametrize(("header", "before", "after"), EQUIVALENTS)
def test_the_cuda_std_equivalent_is_used_and_included(header, before, after):
    project = Project(f"#include <{header}>\n__global__ void k(int *p) {{ {before} }}", "nvcc")
    expected = f"#include <{header}>\n#include <cuda/std/{header}>\n__global__ void k(int *p) {{ {after} }}\n"
    assert fixed(project, "cuda::std") == expected


def test_std_max_becomes_the_toolkits():
    project = Project("#include <algorithm>\n__global__ void k(int *p) { *p = std::max(*p, 1); }", "nvcc")
    assert "*p = ::max(*p, 1)" in fixed(project, "::max")


def test_every_equivalent_has_its_header():
    assert Project("\n".join(f"#include {each}" for each in set(HEADERS.values()))).unit.missing_includes == []


@pytest.mark.parametrize(
    "line",
    [
        "  *p = f();",
        "  *p = f(); // cuhip: ignore[host-variable]",
        "// cuhip: ignore[host-variable]\n  *p = f();",
        "/* a\nb */ *p = f();",
    ],
)
def test_the_ignore_comment_silences_the_finding(line):
    project = Project(f"int f();\n__global__ void k(int *p) {{\n{line}\n}}")
    project.apply(offered(project)[-1].edits)
    (finding,) = project.unit.findings()
    comments = suppression.read(project.path, project.text, ["wrong-side-call", "host-variable"])
    assert comments.silences(finding.span.start.line, finding.rule)
    assert (project.text.count("cuhip:"), comments.mistakes) == (1, ())


@pytest.mark.parametrize("command", ["clang++", "nvcc", ""])
def test_code_that_needs_a_thread_cannot_safely_move_to_the_host(command):
    project = Project("__device__ int rank() { return threadIdx.x; } int main() { return rank(); }", command)
    assert not any(each.is_safe for each in offered(project))
