template <class T> class reference_wrapper {
 public:
  using type = T;
  __SPACE __CONSTEXPR20 reference_wrapper(T& object) noexcept;
  __SPACE __CONSTEXPR20 operator T&() const noexcept;
  __SPACE __CONSTEXPR20 T& get() const noexcept;
  #pragma nv_exec_check_disable
  template <class... Args> __SPACE __CONSTEXPR20 invoke_result_t<T&, Args...> operator()(Args&&... args) const { return get()(static_cast<Args&&>(args)...); }
};
template <class T> __SPACE __CONSTEXPR20 reference_wrapper<T> ref(T& object) noexcept;
template <class T> __SPACE __CONSTEXPR20 reference_wrapper<const T> cref(const T& object) noexcept;
#pragma nv_exec_check_disable
template <class Fn, class... Args> __SPACE __CONSTEXPR20 invoke_result_t<Fn, Args...> invoke(Fn&& fn, Args&&... args) { return static_cast<Fn&&>(fn)(static_cast<Args&&>(args)...); }
template <class Fn> __SPACE __CONSTEXPR20 __unknown not_fn(Fn&& fn);
