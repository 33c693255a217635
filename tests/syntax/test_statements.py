import pytest

from cuhip_analysis.syntax.parse import parse_body
from syntax.printing import show, statements, tokenise


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("T* p = 0, q;", "Variable(p Pointer(T) Initializer(= 0)); Variable(q T)"),
        ("extern __shared__ T* s;", "Variable(s Pointer(T) {extern shared})"),
        ("float (*z)[4];", "Variable(z Pointer(Array(float 4)))"),
        ("T w(a + 1);", "Variable(w T Initializer(() [a + 1]))"),
        ("auto& [a, b] = f;", "Variable(_ Reference(Auto()) Initializer(= f) a; b)"),
        ("using T = int; typedef T* P;", "Alias(T int); Alias(P Pointer(T))"),
        ("if constexpr (a) b; else c;", "If(a b c is_constexpr)"),
        ("if (f(); T x = y) {}", "If(f() Variable(x T Initializer(= y)) Block())"),
        ("for (int i, j; c; s) b;", "Loop(Group(Variable(i int); Variable(j int)) c s b)"),
        ("for (T x : r) b;", "RangeFor(Variable(x T) r b)"),
        ("do b; while (c);", "Loop(c b body_first)"),
        ("switch (x) { case 1: a; break; default: b; }", "Switch(x Case(1); a; Jump(break); Case(); b)"),
        ("again: goto again;", "Jump(goto)"),
        ("try {} catch (E e) {} catch (...) {}", "Try(Block() Handler(Parameter(e E) Block()); Handler(Block()))"),
        ('asm volatile("a" : "=" "r"(x) : "l"(p));', "Asm(AsmOperand(=r x); AsmOperand(l p))"),
        ("struct L { L() {} };", "Class(struct L Function(L Function() Body(Block())))"),
        ("a * b;", "if a: Variable(b Pointer(a)) else [a * b]"),
        ("f(x);", "if f: Variable(x f) else f(x)"),
        ("A(i) = 3;", "if A: Variable(i A Initializer(= 3)) else [A(i) = 3]"),
        ("T x(y);", "if y: Function(x Function(T Parameter(y))) else Variable(x T Initializer(() y))"),
    ],
)
def test_statement(text, tree):
    assert show(statements(text)) == tree


def test_member_initializers():
    body = parse_body(tokenise(": a(1), B<T>{2}... { f(); }"))
    assert show(body) == (
        "Body(MemberInitializer(a Initializer(() 1)); MemberInitializer(B<T> Initializer({} 2) is_pack) Block(f()))"
    )


def test_a_function_try_block_is_a_block_that_holds_a_try():
    body = parse_body(tokenise("try : a() { f(); } catch (...) { g(); }"))
    assert show(body.block) == "Block(Try(Block(f()) Handler(Block(g()))))"
