// The built-in variables and the launch macros.
#pragma once
#include <hip/hip_runtime_api.h>

#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_SYMBOL(symbol) symbol
#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];
#define hipLaunchKernelGGL(kernel, blocks, threads, bytes, stream, ...) do { (kernel)<<<(blocks), (threads), (bytes), (stream)>>>(__VA_ARGS__); } while (0)
#define hipThreadIdx_x threadIdx.x
#define hipThreadIdx_y threadIdx.y
#define hipThreadIdx_z threadIdx.z
#define hipBlockIdx_x blockIdx.x
#define hipBlockIdx_y blockIdx.y
#define hipBlockIdx_z blockIdx.z
#define hipBlockDim_x blockDim.x
#define hipBlockDim_y blockDim.y
#define hipBlockDim_z blockDim.z
#define hipGridDim_x gridDim.x
#define hipGridDim_y gridDim.y
#define hipGridDim_z gridDim.z

extern const __device__ __builtin__ dim3 threadIdx;
extern const __device__ __builtin__ dim3 blockIdx;
extern const __device__ __builtin__ dim3 blockDim;
extern const __device__ __builtin__ dim3 gridDim;
constexpr int warpSize = 64;
__device__ void __syncthreads();
