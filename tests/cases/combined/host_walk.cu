// The host side emits what host roots reach, and stops at kernels.
__device__ int lane();
inline __host__ __device__ int a() { return lane(); }
inline __host__ __device__ int b() { return lane(); }
inline __host__ __device__ int c() { return lane(); }
__global__ void only_device(int *out) { *out = a(); }
inline int unused() { return b(); }
static int helper() { return c(); }
int run(int *out) {
  only_device<<<1, 1>>>(out);
  return helper();
}
