// A host-device class template holds library types in host code only.
#include <string>
#include <vector>
template <class T> struct Slot {
  T value;
  __host__ __device__ Slot() {}
  __host__ __device__ ~Slot() {}
  __host__ __device__ void set(const T &v) { value = v; }
  __host__ __device__ T get() const { return value; }
};
template <class T> struct Bare { T value; };
void cpu() {
  Slot<std::string> name;
  name.set("a");
  Bare<std::vector<int>> list, copy = list;
}
