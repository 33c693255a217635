// An attribute on a lambda needs the flag wherever the lambda stands.
__global__ void entry(int *v) {
  auto next = [] __device__(int x) { return x + 1; };
  *v = next(*v);
}
