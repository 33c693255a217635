// Device functions in a launch's configuration and arguments.
__device__ int threads();
__device__ int scale;
__host__ __device__ constexpr int blocks(int n) { return (n + 31) / 32; }
__global__ void entry(int n) {}
void cpu(int n) {
  entry<<<blocks(n), 32>>>(scale);
  entry<<<1, threads()>>>(n);
  entry<<<dim3(1, 2), dim3(4)>>>(threads());
  void (*kernel)(int) = entry;
  kernel<<<1, 1>>>(n);
  cudaFuncSetCacheConfig(entry, cudaFuncCachePreferL1);
}
