// Each trait picks the host function for one of the two calls.
#include <limits>
#include <type_traits>
#include <utility>

int on_host(int x);

template <class T, std::enable_if_t<std::is_integral_v<std::decay_t<T>>, int> = 0>
__device__ int by_kind(T&& x) { return x; }
template <class T, std::enable_if_t<std::is_floating_point<std::decay_t<T>>::value, int> = 0>
int by_kind(T&& x) { return x; }

__device__ int by_tag(std::true_type) { return 0; }
int by_tag(std::false_type);

template <class T>
__device__ int by_width() {
  if constexpr (std::numeric_limits<std::make_unsigned_t<T>>::digits > 32) {
    return on_host(1);
  }
  return 0;
}

template <std::size_t... Indices>
__device__ int by_count(std::index_sequence<Indices...>) {
  if constexpr (sizeof...(Indices) == 3) {
    return on_host(2);
  }
  return 0;
}

__global__ void choose(int* out, float x) {
  out[0] = by_kind(out[0]);
  out[1] = by_kind(x);
  out[2] = by_tag(std::conjunction<std::is_signed<int>, std::is_same<std::common_type_t<int, float>, float>>{});
  out[3] = by_tag(std::is_pointer<std::remove_pointer_t<int*>>{});
  out[4] = by_width<int>() + by_width<long long>();
  out[5] = by_count(std::make_index_sequence<2>{}) + by_count(std::make_index_sequence<3>{});
}
