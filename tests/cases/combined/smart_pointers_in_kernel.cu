// nvcc-flags: --expt-relaxed-constexpr
// Owning and type-erased library types in a kernel.
#include <functional>
#include <memory>
#include <vector>
struct Scene { std::vector<float> depth; std::shared_ptr<int> count; float *raw; };
__global__ void entry(Scene *s, std::unique_ptr<int> *u, std::function<int(int)> *f) {
  s->raw[0] = s->depth[0];
  s->raw[1] = *s->count;
  s->raw[2] = *u->get();
  s->raw[3] = (*f)(1);
}
