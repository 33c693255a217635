// Underscored GNU spellings count; the standard attribute syntax does not.
#include <hip/hip_runtime.h>
#undef __device__
__attribute__((__device__)) int a();
[[gnu::device]] int b();
int c() __attribute__((host, device));
__global__ void entry(int *p) {
  p[0] = a() + c();
  p[1] = b();
}
