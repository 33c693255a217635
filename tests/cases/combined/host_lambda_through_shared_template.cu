// A host lambda is passed to a host-device template, from host code only.
template <class F> __host__ __device__ int apply(F f, int v) { return f(v); }
int log_value(int);
int pure(int v) { return apply([](int x) { return x + 1; }, v); }
template <class F> __host__ __device__ int visit(F f, int v) { return f(v); }
int impure(int v) { return visit([](int x) { return log_value(x); }, v); }
