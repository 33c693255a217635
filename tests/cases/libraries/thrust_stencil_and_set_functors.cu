#include <thrust/device_ptr.h>
#include <thrust/scatter.h>
#include <thrust/set_operations.h>

struct IsOdd {
  bool operator()(int a) const { return a % 2; }
};
struct Before {
  bool operator()(int a, int b) const { return a < b; }
};

void run(thrust::device_ptr<int> in, thrust::device_ptr<int> out) {
  thrust::scatter_if(in, in + 64, in, in, out, IsOdd{});
  thrust::set_union(in, in + 32, in + 32, in + 64, out, Before{});
}
