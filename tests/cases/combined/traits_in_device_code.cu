// Type traits and limits that device code may use without flags.
#include <cfloat>
#include <cstdint>
#include <limits>
#include <type_traits>
template <class T> struct Top { static constexpr T value = std::numeric_limits<T>::max(); };
template <class T> __device__ T widen(T v) {
  static_assert(std::is_arithmetic<T>::value && sizeof(T) <= 8, "");
  if constexpr (std::is_same_v<T, float>) return fminf(v, FLT_MAX);
  else return v < Top<T>::value ? v : Top<T>::value;
}
__global__ void entry(float *f, std::int32_t *i) {
  *f = widen(*f) + std::numeric_limits<float>::digits;
  *i = widen(*i) + std::integral_constant<int, 2>::value;
}
