// Taking the address of functions overloaded by target.
#include <hip/hip_runtime.h>
int pick(int);
__device__ int pick(int);
int host_only(int);
float host_only(float);
template <class T> T generic(T);
struct Table { int get(); };
__device__ int (*entry_point)(int) = pick;
__device__ void choose() {
  int (*a)(int) = pick;
  int (*b)(int) = host_only;
  int (*c)(int) = generic;
  auto d = &Table::get;
}
