// nvcc checks constexpr host calls even where they are evaluated while compiling.
constexpr int padded(int n) { return n + 1; }
template <int N> struct Tile { float v[N]; };
constexpr int kRows = padded(8);
__global__ void stage(float *out) {
  __shared__ float a[kRows];
  __shared__ float b[padded(8)];
  Tile<padded(2)> tile;
  static_assert(padded(1) == 2, "");
  decltype(padded(1)) n = sizeof(padded(1));
  out[0] = a[0] + b[0] + n;
}
inline __device__ int unused() { return padded(3); }
