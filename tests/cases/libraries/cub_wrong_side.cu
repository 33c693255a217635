#include <cub/cub.cuh>

struct Larger {
  int operator()(int a, int b) const { return a < b ? b : a; }
};
struct Smaller {
  int operator()(int a, int b) const { return a < b ? a : b; }
};

__global__ void scan(int* data) {
  __shared__ cub::BlockScan<int, 64>::TempStorage storage;
  cub::BlockScan<int, 64>(storage).ExclusiveScan(data[0], data[1], 0, Larger{});
}

void run(int* data, int* out, void* storage, size_t bytes) {
  cub::DeviceReduce::Reduce(storage, bytes, data, out, 64, Smaller{}, 0);
}
