// Kernel templates that are called, and device templates that are launched.
template <class T> __global__ void fill(T *p) { *p = 0; }
template <class T> __device__ void zero(T *p) { *p = 0; }
namespace gpu { __global__ void sync() {} }
template <class T> void wrapper(T *p) { fill(p); }
void cpu(int *p) {
  fill<int>(p);
  gpu::sync();
  zero<<<1, 1>>>(p);
  wrapper(p);
}
