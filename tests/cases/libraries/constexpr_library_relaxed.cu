// nvcc-flags: --expt-relaxed-constexpr
#include <algorithm>
#include <array>
#include <complex>
#include <functional>
#include <limits>
#include <numeric>
#include <optional>
#include <string_view>
#include <tuple>
#include <utility>

__constant__ std::array<float, 3> weights{0.25f, 0.5f, 0.25f};

__device__ std::pair<int, float> best(const float* v) { return {0, std::max({v[0], v[1], v[2]})}; }
__device__ std::optional<int> positive(int x) { return x > 0 ? std::optional<int>(x) : std::nullopt; }

__global__ void everyday(float* v, std::string_view text) {
  __shared__ std::array<float, 32> tile;
  tile[threadIdx.x] = std::clamp(v[0], 0.0f, std::numeric_limits<float>::infinity());
  auto [index, value] = best(v);
  const auto both = std::make_tuple(index, value);
  for (float weight : weights) {
    v[std::get<0>(both)] += weight * std::plus<>()(tile.front(), std::get<float>(both));
  }
  std::optional<int> found = positive(index);
  found = 3;
  v[1] = found.value_or(std::gcd(4, 6)) + text.size() + text[0] + *std::min_element(v, v + 3);
  v[2] = std::complex<float>(1, 2).imag() + std::size(tile);
  for (int step : {1, 2}) {
    v[step] = std::move(value);
  }
}
