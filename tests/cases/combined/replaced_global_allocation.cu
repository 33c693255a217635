// The program replaces the host's global allocation functions.
#include <cstdlib>
__device__ int *make() { return new int; }
static size_t allocated;
struct Managed {
  void *operator new(size_t n) { void *p; cudaMallocManaged(&p, n); allocated += n; return p; }
  void operator delete(void *p) { cudaFree(p); }
};
struct Node : Managed { int v; };
__global__ void entry(Node *n) { n->v = *make(); Node local; }
void cpu() { Node *n = new Node; entry<<<1, 1>>>(n); delete n; }
