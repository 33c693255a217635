// Without the flag, the better match wins though it is wrong-sided.
#include <hip/hip_runtime.h>
int weight(int);
__host__ __device__ int weight(double);
int rank(int);
__device__ int rank(double);
__host__ __device__ int total() { return weight(1); }
__host__ __device__ int order() { return rank(1); }
__device__ int direct() { return weight(1); }
