// flags: -fgpu-allow-device-init
// The flag lifts the limit on initialisers, except for shared memory.
#include <hip/hip_runtime.h>
struct Counted { int n; __device__ Counted() : n(0) {} };
__device__ Counted total;
__global__ void entry() { __shared__ Counted partial; }
