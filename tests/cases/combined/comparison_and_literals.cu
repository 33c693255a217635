// flags: -std=c++20
// Defaulted comparisons, rewritten operators and user-defined literals.
struct Key { int a; bool operator==(const Key &) const = default; };
struct Name { int id; bool operator==(const Name &o) const { return id == o.id; } };
float operator""_deg(long double v);
__global__ void entry(Key *k, Name *n, float *out) {
  out[0] = k[0] != k[1];
  out[1] = n[0] != n[1];
  out[2] = 90.0_deg;
}
