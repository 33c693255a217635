// Device variables that are templates, static members or in namespaces.
#include <hip/hip_runtime.h>
struct Counted { int n; __device__ Counted() : n(next()) {} static __device__ int next(); };
namespace state { __device__ Counted total; }
template <class T> __device__ T slot;
template <class T> __constant__ T unit = T(1);
struct Table { static __device__ int size; static __constant__ float gain; };
__device__ int Table::size = Counted::next();
__global__ void entry(float *out) { *out = slot<int> + unit<float> + Table::size + slot<Counted>.n; }
