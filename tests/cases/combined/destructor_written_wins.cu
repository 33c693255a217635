// A written attribute on a destructor wins over its members.
struct File { ~File() {} };
struct Log { File file; __device__ ~Log() {} };
struct Note { File file; __host__ __device__ ~Note() {} };
union Slot { File file; __device__ Slot() {} __device__ ~Slot() {} };
__global__ void entry(Log *log, Slot *slot) {
  log->~Log();
  slot->~Slot();
}
void cpu() { Note note; }
