// A host-only converting constructor is needed for an argument and for a result.
#include <hip/hip_runtime.h>
struct Angle {
  float radians;
  Angle(double r) : radians(r) {}
  __device__ Angle(int degrees, int) : radians(degrees) {}
};
__device__ float turn(Angle a) { return a.radians; }
__device__ Angle half() { return 0.5; }
__global__ void steer(float *out) {
  out[0] = turn({90, 0});
  out[1] = turn(1.0);
  Angle b = 2.0;
}
