#pragma once
// The files in __shared/ have no namespace and no guard: std and cuda::std both include them,
// with __SPACE standing for the execution space of their functions.
#define __SPACE
#define __TAG_OBJECT inline constexpr

#if __cplusplus >= 201402L
#define __CONSTEXPR14 constexpr
#else
#define __CONSTEXPR14
#endif

#if __cplusplus >= 201703L
#define __CONSTEXPR17 constexpr
#else
#define __CONSTEXPR17
#endif

#if __cplusplus >= 202002L
#define __CONSTEXPR20 constexpr
#else
#define __CONSTEXPR20
#endif

#if __cplusplus >= 202100L
#define __CONSTEXPR23 constexpr
#else
#define __CONSTEXPR23
#endif
