import pytest

from cuhip_analysis.ide.references import highlights, references
from cuhip_analysis.ide.rename import RefusedError, rename
from marked import Project

CASES = {
    "local": "int x; void f(int «x) { $«x++; { int x; x++; } /* x */ «x--; } void g() { x++; }",
    "local in a lambda": "void f() { int «$x; auto l = [«x] { return «x; }; }",
    "local in both branches": (
        "__host__ __device__ int f(int «$x) {\n#ifdef __CUDA_ARCH__\nreturn «x;\n#else\nreturn -«x;\n#endif\n}"
    ),
    "macro argument": "#define TWICE(x) ((x) + (x))\nint f(int «$x) { return TWICE(«x); }",
    "overload": "void «g(int); void g(float); void «g(int) {} void f() { «$g(1); g(1.f); }",
    "field": "struct A { int «x; }; struct B { int x; }; int f(A a, B b) { return a.«$x + b.x; }",
    "class": "struct «$A { «A(); ~«A(); }; «A::«A() {} «A::~«A() {} «A make() { return «A(); }",
    "class template": "template <class T> struct «A {}; template <> struct «A<int> {}; «$A<float> a;",
    "function template": "template <class T> void «g(T) {} template <> void «g(int) {} void f() { «$g(1.f); «g(1); }",
    "template parameter": "template <class «$T> «T f(«T t) { return «T(t); } template <class T> void g(T);",
    "overriders": (
        "struct A { virtual void «m(); }; struct B : A { void «$m(); "
        "}; struct C { void m(); }; void f(A& a) { a.«m(); }"
    ),
    "enumerator": "enum E { «$one, two = «one + 1 }; int a[«one];",
    "dependent member": "struct A { int «$x; }; template <class T> int f(T t) { return t.«x; } int y = f(A{});",
    "macro": "#ifndef «N\n#define «N 1\n#endif\n#define M «N\n#define P(N) N\nint a[«$N];",
    "other units": {
        "main.cu": '#include "a.h"\nvoid f() { «$g(); }',
        "a.h": "void «g();",
        "a.cu": '#include "a.h"\nvoid «g() {}\nstruct S { void g(); void h() { g(); } };',
        "plain.cpp": '#include "a.h"\nvoid p() { «g(); }',
        "own_prototype.cu": "void «g();\nvoid q() { «g(); }",
        "other/program.cu": "void g() {}\nint main() { g(); }",
    },
    "macro in another program": {
        "one/main.cu": '#include "common.h"\nint a = «$N;',
        "one/common.h": "#define «N 1",
        "two/main.cu": '#include "common.h"\nint a = N;',
        "two/common.h": "#define N 2",
    },
    "field in other units": {
        "main.cu": '#include "a.h"\nint f(A a) { return a.«$x; }',
        "a.h": "struct A { int «x; };",
        "b.cu": '#include "a.h"\ntemplate <class T> int g(T t, A a) { return a.«x; }\nint h(float2 p) { return p.x; }',
    },
}


@pytest.mark.parametrize("files", CASES.values(), ids=CASES)
def test_references_and_rename_find_the_same_names(tmp_path, files):
    project = Project(tmp_path, files)
    found = references(*project.at_cursor, project.index, with_declarations=True)
    assert project.places(found.spans) == project.expected
    assert project.places(rename(*project.at_cursor, "fresh", project.index)) == project.expected


def test_references_without_declarations_include_uses_by_macros(tmp_path):
    project = Project(tmp_path, "int x;\n#define BUMP x++\nvoid f() { «BUMP; «$x--; }")
    found = references(*project.at_cursor, project.index, with_declarations=False)
    assert project.places(found.spans) == project.expected


def test_highlights_tell_writes_from_reads(tmp_path):
    project = Project(tmp_path, "int f(int* p) { int $x = 0; x += 1; p[x] = 2; return x; }")
    found = sorted(highlights(*project.at_cursor))
    assert [each.is_write for each in found] == [True, True, False, False]


REFUSALS = {
    "a library declares it": "void f() { $cudaDeviceSynchronize(); }",
    "command line defines it": "int a = $__CUDACC__;",
    "neither side compiles": "void $g();\n#if 0\nvoid f() { g(); }\n#endif\n",
    "definition of a macro": "void $g();\n#define CALL g()\n",
    "comes from a macro": "void $g1();\n#define CALL(n) g##n()\nvoid f() { CALL(1); }",
    "could not be resolved": "struct A { int $x; }; template <class T> int f(T t) { return t.x; }",
    "also mean something else": "struct A { int $x; }; struct B { int x; };\n"
    "template <class T> int f(T t) { return t.x; } int y = f(A{}) + f(B{});",
    "already declared": "int fresh; int $x;",
    "hide the other": "int $x; int f(int fresh) { return x; }",
    "is a macro": "#define fresh 1\nvoid f(int $x) {}",
    "no name here": "$void f();",
    "calls it by that name": "int $main() {}",
}


@pytest.mark.parametrize(("reason", "files"), REFUSALS.items(), ids=REFUSALS)
def test_rename_refuses_with_a_reason(tmp_path, reason, files):
    project = Project(tmp_path, files)
    with pytest.raises(RefusedError, match=reason):
        rename(*project.at_cursor, "fresh", project.index)


@pytest.mark.parametrize("name", ["", "two words", "1st", "while"])
def test_the_new_name_must_be_an_identifier(tmp_path, name):
    project = Project(tmp_path, "int $x;")
    with pytest.raises(RefusedError, match="not an identifier"):
        rename(*project.at_cursor, name, project.index)


def test_rename_sees_a_file_that_has_just_appeared(tmp_path):
    project = Project(tmp_path, {"main.cu": '#include "a.h"\nint y = $x;', "a.h": "const int x = 1;"})
    assert len(rename(*project.at_cursor, "fresh", project.index)) == 2
    (tmp_path / "new.cu").write_text('#include "a.h"\nint z = x;')
    assert len(rename(*project.at_cursor, "fresh", project.index)) == 3


def test_rename_notices_an_instantiation_that_an_edit_adds(tmp_path):
    source = "struct A { int $x; }; struct B { int x; }; template <class T> int f(T t) { return t.x; }\n"
    project = Project(tmp_path, source + "void g() { f(A{}); }")
    assert len(rename(*project.at_cursor, "fresh", project.index)) == 2
    project.edit(source + "void g() { f(A{}); f(B{}); }")
    with pytest.raises(RefusedError, match="also mean something else"):
        rename(*project.at_cursor, "fresh", project.index)
