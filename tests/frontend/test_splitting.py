import re

import pytest

from cuhip_analysis.source import Side
from frontend.units import Unit, bodies, lex, spelled

NAMES = {
    "int a, *b = f(1, 2), c[3], (*d)(int), e{1};": "a b c d e",
    "T a = X<1, 2>::v, b = x < y, c = z > w;": "a b c",
    "static const ns::T<int> &f(U u = {}) noexcept(true);": "f",
    "auto f(int x) -> std::pair<A, B> { return {}; }": "f",
    "void (*signal(int, void (*)(int)))(int) {}": "signal",
    "T (min)(T a, T b) { return a; }": "T min",
    "int (C::*member)(int);": "member",
    "typedef struct tag { int x; } name, *pointer;": "tag name pointer",
    "typedef struct opaque *handle;": "opaque handle",
    "typedef Result (*callback)(Argument);": "callback",
    "struct node *next(struct node *n);": "next",
    "struct __attribute__((aligned(8))) alignas(8) [[nodiscard]] S final : B<1>, C { void m(); } s;": "S s",
    "struct UNKNOWN(8) S {\n}\nconst s;": "S s",
    "struct A::B { };": "B",
    "class C;": "C",
    "enum E : int { a, b = X::y, c };": "E a b c",
    "enum class E { a };": "E",
    "static union { int a; float b; };": "a b",
    "using a::x, b::y;": "x y",
    "template <class T> using V = std::vector<T>;": "V",
    "namespace n = a::b;": "n",
    "A::A(int x) : a(x), b{x} {}": "A",
    "A::~A() {}": "~A",
    "template <class T> int A<T>::operator()(int) const {}": "operator()",
    "A::operator const B<int> *() const {}": "operator",
    "void *operator new[](size_t);": "operator new[]",
    'int operator""_k(unsigned long long);': 'operator""_k',
    "bool operator<(A, A);": "operator<",
    "template <> S &operator<<<int>(S &, int);": "operator<<",
    "template <class T> const int A<T>::count = 1;": "count",
    "template <class T, int N = (1 > 2), class U = V<W<T>>> struct S<T, N, U *> {};": "S",
    "template <int N, bool B = N < 3> struct S {};": "S",
    "template <int N> enable_if_t<N < 3, int> f() {}": "f",
    "template <> __global__ void __launch_bounds__(1) k<int>(int *) {}": "k",
    "extern template class S<int>;": "S",
    "template void f<int>(int);": "f",
    "template <class T> S(T) -> S<T>;": "S",
    "template <class T> concept C = requires(T t) { t + 1; };": "C",
    "template <class T> requires C<T> && requires(T t) { t; } void f(T) requires(D<T>) {}": "f",
    "auto [a, b] = pair;": "a b",
    "auto l = [] __device__ (int a, int b) { return a; };": "l",
    'extern "C" decltype(x) y;': "y",
    "unsigned\nlong\nf();": "f",
    "template <class T>\nstatic inline\ntypename T::type\nconst *\nf();": "f",
    "float4\n__device__\nf(int);": "f",
    "static_assert(sizeof(T) == 1);": "",
}


@pytest.mark.parametrize("text", NAMES)
def test_a_declaration_is_one_chunk_with_its_names(text):
    unit = Unit(f"int before;\n{text}\nint after;")
    _, chunk, _ = unit.chunks
    assert chunk.names == set(re.findall(r"operator new\S*|\S+", NAMES[text]))
    assert all(chunk in unit.translation.declaring(name) for name in chunk.names)


def test_names_that_macros_make_are_found():
    unit = Unit(
        "#define MAKE(n) int get_##n() { return 1; } int n;\n#define NAME real\n#define FLAGS enum\n"
        "MAKE(x)\nvoid NAME();\nFLAGS { on };\n"
    )
    assert [spelled(unit.chunk(name).head) for name in ("get_x", "x", "real", "on")] == [
        "int get_x ( ) { }",
        "int x ;",
        "void real ( ) ;",
        "enum { on } ;",
    ]
    assert "get_x" in dict(unit.translation.browse("get", [()]))


def test_bodies_are_cut_from_the_head():
    unit = Unit(
        """struct S {
        public:
            S() try : a{1}, B<int>(2) { x; } catch (...) { y; }
            struct In { int m() const { return 1; } };
            friend void g(S) { z; }
            int bits : 2, v{3};
            F l = [] { w; };
            operator int() && = delete;
        };"""
    )
    chunk = unit.chunk("S")
    assert list(chunk.head.tokens) == lex(
        """struct S { public: S() { } struct In { int m() const { } }; friend void g(S) { }
        int bits : 2, v{3}; F l = [] { w; }; operator int() && = delete; };"""
    )
    assert [list(body.tokens) for body in bodies(chunk, Side.HOST).values()] == [
        lex("try : a{1}, B<int>(2) { x; } catch (...) { y; }"),
        lex("{ return 1; }"),
        lex("{ z; }"),
    ]


def test_namespaces_and_linkage_blocks():
    unit = Unit(
        """#define NS renamed
        namespace a::inline b { namespace { int x; } }
        inline namespace [[deprecated]] NS __attribute__((visibility("default"))) { using namespace a; int y; }
        extern "C" { int z; extern "C++" { int w; } }"""
    )
    assert [unit.chunk(name).namespace for name in "xyzw"] == [("a", "b", ""), ("renamed",), (), ()]
    assert unit.translation.namespaces == {("a",): False, ("a", "b"): True, ("a", "b", ""): False, ("renamed",): True}
    assert [spelled(chunk.head) for chunk in unit.translation.using_directives] == ["using namespace a ;"]


def test_macros_and_headers_that_open_scopes():
    unit = Unit(
        """#define BEGIN namespace lib { inline namespace v1 {
        #define END } }
        #define WHOLE(n) namespace n { int inside; }
        #define LOOP for (;;) {
        #define OPEN(n) struct n {
        #define CLOSE };
        BEGIN
        void f() { LOOP } }
        OPEN(S) void m() {} CLOSE
        END
        WHOLE(w)
        OPEN(P) int member; CLOSE
        #include "open.h"
        int g;
        #include "close.h"
        int h;""",
        {"open.h": "namespace o {", "close.h": "}"},
    )
    namespaces = [unit.chunk(name).namespace for name in ("f", "S", "inside", "g", "h")]
    assert namespaces == [("lib", "v1"), ("lib", "v1"), ("w",), ("o",), ()]
    assert list(unit.body("f").tokens) == lex("{ for (;;) { } }")
    assert spelled(unit.chunk("P").head) == "struct P { int member ; } ;"
    assert ("w",) in unit.translation.namespaces
    assert unit.findings == []


def test_sides_share_what_they_agree_on():
    unit = Unit(
        """#ifdef __CUDA_ARCH__
        #define N 1
        #else
        #define N 2
        #endif
        struct S { int same() { return 0; } int differs() { return N; } };
        int table[N];"""
    )
    host, device = (list(bodies(unit.chunk("S"), side).values()) for side in Side)
    assert host[0] is device[0]
    assert (host[1].tokens[2], device[1].tokens[2]) == ("2", "1")
    assert sorted(chunk.sides for chunk in unit.translation.declaring("table")) == [(Side.DEVICE,), (Side.HOST,)]


HALF_TYPED = [
    ("void broken() {\n  if (x) {\n  g();\n}", "`{` is never closed"),
    ("void broken() {\n  g();", "`{` is never closed"),
    ("void broken() {", "`{` is never closed"),
    ("void broken() {\n  if (x)\n    g();\n  }\n  float y = h();\n}", "`}` closes nothing"),
    ("void broken()\n  float y = h();\n  g();\n}", "`}` closes nothing"),
    ("struct broken {\n  void m() {\n};", "`{` is never closed"),
    ("void broken(int a,", "`(` is never closed"),
    ("void broken(int a {\n  g();\n}", "`(` is never closed"),
    ("void broken() {\n  g(h(1);\n}", "`(` is never closed"),
    ('void broken() { puts("oops); }', "quote is never closed"),
    ('const char *broken = "oops;', "quote is never closed"),
    ("void broken() {\n  /* oops\n}", "comment is never closed"),
    ("#if 0\nint broken;\n", "`#if` has no `#endif`"),
    ("__global__ void broken", None),
    ("void broken()", None),
    ("int broken =", None),
    ("struct broken {}", None),
    ("UNKNOWN(broken)", None),
]


@pytest.mark.parametrize(("text", "message"), HALF_TYPED)
@pytest.mark.parametrize("frame", ["{}", "namespace n {{\n{}}}\n", "#ifndef G\n#define G\n{}#endif\n"])
def test_half_typed_code_costs_only_its_declaration(text, message, frame):
    unit = Unit(frame.format(f"void before() {{\n  a();\n}}\n\n{text}\n__device__ int after() {{\n  return 1;\n}}\n"))
    for name, head in (("before", "void before ( ) { }"), ("after", "__device__ int after ( ) { }")):
        chunk = unit.chunk(name)
        assert spelled(chunk.head) == head
        assert chunk.namespace == (("n",) if "namespace" in frame else ())
        assert not chunk.head.doubtful
        assert not unit.body(name).doubtful
    assert unit.translation.declaring("broken")
    assert all(chunk.head.doubtful for chunk in unit.translation.declaring("y"))
    found = [(finding.severity.name, message in finding.message) for finding in unit.translation.findings]
    assert found == ([("ERROR", True)] if message else [])


@pytest.mark.parametrize(
    "head", ["API\nvoid f", "__device__ API INLINE\nvoid f", "__global__ BOUNDS(1)\nvoid f", "void BOUNDS(1)\nf"]
)
def test_an_unknown_macro_that_may_be_an_attribute_stays_with_its_function(head):
    assert list(Unit(head + "() {}").chunk("f").head.tokens) == lex(head + "() {}")


def test_a_function_with_an_unclosed_body_keeps_a_sure_head():
    unit = Unit("void f() {\n  if (x) {\n}\nvoid g();\n")
    assert not unit.chunk("f").head.doubtful
    assert unit.body("f").doubtful
    assert list(unit.body("f").tokens) == lex("{ if (x) { } }")


def test_a_namespace_left_open_ends_with_its_header():
    unit = Unit('#include "a.h"\nint mine;\n', {"a.h": "namespace a {\nint x;\n"})
    assert unit.chunk("mine").namespace == ()
    assert unit.findings == [("unclosed-construct", "ERROR", 0)]


@pytest.mark.parametrize(
    ("text", "headers"),
    [("#include <gone.h>\nBEGIN_NAMESPACE\nint a;\n}\n", {}), ('#include "system/a.h"\n', {"system/a.h": "int f() {"})],
)
def test_an_unmatched_brace_is_no_error_when_it_may_not_be_the_users(text, headers):
    assert [level for rule, level, _ in Unit(text, headers).findings if rule == "unclosed-construct"] == ["INFO"]


DOUBLING = "#define M0 x\n" + "".join(f"#define M{n + 1} M{n} M{n}\n" for n in range(40))
PAST_A_LIMIT = {
    "include cycle": '#include "loop.h"',
    "exponential macro": DOUBLING + "int big = M40;",
    "nested calls": "#define F(x) x\nint big = " + "F(" * 500 + "1" + ")" * 500 + ";",
    "nested condition": "#if " + "(" * 10_000 + "1" + ")" * 10_000 + "\n#endif",
    "huge table": "int big[] = {" + "1," * 1_000_000 + "};",
}


@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_input_past_a_limit_is_reported_and_skipped(case):
    unit = Unit(PAST_A_LIMIT[case] + "\nint after;\n", {"loop.h": '#include "loop.h"\n#include "loop.h"\n'})
    assert all(chunk.head.doubtful for chunk in unit.translation.declaring("big"))
    assert not unit.chunk("after").head.doubtful
    assert {rule for rule, _, _ in unit.findings} == {"limit-exceeded"}


def test_namespaces_nested_too_deeply_are_refused():
    assert Unit("namespace a {" * 10_000 + "}" * 10_000).findings == [("limit-exceeded", "INFO", 0)]


@pytest.mark.parametrize(("opening", "closing"), [("(", ")"), ("{", "}"), ("struct s {", "};"), ("a<", ">")])
def test_deep_nesting(opening, closing):
    unit = Unit(f"struct deep {{ {opening * 10_000} {closing * 10_000} }};\nint after;\n")
    assert len(unit.chunk("deep").head.tokens) > 20_000
    assert spelled(unit.chunk("after").head) == "int after ;"
