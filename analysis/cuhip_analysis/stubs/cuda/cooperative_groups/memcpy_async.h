#pragma once
#include <cooperative_groups.h>

namespace cooperative_groups {
template <class Group, class T, class Size> __device__ void memcpy_async(const Group &group, T *to, const T *from, const Size &bytes);
template <class Group, class T, class ToSize, class FromSize> __device__ void memcpy_async(const Group &group, T *to, const ToSize &to_count, const T *from, const FromSize &from_count);
template <class Group> __device__ void wait(const Group &group);
template <unsigned int Stage, class Group> __device__ void wait_prior(const Group &group);
} // namespace
