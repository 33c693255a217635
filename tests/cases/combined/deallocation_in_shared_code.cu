// A host-device function deletes objects whose operators exist on one side.
struct Pinned { static void operator delete(void *); };
struct Sized {
  static void operator delete(void *);
  __device__ static void operator delete(void *, size_t);
};
template <class T> __host__ __device__ void drop(T *p) { delete p; }
inline __host__ __device__ void unused(Pinned *p) { delete p; }
__global__ void entry(Pinned *p, Sized *s) {
  drop(p);
  delete s;
}
