// Inference looks through arrays and virtual bases, but not an abstract class's virtual bases.
#include <hip/hip_runtime.h>
struct Root { Root() {} };
struct Slot { __device__ Slot() {} };
struct Abstract : virtual Root { Slot slot; __device__ virtual void run() = 0; };
struct Concrete : virtual Root {};
struct Grid { Root cells[2][2]; };
struct Preset { Root root = Root(); int v; };
__global__ void entry() {
  Concrete concrete;
  Grid grid;
  Preset preset;
}
