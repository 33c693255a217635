// Temporaries bound to references, returned, thrown away and in conditionals.
#include <hip/hip_runtime.h>
struct Text { __host__ __device__ Text(const char *); ~Text(); int size; };
__device__ int length(const Text &);
__device__ Text &stored();
__global__ void entry(int *out) {
  out[0] = length("a");
  const Text &kept = Text("b");
  out[1] = stored().size + sizeof(Text("c"));
  Text *heap = new Text("d");
  static_cast<void>(Text{"e"});
}
