// Each side has its own register constraints.
inline __device__ void ptx(int v) { asm("" ::"r"(v), "h"((short)v), "f"(1.f)); }
inline __device__ void x86_on_device(int v) { asm("" ::"a"(v)); }
inline __host__ __device__ void unused(int v) { asm("" ::"a"(v)); }
__host__ __device__ void both(short v) { asm("" ::"h"(v)); }
