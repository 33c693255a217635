#pragma once
#include <thrust/version.h>

namespace thrust {
namespace random {
template <class Result, int Kind> class __engine {
 public:
  using result_type = Result;
  explicit __host__ __device__ __engine(Result seed = 1);
  __host__ __device__ void seed(Result seed = 1);
  __host__ __device__ Result operator()();
  __host__ __device__ void discard(unsigned long long count);
};
using minstd_rand0 = __engine<uint32_t, 0>;
using minstd_rand = __engine<uint32_t, 1>;
using ranlux24 = __engine<uint32_t, 2>;
using ranlux48 = __engine<uint64_t, 3>;
using taus88 = __engine<uint32_t, 4>;
using default_random_engine = minstd_rand;

template <class T = int> class uniform_int_distribution {
 public:
  using result_type = T;
  explicit __host__ __device__ uniform_int_distribution(T low = 0, T high = 1);
  template <class Engine, class... Parameters> __host__ __device__ T operator()(Engine& engine, const Parameters&... parameters);
};
template <class T = double> class uniform_real_distribution {
 public:
  using result_type = T;
  explicit __host__ __device__ uniform_real_distribution(T low = 0, T high = 1);
  template <class Engine, class... Parameters> __host__ __device__ T operator()(Engine& engine, const Parameters&... parameters);
};
template <class T = double> class normal_distribution {
 public:
  using result_type = T;
  explicit __host__ __device__ normal_distribution(T mean = 0, T deviation = 1);
  template <class Engine, class... Parameters> __host__ __device__ T operator()(Engine& engine, const Parameters&... parameters);
};
} // namespace

using random::minstd_rand0;
using random::minstd_rand;
using random::ranlux24;
using random::ranlux48;
using random::taus88;
using random::default_random_engine;
using random::uniform_int_distribution;
using random::uniform_real_distribution;
using random::normal_distribution;
} // namespace
