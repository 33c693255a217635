// The virtual destructor of an explicit instantiation is emitted though it is inline.
void release();
struct Part { __host__ __device__ ~Part() { release(); } };
template <class T> struct Owner { T part; virtual ~Owner() = default; };
template <class T> struct Derived : Owner<T> {};
template struct Owner<Part>;
struct Quiet { __host__ __device__ ~Quiet() { release(); } };
Derived<Quiet> *make() { return new Derived<Quiet>; }
