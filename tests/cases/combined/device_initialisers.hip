// What may initialise a variable in device memory.
#include <hip/hip_runtime.h>
struct Empty { __device__ Empty() {} };
struct Counted { int n; __device__ Counted() : n(0) {} };
struct Folded { int n; constexpr Folded() : n(1) {} };
struct Virtual { __device__ virtual void f() {} };
struct Closing { __device__ ~Closing() { __syncthreads(); } };
int host_value;
__device__ int device_value;
__device__ Empty a;
__device__ Counted b;
__constant__ Folded c;
__device__ Virtual d;
__device__ Closing e;
__device__ int *f = &device_value;
__device__ int *g = &host_value;
__managed__ Counted h;
__device__ int i = device_value;
__global__ void entry() {
  __shared__ Empty j;
  __shared__ Folded k;
  __shared__ Virtual l;
  static __device__ Counted m;
}
