// Policies, tag dispatch and a static member function chosen by a trait.
#include <hip/hip_runtime.h>
#include <type_traits>
struct Fast { static __device__ float exp(float v) { return __expf(v); } };
struct Exact { static float exp(float v); };
template <class T> using PolicyFor = std::conditional_t<(sizeof(T) > 4), Exact, Fast>;
template <class T> __host__ __device__ T activate(T v) { return PolicyFor<T>::exp(v); }
template <class... Ts> __global__ void layer(Ts *...v) { ((*v = activate(*v)), ...); }
double reference(double v) { return activate(v); }
float estimate(float v) { return activate(v); }
void cpu(float *f, double *d) { hipLaunchKernelGGL(HIP_KERNEL_NAME(layer<float, double>), 1, 1, 0, 0, f, d); }
