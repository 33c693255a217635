// A constant table may be read while compiling, but not on the device.
constexpr int kStrides[3] = {1, 8, 64};
__host__ __device__ constexpr int stride(int axis) { return kStrides[axis]; }
struct Limits { int low, high; };
constexpr Limits kLimits{0, 9};
__global__ void good(int *out) {
  constexpr int a = kStrides[1];
  int b = kStrides[2];
  out[0] = a + b + stride(2) + kLimits.high;
}
__global__ void bad(int *out) {
  out[0] = out[1] * kStrides[1];
  for (int s : kStrides) out[2] += s;
}
