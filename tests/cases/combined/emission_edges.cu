// References that emission follows, and some that it does not.
void trace();
struct A { __host__ __device__ A() { trace(); } };
struct B { __host__ __device__ ~B() { trace(); } };
struct C { __host__ __device__ ~C() { trace(); } };
struct Owner { A a; __host__ __device__ Owner() {} };
struct Shape { __host__ __device__ virtual void draw() { trace(); } __host__ __device__ virtual void hide() { trace(); } };
inline __host__ __device__ void dead() { trace(); }
inline __host__ __device__ void discarded() { trace(); }
inline __host__ __device__ int seed() { trace(); return 1; }
struct Seeded { int value = seed(); };
__global__ void walk(Shape *s) {
  Owner owner;
  B many[2];
  C one;
  s->draw();
  if (false) dead();
  if constexpr (false) discarded();
  Seeded seeded{};
}
