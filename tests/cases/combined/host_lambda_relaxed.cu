// nvcc-flags: --expt-relaxed-constexpr
// Under the flag, constexpr host code may throw and index host tables.
#include <stdexcept>
constexpr int kTable[2] = {1, 2};
constexpr int lookup(int i) { return i < 2 ? kTable[i] : throw std::out_of_range("i"); }
template <class F> __host__ __device__ int apply(F f, int v) { return f(v); }
int cpu(int v) { return apply([](int x) { return x + 1; }, lookup(v)); }
