// A device function takes an object with a host-only destructor by value.
struct Buffer { float *data; ~Buffer(); };
__device__ float first(Buffer b) { return b.data[0]; }
__device__ float second(const Buffer &b) { return b.data[1]; }
__global__ void entry(Buffer *b, float *out) {
  out[0] = second(*b);
  out[1] = first(*b);
}
