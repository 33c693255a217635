// Device intrinsics in host and host-device code.
#include <cuda_fp16.h>
float fast(float v) { return __expf(v); }
int bits(unsigned v) { return __popc(v); }
void add(int *p) { atomicAdd(p, 1); }
inline __host__ __device__ float mix(float v) { return __saturatef(v); }
float convert(float v) { return __half2float(__float2half(v)); }
__host__ __device__ float3 make(float v) { return make_float3(sqrtf(v), fabsf(v), powf(v, 2)); }
