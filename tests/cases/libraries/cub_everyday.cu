#include <cub/cub.cuh>

struct Larger {
  __device__ int operator()(int a, int b) const { return max(a, b); }
};
struct Running {
  int total;
  __device__ int operator()(int aggregate) { return total += aggregate; }
};

template <int Threads>
__global__ void scan(int* data) {
  using Load = cub::BlockLoad<int, Threads, 4, cub::BLOCK_LOAD_WARP_TRANSPOSE>;
  using Scan = cub::BlockScan<int, Threads>;
  __shared__ union {
    typename Load::TempStorage load;
    typename Scan::TempStorage scan;
  } storage;
  __shared__ cub::WarpReduce<int>::TempStorage warps[4];
  int items[4];
  Load(storage.load).Load(data, items);
  Running prefix{0};
  Scan(storage.scan).ExclusiveScan(items, items, 0, Larger{});
  Scan(storage.scan).InclusiveScan(items, items, Larger{}, prefix);
  data[0] = cub::WarpReduce<int>(warps[0]).Reduce(items[0], Larger{});
}

void run(int* data, int* out, void* storage) {
  size_t bytes = 0;
  scan<128><<<1, 128>>>(data);
  cub::DeviceReduce::Sum(nullptr, bytes, data, out, 64);
  cub::DeviceReduce::Reduce(storage, bytes, data, out, 64, Larger{}, 0);
}
