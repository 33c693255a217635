// Guards that differ by side choose members and whole functions.
void trace(const char *);
struct Timer {
#ifdef __CUDA_ARCH__
  __device__ long now() { return clock64(); }
#else
  long now();
#endif
};
__host__ __device__ long stamp() { return Timer().now(); }
__host__ __device__ void report() {
#if __CUDA_ARCH__ >= 900
  __syncwarp();
#else
  trace("old");
#endif
}
