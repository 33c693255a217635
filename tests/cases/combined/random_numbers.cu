// The host's random number generators in a kernel.
#include <random>
__global__ void sample(float *out) {
  out[0] = rand();
  std::mt19937 engine(1);
  out[1] = engine();
}
