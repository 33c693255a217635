// Exceptions, variable-length arrays and dynamic_cast, in used and unused functions.
struct Base { __device__ virtual ~Base() {} };
struct Derived : Base {};
inline __host__ __device__ int unused(int i) { if (i < 0) throw i; return i; }
template <class T> __host__ __device__ T host_use(T i) { if (i < 0) throw i; return i; }
template <class T> __device__ T never(T i) { throw i; }
inline __device__ int scratch(int n) { int v[n]; return v[0]; }
__global__ void entry(Base *b) {
  try { dynamic_cast<Derived *>(b); } catch (...) {}
}
int cpu() { return host_use(1); }
