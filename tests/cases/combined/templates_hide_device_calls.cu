// Dependent device calls in templates that host code instantiates.
template <class T> __device__ T shuffle(T v) { return v; }
template <class T> __host__ __device__ T late(T v) { return shuffle(v); }
template <class T> __host__ __device__ auto deduced(T v) { return shuffle(v); }
template <class T> __host__ __device__ T listed(T v) { return shuffle(v); }
template __host__ __device__ int listed(int);
int on_cpu() { return late(1); }
__global__ void on_gpu(int *out) { *out = deduced(1); }
