// The compilers' target-independent built-in functions.
#pragma once
#include <stddef.h>

#define alloca(size) __builtin_alloca(size)

__host__ __device__ __builtin__ long __builtin_expect(long value, long expected);
__host__ __device__ __builtin__ long __builtin_expect_with_probability(long value, long expected, double probability);
__host__ __device__ __builtin__ void __builtin_unreachable();
__host__ __device__ __builtin__ void __builtin_trap();
__host__ __device__ __builtin__ void __builtin_assume(bool condition);
__host__ __device__ __builtin__ void *__builtin_assume_aligned(const void *pointer, size_t alignment, ...);
__host__ __device__ __builtin__ void __builtin_prefetch(const void *address, ...);
__host__ __device__ __builtin__ bool __builtin_is_constant_evaluated();
__host__ __device__ __builtin__ void *__builtin_alloca(size_t size);
__host__ __device__ __builtin__ void *__builtin_memcpy(void *to, const void *from, size_t size);
__host__ __device__ __builtin__ void *__builtin_memmove(void *to, const void *from, size_t size);
__host__ __device__ __builtin__ void *__builtin_memset(void *to, int value, size_t size);
__host__ __device__ __builtin__ int __builtin_memcmp(const void *left, const void *right, size_t size);
__host__ __device__ __builtin__ size_t __builtin_strlen(const char *text);
__host__ __device__ __builtin__ int __builtin_popcount(unsigned int value);
__host__ __device__ __builtin__ int __builtin_popcountl(unsigned long value);
__host__ __device__ __builtin__ int __builtin_popcountll(unsigned long long value);
__host__ __device__ __builtin__ int __builtin_clz(unsigned int value);
__host__ __device__ __builtin__ int __builtin_clzl(unsigned long value);
__host__ __device__ __builtin__ int __builtin_clzll(unsigned long long value);
__host__ __device__ __builtin__ int __builtin_ctz(unsigned int value);
__host__ __device__ __builtin__ int __builtin_ctzl(unsigned long value);
__host__ __device__ __builtin__ int __builtin_ctzll(unsigned long long value);
__host__ __device__ __builtin__ int __builtin_parity(unsigned int value);
__host__ __device__ __builtin__ int __builtin_parityl(unsigned long value);
__host__ __device__ __builtin__ int __builtin_parityll(unsigned long long value);
__host__ __device__ __builtin__ int __builtin_ffs(int value);
__host__ __device__ __builtin__ int __builtin_ffsl(long value);
__host__ __device__ __builtin__ int __builtin_ffsll(long long value);
__host__ __device__ __builtin__ unsigned short __builtin_bswap16(unsigned short value);
__host__ __device__ __builtin__ unsigned int __builtin_bswap32(unsigned int value);
__host__ __device__ __builtin__ unsigned long __builtin_bswap64(unsigned long value);
__host__ __device__ __builtin__ double __builtin_huge_val();
__host__ __device__ __builtin__ double __builtin_inf();
__host__ __device__ __builtin__ double __builtin_nan(const char *payload);
__host__ __device__ __builtin__ double __builtin_fabs(double x);
__host__ __device__ __builtin__ double __builtin_sqrt(double x);
__host__ __device__ __builtin__ double __builtin_floor(double x);
__host__ __device__ __builtin__ double __builtin_ceil(double x);
__host__ __device__ __builtin__ double __builtin_fmin(double x, double y);
__host__ __device__ __builtin__ double __builtin_fmax(double x, double y);
__host__ __device__ __builtin__ double __builtin_copysign(double x, double y);
__host__ __device__ __builtin__ float __builtin_huge_valf();
__host__ __device__ __builtin__ float __builtin_inff();
__host__ __device__ __builtin__ float __builtin_nanf(const char *payload);
__host__ __device__ __builtin__ float __builtin_fabsf(float x);
__host__ __device__ __builtin__ float __builtin_sqrtf(float x);
__host__ __device__ __builtin__ float __builtin_floorf(float x);
__host__ __device__ __builtin__ float __builtin_ceilf(float x);
__host__ __device__ __builtin__ float __builtin_fminf(float x, float y);
__host__ __device__ __builtin__ float __builtin_fmaxf(float x, float y);
__host__ __device__ __builtin__ float __builtin_copysignf(float x, float y);
