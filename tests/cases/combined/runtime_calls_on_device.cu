// Runtime and C library calls from a kernel.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
__global__ void entry(int *p, char *text) {
  int *q = (int *)malloc(4);
  memset(q, 0, 4);
  cudaMemcpy(p, q, 4, cudaMemcpyDeviceToDevice);
  free(q);
  fprintf(stderr, "%d", *p);
  p[0] = strcmp(text, "a");
  p[1] = time(nullptr) + clock();
  p[2] = abs(p[0]) + atoi(text);
  exit(1);
}
