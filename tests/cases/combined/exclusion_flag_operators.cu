// clang-flags: -fgpu-exclude-wrong-side-overloads
// With the flag, a worse host-device match beats a wrong-sided one.
struct Cell { int v; };
Cell operator+(Cell, int);
__host__ __device__ Cell operator+(Cell, long);
int weight(int);
__host__ __device__ int weight(double);
__host__ __device__ int total(Cell c) { return (c + 1).v + weight(1); }
template <class F> __global__ void run(F f) { f(); }
__global__ void lambda_caller() { [] { return weight(1); }(); }
