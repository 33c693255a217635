"""The program that the editors open. It is valid as CUDA and, with HIP's header, as HIP."""

HEADER = "#pragma once\n__device__ inline int shift(int x) { return x + 1; }\n"
SOURCE = """\
#include "shift.h"
constexpr int twice(int x) { return 2 * x; }
inline int scale(int x) { return 3 * x; }
__global__ void paint(int* p) {
  p[0] = twice(p[0]);
  p[1] = scale(p[1]);
  p[2] = shift(p[2]);
}
void launch(int* p) { paint<<<1, 1>>>(p); }
"""
CALL_OF_TWICE, CALL_OF_SCALE, CALL_OF_SHIFT = (6, 11), (7, 11), (8, 11)
"""Lines and columns, from 1."""
KERNEL_LINE, LAUNCH_LINE = 5, 10

FILES = {
    "cuhip.toml": 'compiler = "clang"\n',
    "shift.h": HEADER,
    "main.cu": "#include <cuda_runtime.h>\n" + SOURCE,
    "main.hip": "#include <hip/hip_runtime.h>\n" + SOURCE,
}
