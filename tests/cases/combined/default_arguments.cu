// Default arguments are judged where they are used.
int next_seed();
__device__ int lane_seed();
__host__ __device__ int roll(int seed = next_seed()) { return seed * 7; }
__host__ __device__ int spin(int seed = lane_seed()) { return seed * 9; }
__global__ void given(int *out) { *out = roll(3) + spin(); }
__global__ void defaulted(int *out) { *out = roll(); }
int on_cpu() { return roll() + spin(1); }
