// Host-only copies and destructors of kernel arguments run on the host.
struct Buffer {
  float *data;
  Buffer();
  Buffer(const Buffer &);
  ~Buffer();
  __device__ float &operator[](int i) { return data[i]; }
};
__global__ void fill(Buffer b) { b[threadIdx.x] = 0; }
void cpu() {
  Buffer b;
  fill<<<1, 32>>>(b);
}
