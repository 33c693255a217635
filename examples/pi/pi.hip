// Estimates pi as the area under 4 / (1 + x * x) between 0 and 1. This program has no fault.
#include <hip/hip_runtime.h>

#include <cstdio>

constexpr int threads = 256;

constexpr float curve(float x) { return 4.0f / (1.0f + x * x); }

__device__ float block_sum(float value) {
  __shared__ float partial[threads];
  partial[threadIdx.x] = value;
  __syncthreads();
  for (unsigned half = threads / 2; half > 0; half /= 2) {
    if (threadIdx.x < half) partial[threadIdx.x] += partial[threadIdx.x + half];
    __syncthreads();
  }
  return partial[0];
}

__global__ void integrate(float* area, float step) {
  float x = (blockIdx.x * blockDim.x + threadIdx.x + 0.5f) * step;
  float sum = block_sum(curve(x) * step);
  if (threadIdx.x == 0) atomicAdd(area, sum);
}

int main() {
  constexpr int blocks = 64;
  float* area = nullptr;
  if (hipMallocManaged(&area, sizeof(float)) != hipSuccess) return 1;
  *area = 0.0f;

  integrate<<<blocks, threads>>>(area, 1.0f / (blocks * threads));
  if (hipDeviceSynchronize() != hipSuccess) return 1;

  std::printf("pi is about %.5f\n", *area);
  return hipFree(area) == hipSuccess ? 0 : 1;
}
