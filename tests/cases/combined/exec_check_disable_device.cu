// The pragma before a device function, and before a class template's member.
int cores();
#pragma nv_exec_check_disable
template <class T> __device__ int count(T) { return cores(); }
struct Log { Log(); ~Log(); };
template <class T> struct Holder {
  T value;
#pragma nv_exec_check_disable
  __host__ __device__ Holder() {}
#pragma nv_exec_check_disable
  __host__ __device__ ~Holder() {}
};
__global__ void entry(int *out) { *out = count(1); }
void cpu() { Holder<Log> h; }
