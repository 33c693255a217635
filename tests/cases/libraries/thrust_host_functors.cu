#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/for_each.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/reduce.h>
#include <thrust/sort.h>

struct Descending {
  bool operator()(int a, int b) const { return a > b; }
};
struct Print {
  void operator()(int x) const;
};
struct Reset {
  void operator()(int& x) const { x = 0; }
};
struct Product {
  int operator()(int a, int b) const { return a * b; }
};

int run(thrust::device_vector<int>& v, int* raw) {
  thrust::sort(v.begin(), v.end(), Descending{});
  thrust::for_each(thrust::make_counting_iterator(0), thrust::make_counting_iterator(8), Print{});
  thrust::for_each(thrust::device, raw, raw + 8, Reset{});
  return thrust::reduce(v.begin(), v.end(), 1, Product{});
}
