#pragma once
#include <cooperative_groups.h>

namespace cooperative_groups {
template <class Group, class T> __device__ T inclusive_scan(const Group &group, T value);
template <class Group, class T, class Op> __device__ T inclusive_scan(const Group &group, T value, Op &&op);
template <class Group, class Atomic, class T> __device__ T inclusive_scan_update(const Group &group, Atomic &&target, T value);
template <class Group, class Atomic, class T, class Op> __device__ T inclusive_scan_update(const Group &group, Atomic &&target, T value, Op &&op);
template <class Group, class T> __device__ T exclusive_scan(const Group &group, T value);
template <class Group, class T, class Op> __device__ T exclusive_scan(const Group &group, T value, Op &&op);
template <class Group, class Atomic, class T> __device__ T exclusive_scan_update(const Group &group, Atomic &&target, T value);
template <class Group, class Atomic, class T, class Op> __device__ T exclusive_scan_update(const Group &group, Atomic &&target, T value, Op &&op);
} // namespace
