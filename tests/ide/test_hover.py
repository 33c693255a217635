import re

import pytest

from buffers import Project
from cuhip_analysis.ide.hover import hover
from cuhip_analysis.ide.targets import function_targets
from cuhip_analysis.source import Position, Side


def hovers(text, *arguments, **options):
    project = Project(text, *arguments, **options)
    return [(hover(project.unit, *cursor) or [None])[0] for cursor in project.cursors]


def shown(text, *arguments, **options):
    (found,) = set(hovers(text, *arguments, **options))
    return found


def test_a_function_has_signature_target_paths_and_comment():
    assert shown("""
        /// Doubles `x`.
        constexpr int §twice(int x) { return 2 * x; }
        __device__ inline int step(int x) { return §twice(x); }
        __global__ void grow(int *n) { *n = step(*n); }
    """) == (
        "```cpp\nconstexpr int twice(int x)\n```\n\n"
        "**Host-device**, inferred because it is `constexpr`\n\n"
        "- Not emitted on the host: no host code in `main.cu` reaches it\n"
        "- Emitted on the device: kernel `grow` → `step` → `twice`\n\n"
        "Doubles `x`."
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("__device__ void §f() {}", "**Device-only**, as declared"),
        ("#define API __host__ __device__\nAPI void §f() {}", "__host__ __device__ void f()"),
        ("void §f() {}", "**Host-only**: it has no `__device__` attribute"),
        ("void §f();", "Not defined in this translation unit"),
        ("void f(int (&all)[2]) { for (auto &§each : all) {} }", "Local"),
        ("constexpr bool §on = 2 > 1;", "on = true"),
        ("void f(void (*§done)(int));", "void (*done)(int)"),
        (
            "#pragma clang force_cuda_host_device begin\nvoid §f() {}\n#pragma clang force_cuda_host_device end",
            "pragma",
        ),
        ("struct A { ~A(); }; struct B { A name; ~§B() = default; };", "member `name` has a host-only destructor"),
        ("__global__ void k() { auto f = §[](int) {}; f(1); }", "inferred because it is a lambda"),
        ("__global__ void k() { auto f = [](int) {}; §f(1); }", "kernel `k` → a lambda"),
        ("struct V { __device__ V operator§+(V); }; __device__ void f(V a) { a §+ a; }", "V operator+(V)"),
        ("struct V { __device__ int operator[](int); }; __device__ void f(V a) { a§[1]; }", "int operator[](int)"),
        ("struct V { __device__ int operator()(int); }; __device__ void f(V a) { a§(1); }", "int operator()(int)"),
        ("#define CALL(x) x()\n__device__ void g(); __device__ void f() { CALL(§g); }", "**Device-only**"),
        ("__device__ void g(); __device__ void f() { §g(1 +\n}", "**Device-only**"),
        ("__device__ void g(int); template <class T> __device__ void f(T x) { §g(x); }", "**Device-only**"),
        ("__constant__ float §gain; // Of the amplifier.", "**Constant memory**"),
        ("__constant__ float §gain; // Of the amplifier.", "Of the amplifier."),
        ("__global__ void k() { __shared__ float §tile[4]; §tile[0] = 1; }", "**Shared memory**"),
        ("__global__ void k() { extern __shared__ float §tile[]; }", "third launch argument"),
        ("float §gain;", "**Host memory**"),
        ("constexpr int §size = 4 * 8;", "size = 32"),
        ("__device__ void f(float *p) { auto §x = *p; }", "Type `float`"),
        ("__device__ int f() { return §threadIdx.x; }", "index of this thread within its block"),
        ("__device__ void f() { §__syncthreads(); }", "every thread of the block"),
        ("§__global__ void k() {}", "A kernel"),
        ("__global__ void k() {} void f() { k<<<1, 2, §3>>>(); }", "Launch argument **shared**"),
        ("template <int, int> int n; __global__ void k() {} void f() { k<<<n<1, 2>, §3>>>(); }", "**block**"),
    ],
)
def test_what_is_said(text, expected):
    assert expected in shown(text)


def test_nothing_is_said_of_comments_and_punctuation():
    assert hovers("void f() §{ §} // §f\n§") == [None] * 4


def test_both_compilers_are_quoted_where_they_disagree():
    text = shown("constexpr int §one() { return 1; }", "")
    assert "**Host-only** under nvcc" in text
    assert "**Host-device** under clang, inferred" in text


def test_what_nvcc_only_keeps_for_host_code_does_not_run_on_the_device():
    text = shown("__host__ __device__ inline void §f() {} int main() { f(); }", "nvcc")
    assert "Emitted on the host: `main` → `f`" in text
    assert "Not emitted on the device" in text


@pytest.mark.parametrize(
    "user",
    [
        "struct S { int n; __device__ S() : n(f()) {} }; __global__ void k() { S s; }",
        "struct S { __device__ virtual int g() { return f(); } }; __global__ void k() { S s; }",
    ],
)
def test_a_call_that_clang_does_not_follow_leaves_emission_open(user):
    assert "Not known to be emitted on the device" in shown("__device__ inline int §f() { return 1; }\n" + user)


def test_an_unfinished_analysis_never_denies_emission():
    project = Project("__device__ inline void §f() {} __global__ void k() { f(); }", is_finished=False)
    assert "Still being analysed" in hover(project.unit, *project.cursors[0])[0]
    project.unit.advance()
    assert "kernel `k` → `f`" in hover(project.unit, *project.cursors[0])[0]


def test_an_edit_elsewhere_changes_the_answer():
    project = Project("__device__ inline void §f() {}\n__global__ void k() { f(); }")
    assert "- Emitted" in hover(project.unit, *project.cursors[0])[0]
    project.change(project.path, project.text.replace("{ f(); }", "{}"))
    assert "- Not emitted" in hover(project.unit, *project.cursors[0])[0]


def test_each_branch_of_a_body_has_its_own_side():
    host, device, whole = hovers("""
        inline void slow() {}
        __device__ inline void fast() {}
        __host__ __device__ void go() {
        #ifndef __CUDA_ARCH__
            §slow();
        #else
            §fast(); auto §f = [] {}; f();
        #endif
        }
    """)
    assert "Emitted on the host: `go` → `slow`" in host
    assert "Emitted on the device: `go` → `fast`" in device
    assert "Left out by the preprocessor on the host" in whole


def test_a_head_that_differs_by_side_is_still_one_function():
    text = shown("""
        #ifdef __CUDA_ARCH__
        #define INLINE __forceinline__
        #else
        #define INLINE inline
        #endif
        __host__ __device__ INLINE void §f() {}
        __global__ void k() { f(); }
        int main() { f(); }
    """)
    assert "`main` → `f`" in text
    assert "kernel `k` → `f`" in text


def test_calls_that_differ_by_side_show_both():
    call, allocation, release = hovers("""
        int pick();
        __device__ int pick();
        __host__ __device__ void f() { §pick(); int *p = §new int; §delete p; }
    """)
    assert "// on the host, main.cu:1\nint pick()\n// on the device, main.cu:2\n__device__ int pick()" in call
    assert "__device__ void *operator new(" in allocation
    assert all("// on the host" in each and "// on the device" in each for each in (allocation, release))


def test_a_template_lists_its_instantiations():
    function, cls, use = hovers("""
        template <class T> __host__ __device__ T §same(T x) { return x; }
        template <class T> struct §Box { __host__ __device__ void open() {} };
        __global__ void k() { same(1); §same(1.f); Box<char>().open(); }
        int main() { same(1); }
    """)
    assert "- Emitted on host and device: `same<int>`\n- Emitted on device only: `same<float>`" in function
    assert "Members emitted on device only: `Box<char>`" in cls
    assert "// same<float>" in use


def test_a_class_lists_the_targets_of_its_special_members():
    text = shown("struct Name { ~Name(); }; struct §Person { Name name; };")
    assert "- Destructor: host-only, because member `name` has a host-only destructor" in text
    assert re.search(r"- .*default constructor.*: host-device", text)


def test_a_macro_is_expanded_for_each_side():
    text = shown("""
        #ifdef __CUDA_ARCH__
        #define SIDE 1
        #else
        #define SIDE 0
        #endif
        #define TAG(x) (x + SIDE)
        int tag = §TAG(2);
    """)
    assert "// expands on the host to\n(2 + 0)\n// expands on the device to\n(2 + 1)" in text


@pytest.mark.parametrize(
    "comment",
    ["[a](command:x)", "![a](x.png)", "<img src=x>", "http://a.example", "www.a.example", "a@b.example", "``[a](b)`"],
)
def test_a_comment_cannot_become_markup(comment):
    text = shown(f"// {comment} \x1b[31m\nvoid §f();").rpartition("\n")[2]
    assert "\x1b" not in text
    assert not re.search(r"[\[\]<>@`]|:/|www\.", re.sub(r"\\.|`[^`]+`", " ", text))


def test_source_text_cannot_close_its_code_block():
    text = shown('void §f(const char *s = R"(\n```\n[a](b))");')
    assert text.startswith("````cpp\n")


def test_the_comment_of_a_declaration_in_a_header_is_found():
    header = {"a.h": "int other; /* Not this. */\n/**\n * @brief Counts.\n * @return how many\n */\nint count();"}
    text = shown('#include "a.h"\nint §count() { return 0; }', headers=header)
    assert text.endswith("\n\nCounts.\n\nReturn: how many")


def test_every_position_can_be_asked_about():
    project = Project("""
        namespace n { template <class T, int N = 1> struct S { T t[N]; S(); ~S(); operator int() const; }; }
        enum E { A }; using F = n::S<int>; int (*p)(int), q; struct { int x; } s;
        template <class... T> __global__ void k(T... t) { [=](auto y) { return y; }(1); }
        void f() { auto [a] = s; for (int i : F().t) k<<<i, >>>(; }
    """)
    lines = enumerate(project.text.split("\n"))
    found = [hover(project.unit, project.path, Position(n, c)) for n, line in lines for c in range(len(line) + 2)]
    assert all(text and project.spelling(span) for text, span in filter(None, found))


def test_targets_reports_each_definition_once():
    project = Project("void f(); template <class T> __global__ void k() { [] {}(); } void f() { k<int><<<1, 1>>>(); }")
    kernel, closure, host = function_targets(project.unit, project.path)
    assert [each.name for each in (kernel, closure, host)] == ["k", "lambda in k", "f"]
    assert closure.emission[Side.DEVICE] == "emitted (kernel `k<int>` → a lambda)"
    assert host.emission == {Side.HOST: "emitted (it has external linkage)", Side.DEVICE: "never emitted"}


def test_a_path_does_not_name_the_insides_of_a_library():
    assert "Emitted on the device: library code → `Clear::operator()`" in shown("""
        #include <thrust/device_vector.h>
        #include <thrust/for_each.h>
        struct Clear { __device__ void §operator()(int &x) const { x = 0; } };
        void f(thrust::device_vector<int> &v) { thrust::for_each(v.begin(), v.end(), Clear()); }
    """)
