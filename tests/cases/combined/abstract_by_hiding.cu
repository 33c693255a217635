// A member that lost its attribute no longer overrides a pure function.
struct Material { __device__ virtual bool scatter() const = 0; };
struct Matte : Material { bool scatter() const { return true; } };
struct Shiny : Material { __device__ bool scatter() const { return true; } };
__global__ void build(Material **m) {
  m[0] = new Matte;
  m[1] = new Shiny;
}
