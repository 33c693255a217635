#pragma once
#include <cuda/functional>
#include <cuda/std/iterator>

// The model of what Thrust and CUB do with a functor: they call it, on the elements of some
// iterators, in the place that a system tag names.

namespace __parallel {
using ::cuda::std::declval;

struct any_system_tag {};
struct host_system_tag {};
struct device_system_tag {};

// Inside an algorithm, a reference to device memory is a plain reference.
template <class Reference> struct unwrap { using type = Reference; };
template <class Iterator> using element_t = typename unwrap<typename ::cuda::std::iterator_traits<Iterator>::reference>::type;
template <class Iterator> using value_t = typename ::cuda::std::iterator_traits<Iterator>::value_type;

#pragma nv_exec_check_disable
template <class Iterator> __host__ __device__ element_t<Iterator> element(Iterator position) { *position; }

__host__ __device__ const ptrdiff_t* indices();

// The functor of the algorithms that only read their iterators.
struct read {
  template <class... Args> __host__ __device__ void operator()(Args&&... args) const;
};

#pragma nv_exec_check_disable
template <class Fn, class... Iterators> __host__ __device__ void call_here(Fn& fn, Iterators... positions) { fn(__parallel::element(positions)...); }

// Some algorithms call the functor from device code, which the compilers check at once. Others go
// through a __host__ __device__ wrapper, about which nvcc says nothing.
struct directly {};
struct wrapped {};
template <class Fn, class... Iterators> __device__ void device_algorithm(directly, Fn& fn, Iterators... positions) { fn(__parallel::element(positions)...); }
template <class Fn, class... Iterators> __device__ void device_algorithm(wrapped, Fn& fn, Iterators... positions) { __parallel::call_here(fn, positions...); }

template <class How, class... Iterators> struct job {
  template <class Fn> static __device__ void run(Fn& fn) { __parallel::device_algorithm(How(), fn, declval<Iterators>()...); }
};
template <class Job, class Fn> __global__ void kernel(Fn fn) { Job::run(fn); }

// Naming a kernel emits it. Launching it would be an error when the algorithm is itself called from the device.
template <class How, class Fn, class... Iterators> __host__ __device__ void call(How, device_system_tag, Fn fn, Iterators... positions) { &kernel<job<How, Iterators...>, Fn>; }
#pragma nv_exec_check_disable
template <class How, class Fn, class... Iterators> __host__ __device__ void call(How, host_system_tag, Fn fn, Iterators... positions) {
#if !defined(__NVCC__) || defined(__CUDA_ARCH__)
  __parallel::call_here(fn, positions...);
#endif
}
} // namespace
