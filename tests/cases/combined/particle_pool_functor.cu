// A pool hands a functor to a generic kernel; one of its helpers was never annotated.
struct Vec { float x, y; };
__host__ __device__ inline Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
inline Vec operator*(float s, Vec v) { return {s * v.x, s * v.y}; }
struct Drift {
  float dt;
  template <class P> __device__ void operator()(P &p) const { p.at = p.at + dt * p.speed; }
};
struct Particle { Vec at, speed; };
template <class T, class Op> __global__ void each(T *items, int n, Op op) {
  for (int i = threadIdx.x; i < n; i += blockDim.x) op(items[i]);
}
template <class T> struct Pool {
  T *items;
  int n;
  template <class Op> void apply(Op op) { each<<<1, 64>>>(items, n, op); }
};
void step(Pool<Particle> pool) { pool.apply(Drift{0.1f}); }
