// Copy and move assignment are inferred separately.
struct Handle {
  int id;
  Handle &operator=(const Handle &o) { id = o.id; return *this; }
  __host__ __device__ Handle &operator=(Handle &&o) { id = o.id; return *this; }
};
struct Entry { Handle handle; int key; };
__global__ void rehash(Entry *table) {
  table[0] = static_cast<Entry &&>(table[1]);
  table[2].handle = table[3].handle;
}
