#include <thrust/binary_search.h>
#include <thrust/device_ptr.h>
#include <thrust/scan.h>

struct SameRow {
  bool operator()(int a, int b) const { return a / 8 == b / 8; }
};
struct Before {
  bool operator()(int a, int b) const { return a < b; }
};

void run(thrust::device_ptr<int> keys, thrust::device_ptr<int> values) {
  thrust::inclusive_scan_by_key(keys, keys + 64, values, values, SameRow{});
  thrust::lower_bound(keys, keys + 64, values, values + 64, values, Before{});
}
