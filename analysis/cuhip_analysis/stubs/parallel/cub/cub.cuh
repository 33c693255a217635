#pragma once
#include <cstdio>
#include <cuda/std/limits>
#include <iostream>
#include <iterator>
#include <limits>
#include <thrust/__iterators.h>

#define CUB_VERSION 200802
#define CUB_MAJOR_VERSION 2
#define CUB_MINOR_VERSION 8
#define CUB_SUBMINOR_VERSION 2
#define CUB_PTX_WARP_THREADS 32
#define CUB_MIN(a, b) ((b) < (a) ? (b) : (a))
#define CUB_MAX(a, b) ((b) > (a) ? (b) : (a))
#define CubDebug(status) (status)
#define CubDebugExit(status) if (status) { exit(1); }
#ifdef __CUDACC_RDC__
#define CUB_RUNTIME_FUNCTION __host__ __device__
#define __CUB_ENTRY __host__ __device__ cudaError_t
#else
#define CUB_RUNTIME_FUNCTION __host__
#define __CUB_ENTRY __host__ cudaError_t
#endif

namespace cub {
#include <__cub.inc>
} // namespace

#undef __CUB_ENTRY
