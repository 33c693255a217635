// Kernels that only nvcc refuses, and ones that both do.
struct Solver {
  static __global__ void step() {}
  friend __global__ void inspect(Solver) {}
};
struct Tag {};
__global__ void operator+(Tag, Tag) {}
template <class... Rest, class First> __global__ void spread(First, Rest...) {}
__global__ float *pointer() { return nullptr; }
