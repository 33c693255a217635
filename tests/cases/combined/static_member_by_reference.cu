// A class constant is bound to a reference in device code.
struct Limits { static constexpr float kMax = 1.f; static const int kCount = 4; };
template <class T> __device__ const T &smaller(const T &a, const T &b) { return b < a ? b : a; }
template <class T> __device__ T least(T a, T b) { return b < a ? b : a; }
__global__ void entry(float *v) {
  v[0] = least(v[0], Limits::kMax) + Limits::kCount;
  v[1] = smaller(v[1], Limits::kMax);
  v[2] = smaller(v[2], +Limits::kMax);
  v[3] = v[0] > 0 ? Limits::kMax : v[1];
}
