#pragma once
#include <__dispatch.h>
#include <thrust/version.h>

namespace thrust {
using __parallel::any_system_tag;
using __parallel::host_system_tag;
#if THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_CUDA || THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_HIP
using __parallel::device_system_tag;
#else
using device_system_tag = host_system_tag;
#endif

template <class System> struct __policy {
  template <class Stream> __host__ __device__ __policy on(const Stream& stream) const;
  template <class Allocator> __host__ __device__ __policy operator()(Allocator&& allocator) const;
};
__GLOBAL_CONSTANT __policy<host_system_tag> seq{};
__GLOBAL_CONSTANT __policy<host_system_tag> host{};
__GLOBAL_CONSTANT __policy<device_system_tag> device{};

namespace cuda {
__GLOBAL_CONSTANT __policy<__parallel::device_system_tag> par{};
__GLOBAL_CONSTANT __policy<__parallel::device_system_tag> par_nosync{};
} // namespace

namespace hip {
__GLOBAL_CONSTANT __policy<__parallel::device_system_tag> par{};
__GLOBAL_CONSTANT __policy<__parallel::device_system_tag> par_nosync{};
} // namespace
} // namespace
