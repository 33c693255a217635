// Explicit specialisations and out-of-line members must repeat the attributes.
#include <hip/hip_runtime.h>
template <class T> __device__ T zero() { return 0; }
template <> __device__ float zero<float>() { return 0; }
template <> double zero<double>() { return 0; }
template <class T> struct Ring { __device__ T pop(); __host__ __device__ void clear(); };
template <class T> T Ring<T>::pop() { return {}; }
template <class T> __host__ __device__ void Ring<T>::clear() {}
__device__ int cube(int);
constexpr int cube(int v) { return v * v * v; }
