// Inherited constructors, including a template, and a member that adds its own target.
#include <hip/hip_runtime.h>
struct Base {
  template <class T> __device__ explicit Base(T *) {}
  explicit Base(int) {}
  __host__ __device__ explicit Base(float) {}
};
struct Clock { Clock() {} };
struct Plain : Base { using Base::Base; };
struct Timed : Base { using Base::Base; Clock clock; };
__global__ void entry(int *p) {
  Plain a(p);
  Plain b(1);
  Timed c(1.f);
}
void cpu(int *p) { Plain a(p); }
