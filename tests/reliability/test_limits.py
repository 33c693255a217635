"""Runaway input ends with a right answer or a note, and the rest of the file is still checked."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from cuhip_analysis.findings import Severity
from cuhip_server.runtime import run_deep
from programs import findings

FAULT = "void host();\n__global__ void kernel() { host(); }\n"
RUNAWAY = {
    "macro": "#define M0 x x\n" + "".join(f"#define M{n + 1} M{n} M{n}\n" for n in range(40)) + "void f() { M40; }",
    "include cycle": '#include "main.cu"',
    "brackets": "int f() { return " + "(" * 10_000 + "1" + ")" * 10_000 + "; }",
    "braces": "void f() " + "{" * 10_000 + "}" * 10_000,
    "open braces": "void f() {\n" * 10_000,
    "open comments": "/*\n" * 30_000,
    "open raw strings": 'R"(\n' * 30_000,
    "namespaces": "namespace a {" * 1000 + "}" * 1000,
    "conditionals": "#if 1\n" * 10_000 + "#endif\n" * 10_000,
    "table": "int table[] = {" + "1234," * 2_000_000 + "};",
    "function template": "template <int N> __device__ void f() { f<N + 1>(); }\n__global__ void g() { f<0>(); }",
    "constant": "constexpr int f() { while (true) {} return 1; }\nint table[f()];",
}
WORDS = r"""
    A B x ## # __VA_OPT__ __VA_ARGS__ defined _Pragma ( ) { } [ ] < > <<< >>> , ; : :: = 1 / 0 " ' /* */ \
    namespace template struct operator extern using typedef enum auto void __global__ __device__
"""
PIECES = [
    *("\n#define A", "\n#define B(x, ...)", "\n#if", "\n#elif", "\n#else", "\n#endif", "\n#include", "\n#pragma"),
    *WORDS.split(),
    "\n",
]


@pytest.mark.parametrize("kind", RUNAWAY)
def test_runaway_input(kind):
    found = run_deep(lambda: findings(FAULT + RUNAWAY[kind]))
    rules = {each.rule for each in found}
    assert "wrong-side-call" in rules
    assert rules <= {"wrong-side-call", "limit-exceeded", "unclosed-construct"}


@settings(max_examples=80, derandomize=True, database=None, deadline=None)
@given(st.lists(st.sampled_from(PIECES), min_size=3, max_size=30))
@example(["a\\\nb\x03"])
def test_nonsense_does_not_hide_the_fault_before_it(pieces):
    found = findings(FAULT + "int last;\n" + " ".join(pieces))
    assert "internal-error" not in {each.rule for each in found}
    assert [each.severity for each in found if each.span.start.line < 2] == [Severity.ERROR]
