// Defaulting outside the class infers nothing.
#include <hip/hip_runtime.h>
struct Inside { Inside() = default; int v; };
struct Outside { Outside(); int v; };
Outside::Outside() = default;
struct Marked { __device__ Marked(); int v; };
__device__ Marked::Marked() = default;
struct HostOnly { __host__ HostOnly() = default; int v; };
__global__ void entry() {
  Inside a;
  Outside b;
  Marked c;
  HostOnly d;
}
