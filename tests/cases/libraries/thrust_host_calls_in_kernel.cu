#include <thrust/device_vector.h>
#include <thrust/sort.h>

__global__ void without_policy(int* v) { thrust::sort(v, v + 8); }
__global__ void grown(thrust::device_vector<int>* v) { v->push_back(1); }
