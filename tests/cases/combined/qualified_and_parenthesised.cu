// How a callee is named decides whether the fault waits for emission.
namespace io { void log(int); void put(int); void put(float); }
void flush();
struct Sink { void write(); static void sync(); };
inline __device__ void unused(Sink s) {
  io::log(1);
  (flush)();
  s.write();
  Sink::sync();
  io::put(1);
  flush();
}
static __device__ void used(Sink s) {
  io::log(1);
  (flush)();
  s.write();
  Sink::sync();
}
__global__ void entry() { used({}); }
