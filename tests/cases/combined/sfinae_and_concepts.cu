// flags: -std=c++20
// Detection, concepts and a variable template route a call to one side.
#include <type_traits>
template <class T> concept Sized = requires(T t) { t.size(); };
template <class T> constexpr bool is_small = sizeof(T) <= 4;
struct Span { __host__ __device__ int size() const { return 1; } };
struct Blob { double v[2]; };
template <Sized T> __device__ int count(T t) { return t.size(); }
template <class T> requires(!Sized<T> && is_small<T>) __device__ int count(T) { return 1; }
template <class T> requires(!Sized<T> && !is_small<T>) int count(T) { return 2; }
__global__ void entry(int *out) {
  out[0] = count(Span{}) + count('c');
  out[1] = count(Blob{});
}
