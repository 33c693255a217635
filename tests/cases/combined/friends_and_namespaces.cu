// Hidden friends, using-declarations and argument-dependent lookup.
namespace geo {
struct Point {
  float x;
  friend Point operator-(Point a, Point b) { return {a.x - b.x}; }
  friend __host__ __device__ bool operator<(Point a, Point b) { return a.x < b.x; }
};
float norm(Point);
inline namespace v2 { __device__ float length(Point); }
}  // namespace geo
template <class T> __device__ float gap(T a, T b) { return a < b ? norm(b) : length(a - b); }
__global__ void entry(geo::Point *p, float *out) {
  using geo::length;
  *out = gap(p[0], p[1]) + length(p[2]);
}
