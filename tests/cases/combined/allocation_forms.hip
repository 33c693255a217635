// Array, placement and class forms of new and delete.
#include <hip/hip_runtime.h>
#include <new>
struct Arena {};
void *operator new(size_t, Arena &);
struct Node {
  static void *operator new[](size_t);
  __device__ static void *operator new(size_t);
  static void operator delete[](void *);
  __device__ static void operator delete(void *);
};
__global__ void entry(Arena *arena, void *raw) {
  Node *one = new Node;
  Node *many = new Node[2];
  int *placed = new (raw) int;
  int *pooled = new (*arena) int;
  delete one;
  delete[] many;
}
