#pragma once
#include <hip/hip_runtime.h>
#include <iostream>
#include <iterator>
#include <limits>
#include <thrust/__iterators.h>

#define HIPCUB_HOST __host__
#define HIPCUB_DEVICE __device__
#define HIPCUB_HOST_DEVICE __host__ __device__
#define HIPCUB_RUNTIME_FUNCTION __host__
#define HIPCUB_FORCEINLINE inline
#define HIPCUB_SHARED_MEMORY __shared__

#define __CUB_ENTRY __host__ hipError_t

namespace hipcub {
#include <__cub.inc>
} // namespace

#undef __CUB_ENTRY
