// A host-device function launches a kernel, with no relocatable device code.
__global__ void leaf() {}
inline __host__ __device__ void unused() { leaf<<<1, 1>>>(); }
__host__ __device__ void used() { leaf<<<1, 1>>>(); }
__host__ __device__ void guarded() {
#ifndef __CUDA_ARCH__
  leaf<<<1, 1>>>();
#endif
}
