// nvcc-flags: -rdc=true
// clang-flags: -fgpu-rdc
// Relocatable device code allows device launches and sized extern shared variables.
extern __shared__ int single;
extern __device__ int elsewhere(int);
template <int N> __global__ void leaf(int *p) { *p = elsewhere(N) + single; }
__device__ void spawn(int *p) { leaf<1><<<1, 1>>>(p); }
__global__ void root(int *p) { spawn(p); leaf<2><<<1, 1>>>(p); }
