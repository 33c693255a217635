// Ordinary code that nvcc accepts as it stands.
#include <cassert>
#include <cmath>
#include <cstdio>
#include <cuda_fp16.h>
__managed__ int total;
__constant__ float taps[3] = {1, 2, 1};
constexpr int kBlock = 128;
__global__ void __launch_bounds__(kBlock) blur(const float *__restrict__ in, float *out, int n) {
  extern __shared__ float tile[];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  assert(i < n);
  tile[threadIdx.x] = __ldg(in + min(i, n - 1)) * taps[1];
  __syncthreads();
  out[i] = std::sqrt(fmaxf(tile[0], 0.f)) + __half2float(__float2half(1.f));
  if (isnan(out[i])) printf("%d\n", atomicAdd(&total, 1));
}
void run(float *in, float *out, int n) {
  int blocks = max(1, min(n / kBlock, 1024));
  blur<<<blocks, kBlock, kBlock * sizeof(float)>>>(in, out, n);
  printf("%d %f %f\n", total, rsqrtf(2.f), sinpif(1.f));
}
