// Cooperative groups, flattened: each group lists its members itself.
#pragma once
#include <hip/hip_runtime.h>

namespace cooperative_groups {
struct thread_group {
  __device__ void sync() const;
  __device__ unsigned int size() const;
  __device__ unsigned int num_threads() const;
  __device__ unsigned int thread_rank() const;
  __device__ unsigned int get_type() const;
  __device__ bool is_valid() const;
};
struct multi_grid_group : thread_group {
  __device__ unsigned int grid_rank() const;
  __device__ unsigned int num_grids() const;
};
struct grid_group : thread_group {
  __device__ void sync() const;
  __device__ static unsigned int size();
  __device__ static unsigned int num_threads();
  __device__ static unsigned int thread_rank();
  __device__ static unsigned int num_blocks();
  __device__ static unsigned int block_rank();
  __device__ static dim3 group_dim();
  __device__ static dim3 dim_threads();
  __device__ static dim3 thread_index();
  __device__ static dim3 dim_blocks();
  __device__ static dim3 block_index();
};
struct thread_block : thread_group {
  __device__ static void sync();
  __device__ static unsigned int size();
  __device__ static unsigned int num_threads();
  __device__ static unsigned int thread_rank();
  __device__ static dim3 group_index();
  __device__ static dim3 thread_index();
  __device__ static dim3 group_dim();
  __device__ static dim3 dim_threads();
};
struct coalesced_group : thread_group {
  __device__ void sync() const;
  __device__ unsigned int size() const;
  __device__ unsigned int num_threads() const;
  __device__ unsigned int thread_rank() const;
  __device__ int any(int predicate) const;
  __device__ int all(int predicate) const;
  __device__ unsigned long long ballot(int predicate) const;
  template <class T> __device__ unsigned long long match_any(T value) const;
  template <class T> __device__ unsigned long long match_all(T value, int &predicate) const;
  __device__ unsigned int meta_group_rank() const;
  __device__ unsigned int meta_group_size() const;
  template <class T> __device__ T shfl(T value, int rank) const;
  template <class T> __device__ T shfl_down(T value, unsigned int delta) const;
  template <class T> __device__ T shfl_up(T value, unsigned int delta) const;
};
struct tiled_group : thread_group {
};
template <unsigned int Size, class Parent = void> struct thread_block_tile : thread_group {
  template <unsigned int OtherSize, class OtherParent> __device__ thread_block_tile(const thread_block_tile<OtherSize, OtherParent> &tile);
  __device__ thread_block_tile(const thread_block &block);
  __device__ static constexpr unsigned int size() { return Size; }
  __device__ static constexpr unsigned int num_threads() { return Size; }
  __device__ static void sync();
  __device__ static unsigned int thread_rank();
  __device__ int any(int predicate) const;
  __device__ int all(int predicate) const;
  __device__ unsigned long long ballot(int predicate) const;
  template <class T> __device__ unsigned long long match_any(T value) const;
  template <class T> __device__ unsigned long long match_all(T value, int &predicate) const;
  __device__ unsigned int meta_group_rank() const;
  __device__ unsigned int meta_group_size() const;
  template <class T> __device__ T shfl(T value, int rank) const;
  template <class T> __device__ T shfl_down(T value, unsigned int delta) const;
  template <class T> __device__ T shfl_up(T value, unsigned int delta) const;
  template <class T> __device__ T shfl_xor(T value, unsigned int mask) const;
};
__device__ thread_block this_thread_block();
__device__ grid_group this_grid();
__device__ multi_grid_group this_multi_grid();
__device__ coalesced_group coalesced_threads();
__device__ thread_block_tile<1> this_thread();
__device__ thread_group tiled_partition(const thread_group &parent, unsigned int size);
__device__ thread_group tiled_partition(const thread_block &parent, unsigned int size);
__device__ coalesced_group tiled_partition(const coalesced_group &parent, unsigned int size);
template <unsigned int Size, class Parent> __device__ thread_block_tile<Size, Parent> tiled_partition(const Parent &parent);
template <class Group> __device__ coalesced_group binary_partition(const Group &group, bool predicate);
template <class Group> __device__ void sync(const Group &group);
template <class Group> __device__ auto thread_rank(const Group &group) -> decltype(group.thread_rank());
template <class Group> __device__ auto group_size(const Group &group) -> decltype(group.size());
template <class T> struct plus {
  __host__ __device__ T operator()(const T &left, const T &right) const;
};
template <class T> struct less {
  __host__ __device__ T operator()(const T &left, const T &right) const;
};
template <class T> struct greater {
  __host__ __device__ T operator()(const T &left, const T &right) const;
};
template <class T> struct bit_and {
  __host__ __device__ T operator()(const T &left, const T &right) const;
};
template <class T> struct bit_xor {
  __host__ __device__ T operator()(const T &left, const T &right) const;
};
template <class T> struct bit_or {
  __host__ __device__ T operator()(const T &left, const T &right) const;
};
} // namespace
