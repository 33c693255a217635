// nvcc-flags: --extended-lambda
#include <thrust/complex.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/host_vector.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/random.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/transform_reduce.h>

#include <cstdlib>
#include <iostream>

struct OnHost {
  float operator()(float x) const { return x + std::rand(); }
};
struct Descending {
  __device__ bool operator()(float a, float b) const { return a > b; }
};
struct Axpy {
  template <class Tuple>
  __device__ void operator()(Tuple t) const { thrust::get<1>(t) += 2 * thrust::get<0>(t); }
};
struct Noise {
  __host__ __device__ float operator()(int index) const {
    thrust::default_random_engine engine;
    engine.discard(index);
    return thrust::uniform_real_distribution<float>(0, 1)(engine);
  }
};

__global__ void sort_rows(float* rows, thrust::device_ptr<float> out) {
  __shared__ thrust::complex<float> phases[32];
  thrust::sort(thrust::seq, rows, rows + 8, Descending{});
  phases[0] = thrust::complex<float>(rows[0], 1) * 2.0f;
  out[0] = thrust::reduce(thrust::seq, rows, rows + 8, 0.0f, thrust::maximum<float>()) + thrust::abs(phases[0]);
}

float run(cudaStream_t stream) {
  thrust::host_vector<float> host(64);
  thrust::transform(host.begin(), host.end(), host.begin(), OnHost{});
  thrust::transform(thrust::host, host.data(), host.data() + 64, host.data(), OnHost{});
  thrust::transform(thrust::make_counting_iterator(0), thrust::make_counting_iterator(64), host.begin(), OnHost{});
  thrust::device_vector<float> x = host, y(64, 1.0f);
  thrust::sequence(y.begin(), y.end());
  thrust::transform(thrust::counting_iterator<int>(0), thrust::counting_iterator<int>(64), x.begin(), Noise{});
  thrust::sort(thrust::cuda::par.on(stream), x.begin(), x.end(), Descending{});
  auto pairs = thrust::make_zip_iterator(thrust::make_tuple(x.begin(), y.begin()));
  thrust::for_each(pairs, pairs + 64, Axpy{});
  thrust::for_each(x.begin(), x.end(), [] __device__(float& value) { value = __expf(value); });
  sort_rows<<<1, 1>>>(thrust::raw_pointer_cast(x.data()), y.data());
  std::cout << y[0] << '\n';
  return thrust::transform_reduce(x.begin(), x.end(), thrust::negate<float>(), 0.0f, thrust::plus<float>());
}
