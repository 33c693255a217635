// nvcc-flags: --expt-relaxed-constexpr
// The flag lets constexpr functions cross in both directions, but not others.
#include <algorithm>
#include <limits>
__device__ constexpr int lanes() { return 32; }
constexpr int clamp8(int v) { return std::min(std::max(v, 0), 255); }
int gamma(int v);
__global__ void shade(int *px) {
  px[0] = clamp8(px[0]) + std::numeric_limits<short>::max();
  px[1] = gamma(px[1]);
}
int blocks(int n) { return n / lanes(); }
