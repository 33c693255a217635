// Methods of a class local to a kernel, and static locals.
__device__ int next();
__global__ void entry(int *out) {
  struct Plain { int get() { return 1; } };
  struct Marked { __device__ int get() { return 1; } };
  out[0] = Marked().get();
  out[1] = Plain().get();
}
