// Each pragma silences the warning for the next function only.
void trace();
#pragma nv_exec_check_disable
template <class F> __host__ __device__ void first(F f) { f(); }
#pragma hd_warning_disable
template <class F> __host__ __device__ void second(F f) { f(); }
template <class F> __host__ __device__ void third(F f) { f(); }
struct Wrapper {
#pragma nv_exec_check_disable
  template <class F> __host__ __device__ void call(F f) { f(); }
};
struct Tracer { void operator()() { trace(); } };
void cpu() {
  first(Tracer{});
  second(Tracer{});
  third(Tracer{});
  Wrapper{}.call(Tracer{});
}
