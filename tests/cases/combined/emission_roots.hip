// Which definitions the device side emits unasked.
#include <hip/hip_runtime.h>
void trace();
namespace { __host__ __device__ void hidden() { trace(); } }
static __host__ __device__ void local() { trace(); }
__attribute__((used)) inline __host__ __device__ void kept() { trace(); }
template <class T> __host__ __device__ void generic() { trace(); }
template <> __host__ __device__ void generic<char>() { trace(); }
template <> inline __host__ __device__ void generic<short>() { trace(); }
template <class T> __host__ __device__ void listed() { trace(); }
template __host__ __device__ void listed<int>();
template <class T> struct Box {
  __host__ __device__ void open() { trace(); }
  template <class U> __host__ __device__ void swap() { trace(); }
};
template struct Box<int>;
inline __host__ __device__ void from_static_kernel() { trace(); }
static __global__ void quiet() { from_static_kernel(); }
extern "C" __host__ __device__ void exported() { trace(); }
