// Shared variables whose type depends on a template argument.
struct Complex { float re, im; __device__ Complex() : re(0), im(0) {} };
template <class T> __global__ void reduce(T *out) {
  __shared__ T tile[32];
  extern __shared__ unsigned char raw[];
  out[0] = tile[0];
}
void cpu(float *f, Complex *c) {
  reduce<<<1, 32>>>(f);
  reduce<<<1, 32>>>(c);
}
