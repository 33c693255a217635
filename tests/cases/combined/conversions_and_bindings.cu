// Conversion functions, converting constructors and structured bindings in a kernel.
struct Fixed {
  int raw;
  operator float() const { return raw / 256.f; }
  __host__ __device__ explicit operator bool() const { return raw != 0; }
};
struct Range { int low, high; };
Range whole();
__device__ Range mine() { return {0, 1}; }
__global__ void convert(Fixed f, float *out) {
  if (f) out[0] = 1;
  out[1] = f;
  out[2] = 2 * f;
  auto [low, high] = mine();
  auto [first, last] = whole();
  out[3] = low + high + first + last;
}
