// The built-in variables, and the macros for launches and device features.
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

#ifdef __HIP_DEVICE_COMPILE__
#define __STUB_ON_DEVICE 1
#else
#define __STUB_ON_DEVICE 0
#endif
#define __HIP_ARCH_HAS_GLOBAL_INT32_ATOMICS__ __STUB_ON_DEVICE
#define __HIP_ARCH_HAS_GLOBAL_FLOAT_ATOMIC_EXCH__ __STUB_ON_DEVICE
#define __HIP_ARCH_HAS_SHARED_INT32_ATOMICS__ __STUB_ON_DEVICE
#define __HIP_ARCH_HAS_SHARED_FLOAT_ATOMIC_EXCH__ __STUB_ON_DEVICE
#define __HIP_ARCH_HAS_FLOAT_ATOMIC_ADD__ __STUB_ON_DEVICE
#define __HIP_ARCH_HAS_GLOBAL_INT64_ATOMICS__ __STUB_ON_DEVICE
#define __HIP_ARCH_HAS_SHARED_INT64_ATOMICS__ __STUB_ON_DEVICE
#define __HIP_ARCH_HAS_DOUBLES__ __STUB_ON_DEVICE
#define __HIP_ARCH_HAS_WARP_VOTE__ __STUB_ON_DEVICE
#define __HIP_ARCH_HAS_WARP_BALLOT__ __STUB_ON_DEVICE
#define __HIP_ARCH_HAS_WARP_SHUFFLE__ __STUB_ON_DEVICE
#define __HIP_ARCH_HAS_WARP_FUNNEL_SHIFT__ 0
#define __HIP_ARCH_HAS_THREAD_FENCE_SYSTEM__ __STUB_ON_DEVICE
#define __HIP_ARCH_HAS_SYNC_THREAD_EXT__ 0
#define __HIP_ARCH_HAS_SURFACE_FUNCS__ 0
#define __HIP_ARCH_HAS_3DGRID__ __STUB_ON_DEVICE
#define __HIP_ARCH_HAS_DYNAMIC_PARALLEL__ 0

extern const __device__ __builtin__ dim3 threadIdx;
extern const __device__ __builtin__ dim3 blockIdx;
extern const __device__ __builtin__ dim3 blockDim;
extern const __device__ __builtin__ dim3 gridDim;
constexpr int warpSize = 64;
__device__ void __syncthreads();
