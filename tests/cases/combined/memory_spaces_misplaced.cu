// Memory spaces on locals and members.
struct Config { static __constant__ int radius; };
template <class T> void stage() { __shared__ T tile[4]; }
inline __host__ __device__ void either() { __shared__ int flag; }
void cpu() { static __device__ int calls; }
__managed__ const int limit = 1;
