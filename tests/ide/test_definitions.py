import pytest

from cuhip_analysis import stubs
from cuhip_analysis.ide.definitions import declarations, definitions
from marked import Project

CASES = {
    "local": "void f() { int x; { int «x = 1; $x++; } }",
    "parameter": "int n; __global__ void k(int «n) { int m = n$; }",
    "overload": "void g(int); void «g(float) {} void f() { $g(1.f); }",
    "definition over declaration": "void g(); void f() { $g(); } void «g() {}",
    "declaration from definition": "void «g(); void $g() {}",
    "field": "struct A { int x; }; struct B { int «x; }; int f(B* b) { return b[0].$x; }",
    "inherited method": "struct A { void «m() {} }; struct B : A {}; void f(B b) { b.$m(); }",
    "member out of line": "struct A { int m(); }; int A::«m() { return 1; } int f(A a) { return a.$m(); }",
    "type in a head": "struct «A {}; void f(const $A& a);",
    "base": "struct «A {}; struct B : $A {};",
    "forward declaration": "struct A; $A* p; struct «A {};",
    "alias": "typedef float «real; struct A { $real r; };",
    "enumerator": "enum class E { a, «b }; int f(E e) { switch (e) { case E::$b: return 1; } return 0; }",
    "namespace": "namespace «n { int x; } int y = $n::x;",
    "nested namespace": "namespace a::«b { int x; } int y = a::$b::x;",
    "template parameter": "template <int «N> int f() { return $N; }",
    "class template parameter": "template <class «T> struct A { void m() { $T t; } };",
    "class template": "template <class T> struct «A {}; $A<int> a;",
    "constructor": "struct A { A(); «A(int); }; void f() { auto a = $A(1); }",
    "member initialiser": "struct A { int «x; A(int x) : $x(x) {} };",
    "designator": "struct A { int x, «y; }; A a = {.x = 1, .$y = 2};",
    "lambda": "void f() { int «x; auto l = [&](int y) { return $x + y; }; }",
    "capture": "void f() { int «x; auto l = [$x] { return 1; }; }",
    "argument-dependent": "namespace n { struct A {}; void «g(A); } void f(n::A a) { $g(a); }",
    "through an instantiation": "struct A { int «x; }; template <class T> int f(T t) { return t.$x; } int y = f(A{});",
    "field of a field in a template": (
        "struct P { int «x; }; template <class T> struct A { P p; int m() { return p.$x; } };"
    ),
    "launch": "__global__ void «k() {} void f() { $k<<<1, 1>>>(); }",
    "macro": "#define «N 4\nint a[$N];",
    "redefined macro": "#define N 1\n#undef N\n#define «N 2\nint a = $N;\n#undef N\n#define N 3\n",
    "macro in a condition": "#define «N 1\n#if $N\n#endif\n",
    "macro for each side": "#ifdef __CUDA_ARCH__\n#define «N 1\n#else\n#define «N 2\n#endif\nint a = $N;",
    "macro argument": "#define TWICE(e) ((e) + (e))\nint f(int «x) { return TWICE($x); }",
    "macro replacement": "#define CHECK(e) $check(e)\nvoid «check(int) {}",
    "macro parameter": "void e(); \n#define CALL(e) $e()\n",
    "host branch": "int «h(); __host__ __device__ int f() {\n#ifndef __CUDA_ARCH__\nreturn $h();\n#endif\n}",
    "device branch": (
        "__device__ int «d(); __host__ __device__ int f() {\n#ifdef __CUDA_ARCH__\nreturn $d();\n#endif\n}"
    ),
    "skipped branch": "int «h(); int f() {\n#if 0\nreturn $h();\n#endif\n}",
    "local in a skipped branch": "void x(); void f() {\nif (1) { int a; }\nint «x;\n#if 0\ng($x);\n#endif\n}",
    "local of a skipped branch": "void f(int x) {\n#if 0\n{ float* «x = 0;\ng($x); }\n#endif\n}",
    "namespace alias": "namespace n { int x; } namespace «m = n; int y = $m::x;",
    "local namespace alias": "namespace n { int x; } int f() { namespace «m = n; return $m::x; }",
    "half-typed statement": "struct A { int «x; };\nvoid f(A a) {\n  int y = (a.$x + ;\n}\n",
    "unclosed body": "int «g();\nvoid f() {\n  if (1) {\n    $g();\n}\nvoid h() {}\n",
    "unknown object": "int x; void f(Missing m) { m.$x = 1; }",
    "label": "int done; void f() { goto $done; done: ; }",
    "comment": "int x; // $x\n",
    "include": {"main.cu": '#include "a/$b.h"\n', "a/b.h": "«int x;"},
    "header": {"main.cu": '#include "a.h"\nint y = $x;', "a.h": "int «x;"},
    "other unit": {
        "main.cu": '#include "a.h"\nvoid f() { $g(1); }',
        "a.h": "void g(int); void g(float);",
        "a.cu": '#include "a.h"\nvoid g(float x) {}\nvoid «g(int x) {}',
        "other/b.cu": "void g(int x) {}",
        "c.cu": "static void g(int x) {}",
    },
}


@pytest.mark.parametrize("files", CASES.values(), ids=CASES)
def test_definition(tmp_path, files):
    project = Project(tmp_path, files)
    assert project.places(definitions(*project.at_cursor, project.index)) == project.expected


def test_declaration_is_the_first(tmp_path):
    project = Project(tmp_path, "void «g(); void g() {} void f() { $g(); }")
    assert project.places(declarations(*project.at_cursor, project.index)) == project.expected


def test_a_call_leads_to_the_overload_of_each_side(tmp_path):
    source = "int «g() { return 0; } __device__ int «g() { return 1; } __host__ __device__ int f() { return $g(); }"
    project = Project(tmp_path, {"main.hip": source})
    assert project.places(definitions(*project.at_cursor, project.index)) == project.expected


def test_built_ins_lead_into_the_stubs(tmp_path):
    project = Project(tmp_path, "__global__ void k() { $__syncthreads(); }")
    [span] = definitions(*project.at_cursor, project.index)
    line = project.workspace.files.read(span.path).split("\n")[span.start.line]
    assert stubs.is_stub(span.path)
    assert line[span.start.column : span.end.column] == "__syncthreads"


def test_answers_follow_edits_elsewhere(tmp_path):
    project = Project(tmp_path, "void «g(double);\nvoid f() { $g(1); }")
    for text in ("\n\nvoid «g(double);\nvoid f() { $g(1); }", "void g(double);\nvoid «g(int);\nvoid f() { $g(1); }"):
        assert project.places(definitions(*project.at_cursor, project.index)) == project.expected
        project.edit(text)
    assert project.places(definitions(*project.at_cursor, project.index)) == project.expected
