// flags: -std=c++20
// Always-emitted virtual destructors, with members of several kinds.
#include <hip/hip_runtime.h>
#include <vector>
struct Plain { int v; };
template <class T> struct Empty { virtual ~Empty() = default; };
template <class T> struct Holder { T value; virtual ~Holder() = default; };
template <class T> struct Forced { T value; __device__ virtual ~Forced() = default; };
struct Closing { ~Closing(); };
template struct Empty<int>;
template struct Holder<Plain>;
template struct Holder<std::vector<int>>;
template struct Forced<Closing>;
__global__ void entry(Empty<int> *a, Holder<Plain> *b, Holder<int> *c) {
  a->~Empty();
  b->~Holder();
  c->~Holder();
}
