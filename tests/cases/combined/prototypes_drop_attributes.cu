// Prototypes and definitions of free functions that disagree.
__device__ float ease(float);
float ease(float t) { return t * t; }
float bend(float);
__device__ float bend(float t) { return -t; }
__global__ void curve(float *t) { *t = ease(*t) + bend(*t); }
