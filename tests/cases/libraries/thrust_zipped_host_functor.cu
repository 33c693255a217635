#include <thrust/device_vector.h>
#include <thrust/for_each.h>
#include <thrust/iterator/zip_iterator.h>

float damping(float speed);

struct Step {
  template <class Tuple>
  __device__ void operator()(Tuple t) const {
    thrust::get<0>(t) += damping(thrust::get<1>(t));
  }
};

void advance(thrust::device_vector<float>& position, thrust::device_vector<float>& speed) {
  auto both = thrust::make_zip_iterator(position.begin(), speed.begin());
  thrust::for_each(both, both + position.size(), Step{});
}
