import pytest

from cuhip_analysis.ide.folding import folds
from cuhip_analysis.ide.outline import branches, outline
from cuhip_analysis.preprocess.source_file import SourceFile
from marked import Project

OUTLINES = {
    "template <class T, int N = (1 > 2)> __global__ void __launch_bounds__(256) k(T* p) { int x; }": "function k",
    "namespace a::b { int x = f(1), y[2] = {1, 2}; }": "namespace a::b, variable a::b::x, variable a::b::y",
    'extern "C" { void f(int); }': "function f",
    "class __align__(8) A final : B<int> { public: A() : x{1}, y(2) {} ~A(); int x : 3; };": (
        "class A, constructor A::A, constructor A::~A, field A::x"
    ),
    "bool A<T>::operator<(A b) const { return 1; } int operator()(int);": "method A::operator<, function operator()",
    "typedef struct { int x; } P;": "struct P, field P::x",
    "struct A { } a;": "struct A, variable a",
    "enum class E : int { a = f(1, 2), b };": "enum E, enumerator E::a, enumerator E::b",
    "typedef void (*callback)(int); using real = float; using namespace std;": "alias callback, alias real",
    "#ifndef G\n#define G\n#define N(x) {\n#endif\n": "macro N",
    "#if A\nvoid f(int) {\n#else\nvoid f() {\n#endif\n}\nvoid g() {}": "function f, function g",
    "void f() {\n  if (x) {\n}\nvoid g() {\n}\n": "function f, function g",
    "REGISTER(a);\nDECLARE(b)\nvoid f();\nstruct A;\nstatic_assert(1);\ntemplate void g<int>();": "function f",
    'const char* s = "void f() {"; // int x;': "variable s",
}


@pytest.mark.parametrize(("text", "expected"), OUTLINES.items())
def test_outline(text, expected):
    entries = outline(SourceFile("a.cu", text))
    assert ", ".join(f"{each.kind} {'::'.join((*each.container, each.name))}" for each in entries) == expected
    assert all(text.startswith(each.name, each.at) and each.start <= each.at < each.end for each in entries)


def test_members_defined_outside_their_class_keep_its_name():
    [namespace] = branches(SourceFile("a.cu", "namespace n { struct A { void m(); }; void A::m() {} }"))
    assert [each.label for each in namespace.children] == ["A", "A::m"]


def test_folding():
    text = '#include <a>\n#include <b>\n/* one\n two */\nvoid f() {\n#if A\n  g("{");\n#else\n  h();\n#endif\n}\n'
    expected = [(0, 1, "imports"), (2, 3, "comment"), (4, 9, None), (5, 6, "region"), (7, 8, "region")]
    assert folds(SourceFile("a.cu", text)) == expected


def test_search_ranks_prefixes_first_and_follows_edits(tmp_path):
    files = {"main.cu": "void soft_max();", "b/c.h": "namespace n { void softmax_rows(); } void log_softmax();"}
    project = Project(tmp_path, files)

    def search(query):
        return [each.name for each in project.index.search(query)]

    assert search("SoftMax") == ["softmax_rows", "log_softmax", "soft_max"]
    assert search("n::soft") == ["softmax_rows"]
    assert search("[^\\") == []
    project.edit("void hard_max();")
    assert search("_max") == ["hard_max", "log_softmax"]
