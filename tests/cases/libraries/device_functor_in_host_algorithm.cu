#include <algorithm>
#include <vector>

struct Descending {
  __device__ bool operator()(int a, int b) const { return a > b; }
};
struct Twice {
  __host__ __device__ int operator()(int x) const { return 2 * x; }
};

void reference(std::vector<int>& v) {
  std::transform(v.begin(), v.end(), v.begin(), Twice{});
  std::sort(v.begin(), v.end(), Descending{});
}
