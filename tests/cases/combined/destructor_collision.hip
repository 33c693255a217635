// A destructor that would need both sides.
#include <hip/hip_runtime.h>
struct File { ~File() {} };
struct Lock { __device__ ~Lock() {} };
struct Both { File file; Lock lock; };
struct Fine { File *file; Lock lock; };
__global__ void entry(Both *both, Fine *fine) {
  delete fine;
  both->~Both();
}
