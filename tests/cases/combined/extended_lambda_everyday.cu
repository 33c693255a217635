// nvcc-flags: --extended-lambda
// Extended lambdas that nvcc accepts.
template <class F> __global__ void each(F f) { f(threadIdx.x); }
struct Grid {
  float *cells;
  void clear() { auto *c = cells; each<<<1, 8>>>([=] __device__(int i) { c[i] = 0; }); }
  template <bool Square> void raise(float by) {
    each<<<1, 8>>>([=, *this] __device__(int i) {
      float step = by;
      if constexpr (Square) step *= by;
      auto add = [&](float v) { cells[i] += v; };
      add(step);
    });
  }
};
void cpu(Grid g) {
  constexpr int n = 4;
  const int m = 2;
  g.clear();
  g.raise<true>(2);
  auto both = [=] __host__ __device__(int i) { return i * n * m; };
  both(1);
  each<<<1, 8>>>(both);
}
