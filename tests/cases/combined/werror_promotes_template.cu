// nvcc-flags: --Werror cross-execution-space-call
// The flag turns the warning for a host-only instantiation into an error.
#include <vector>
template <class C> __host__ __device__ int count(const C &c) { return c.size(); }
int cpu(const std::vector<int> &v) { return count(v); }
