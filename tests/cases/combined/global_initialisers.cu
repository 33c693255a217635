// A global's initialiser belongs to the side on which the global lives.
__device__ int lane();
int cores();
constexpr int tile() { return 16; }
struct Gate { __device__ Gate() {} };
struct Empty { Empty() {} };
int a = cores();
int b = lane();
Gate gate;
__device__ int c = tile();
__device__ int d = cores();
__device__ Empty empty;
__device__ Gate device_gate;
