#pragma once
// The real header adds only the types of the driver's entry points, which decide nothing about sides.
#include <cuda.h>
