// clang-flags: -fms-extensions
// The declspec spellings take part in inference, overloading and allocation.
#include <hip/hip_runtime.h>
#undef __device__
#undef __global__
#undef __shared__
struct Slot { __declspec(__device__) Slot() {} __declspec(__device__) ~Slot() {} };
struct Task { Slot slot; };
int pick(int);
__declspec(__device__) int pick(int);
struct Node { __declspec(__device__) static void *operator new(size_t); };
__declspec(__global__) void entry(int *p) { Task task; *p = pick(1); new Node; }
void cpu(int *p) {
  pick(1);
  new Node;
  entry(p);
  __declspec(__shared__) int tile;
}
