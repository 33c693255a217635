"""CUDA with no build information, where both compilers have a say."""

from programs import check


def test_what_both_reject_is_an_error():
    text = """
        int scale(int);
        __global__ void paint(int *p) { *p = scale(1); }
        //^ error: wrong-side-call on both
    """
    check(text, "")


def test_what_one_rejects_is_a_warning_that_names_it():
    text = """
        int scale(int);
        inline __device__ int unused() { return scale(1); }
        //^ warning: wrong-side-call (clang rejects)
        struct Solver { static __global__ void step(); };
        //^ warning: kernel-declaration (nvcc rejects)
    """
    check(text, "")


def test_what_a_usual_flag_allows_is_a_hint_that_names_it():
    text = """
        constexpr int twice(int x) { return 2 * x; }
        template <class F> __global__ void run(F f, int *p) { *p = twice(f()); }
        //^ hint: constexpr-call (--expt-relaxed-constexpr)
        void start(int *p) { run<<<1, 1>>>([] __device__ { return 1; }, p); }
        //^ hint: extended-lambda (--extended-lambda)
        __global__ void leaf() {}
        __global__ void branch() { leaf<<<1, 1>>>(); }
        //^ hint: device-launch (-rdc=true)
    """
    check(text, "")


def test_everyday_nvcc_code_raises_no_warning():
    text = """
        __managed__ int total;
        struct Pair { __host__ __device__ Pair() = default; };
        //^ hint: ignored-attribute
        __global__ void store(float *p) { __stcs(p, 1.f); ++total; }
        int blocks(int n) { return max(1, min(n, 64)) + rsqrtf(n) + umin(1, 2); }
    """
    check(text, "")


def test_an_excuse_for_one_compiler_does_not_hide_the_other():
    text = """
        int blocks(int *p) { return atomicAdd(p, 1); }
        //^ error: wrong-side-call
        __global__ void copy(int *p) { cudaMemcpy(p, p, 4, cudaMemcpyDefault); }
        //^ error: wrong-side-call
    """
    check(text, "")
