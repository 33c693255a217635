// nvcc-flags: -Werror all-warnings
// Every warning becomes an error.
__device__ int counter;
int peek() { return counter; }
