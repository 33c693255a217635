// nvcc-flags: --extended-lambda
// Plain lambdas suit Thrust's host algorithms.
#include <thrust/execution_policy.h>
#include <thrust/for_each.h>
#include <thrust/host_vector.h>
#include <thrust/transform.h>
void cpu(thrust::host_vector<int> &v, int *device) {
  thrust::transform(v.begin(), v.end(), v.begin(), [](int x) { return x + 1; });
  thrust::for_each(thrust::device, device, device + 4, [] __device__(int &x) { ++x; });
}
