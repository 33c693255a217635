// Nested force_cuda_host_device regions, around a class and a device function.
void trace();
#pragma clang force_cuda_host_device begin
#pragma clang force_cuda_host_device begin
struct Meter { int read() const { return 1; } Meter() {} };
#pragma clang force_cuda_host_device end
inline int noisy() { trace(); return 1; }
__device__ inline int marked() { return 2; }
template <class T> T quiet(T v) { trace(); return v; }
#pragma clang force_cuda_host_device end
inline int after() { return 3; }
__global__ void entry(int *out) {
  out[0] = Meter().read() + noisy();
  out[1] = after();
}
int cpu() { return marked() + quiet(1); }
