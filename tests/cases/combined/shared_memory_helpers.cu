// Shared memory in helpers, unions and dynamic allocations.
#include <cuda_fp16.h>
template <class T> struct Dynamic {
  __device__ operator T *() { extern __shared__ int raw[]; return (T *)raw; }
};
struct Vec { float x; __device__ Vec() {} __device__ Vec(float v) : x(v) {} };
struct Defaulted { float x; Defaulted() = default; __device__ Defaulted(float v) : x(v) {} };
union Storage { Vec v; int i; __device__ Storage() {} };
template <class T> struct Tile { T v[4]; struct Nested { Vec a; } nested; };
__device__ Vec origin;
__constant__ Defaulted zero;
__constant__ float2 offsets[2] = {{0, 1}, {1, 0}};
__device__ dim3 extent;
__device__ __half bias;
__global__ void entry(float *out) {
  __shared__ Vec a[4];
  __shared__ Defaulted b;
  __shared__ Storage c;
  __shared__ Tile<__half2> d;
  static __shared__ volatile float4 e;
  float *f = Dynamic<float>();
  out[0] = a[0].x + f[0];
}
