#pragma once
#include <cooperative_groups.h>

namespace cooperative_groups {
template <class Group, class T, class Op> __device__ T reduce(const Group &group, T value, Op &&op);
template <class Group, class Target, class T, class Op> __device__ void reduce_update_async(const Group &group, Target &&target, T value, Op &&op);
template <class Group, class Target, class T, class Op> __device__ void reduce_store_async(const Group &group, Target &&target, T value, Op &&op);
} // namespace
