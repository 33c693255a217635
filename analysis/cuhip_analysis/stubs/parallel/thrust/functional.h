#pragma once
#include <cuda/functional>
#include <functional>
#include <thrust/tuple.h>

namespace thrust {
using ::cuda::std::plus;
using ::cuda::std::minus;
using ::cuda::std::multiplies;
using ::cuda::std::divides;
using ::cuda::std::modulus;
using ::cuda::std::negate;
using ::cuda::std::equal_to;
using ::cuda::std::not_equal_to;
using ::cuda::std::less;
using ::cuda::std::less_equal;
using ::cuda::std::greater;
using ::cuda::std::greater_equal;
using ::cuda::std::logical_and;
using ::cuda::std::logical_or;
using ::cuda::std::logical_not;
using ::cuda::std::bit_and;
using ::cuda::std::bit_or;
using ::cuda::std::bit_xor;
using ::cuda::std::not_fn;
using ::cuda::minimum;
using ::cuda::maximum;

template <class Argument, class Result> struct unary_function {
  using argument_type = Argument;
  using result_type = Result;
};
template <class First, class Second, class Result> struct binary_function {
  using first_argument_type = First;
  using second_argument_type = Second;
  using result_type = Result;
};
template <class T = void> struct identity {
  template <class U> __host__ __device__ constexpr U&& operator()(U&& value) const;
};
template <class T = void> struct square {
  template <class U> __host__ __device__ constexpr U operator()(const U& value) const;
};
template <class T> __host__ __device__ constexpr T min(const T& a, const T& b);
template <class T> __host__ __device__ constexpr T max(const T& a, const T& b);
template <class T, class Compare> __host__ __device__ constexpr T min(const T& a, const T& b, Compare compare);
template <class T, class Compare> __host__ __device__ constexpr T max(const T& a, const T& b, Compare compare);

namespace placeholders {
} // namespace
} // namespace
