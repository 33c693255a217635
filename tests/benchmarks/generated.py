"""A CUDA project of any size, for measuring how costs grow."""

import json

HEADER = """\
#pragma once
__host__ __device__ inline float blend(float a, float b) { return (a + b) / 2; }
struct Cell {
    float heat;
    __host__ __device__ Cell cooled(float by) const { return {blend(heat, by)}; }
};
"""
SIGNATURE_LINE = 1

PROLOGUE = """\
#include "cell.cuh"
#include <vector>
#define RATE 0.5f
"""
INCLUDE_LINE, DEFINE_LINE = 1, 2

SECTION = """\
template <class T> __device__ T relax_{n}(const T *row, int width, int x) {{
    T left = x > 0 ? row[x - 1] : row[x];
    T right = x + 1 < width ? row[x + 1] : row[x];
    return blend(left, right) * RATE;
}}

__global__ void diffuse_{n}(Cell *cells, const float *row, int width) {{
    const int x = blockIdx.x * blockDim.x + threadIdx.x;
    if (x >= width) return;

    Cell cell = cells[x].cooled(relax_{n}(row, width, x));
    cells[x].heat = fmaxf(cell.heat, sqrtf(row[x]));
}}

void step_{n}(Cell *cells, const float *row, int width) {{
    const dim3 blocks((width + 127) / 128);
    diffuse_{n}<<<blocks, 128>>>(cells, row, width);
    cudaDeviceSynchronize();
}}

"""
SECTION_LINES = SECTION.count("\n")
BODY_LINE = PROLOGUE.count("\n") + 9
"""An empty line in the first kernel."""


def write(root, lines, units=1, entries=0):
    """Gives the units' paths. The database also lists files that do not exist, up to `entries`."""
    (root / "cell.cuh").write_text(HEADER)
    paths = [root / f"unit_{number}.cu" for number in range(max(units, entries))]
    for number, path in enumerate(paths[:units]):
        count = (lines if number < 10 else 100) // SECTION_LINES
        path.write_text(PROLOGUE + "".join(SECTION.format(n=f"{number}_{n}") for n in range(count)))
    commands = [{"directory": str(root), "file": str(path), "command": f"clang++ -x cuda -c {path}"} for path in paths]
    (root / "compile_commands.json").write_text(json.dumps(commands))
    return paths[:units]
