// Locals with storage that device code cannot have.
__global__ void entry(int *out) {
  __device__ int a;
  __constant__ int b;
  static __device__ int c;
  thread_local int d;
  static const int table[2] = {1, 2};
  out[0] = table[out[1]];
}
