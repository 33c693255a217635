"""A small project that is free of faults, and uses what makes incremental analysis hard."""

import os

from buffers import ROOT
from cuhip_analysis.project.files import FileStore
from cuhip_analysis.unit import Unit
from programs import options_for

HEADER = """\
#ifndef VECTOR_H
#define VECTOR_H
#define BOTH __host__ __device__
#define SQUARE(x) ((x) * (x))
namespace geometry {
template <class T> struct Vector {
    T x, y;
    BOTH Vector(T x, T y) : x(x), y(y) {}
    BOTH T norm() const { return SQUARE(x) + SQUARE(y); }
    void print() const;
};
constexpr int width() { return 4; }
BOTH inline float lane() {
#ifdef __CUDA_ARCH__
    return threadIdx.x;
#else
    return 0;
#endif
}
}
void report(float value);
#endif
"""
MAIN = """\
#include "vector.h"
using namespace geometry;
__device__ float total;
template <class T> BOTH auto measure(T value) {
    Vector<T> vector(value, lane());
    return vector.norm();
}
static __device__ void add(float value) {
    for (int i = 0; i < 4; i++) {
        total += measure(value); /* each lane */
    }
}
__global__ void sum(const float* values) {
    auto first = [=] { return values[0]; };
    add(first() + sizeof("text"));
}
int main() {
    sum<<<1, 32>>>(nullptr);
    report(measure(2.0) + width());
}
"""
MAIN_PATH, HEADER_PATH = os.path.join(ROOT, "main.cu"), os.path.join(ROOT, "vector.h")
TEXTS = {MAIN_PATH: MAIN, HEADER_PATH: HEADER}


class Session:
    """An edit is only noted, so that a test decides how far the analysis gets before the next."""

    def __init__(self, command, texts=TEXTS):
        self.texts = dict(texts)
        self._store = FileStore()
        for path in texts:
            self._store.open_buffer(path, lambda path=path: self.texts[path])
        self.unit = Unit(MAIN_PATH, options_for(command, MAIN_PATH), self._store)
        self.unit.advance()

    def write(self, path, text):
        self.texts[path] = text
        self._store.buffer_changed(path)
        self.unit.update([path])
