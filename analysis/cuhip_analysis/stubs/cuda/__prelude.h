// What the compiler makes visible to every unit before its first line.
#pragma once

// The keywords are macros in the real toolkits, and programs test for them with #ifdef.
#ifndef __host__
#define __host__ __host__
#endif
#ifndef __device__
#define __device__ __device__
#endif
#ifndef __global__
#define __global__ __global__
#endif
#ifndef __shared__
#define __shared__ __shared__
#endif
#ifndef __constant__
#define __constant__ __constant__
#endif
#ifndef __managed__
#define __managed__ __managed__
#endif
#ifndef __grid_constant__
#define __grid_constant__ __grid_constant__
#endif
#ifndef __forceinline__
#define __forceinline__ __forceinline__
#endif
#ifndef __noinline__
#define __noinline__ __noinline__
#endif

#define __inline_hint__
#define __builtin_align__(bytes) __align__(bytes)
#define CUDARTAPI

#include <assert.h>
#include <ctype.h>
#include <climits>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cstdio>
#include <new>
#include <limits>
#include <__algorithm_base.h>
#include <__builtins.h>
#include <cuda_runtime_api.h>

extern const __device__ __builtin__ uint3 threadIdx;
extern const __device__ __builtin__ uint3 blockIdx;
extern const __device__ __builtin__ dim3 blockDim;
extern const __device__ __builtin__ dim3 gridDim;
#ifdef __NVCC__
extern const __device__ __builtin__ int warpSize;
__device__ void __syncthreads();
#else
#define CUDA_VERSION CUDART_VERSION
__device__ const int warpSize = 32;
__device__ __builtin__ void __syncthreads();
#endif

#include <device_functions.h>
