import random

import pytest

from cuhip_analysis.ide import occurrences
from cuhip_analysis.ide.completion import complete
from cuhip_analysis.ide.definitions import definitions
from cuhip_analysis.ide.include_paths import complete_include
from cuhip_analysis.ide.references import highlights
from cuhip_analysis.ide.signatures import signature_help
from cuhip_analysis.source import Position
from marked import Project

POINT = "struct P { int zx, zy; P* znext(); private: int zhidden; };\n"

OFFERS = {
    "locals, innermost first": ("void f(int za) { { int zgone; } int zb; z$\n int zlater; }", "zb za"),
    "loop variable": ("void f() { for (int zi = 0; z$ }", "zi"),
    "loop body without braces": ("void f() { for (int zi = 0; ; ) g(z$ }", "zi"),
    "unclosed blocks": ("void f(int za) {\n  do {\n    int zb;\n    if (z$\n", "zb za"),
    "lambda": ("void f(int za) { g([&](int zb) { return z$ }); }", "zb za"),
    "macro argument": ("#define CHECK(e) e\nvoid f(int za) { CHECK(g(z$)); }", "za"),
    "template parameter": ("template <int zN> void f() { z$ }", "zN"),
    "members": (POINT + "void f(P p) { p.$ }", "zx zy znext"),
    "members of a result": (POINT + "void f(P* p) { if (p[1].znext()->z$ }", "zx zy znext"),
    "members of a cast": (POINT + "void f(void* p) { int a = 1 + ((P*)p)->$ }", "zx zy znext"),
    "own members": ("struct A { int zb; }; class B : A { int za; void m() { z$ } };", "za zb"),
    "members in a template": (POINT + "template <class T> struct A { P p; void m() { p.$ } };", "zx zy znext"),
    "built-in members": ("__global__ void k() { threadIdx.$ }", "x y z"),
    "namespace": ("namespace n { int za; void zb(); } int zc; void f() { n::$ }", "za zb"),
    "using-directive": ("namespace n { int za; } namespace m { int zb; } using namespace n; void f() { z$ }", "za"),
    "enumerators": ("enum class E { a, b }; void f() { E e = E::$ }", "a b"),
    "outside functions": ("struct zA {};\nnamespace n { struct zB {};\nz$\n}", "zA zB"),
    "macros": ("#define zA 1\nvoid f() { z$ }\n#define zB 2\n", "zA"),
    "host branch": (
        "__host__ __device__ void f() {\n#ifndef __CUDA_ARCH__\nint za; z$\n#else\nint zb;\n#endif\n}",
        "za",
    ),
    "device first": ("void za(); __device__ void zb(); __global__ void k() { z$ }", "zb za"),
    "host first": ("__device__ void za(); void zb(); void f() { z$ }", "zb za"),
    "side of a branch": (
        "void za(); __device__ void zb();\n__host__ __device__ void f() {\n#ifdef __CUDA_ARCH__\nz$\n#endif\n}",
        "zb za",
    ),
    "methods by side": ("struct A { void a(); __device__ void b(); }; __device__ void f(A v) { v.$ }", "b a"),
}


def names(project):
    found = complete(*project.at_cursor)
    return [item.name for item in found.items] if found else []


@pytest.mark.parametrize(("source", "expected"), OFFERS.values(), ids=OFFERS)
def test_offers(tmp_path, source, expected):
    assert names(Project(tmp_path, source)) == expected.split()


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("__global__ void k() { __synct$ }", "__syncthreads"),
        ("__global__ void k() { threadi$ }", "threadIdx"),
        ("void f() { cudaMall$ }", "cudaMalloc"),
        ("#include <vector>\nvoid f(std::vector<int> v) { v.push$ }", "push_back"),
        ("#include <vector>\nstd::vec$", "vector"),
        ("__glo$", "__global__"),
        ("#inc$", "include"),
    ],
)
def test_libraries_and_keywords(tmp_path, source, name):
    assert name in names(Project(tmp_path, source))


@pytest.mark.parametrize("source", ["int za; // z$", "int za; /* $ */", 'auto s = "$";', "float f = 1.$", "#define z$"])
def test_nothing_is_offered_where_no_name_is_used(tmp_path, source):
    assert names(Project(tmp_path, source)) == []


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ('#include "zoo$', ["zoo.cuh", "zoom/"]),
        ('#include "zoom/$"', ["in.h"]),
        ("#include <cuda_runtime_$", ["cuda_runtime_api.h"]),
    ],
)
def test_include_paths(tmp_path, line, expected):
    project = Project(tmp_path, {"main.cu": line, "zoo.cuh": "", "zoo.txt": "", "zoom/in.h": ""})
    assert [item.name for item in complete_include(*project.at_cursor).items] == expected


SIGNATURES = {
    "function": ("void g(int a, float *b = 0); void f() { g(1, $ }", "void g(int a, float *b = 0)", 1),
    "nested": ("void g(int a, int b); int h(int c, int d); void f() { g(h(1, 2), ($ }", "void g(int a, int b)", 1),
    "template arguments": ("void g(int a, int b); void f() { g(h<1, 2>(3)$); }", "void g(int a, int b)", 0),
    "enough parameters": ("void g(int a); void g(int a, int b); void f() { g(1, $ }", "void g(int a, int b)", 1),
    "method": ("struct A { int m(int a) const; }; void f(A* p) { p->m($ }", "int m(int a) const", 0),
    "constructor": ("struct A { A(int a); }; void f() { A v($ }", "A(int a)", 0),
    "lambda": ("void f() { auto l = [](int a) {}; l($ }", "(int a) const", 0),
    "macro": ("#define MAX(a, b) a\nvoid f() { MAX(1, $); }", "MAX(a, b)", 1),
    "kernel": ("__global__ void k(int n); void f() { k<<<1, 2>>>($ }", "__global__ void k(int n)", 0),
    "launch": (
        "__global__ void k(); void f() { k<<<dim3(1, 2), 3, $ }",
        "<<<dim3 grid, dim3 block, size_t shared = 0, cudaStream_t stream = 0>>>",
        2,
    ),
}


@pytest.mark.parametrize(("source", "label", "argument"), SIGNATURES.values(), ids=SIGNATURES)
def test_signature_help(tmp_path, source, label, argument):
    found = signature_help(*Project(tmp_path, source).at_cursor)
    assert (found.prototypes[0].label, found.argument) == (label, argument)


def test_no_signature_after_the_call_has_ended(tmp_path):
    assert signature_help(*Project(tmp_path, "void g(int); void f() { g(1); $ }").at_cursor) is None


PROGRAM = """#include <vector>
#define TWICE(x) ((x) + (x))
namespace n { enum { one = 1 }; template <class T> struct Box { T item; T get() const { return item; } }; }
int host_only(int a) { return a; }
__global__ void k(n::Box<int>* boxes) {
  for (int i = threadIdx.x; i < 4; ++i) { boxes[i].item = TWICE(host_only(i)); }
}
void run(std::vector<int> v) { auto l = [&](int a) { return v.size() + a; }; k<<<l(1), n::one>>>(nullptr); }
"""


def test_queries_anywhere_in_half_typed_code_leave_the_findings_alone(tmp_path):
    chance = random.Random(7)
    asked, unasked = Project(tmp_path, PROGRAM), Project(tmp_path, PROGRAM)
    for _ in range(40):
        cut = chance.randrange(len(PROGRAM))
        text = PROGRAM[:cut] + PROGRAM[cut + chance.randrange(30) :]
        asked.edit(text)
        unasked.edit(text)
        asked.cursor = Position(text.count("\n", 0, cut), cut - text.rfind("\n", 0, cut) - 1)
        for query in (complete, signature_help, highlights):
            query(*asked.at_cursor)
        definitions(*asked.at_cursor, asked.index)
        occurrences.in_file(*asked.at_cursor[:2])
        asked.edit(text + "\n")
        unasked.edit(text + "\n")
        assert asked.unit.findings() == unasked.unit.findings()
