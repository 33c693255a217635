// flags: -std=c++20
// consteval is callable anywhere; a variadic constexpr function is not.
consteval int lanes() { return 32; }
__host__ consteval int banks() { return 16; }
constexpr int first(int a, ...) { return a; }
__global__ void entry(int *out) {
  out[0] = lanes() + banks();
  out[1] = first(*out, 2);
}
