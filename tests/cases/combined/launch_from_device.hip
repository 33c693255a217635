// flags: -fgpu-rdc
// HIP refuses device launches even with relocatable code.
#include <hip/hip_runtime.h>
__global__ void leaf(int) {}
__global__ void root() { leaf<<<1, 1>>>(1); }
inline __host__ __device__ void either() { leaf<<<1, 1>>>(2); }
void cpu() {
  auto launch = [] { leaf<<<1, 1>>>(3); };
  launch();
  hipLaunchKernelGGL(leaf, dim3(1), dim3(1), 0, 0, 4);
}
