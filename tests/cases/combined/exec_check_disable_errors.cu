// The pragma does not excuse a device-only callee.
__device__ int lane();
int cores();
#pragma nv_exec_check_disable
__host__ __device__ int either() { return lane(); }
