// nvcc-flags: -diag-suppress 20012,20091
// Warnings switched off by number on the command line.
__device__ int counter;
struct A { __device__ A() = default; };
int peek() { return counter; }
void poke() { counter = 1; }
