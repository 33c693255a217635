import pytest

from syntax.printing import show, statements, tokenise


def expression(text):
    (returned,) = statements(f"return {text};")
    return returned.value


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("a + b * c - d", "[[a + [b * c]] - d]"),
        ("a = b += c", "[a = [b += c]]"),
        ("a, b, c", "[[a , b] , c]"),
        ("a and not b", "[a && [!b]]"),
        ("-i++", "[-[i++]]"),
        ("++i = 1", "[[++i] = 1]"),
        ("(T&)x = 1", "[Cast(c Reference(T) x) = 1]"),
        ("f(i) = 0", "[f(i) = 0]"),
        ("T{x} += y", "[Construct(T InitializerList(x)) += y]"),
        ("(a = 1, b)", "([[a = 1] , b])"),
        ("a + p->*m * 2", "[a + [[p ->* m] * 2]]"),
        ("c ? a : throw b", "Conditional(c a Throw(b))"),
        ("t == (A) && j", "[[t == (A)] && j]"),
        ("(a[i]) - b", "[(Subscript(a i)) - b]"),
        ("(T)(U)x", "Cast(c T Cast(c U x))"),
        ("static_cast<const T*>(p)", "Cast(static_cast Pointer(Qualified(T const)) p)"),
        ("unsigned(x)", "unsigned int(x)"),
        ("k<A<B>><<<a, b>>>(x)", "k<A<B>><<<a, b>>>(x)"),
        ("k << < a, b >> > ()", "k<<<a, b>>>()"),
        ("p->template f<int>()", "Member(p f<int> arrow)()"),
        ("p->~T()", "Member(p ~T arrow)()"),
        ("x.operator()(1)", "Member(x operator())(1)"),
        ("::a::b<c>::d", "::a::b<c>::d"),
        ("decltype(a)::b", "Decltype(a)::b"),
        ("f(g(a)...)", "f(Expansion(g(a)))"),
        ("(f(a), ...)", "Fold(, f(a))"),
        ("(0 + ... + a)", "Fold(+ 0 a)"),
        ("sizeof...(A)", "Query(sizeof... A)"),
        ("sizeof x + 1", "[Query(sizeof x) + 1]"),
        ("__is_same(T, int*)", "Query(__is_same T; Pointer(int))"),
        ("__is_ready(x)", "__is_ready(x)"),
        ("new (p) T(1)", "New(T p Initializer(() 1))"),
        ("new int[n][3]", "New(Array(int 3) is_array n)"),
        ("::delete[] p", "Delete(p is_array rooted)"),
        ("S{.a = 1}", "Construct(S InitializerList(Designated(a 1)))"),
        ("({ int y; y; })", "Block(Variable(y int); y)"),
        ('"a" "b"', 'String("a"; "b")'),
        ("NULL", "NULL"),
    ],
)
def test_expression(text, tree):
    assert show(expression(text)) == tree


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("a < b || c > (d)", "[[a < b] || [c > (d)]]"),
        ("i < n && j > k", "[[i < n] && [j > k]]"),
        ("f(a < b, c > d)", "f([a < b], [c > d])"),
        ("f(a < b, Int<1>{})", "f([a < b], Construct(Int<1> InitializerList()))"),
        ("i < n >> 1", "[i < [n >> 1]]"),
        ("f(g<a, b>(c))", "f(g<a, b>(c))"),
        ("pick<A || B>(x, y)", "pick<[A || B]>(x, y)"),
        ("A<B<C<int>>>::v", "A<B<C<int>>>::v"),
        ("enable_if_t<N < 3, int>{}", "Construct(enable_if_t<[N < 3], int> InitializerList())"),
        ("C<N * M>::v", "C<[N * M]>::v"),
        ("C<int C::*>::v", "C<Pointer(int C)>::v"),
    ],
)
def test_angle_brackets_are_told_from_comparisons(text, tree):
    assert show(expression(text)) == tree


def test_angle_brackets_that_could_be_either_are_broken():
    assert show(statements("return g<A && B>(x);")) == "Broken()"


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("(T)(x)", "if T: Cast(c T (x)) else (T)(x)"),
        ("(f)(a, b).c", "if f: Cast(c f Member(([a , b]) c)) else Member((f)(a, b) c)"),
        ("(N) - 1 * 2", "if N: [Cast(c N [-1]) * 2] else [(N) - [1 * 2]]"),
        ("a + (T) & b", "if T: [a + Cast(c T [&b])] else [[a + (T)] & b]"),
        ("(T)*p = 3", "if T: [Cast(c T [*p]) = 3] else [[(T) * p] = 3]"),
        ("sizeof(a[0])", "Query(sizeof if a: Array(a 0) else Subscript(a 0))"),
        ("C<f(1)>::v", "C<f(1)>::v"),
        ("C<f(t)>::v", "C<if f: if t: Function(f Parameter(t)) else f(t) else f(t)>::v"),
    ],
)
def test_both_readings_are_given(text, tree):
    assert show(expression(text)) == tree


def test_a_long_chain_of_doubtful_casts_keeps_its_plain_reading():
    node = expression(" - ".join(f"(a{number})" for number in range(20)))
    for _ in range(19):
        node = node.otherwise
    assert (node.operator, show(node.right)) == ("-", "(a19)")


def test_positions_are_indexes_of_the_original_tokens():
    text = "ns::k<T> << < 1, 2 >> > (p->x)"
    tokens = ["{", "return", *tokenise(text)]
    call = expression(text)
    positions = call.callee.last.at, call.at, call.arguments[0].name.last.at, call.end
    assert [tokens[at] for at in positions] == ["k", "(", "x", ")"]


@pytest.mark.parametrize("text", ["[=] __device__ (int i) {}", "[=](int i) __attribute__((device)) -> int {}"])
def test_a_lambda_keeps_its_attributes_to_itself(text):
    (variable,) = statements(f"static auto f = {text};")
    assert set(variable.specifiers) == {"static"}
    assert set(variable.initializer.arguments[0].function.specifiers) == {"device"}


def test_lambda_captures():
    node = expression("[&, a, b = 1, *this]<class T>(T) mutable {}")
    assert (node.default_capture, show(node.captures)) == ("&", "Capture(a); Capture(b 1); Capture(this)")
    assert (node.function.type.const, len(node.function.templates)) == (False, 1)
