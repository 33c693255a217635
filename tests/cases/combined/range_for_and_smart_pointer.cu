// Operators that a range-for and a smart pointer call.
template <class T> struct Ptr {
  T *raw;
  T *operator->() const { return raw; }
  __host__ __device__ T &operator*() const { return *raw; }
};
struct Steps {
  struct It { int i; __device__ int operator*() const { return i; } __device__ bool operator!=(It o) const { return i != o.i; } It &operator++() { ++i; return *this; } };
  __device__ It begin() const { return {0}; }
  __device__ It end() const { return {4}; }
};
struct Cell { int v; };
__global__ void entry(Ptr<Cell> cell) {
  for (int i : Steps{}) (*cell).v += i;
  cell->v = 1;
}
