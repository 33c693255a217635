// Host-only parts of the standard library, each used once on the device.
#include <algorithm>
#include <atomic>
#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <numeric>
#include <random>
#include <string>
#include <vector>

__global__ void sorted(int* v) { std::sort(v, v + 4); }
__global__ void summed(int* v) { *v = std::accumulate(v, v + 4, 0); }
__global__ void filled(int* v) { std::fill(v, v + 4, 0); }
__global__ void grown(std::vector<int>* v) { v->push_back(1); }
__global__ void measured(const std::string* s, int* out) { *out = s->size(); }
__global__ void looked_up(std::map<int, int>* m) { (*m)[0] = 1; }
__global__ void owned(std::unique_ptr<int>* p) { *p->get() = 1; }
__global__ void called(std::function<int(int)>* f, int* out) { *out = (*f)(1); }
__global__ void counted(std::atomic<int>* n) { n->fetch_add(1); }
__global__ void drawn(std::mt19937* engine, int* out) { *out = (*engine)(); }
__global__ void timed() { std::chrono::steady_clock::now(); }
