// Library value types in a kernel, with default flags.
#include <tuple>
#include <utility>
__global__ void entry(int *out, std::pair<int, int> p, std::tuple<int, float> t) {
  out[0] = p.first;
  out[1] = std::get<0>(t);
  auto q = std::make_pair(out[0], out[1]);
  out[2] = std::forward<int &>(q.second);
}
