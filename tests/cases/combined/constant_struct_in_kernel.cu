// Constant objects at namespace scope, used in several ways.
struct Vec { float x, y; __host__ __device__ float dot(const Vec &o) const { return x * o.x + y * o.y; } };
constexpr Vec kUp{0, 1};
const char *const kName = "up";
enum class Mode { fast };
constexpr Mode kMode = Mode::fast;
__global__ void entry(Vec *v, float *out) {
  out[0] = kUp.y + (kMode == Mode::fast);
  Vec copy = kUp;
  out[1] = kUp.dot(*v);
  out[2] = v->dot(kUp) + copy.x;
  out[3] = kName[0];
}
