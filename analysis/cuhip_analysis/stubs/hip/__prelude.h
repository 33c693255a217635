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

#ifndef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__
#endif

#include <limits.h>
#include <cstdint>
#include <cmath>
#include <cstdlib>
#include <new>
#include <limits>
#include <__algorithm_base.h>
#include <__builtins.h>
#include <hip/hip_version.h>
#include <__math.h>
