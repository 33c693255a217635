// nvcc-flags: --extended-lambda
// An unannotated lambda from host code is a kernel's argument.
template <class F> __global__ void each(int n, F f) { f(n); }
template <class F> void parallel_for(int n, F f) { each<<<1, n>>>(n, f); }
void saxpy(float *x) {
  parallel_for(8, [=](int i) { x[i] *= 2; });
}
