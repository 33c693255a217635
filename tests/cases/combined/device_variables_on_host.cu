// Host code reads, writes and takes the address of device variables.
struct Params { int n; };
__device__ int hits;
__constant__ Params params;
__constant__ float weights[4];
__device__ const int fixed = 2;
__managed__ int shared_total;
template <class T> int in_template() { return hits; }
int cpu() {
  weights[0] = 1;
  params.n = 2;
  hits++;
  shared_total = fixed + sizeof(hits);
  cudaMemcpyToSymbol(hits, &shared_total, 4);
  void *where;
  cudaGetSymbolAddress(&where, weights);
  return in_template<int>() + params.n;
}
