import random

import pytest

from cuhip_analysis.syntax import nodes
from cuhip_analysis.syntax.parse import parse_body, parse_head
from syntax.printing import exactly, head, show, statements, tokenise

BODY = tokenise(
    """{ __shared__ T tile[N * 2]; int i = (int)threadIdx.x, j = (N) - 1;
    for (auto k = 0; k < n && j > k; ++k) { if (a[k]) f<T, 2>(k); else continue; }
    auto g = [&] __device__ (T* p) -> T { return *p++; }; k<<<1, 2>>>(new T{1}); }"""
)
HEAD = tokenise(
    """template <class T, int N = 2> struct S : B<T> { __device__ S(T* = 0) { } ~S(); int a : 2;
    operator T() const noexcept; enum E { A = 1 }; using U = typename T::template V<N>; };"""
)


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("a(); int x = ; b();", "a(); Broken({x}); b()"),
        ("a(1, ; b();", "Broken(); b()"),
        ("a() if (c) b();", "Broken(); If(c b())"),
        ("if (c) { T* p = +; b(); } else d();", "If(c Block(Broken({p}); b()) d())"),
        ("for (;;) a(1 2);", "Loop(Broken())"),
        ("switch (x) { case 1: a b c; case 2: d(); }", "Switch(x Case(1); Broken({b c}); Case(2); d())"),
        ("auto [a, b] = ;", "Broken({a b})"),
        ("MY_API int x;", "Broken({x})"),
    ],
)
def test_only_the_offending_statement_is_broken(text, tree):
    assert show(statements(text)) == tree


def test_an_error_stays_inside_a_lambda():
    (variable,) = statements("auto f = [] { int q = ; ok(); };")
    assert show(variable.initializer.arguments[0].function.body.block) == "Block(Broken({q}); ok())"


@pytest.mark.parametrize(
    ("member", "name"),
    [
        ("MY_API void f() { }", "f"),
        ("MY_API S(int);", "S"),
        ("MY_API ~S();", "~S"),
        ("MY_API operator int();", "operator"),
        ("MY_API int operator()(int);", "operator()"),
        ("void f() MY_API;", "f"),
        ("TEST(f) { }", "f"),
    ],
)
def test_an_undefined_macro_breaks_only_its_member(member, name):
    (declared,) = head(f"struct S {{ int a; {member} int b; }};")
    before, broken, after = declared.members
    assert (show(before), show(after)) == ("Variable(a int)", "Variable(b int)")
    assert isinstance(broken, nodes.Broken)
    assert name in broken.names


@pytest.mark.parametrize("text", ["(" * 5000 + "1" + ")" * 5000, "!" * 5000 + "1", "A<" * 2000 + "int" + " >" * 2000])
def test_extreme_nesting_is_broken(text):
    assert show(statements(f"return {text};")) == "Broken()"


def edited(tokens, generator):
    at = generator.randrange(len(tokens))
    inserted = generator.choices(BODY + HEAD, k=generator.randrange(3))
    return tokens[:at] + inserted + tokens[at + generator.randrange(3) :]


def test_an_incremental_parse_equals_a_fresh_one():
    generator = random.Random(1)
    for _ in range(150):
        for tokens in (edited(BODY, generator), BODY):
            assert exactly(parse_body(tokens, lineage="f")) == exactly(parse_body(tokens))


def test_damaged_heads_give_nodes_rather_than_exceptions():
    generator = random.Random(2)
    for _ in range(300):
        assert all(isinstance(node, nodes.Node) for node in parse_head(edited(HEAD, generator)))


def test_nothing_at_all():
    assert (parse_head([]), show(parse_body([]))) == ((), "Body(Block(Broken()))")
