// count_if hides its predicate from nvcc's check.
#include <thrust/count.h>
#include <thrust/device_vector.h>

struct Odd {
  bool operator()(int x) const { return x % 2; }
};

long odd(const thrust::device_vector<int>& v) { return thrust::count_if(v.begin(), v.end(), Odd{}); }
