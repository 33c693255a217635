// nv_diag_suppress holds until nv_diag_default.
__device__ int counter;
constexpr int limit() { return 4; }
#pragma nv_diag_suppress 20091
int quiet() { return counter; }
#pragma nv_diag_default 20091
int loud() { return counter; }
#pragma nv_diagnostic push
#pragma nv_diag_suppress 20012
struct A { __host__ __device__ A() = default; };
#pragma nv_diagnostic pop
struct B { __host__ __device__ B() = default; };
void reset() { counter = 0; }
