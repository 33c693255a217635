import pytest

from syntax.printing import head, show, tokenise


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("long unsigned int const a;", "Variable(a Qualified(unsigned long const))"),
        ("size_t a[2][3];", "Variable(a Array(Array(size_t 3) 2))"),
        ("int (C::*p)(int) const;", "Variable(p Pointer(Function(int Parameter(int) const) C))"),
        ("int f(void), g(int, ...);", "Function(f Function(int)); Function(g Function(int Parameter(int) variadic))"),
        ("auto f() noexcept -> T*;", "Function(f Function(Pointer(T) noexcept trailing))"),
        ("T* (max)(T a);", "Function(max Function(Pointer(T) Parameter(a T)))"),
        ("void f(P p = {});", "Function(f Function(void Parameter(p P InitializerList())))"),
        ("void f(T* = 0);", "Function(f Function(void Parameter(Pointer(T) 0)))"),
        ("void f(A&&... a);", "Function(f Function(void Parameter(a Reference(A rvalue) is_pack)))"),
        ("void f(A..., ...);", "Function(f Function(void Parameter(A is_pack) variadic))"),
        ('extern "C" void f() = delete;', 'Function(f Function(void) {delete extern "C"})'),
        ("A<T>::~A();", "Function(A<T>::~A Function())"),
        ("void operator<<<T>(int);", "Function(operator<<<T> Function(void Parameter(int)))"),
        ("S(T) -> S<T>;", "DeductionGuide(S Function(S<T> Parameter(T) trailing))"),
        ("template class B<float>;", "ExplicitInstantiation(Class(class B<float>))"),
        ("extern template void f<int>();", "ExplicitInstantiation(Function(f<int> Function(void)) is_extern)"),
        ("typedef struct {} S;", "Class(struct _); Alias(S Defined(Class(struct _)))"),
        ("struct S* p;", "Variable(p Pointer(Elaborated(S)))"),
        ("class D : B, public virtual V... {};", "Class(class D Base(B private); Base(Expansion(V) is_virtual))"),
        ("enum class E : int { A = 1, B };", "Enum(E is_scoped int Enumerator(A 1); Enumerator(B))"),
        ("using namespace a::b; namespace c = a;", "Using(namespace a::b); NamespaceAlias(c a)"),
        ('static_assert(A<B, C>::v, "x");', "StaticAssert(A<B, C>::v)"),
    ],
)
def test_declaration(text, tree):
    assert show(head(text)) == tree


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("S(T);", "Function(S Function(Parameter(T)))"),
        ("explicit(B) S() = default;", "Function(S Function() {default explicit} B)"),
        ("operator T*() const;", "Function(operator Pointer(T) Function(Pointer(T) const))"),
        ("void* operator new[](int);", "Function(operator new[] Function(Pointer(void) Parameter(int)))"),
        ("virtual void f() && override = 0;", "Function(f Function(void &&) {override pure virtual})"),
        ("T f(U (&a)[3]);", "Function(f Function(T Parameter(a Reference(Array(U 3)))))"),
        ("int a : 3, : 0;", "Variable(a int is_bit_field); Variable(_ int is_bit_field)"),
        ("union { int u; };", "Class(union _ Variable(u int) is_anonymous)"),
        ("friend class F; private: int a;", "Variable(a int private)"),
        ("using B::operator=;", "Using(declaration B::operator=)"),
    ],
)
def test_member(text, tree):
    (declared,) = head(f"struct S {{ {text} }};")
    assert show(declared.members) == tree


def test_template_parameters():
    (function,) = head("template <class... T, int N = 1, template <class> class C, if_t<(N > 1)>* = 0> void f();")
    assert show(function.templates[0].parameters).split("; ") == [
        "TemplateParameter(type T is_pack)",
        "TemplateParameter(value N int 1)",
        "TemplateParameter(template C)",
        "TemplateParameter(value Pointer(if_t<([N > 1])>) 0)",
    ]


def test_constraints():
    concept, function = head(
        """template <class T> concept C = requires(T a) { typename T::x; { a } -> S<int>; };
        template <class T> requires A<T> && B<T> auto f(C auto x) requires (N > 1) { }"""
    )
    assert show(concept.value) == "Requires(Parameter(a T) Requirement(type T::x); Requirement(expression a S<int>))"
    assert (show(function.templates[0].requires), show(function.requires)) == ("[A<T> && B<T>]", "([N > 1])")


@pytest.mark.parametrize(
    "text",
    [
        "__device__ int* f(int);",
        "int __device__* f(int);",
        "int* __device__ f(int);",
        "int* (__device__ f)(int);",
        'int* f(int) asm("g") __attribute__((noinline, __device__));',
        "[[nodiscard]] __declspec(__device__) int* __cdecl f(int);",
        "auto f(int) -> int* __device__;",
        "template <class T> __attribute__((device)) int* f(const __grid_constant__ T t);",
    ],
)
def test_an_attribute_may_stand_anywhere(text):
    (function,) = head(text)
    assert list(function.specifiers) == ["device"]
    assert "device" in tokenise(text)[function.specifiers["device"]]


def test_attributes_go_to_their_own_declarations():
    defined, first, second = head("struct __align__(8) S {} __device__ a, b __attribute__((managed));")
    assert [set(node.specifiers) for node in (defined, first, second)] == [
        {"aligned"},
        {"device"},
        {"device", "managed"},
    ]


def test_a_kernel_head():
    text = "__nv_exec_check_disable__ template <int N> __global__ void __launch_bounds__(N, 2) k() { }"
    (kernel,) = head(text)
    assert set(kernel.specifiers) == {"nv_exec_check_disable", "global", "launch_bounds"}
    assert show(kernel.launch_bounds) == "N; 2"
    assert [tokenise(text)[at] for at in (kernel.start, kernel.body)] == ["__global__", "{"]


def test_a_body_that_is_spelled_out_is_parsed_in_place():
    (function,) = head("int f() { return 1; }")
    assert show(function.body) == "Body(Block(Return(1)))"
