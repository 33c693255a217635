// Host variables reached through members, templates, references and lambdas.
#include <hip/hip_runtime.h>
int level;
int &alias = level;
extern const int external;
const int fixed = 3;
const int *const address = &fixed;
struct Stats { static int calls; static const int limit = 4; static constexpr float gain[2] = {1, 2}; };
template <class T> T zero = T();
template <class T> constexpr T one = T(1);
namespace cfg { float rate; }
inline __device__ int unused() { return level; }
__global__ void entry(int *out) {
  out[0] = alias;
  out[1] = external;
  out[2] = fixed + *address + Stats::limit + Stats::gain[out[0]] + one<int> + sizeof(level);
  out[3] = Stats::calls;
  out[4] = zero<int>;
  out[5] = [] { return cfg::rate; }();
}
