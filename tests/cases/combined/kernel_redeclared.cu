// A kernel's declarations must all say so.
__global__ void scale(float *);
void scale(float *p) { *p *= 2; }
void shift(float *);
__global__ void shift(float *p) { *p += 2; }
