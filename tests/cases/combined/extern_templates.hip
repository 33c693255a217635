// extern template declarations keep bodies out, except always-emitted destructors.
#include <hip/hip_runtime.h>
void trace();
template <class T> __host__ __device__ void work(T) { trace(); }
extern template __host__ __device__ void work(int);
template <class T> struct Task {
  __host__ __device__ void run() { trace(); }
  __host__ __device__ void stop();
  __host__ __device__ virtual ~Task() { trace(); }
};
template <class T> __host__ __device__ void Task<T>::stop() { trace(); }
extern template struct Task<int>;
__global__ void entry(Task<int> *t) { work(1); t->run(); t->stop(); }
