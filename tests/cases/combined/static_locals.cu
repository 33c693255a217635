// Static locals in device and host-device functions.
__device__ int next();
struct Empty { __device__ Empty() {} };
inline __host__ __device__ int cached() { static int calls; static const float table[2] = {1, 2}; return table[++calls & 1]; }
__device__ int counter() { static int n = 0; static Empty e; return ++n; }
__global__ void entry(int *out) { *out = cached() + counter(); }
int cpu() { return cached(); }
