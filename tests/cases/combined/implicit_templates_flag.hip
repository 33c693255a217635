// flags: -foffload-implicit-host-device-templates
// Function templates become host-device; members of class templates do not.
#include <hip/hip_runtime.h>
void trace();
template <class T> T twice(T v) { return v + v; }
template <class T> T noisy(T v) { trace(); return v; }
template <class T> T host_use(T v) { trace(); return v; }
template <class T> struct Box { T get() { return {}; } template <class U> U as() { return {}; } };
template <class T> T twin(T v) { trace(); return v; }
template <class T> __device__ T twin(T v) { return v; }
template <class T> void listed(T) { trace(); }
template void listed(int);
__global__ void entry(int *out) {
  Box<int> box;
  out[0] = twice(1) + box.as<int>() + twin(1);
  out[1] = noisy(1);
  out[2] = box.get();
}
int cpu() { return host_use(1) + twin(1); }
