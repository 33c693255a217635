// CRTP expression templates whose leaf reads through a host-only accessor.
template <class E> struct Expr { __host__ __device__ const E &self() const { return static_cast<const E &>(*this); } };
struct Array : Expr<Array> { float *data; __host__ __device__ float operator[](int i) const { return data[i]; } };
struct Cached : Expr<Cached> { float operator[](int i) const; };
template <class A, class B> struct Sum : Expr<Sum<A, B>> {
  A a;
  B b;
  __host__ __device__ Sum(A x, B y) : a(x), b(y) {}
  __host__ __device__ float operator[](int i) const { return a[i] + b[i]; }
};
template <class A, class B> Sum<A, B> operator+(const Expr<A> &a, const Expr<B> &b) { return {a.self(), b.self()}; }
template <class E> __global__ void assign(float *out, E e) { out[threadIdx.x] = e[threadIdx.x]; }
void cpu(float *out, Array a, Cached c) { assign<<<1, 8>>>(out, a + a + c); }
