// Destructors of bases, members, temporaries and by-value parameters.
#include <hip/hip_runtime.h>
void release(int);
struct Base { __host__ __device__ ~Base() { release(0); } };
struct Field { __host__ __device__ ~Field() { release(1); } };
struct Temp { __host__ __device__ ~Temp() { release(2); } };
struct Param { __host__ __device__ ~Param() { release(3); } };
struct Unused { __host__ __device__ ~Unused() { release(4); } };
struct Whole : Base { Field field; Unused *link; };
inline __device__ Temp make() { return {}; }
inline __device__ void take(Param) {}
__global__ void entry() {
  Whole whole;
  make();
  take({});
}
