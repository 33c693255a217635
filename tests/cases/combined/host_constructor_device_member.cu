// Host code makes and destroys an object whose member is device-only.
struct Lock { __device__ Lock() {} __device__ ~Lock() {} };
struct Guarded {
  Lock lock;
  Guarded() {}
  ~Guarded() {}
};
struct Implicit { Lock lock; };
void cpu() { Guarded g; }
void other() { Implicit i; }
