"""Each side sees its own declarations, although the two share as much work as they can."""

from programs import check


def test_a_type_that_differs_by_side():
    check("""
        struct Cpu { void step(); };
        struct Gpu { __device__ void step(); };
        #ifdef __CUDA_ARCH__
        using Right = Gpu; using Wrong = Cpu;
        #else
        using Right = Cpu; using Wrong = Gpu;
        #endif
        __host__ __device__ void advance(Right right, Wrong wrong) {
            right.step();
            wrong.step();
        //        ^^^^ error: wrong-side-call on host (Gpu::step)
        //        ^^^^ error: wrong-side-call on device (Cpu::step)
        }
    """)


def test_a_constant_whose_function_body_differs_by_side():
    check("""
        constexpr bool on_device() {
        #ifdef __CUDA_ARCH__
            return true;
        #else
            return false;
        #endif
        }
        void cpu();
        __device__ void gpu();
        __host__ __device__ void right() { if constexpr (on_device()) gpu(); else cpu(); }
        __host__ __device__ void wrong() { if constexpr (!on_device()) gpu(); }
        //                                                             ^^^ error: wrong-side-call on host
    """)


def test_a_definition_that_only_the_host_sees():
    check("""
        __device__ void gpu();
        #ifndef __CUDA_ARCH__
        void start() { gpu(); }
        //             ^^^ error: wrong-side-call on host
        #endif
    """)


def test_a_result_type_that_follows_overloading_by_side():
    check("""
        struct Cpu { void step(); };
        struct Gpu { __device__ void step(); };
        Cpu engine();
        __device__ Gpu engine();
        __host__ __device__ void advance() { engine().step(); }
    """)


def test_a_deduced_result_type_that_follows_overloading_by_side():
    check("""
        struct Cpu { void step(); };
        struct Gpu { __device__ void step(); };
        Cpu engine();
        __device__ Gpu engine();
        __host__ __device__ auto current() { return engine(); }
        __host__ __device__ void advance() { current().step(); }
    """)


SIDED_TYPE = """
        #ifdef __CUDA_ARCH__
        using Lane = int;
        #else
        using Lane = long;
        #endif
        void report(int);"""


def test_a_fault_in_an_instantiation_of_device_code_is_on_both_sides():
    check(f"""{SIDED_TYPE}
        template <class T> __device__ void inner(T value) {{ report(value); }}
        //^ error: wrong-side-call on both
        template <class T> __global__ void outer(T value) {{ inner(value); }}
        void start(Lane lane) {{ outer<<<1, 1>>>(lane); }}
    """)


def test_a_fault_that_only_the_host_sees_in_an_instantiation_of_device_code():
    check(f"""{SIDED_TYPE}
        template <class T> __device__ void inner(T value) {{
        #ifndef __CUDA_ARCH__
            report(value);
        //^ error: wrong-side-call on host
        #endif
        }}
        template <class T> __global__ void outer(T value) {{ inner(value); }}
        void start(Lane lane) {{ outer<<<1, 1>>>(lane); }}
    """)


def test_attributes_that_only_the_device_side_sees_are_everyday_nvcc_code():
    program = """
        #ifdef __CUDA_ARCH__
        #define SHARED __host__ __device__
        #else
        #define SHARED
        #endif
        SHARED int one() { return 1; }
        __global__ void k(int* p) { *p = one(); }
    """
    check(program, "")
    check(program + "//                                   ^^^ error: wrong-side-call on host")


def test_nested_lambdas_are_not_read_for_every_combination_of_sides():
    check(f"""
        __host__ int pick();
        __device__ int pick();
        int host();
        __global__ void k() {{ {"[&] { return " * 24}
            pick() + host();
        //           ^^^^ error: wrong-side-call on device (the nested lambda in `k`)
        {"}(); " * 24} }}
    """)


def test_a_block_scan_calls_its_prefix_callback():
    check("""
        #include <cub/cub.cuh>
        struct Carry { int operator()(int total); };
        __global__ void k(cub::BlockScan<int, 32> scan, Carry carry, int value, int total) {
            scan.InclusiveSum(value, value, total);
            scan.ExclusiveSum(value, value, carry);
        //       ^^^^^^^^^^^^ error: wrong-side-call
        }
    """)


def test_q_is_the_constraint_of_a_wide_register_in_ptx():
    check("""__global__ void k(__uint128_t wide) { asm("mov.b128 %0, %0;" : "+q"(wide)); }""")
