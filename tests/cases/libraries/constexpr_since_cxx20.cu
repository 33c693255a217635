// flags: -std=c++20
// nvcc-flags: --expt-relaxed-constexpr
#include <algorithm>
#include <bit>
#include <concepts>
#include <numbers>
#include <numeric>
#include <span>
#include <tuple>
#include <vector>

template <std::floating_point T>
__device__ T area(T radius) { return std::numbers::pi_v<T> * radius * radius; }
template <std::integral T>
T area(T side) { return side * side; }

__global__ void everyday(std::span<float> v, const std::vector<float>* table) {
  std::swap(v[0], v[1]);
  std::fill(v.begin(), v.end(), area(v[2]));
  std::tie(v[0], v[1]) = std::make_pair(1.0f, (*table)[table->size() - 1]);
  v[3] = std::accumulate(v.begin(), v.end(), 0.0f) + std::popcount(std::bit_cast<unsigned>(v.front()));
}
