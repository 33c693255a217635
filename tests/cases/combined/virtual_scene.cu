// A polymorphic scene built on the device, as ray tracers do.
struct Ray { float t; };
struct Hittable { __device__ virtual bool hit(Ray &r) const = 0; __device__ virtual ~Hittable() {} };
float reference_radius();
struct Sphere : Hittable {
  float radius;
  __device__ explicit Sphere(float r) : radius(r) {}
  __device__ bool hit(Ray &r) const override { return r.t < radius; }
};
struct Probe : Hittable {
  __device__ bool hit(Ray &r) const override { return r.t < reference_radius(); }
};
__global__ void build(Hittable **world) { world[0] = new Sphere(1); world[1] = new Probe; }
__global__ void drop(Hittable **world) { delete world[0]; }
