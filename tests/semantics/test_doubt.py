"""What is not understood is silent, and silences nothing else."""

import pytest

from cuhip_analysis.findings import Severity
from programs import check, findings


def test_a_call_is_wrong_whatever_its_arguments_if_every_candidate_is():
    check("""
        void put(int);
        void put(float);
        __global__ void k() { put(mystery()); }
        //                    ^^^ error: wrong-side-call
    """)


def test_unknown_arguments_could_pick_the_callable_overload():
    check("""
        void put(int);
        __device__ void put(float);
        __global__ void k() { put(mystery()); }
    """)


def test_a_declaration_that_cannot_be_parsed_could_be_the_device_overload():
    check("""
        void put(int);
        void get(int);
        UNREAD_MACRO void put(float);
        __global__ void k() {
            put(1);
            get(1);
        //  ^^^ error: wrong-side-call
        }
    """)


@pytest.mark.parametrize(
    "head",
    [
        "LIB_DEVICE auto get()",
        "LIB_DEVICE auto& get()",
        "LIB_DEVICE decltype(auto) get()",
        "LIB_DEVICE auto get() -> int",
        "static __lib_device__ auto get()",
        "__host__ LIB_DEVICE auto get()",
        "LIB_DEVICE ::lib::Cell get()",
        "LIB_DEVICE ::lib::Cell* get()",
    ],
)
def test_a_macro_of_a_missing_header_could_be_an_attribute(head):
    check(f"""
        #include <lib.h>
    //  ^^^^^^^^^^^^^^^^ info: missing-include
        __device__ int& cell();
        void put();
        {head} {{ return cell(); }}
        __global__ void k() {{
            get();
            put();
        //  ^^^ error: wrong-side-call
        }}
    """)


def test_a_macro_of_a_missing_header_could_drop_its_arguments():
    check("""
        #include <lib.h>
    //  ^^^^^^^^^^^^^^^^ info: missing-include
        int host();
        __global__ void k() {
            LIB_IF_HOST(host());
            lib_print(host());
        //            ^^^^ error: wrong-side-call
        }
        template <class T> __global__ void fill() { host(); }
        //                                          ^^^^ error: wrong-side-call
        void run() { LIB_DISPATCH("fill", [&] { fill<scalar_t><<<1, 1>>>(); }); }
    """)


def test_neither_branch_of_an_undecided_if_constexpr_counts():
    check("""
        void host();
        __global__ void k() {
            if constexpr (mystery<int>) host(); else host();
            host();
        //  ^^^^ error: wrong-side-call
        }
    """)


def test_an_unknown_argument_could_pick_a_specialisation():
    check("""
        template <class T> struct Store { void put(); };
        template <> struct Store<int> { __device__ void put(); };
        template <class T> struct Plain { void put(); };
        __global__ void k(Store<Mystery> store, Plain<Mystery> plain) {
            store.put();
            plain.put();
        //        ^^^ error: wrong-side-call
        }
    """)


def test_an_unknown_base_could_hide_a_function():
    check("""
        int size();
        struct View : Mystery { __device__ int half() { return size() / 2; } };
    """)


def test_a_kernel_is_instantiated_for_arguments_of_unknown_type():
    check(
        """
        void host();
        template <class T> __global__ void k(T *p) { host(); }
        //                                           ^^^^ error: wrong-side-call
        void start() { k<<<1, 1>>>(mystery()); }
        """,
        "nvcc",
    )


def test_runaway_instantiation_ends_with_a_note():
    check("""
        template <int N> __device__ void next() { next<N + 1>(); }
        //^ info: limit-exceeded
        __global__ void k() { next<0>(); }
    """)


def test_an_assignment_through_a_cast_or_an_unknown_call_declares_no_array():
    check("""
        void host(float *);
        __global__ void k(float *out, int i) {
            reinterpret_cast<float4 *>(out)[i] = float4();
            mystery(out)[i] = 0;
            host(out);
        //  ^^^^ error: wrong-side-call
        }
    """)


@pytest.mark.parametrize("arguments", ["Vec(a), b", "Vec(a, b)", "Vec(), b", "Vec(a), Vec(Vec(b), a)"])
def test_one_argument_that_is_no_type_makes_a_declaration_a_variable(arguments):
    check(f"""
        struct Vec {{ template <class... T> __device__ Vec(T...); }};
        struct Ray {{ template <class... T> __device__ Ray(T...); __device__ void cast(); void print(); }};
        __global__ void k(int a, int b) {{
            Ray ray({arguments});
            ray.cast();
            ray.print();
        //      ^^^^^ error: wrong-side-call
        }}
    """)


def test_a_library_constructor_is_not_taken_to_default_construct_what_it_is_given():
    check("""
        #include <utility>
        struct Cell { Cell(); __device__ Cell(int); };
        __global__ void k() { std::pair<Cell, int> made(Cell(1), 2); }
    """)


@pytest.mark.parametrize("command", ["clang++", "nvcc"])
def test_calling_a_deleted_function_is_no_matter_of_sides(command):
    check("void gone(int) = delete; __global__ void k() { gone(1); }", command)


def test_what_relocatable_device_code_would_allow_in_cub_is_no_error_without_build_information():
    program = """
        #include <cub/cub.cuh>
        struct Least { CUB_RUNTIME_FUNCTION int operator()(int a, int b) const; };
        void scan(int* p, size_t n) { cub::DeviceScan::InclusiveScan(p, n, p, p, Least(), 9); }
        __global__ void sum(int* p, size_t n) { cub::DeviceReduce::Sum(p, n, p, p, 9); }
    """
    (hint,) = findings(program, "")
    assert (hint.severity, "-rdc=true" in hint.message) == (Severity.HINT, True)
    check(program, "nvcc -rdc=true")


def test_a_specialisation_need_not_repeat_the_attributes_that_a_stub_gives():
    check("""
        #include <complex>
        struct Half {};
        namespace std {
        template <> class complex<Half> {};
        template <> inline complex<float>& complex<float>::operator=(const complex<Half>&) { return *this; }
        }
    """)
