// Host-device code uses indexes and barriers without a guard.
inline __host__ __device__ int lane() { return threadIdx.x; }
template <class T> __host__ __device__ T total(T v) { return v + __shfl_down_sync(~0u, v, 1); }
__global__ void entry(int *out) { *out = total(lane()); }
int cpu() { return lane(); }
