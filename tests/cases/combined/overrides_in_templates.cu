// Overrides in class templates, and of destructors, that change the target.
struct Material { __device__ virtual float shade() const = 0; virtual ~Material() = default; };
template <int N> struct Glass : Material { float shade() const override { return N; } };
struct Metal : Material { __device__ float shade() const override { return 1; } __device__ ~Metal() {} };
template <class Base> struct Tinted : Base { __host__ __device__ float shade() const override { return 2; } };
Tinted<Material> *make() { return new Tinted<Material>; }
