// nvcc-flags: --extended-lambda
// Restrictions on extended lambdas beyond captures by reference.
template <class F> __global__ void run(F f) { f(); }
void init_capture(int v) { run<<<1, 1>>>([w = v] __host__ __device__ { return w; }); }
void in_generic(int v) { [=](auto) { run<<<1, 1>>>([=] __device__ { return v; }); }(1); }
void default_reference() { run<<<1, 1>>>([&] __device__ {}); }
template <class T> auto deduced() { return [] __device__ {}; }
void local_class() { struct L { void f() { run<<<1, 1>>>([] __device__ {}); } }; }
void first_capture(int v) { run<<<1, 1>>>([=] __device__ { if constexpr (true) return v; }); }
void fine(int v) { run<<<1, 1>>>([w = v] __device__ { return w; }); }
