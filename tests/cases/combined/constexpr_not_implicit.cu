// clang-flags: -Xclang -fno-cuda-host-device-constexpr
// With implicit host-device constexpr switched off, clang agrees with nvcc.
constexpr int tile(int n) { return n * 16; }
__host__ __device__ constexpr int warp(int n) { return n * 32; }
__global__ void entry(int *out) {
  out[0] = warp(*out);
  out[1] = tile(*out);
}
