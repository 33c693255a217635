// Standard library calls in HIP device code.
#include <hip/hip_runtime.h>
#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <string>
__global__ void entry(float *v, std::array<float, 2> a, char *text) {
  v[0] = std::max(a[0], std::sqrt(v[1])) + std::abs(v[2]);
  memcpy(v, v + 1, 4);
  v[1] = rand();
  std::sort(v, v + 4);
  v[2] = strlen(text);
  std::string name(text);
  hipDeviceSynchronize();
}
