import pytest

from cuhip_analysis.options import Compiler, Language
from cuhip_analysis.source import Position, Side, Span
from frontend.units import MAIN, Unit, lex

EXPANSIONS = [
    ("#define A B + A\n#define B A", "A", "A + A"),
    ("#define f(a) a*g\n#define g(a) f(a)", "f(2)(9)", "2*9*g"),
    ("#define F(x) x\n#define G F", "G(1) + G", "1 + F"),
    ("#define F(x) x", "F(F)(1)", "F(1)"),
    ("#define F(a, b) b a", "F((1, 2), 3)", "3 (1, 2)"),
    ("#define F() 1", "F() + F", "1 + F"),
    ("#define F (x) x", "F", "(x) x"),
    ("#define S(x) #x", r"""S( a  +/**/b "q\n" '"' )""", r'''"a + b \"q\\n\" '\"'"'''),
    ("#define S(x) #x\n#define X(x) S(x)\n#define V 4", "S(V) X(V) X(-V) S()", '"V" "4" "-4" ""'),
    ("#define C(a, b, c) a ## b ## c", "C(1,2,3) + C(,4,5) + C(6,,7) + C(,,) C(<,<,=)", "123 + 45 + 67 + <<="),
    ("#define C(a, b) a ## b\n#define xy 1\n#define x 2", "C(x, y)", "1"),
    ("#define W(s) L ## s", 'W("a")', 'L"a"'),
    ("#define P(f, ...) p(f, ## __VA_ARGS__)", "P(1) + P(1, 2, 3)", "p(1) + p(1, 2, 3)"),
    ("#define P(rest...) p(rest)", "P(1, 2)", "p(1, 2)"),
    ("#define E\n#define P(...) p(0 __VA_OPT__(,) __VA_ARGS__)", "P() + P(E) + P(1)", "p(0) + p(0) + p(0, 1)"),
    ("#define P(a, ...) #__VA_OPT__(a a) a ## __VA_OPT__(z)", "P(x) P(x, 1)", '"" x "x x" xz'),
    ("#define U _Pragma(\"unroll\")", "U 1", "1"),
    ("#define LO\\\nNG 1 + \\\n 2", "LO\\\nNG", "1 + 2"),
    ("#define F(a, b) a + b", "F(1,\n#if 0\n2\n#else\n3\n#endif\n)", "1 + 3"),
    ("#define A 1 /* two\nlines */ + 2 // more \\\n + 3", "A", "1 + 2"),
    ("#define A 1", 'R"x(A )" /* \n#undef A\n)x" "// A" \'A\' A', 'R"x(A )" /* \n#undef A\n)x" "// A" \'A\' 1'),
    ("#define e 2", "1'000'000 + 0xF'F + 1e+e + e", "1'000'000 + 0xF'F + 1e+e + 2"),
    ('#define PRIx "x"', '"%"PRIx', '"%" "x"'),
    ("#define L __LINE__\n", "L, __FILE__, __COUNTER__, __COUNTER__", f'3, "{MAIN}", 0, 1'),
    ('#define A 1\n#pragma push_macro("A")\n#undef A\n#define A 2\n#pragma pop_macro("A")', "A", "1"),
    ('#define A 1\n_Pragma("push_macro(\\"A\\")")\n#undef A\n_Pragma("pop_macro(\\"A\\")")', "A", "1"),
]  # fmt: skip


@pytest.mark.parametrize(("definitions", "text", "expected"), EXPANSIONS)
def test_macros_expand_as_the_standard_says(definitions, text, expected):
    assert Unit(f"{definitions}\nvoid t() {{ {text}\n}}").tokens()[5:-1] == lex(expected)


def test_literals_and_launch_brackets_are_single_tokens():
    unit = Unit('void f() { k<<<1\'0, u8"a b">>>(R"(")", \'}\', x >> 1.5e-3f); }')
    expected = """{ k <<< 1'0 , u8"a_b" >>> ( R"(")" , '}' , x >> 1.5e-3f ) ; }"""
    assert list(unit.body("f").tokens) == [token.replace("_", " ") for token in expected.split()]


def test_a_body_sees_the_macros_of_its_own_place():
    unit = Unit("#define N 1\nint f() { return N; }\n#undef N\n#define N 2\nint g() { return N; }\n#undef N\n")
    assert [unit.body(name).tokens[2] for name in "gf"] == ["2", "1"]


def holds(condition, side=Side.HOST, **options):
    text = f"#define ONE 1\n#define HAS defined(ONE)\n#if {condition}\nint yes;\n#endif\n"
    return bool(Unit(text, {"there.h": ""}, **options).tokens(side))


@pytest.mark.parametrize(
    "condition",
    [
        "1 + 2 * 3 == 7 && (1 << 4 | 1) == 0x11 && 010 == 8 && 0b11 == 3 && 1'0 == 10L",
        "-1 < 0 && -1 > 0u && ~0u == 18446744073709551615",
        "-7 / 2 == -3 && -7 % 2 == -1",
        "1 || 1 / 0",
        "(0 ? 1 / 0 : 1 ? 2 : 3) == 2",
        "defined ONE && defined(ONE) && !defined(TWO) && TWO == 0 && HAS",
        "true and not false",
        r"'a' == 97 && '\n' == 10 && '\x41' == 'A'",
        '__has_include("there.h") && !__has_include(<gone/x.h>) && defined(__has_include)',
        "__has_builtin(__builtin_expect) && __has_cpp_attribute(nodiscard) >= 201603",
        "__has_feature(cxx_lambdas) && !__has_feature(address_sanitizer)",
    ],
)
def test_conditions(condition):
    assert holds(condition)
    assert not holds(f"!({condition})")


@pytest.mark.parametrize("condition", ["", "1 +", "(1", "1 / 0", "defined", "F(1)", "1.5", "09", '"a"'])
def test_a_malformed_condition_is_false(condition):
    assert not holds(condition)


@pytest.mark.parametrize(
    ("condition", "options", "sides"),
    [
        ("__CUDA_ARCH__ == 800", {}, ["device"]),
        ("__CUDA_ARCH_FEAT_SM90_ALL && __CUDA_ARCH__ == 900", {"architecture": "sm_90a"}, ["device"]),
        ("__CUDA__ && __clang__ && __CUDACC__ && !__NVCC__", {}, ["host", "device"]),
        ("__NVCC__ && __CUDACC__ && !__clang__", {"compiler": Compiler.NVCC}, ["host", "device"]),
        ("__CUDACC_EXTENDED_LAMBDA__", {"compiler": Compiler.NVCC}, []),
        ("__CUDACC_EXTENDED_LAMBDA__", {"compiler": Compiler.NVCC, "extended_lambda": True}, ["host", "device"]),
        ("__HIP_DEVICE_COMPILE__ && __gfx942__", {"language": Language.HIP, "architecture": "gfx942"}, ["device"]),
        ("__CUDA_ARCH__ || __CUDACC__", {"language": Language.HIP}, []),
        ("__cplusplus == 202002L && __cpp_concepts", {"standard": 20}, ["host", "device"]),
        ("F(2) == 3 && !G", {"macros": (("F(x)", "x+1"), ("G", "1"), ("G", None))}, ["host", "device"]),
    ],
)
def test_predefined_macros(condition, options, sides):
    assert [side for side in Side if holds(condition, side, **options)] == sides


def test_each_side_takes_its_own_branch():
    unit = Unit("#ifdef NO\nint a;\n#elifdef __CUDA_ARCH__\nint b;\n#elifndef NO\nint c;\n#else\nint d;\n#endif\n")
    assert [(*chunk.names, chunk.sides) for chunk in unit.chunks] == [("b", (Side.DEVICE,)), ("c", (Side.HOST,))]


def test_guarded_headers_are_read_once_and_others_each_time():
    headers = {"a.h": "#pragma once\nint a;", "b.h": "#ifndef B\n#define B\nint b;\n#endif", "c.h": "int c;"}
    unit = Unit('#include "a.h"\n#include "b.h"\n#define C "c.h"\n#include C\n' * 2, headers)
    assert unit.tokens() == lex("int a; int b; int c; int c;")
    assert unit.translation.inclusion("/p/b.h") == Span(MAIN, Position(1, 0), Position(1, 14))


def test_a_header_read_by_one_side_is_still_read_by_the_other():
    unit = Unit('#ifdef __CUDA_ARCH__\n#include "a.h"\n#endif\n#include "a.h"\n', {"a.h": "#pragma once\nint a;"})
    assert unit.tokens(Side.HOST) == unit.tokens(Side.DEVICE) == lex("int a;")


def test_include_next_and_forced_includes():
    headers = {"x/a.h": "int x;\n#include_next <a.h>", "y/a.h": "int y;", "first.h": "int first;"}
    unit = Unit("#include <a.h>\n", headers, include_directories=("/p/x", "/p/y"), forced_includes=("first.h",))
    assert unit.tokens() == lex("int first; int x; int y;")


def test_a_header_in_the_middle_of_a_declaration():
    unit = Unit('#define X(n) n,\nenum E {\n#include "list.def"\n};\n', {"list.def": "X(red)\nX(green)"})
    chunk = unit.chunk("green")
    assert list(chunk.head.tokens) == lex("enum E { red, green, };")
    assert chunk.head.locate(5, 5) == Span("/p/list.def", Position(1, 2), Position(1, 7))
    assert {found.token for found in unit.translation.tokens_at("/p/list.def", Position(1, 3))} == {5}


def test_headers_that_cannot_be_read_and_error_directives_are_information():
    unit = Unit('#include <gone.h>\n#include "bad.h"\n#error don\'t\n#if 0\n#error no\n#endif\n', {"bad.h": None})
    assert unit.findings == [
        ("missing-include", "INFO", 0),
        ("unreadable-file", "INFO", 1),
        ("error-directive", "INFO", 2),
    ]
    assert unit.translation.missing_includes == ["gone.h"]


def test_arguments_map_to_their_spelling_and_other_tokens_to_the_invocation():
    unit = Unit("#define TWICE(x) g(x, x)\nvoid f() {\n  /* é */ TWICE(value);\n}\n")
    body = unit.body("f")
    assert body.locate(1, 1) == Span(MAIN, Position(2, 10), Position(2, 22))
    assert body.locate(3, 3) == body.locate(5, 5) == Span(MAIN, Position(2, 16), Position(2, 21))
    found = unit.translation.tokens_at(MAIN, Position(2, 17))
    assert [(at.side, at.brace, at.token) for at in found] == [(side, 4, index) for side in Side for index in (3, 5)]


@pytest.mark.parametrize(
    "spelling", ["#pragma clang force_cuda_host_device {}", '_Pragma("clang force_cuda_host_device {}")', "FORCE({})"]
)
def test_forced_regions(spelling):
    begin, end = spelling.format("begin"), spelling.format("end")
    macros = "#define FORCE(edge) PRAGMA(clang force_cuda_host_device edge)\n#define PRAGMA(x) _Pragma(#x)"
    unit = Unit(f"{macros}\nint a;\n{begin}\n{begin}\n{end}\nint b;\n{end}\nint c;\n")
    assert [unit.chunk(name).head.is_forced(1) for name in "abc"] == [False, True, False]


def test_nvcc_pragmas():
    unit = Unit(
        "#pragma nv_diag_suppress 20011, 20014\n#pragma nv_exec_check_disable\nvoid f();\n"
        '#pragma nv_diag_default 20011\n_Pragma("hd_warning_disable") void g();\n'
    )
    heads = [unit.chunk(name).head for name in "fg"]
    assert [head.tokens[0] for head in heads] == ["__nv_exec_check_disable__"] * 2
    suppressed = [unit.translation.is_suppressed(n, head.locate(2, 2)) for head in heads for n in (20011, 20014)]
    assert suppressed == [True, True, False, True]


def test_a_macro_may_expand_to_a_pragma_for_nvcc():
    unit = Unit(
        "#define UNCHECKED \\\n#pragma hd_warning_disable\n#define QUIET #pragma nv_diag_suppress 20011\n"
        "#define UNROLL #pragma unroll\nUNCHECKED void f();\nQUIET\nUNROLL void g();\n"
    )
    heads = [unit.chunk(name).head for name in "fg"]
    assert [head.tokens[0] for head in heads] == ["__nv_exec_check_disable__", "void"]
    assert [unit.translation.is_suppressed(20011, head.locate(2, 2)) for head in heads] == [False, True]


@pytest.mark.parametrize(
    ("text", "in_head", "in_body"),
    [
        ("#ifdef OPTION\n#else\nvoid f() {}\n#endif", True, True),
        ("void f() {\n#if OPTION > 1\ng();\n#endif\n}", False, True),
        ("#ifdef OPTION\n__device__\n#endif\nvoid f() {\n}", True, None),
        ("#ifdef OPTION\n#define HD __device__\n#else\n#define HD\n#endif\nHD void f() {}", True, False),
        ("#ifdef OPTION\nint other;\n#endif\nvoid f() {}", False, False),
        ("#ifndef SIZE\n#define SIZE 1\n#endif\nvoid f() { SIZE; }", False, False),
        ("#if !defined(_WIN32) && !defined(NDEBUG) && (1 || OPTION)\nvoid f() {}\n#endif", False, False),
    ],
)
def test_doubt_after_a_missing_header(text, in_head, in_body):
    unit = Unit(f'#include "gone.h"\n{text}\n')
    assert unit.chunk("f").head.doubtful == in_head
    assert in_body in (None, unit.body("f").doubtful)
    complete = Unit(f"{text}\n")
    assert not complete.chunk("f").head.doubtful
    assert not complete.body("f").doubtful


@pytest.mark.parametrize(("macro", "is_doubtful"), [("GL_VERSION_4", True), ("USE_FAST_PATH", False)])
def test_a_missing_library_casts_doubt_only_on_its_own_macros(macro, is_doubtful):
    unit = Unit(f"#include <GL/gl.h>\n#ifndef {macro}\nvoid f() {{}}\n#endif\n")
    assert unit.chunk("f").head.doubtful == is_doubtful


@pytest.mark.parametrize(("switch", "is_doubtful"), [("ACCELERATED", True), ("__CUDACC__", False)])
def test_attributes_behind_an_unknown_switch_are_doubtful_without_build_information(switch, is_doubtful):
    text = f"#ifdef {switch}\n#define HD __host__ __device__\n#else\n#define HD\n#endif\nHD void f() {{}}\n"
    assert Unit(text, search_workspace=True).chunk("f").head.doubtful == is_doubtful
    assert not Unit(text).chunk("f").head.doubtful


def test_attributes_behind_an_unknown_switch_are_doubtful_in_a_header_that_each_side_reads_elsewhere():
    header = "#pragma once\n#ifdef ACCELERATED\n#define HD __host__ __device__\n#else\n#define HD\n#endif\n"
    text = '#ifdef __CUDA_ARCH__\n#include "hd.h"\n#endif\n#include "hd.h"\nHD void f() {}\n'
    assert Unit(text, {"hd.h": header}, search_workspace=True).chunk("f").head.doubtful


def test_an_erased_attribute_is_doubtful_without_build_information():
    text = "#ifndef ACCELERATED\n#define __global__\n#endif\n__global__ void f() {}\n"
    assert Unit(text, search_workspace=True).chunk("f").head.doubtful
    assert not Unit(text).chunk("f").head.doubtful


@pytest.mark.parametrize(
    ("condition", "language", "assumed"),
    [
        ("#ifdef USE_CUDA", Language.CUDA, ["USE_CUDA"]),
        ("#ifdef BUILD_CUDA_MODULE", Language.CUDA, ["BUILD_CUDA_MODULE"]),
        ("#ifdef GPU", Language.CUDA, ["GPU"]),
        ("#if defined(K2_WITH_CUDA) && CUDA_FOUND", Language.CUDA, ["K2_WITH_CUDA", "CUDA_FOUND"]),
        ("#if GOOGLE_CUDA || TENSORFLOW_USE_ROCM", Language.CUDA, ["GOOGLE_CUDA"]),
        ("#if GOOGLE_CUDA || TENSORFLOW_USE_ROCM", Language.HIP, ["TENSORFLOW_USE_ROCM"]),
        ("#if DEBUG_CUDA || USE_CUDA_GRAPHS || DO_NOT_USE_CUDA || USE_HIP", Language.CUDA, []),
        ("#undef USE_CUDA\n#ifdef USE_CUDA", Language.CUDA, []),
        ("#ifndef USE_GPU\n#define USE_GPU 0\n#endif\n#if USE_GPU", Language.CUDA, []),
    ],
)
def test_a_projects_gpu_switch_is_on_without_build_information(condition, language, assumed):
    text = f"{condition}\nvoid f() {{}}\n#endif\n"
    translation = Unit(text, search_workspace=True, language=language).translation
    assert (translation.assumed_switches, bool(translation.declaring("f"))) == (assumed, bool(assumed))
    assert not Unit(text, language=language).translation.declaring("f")


def test_flags_outrank_an_assumed_switch():
    unit = Unit("#ifdef USE_CUDA\nvoid f() {}\n#endif\n", search_workspace=True, macros=(("USE_CUDA", None),))
    assert not unit.translation.declaring("f")
