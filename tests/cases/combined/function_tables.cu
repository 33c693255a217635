// Tables of device function pointers, and one host function among them.
using Op = float (*)(float);
__device__ float half_of(float v) { return v / 2; }
__host__ __device__ float twice(float v) { return v * 2; }
float negate(float v) { return -v; }
__device__ Op table[] = {half_of, twice};
__device__ Op stray = negate;
template <Op F> __global__ void map(float *v) { *v = F(*v); }
void cpu(float *v) {
  map<half_of><<<1, 1>>>(v);
  Op copy;
  cudaMemcpyFromSymbol(&copy, table, sizeof copy);
}
