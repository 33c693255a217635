// Captures by reference, by default and through nested lambdas.
#include <hip/hip_runtime.h>
template <class F> __global__ void run(F f) { f(); }
struct Model {
  int bias;
  void by_this() { run<<<1, 1>>>([=] { return bias; }); }
  void by_copy() { run<<<1, 1>>>([*this] { return bias; }); }
};
void cpu(int *out, int scale) {
  constexpr int fixed = 2;
  const int folded = 3;
  run<<<1, 1>>>([&] { *out = fixed + folded; });
  run<<<1, 1>>>([=] { [&] { *out = scale; }(); });
  run<<<1, 1>>>([&step = scale] { return step; });
  [&] { ++scale; }();
}
