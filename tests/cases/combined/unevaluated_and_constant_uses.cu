// Wrong-side names in operands that never run.
#include <type_traits>
__device__ float lane();
int cores();
int host_value;
struct Probe { int size() const; static __device__ int rank(); };
template <class T> auto result_of(T t) -> decltype(t.size());
__global__ void entry(int *out, Probe p) {
  decltype(p.size()) a = sizeof(p.size()) + noexcept(p.size()) + sizeof(host_value) + alignof(decltype(host_value));
  *out = a;
}
int cpu() { return sizeof(Probe::rank()) + sizeof(::lane()); }
