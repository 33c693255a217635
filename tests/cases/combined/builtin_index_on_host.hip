// HIP's built-in indexes and intrinsics in host code.
#include <hip/hip_runtime.h>
inline __host__ __device__ int lane() { return threadIdx.x % warpSize; }
inline __host__ __device__ int block() { return blockIdx.x; }
__global__ void entry(int *out) { *out = block(); }
int cpu() { return lane(); }
void barrier() { __syncthreads(); }
