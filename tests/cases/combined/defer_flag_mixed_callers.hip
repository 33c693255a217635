// flags: -fgpu-defer-diag
// Failed resolutions wait for emission only in host-device callers.
#include <hip/hip_runtime.h>
__host__ __device__ void pick(short);
__host__ __device__ void pick(long);
void host_only(int);
__device__ void device_only(int);
inline __host__ __device__ void unused() { pick(1); host_only(1); device_only(1); }
inline __device__ void on_device() { host_only(1); }
inline void on_host() { device_only(1); }
inline __host__ __device__ void used() { host_only(1); }
__global__ void entry() { used(); }
