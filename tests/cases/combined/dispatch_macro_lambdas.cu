// nvcc-flags: --extended-lambda
// A dispatch macro wraps launches in plain lambdas, as tensor libraries do.
#define DISPATCH(is_double, ...) [&] { if (is_double) { using scalar = double; __VA_ARGS__(); } else { using scalar = float; __VA_ARGS__(); } }()
template <class T, class F> __global__ void map(T *v, F f) { v[threadIdx.x] = f(v[threadIdx.x]); }
template <class T> __global__ void clear(T *v) { v[threadIdx.x] = 0; }
void scale(void *data, bool is_double, float by) {
  DISPATCH(is_double, [&] {
    clear<scalar><<<1, 32>>>((scalar *)data);
    map<<<1, 32>>>((scalar *)data, [by] __device__(scalar x) { return x * by; });
  });
}
