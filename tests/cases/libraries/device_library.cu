// cuda::std and its extensions need no flag on either side.
#include <cooperative_groups.h>
#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/functional>
#include <cuda/pipeline>
#include <cuda/std/array>
#include <cuda/std/cmath>
#include <cuda/std/complex>
#include <cuda/std/limits>
#include <cuda/std/optional>
#include <cuda/std/span>
#include <cuda/std/tuple>
#include <nv/target>

int on_host();
__device__ cuda::atomic<int, cuda::thread_scope_device> total{0};
__constant__ cuda::std::complex<float> unit(0, 1);

__host__ __device__ int lane() {
  NV_IF_TARGET(NV_IS_DEVICE, (return threadIdx.x;), (return on_host();))
}
__host__ __device__ int generation() {
  NV_DISPATCH_TARGET(NV_PROVIDES_SM_80, (return __popc(8);), NV_IS_DEVICE, (return 7;), NV_IS_HOST, (return on_host();))
}
__host__ __device__ cuda::std::optional<int> nothing() { return cuda::std::nullopt; }

__global__ void everyday(cuda::std::span<float> v, int* count, cuda::barrier<cuda::thread_scope_block>* barriers) {
  __shared__ float tile[32];
  auto block = cooperative_groups::this_thread_block();
  auto& ready = barriers[blockIdx.x];
  init(&ready, block.size());
  cuda::memcpy_async(block, tile, v.data(), sizeof(tile), ready);
  ready.arrive_and_wait();
  auto stages = cuda::make_pipeline();
  stages.producer_acquire();
  cuda::memcpy_async(tile, v.data(), cuda::aligned_size_t<4>(4), stages);
  stages.producer_commit();
  cuda::std::array<float, 2> pair{tile[0], cuda::std::numeric_limits<float>::max()};
  auto [low, high] = cuda::std::make_tuple(pair[0], pair.at(1));
  cuda::std::tie(low, cuda::std::ignore) = cuda::std::make_pair(high, 0);
  cuda::std::swap(low, high);
  v[lane()] = cuda::maximum<>{}(low, cuda::std::sqrt(high)) + cuda::std::abs(unit * unit);
  cuda::atomic_ref<int, cuda::thread_scope_block>(*count).fetch_add(generation(), cuda::memory_order_relaxed);
  total += nothing().value_or(0);
}

int both() { return lane() + generation() + nothing().has_value(); }
