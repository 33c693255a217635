// Lambdas in device code need no flag unless they are annotated.
float reference(float);
template <class F> __device__ float twice(F f, float v) { return f(f(v)); }
__global__ void entry(float *v) {
  auto square = [](auto x) { return x * x; };
  auto checked = [](float x) { return reference(x); };
  auto never = [](float x) { return reference(x); };
  v[0] = twice(square, v[0]) + twice(checked, v[1]);
}
