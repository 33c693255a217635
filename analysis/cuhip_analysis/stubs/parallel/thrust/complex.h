#pragma once
#include <cuda/std/complex>
#include <thrust/version.h>

#define __THRUST_COMPLEX
#include <cuda/std/__enter.inc>

namespace thrust {
#include <__shared/complex.inc>
} // namespace

#include <cuda/std/__leave.inc>
#undef __THRUST_COMPLEX
