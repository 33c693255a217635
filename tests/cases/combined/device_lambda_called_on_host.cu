// nvcc-flags: --extended-lambda
// Lambdas for one side are called on the other.
template <class F> __global__ void each(F f) { f(threadIdx.x); }
int cpu() {
  auto device_only = [] __device__(int i) -> int { return i; };
  each<<<1, 8>>>(device_only);
  return device_only(1);
}
