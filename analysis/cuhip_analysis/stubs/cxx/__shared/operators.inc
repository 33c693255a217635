template <class T = void> struct plus {
  #pragma nv_exec_check_disable
  __SPACE __CONSTEXPR14 T operator()(const T& a, const T& b) const { return a + b; }
};
template <> struct plus<void> {
  template <class T, class U> __SPACE __CONSTEXPR14 auto operator()(T&& a, U&& b) const -> decltype(a + b);
};
template <class T = void> struct minus {
  #pragma nv_exec_check_disable
  __SPACE __CONSTEXPR14 T operator()(const T& a, const T& b) const { return a - b; }
};
template <> struct minus<void> {
  template <class T, class U> __SPACE __CONSTEXPR14 auto operator()(T&& a, U&& b) const -> decltype(a - b);
};
template <class T = void> struct multiplies {
  #pragma nv_exec_check_disable
  __SPACE __CONSTEXPR14 T operator()(const T& a, const T& b) const { return a * b; }
};
template <> struct multiplies<void> {
  template <class T, class U> __SPACE __CONSTEXPR14 auto operator()(T&& a, U&& b) const -> decltype(a * b);
};
template <class T = void> struct divides {
  #pragma nv_exec_check_disable
  __SPACE __CONSTEXPR14 T operator()(const T& a, const T& b) const { return a / b; }
};
template <> struct divides<void> {
  template <class T, class U> __SPACE __CONSTEXPR14 auto operator()(T&& a, U&& b) const -> decltype(a / b);
};
template <class T = void> struct modulus {
  #pragma nv_exec_check_disable
  __SPACE __CONSTEXPR14 T operator()(const T& a, const T& b) const { return a % b; }
};
template <> struct modulus<void> {
  template <class T, class U> __SPACE __CONSTEXPR14 auto operator()(T&& a, U&& b) const -> decltype(a % b);
};
template <class T = void> struct bit_and {
  #pragma nv_exec_check_disable
  __SPACE __CONSTEXPR14 T operator()(const T& a, const T& b) const { return a & b; }
};
template <> struct bit_and<void> {
  template <class T, class U> __SPACE __CONSTEXPR14 auto operator()(T&& a, U&& b) const -> decltype(a & b);
};
template <class T = void> struct bit_or {
  #pragma nv_exec_check_disable
  __SPACE __CONSTEXPR14 T operator()(const T& a, const T& b) const { return a | b; }
};
template <> struct bit_or<void> {
  template <class T, class U> __SPACE __CONSTEXPR14 auto operator()(T&& a, U&& b) const -> decltype(a | b);
};
template <class T = void> struct bit_xor {
  #pragma nv_exec_check_disable
  __SPACE __CONSTEXPR14 T operator()(const T& a, const T& b) const { return a ^ b; }
};
template <> struct bit_xor<void> {
  template <class T, class U> __SPACE __CONSTEXPR14 auto operator()(T&& a, U&& b) const -> decltype(a ^ b);
};
template <class T = void> struct equal_to {
  #pragma nv_exec_check_disable
  __SPACE __CONSTEXPR14 bool operator()(const T& a, const T& b) const { return a == b; }
};
template <> struct equal_to<void> {
  template <class T, class U> __SPACE __CONSTEXPR14 auto operator()(T&& a, U&& b) const -> decltype(a == b);
};
template <class T = void> struct not_equal_to {
  #pragma nv_exec_check_disable
  __SPACE __CONSTEXPR14 bool operator()(const T& a, const T& b) const { return a != b; }
};
template <> struct not_equal_to<void> {
  template <class T, class U> __SPACE __CONSTEXPR14 auto operator()(T&& a, U&& b) const -> decltype(a != b);
};
template <class T = void> struct less {
  #pragma nv_exec_check_disable
  __SPACE __CONSTEXPR14 bool operator()(const T& a, const T& b) const { return a < b; }
};
template <> struct less<void> {
  template <class T, class U> __SPACE __CONSTEXPR14 auto operator()(T&& a, U&& b) const -> decltype(a < b);
};
template <class T = void> struct less_equal {
  #pragma nv_exec_check_disable
  __SPACE __CONSTEXPR14 bool operator()(const T& a, const T& b) const { return a <= b; }
};
template <> struct less_equal<void> {
  template <class T, class U> __SPACE __CONSTEXPR14 auto operator()(T&& a, U&& b) const -> decltype(a <= b);
};
template <class T = void> struct greater {
  #pragma nv_exec_check_disable
  __SPACE __CONSTEXPR14 bool operator()(const T& a, const T& b) const { return a > b; }
};
template <> struct greater<void> {
  template <class T, class U> __SPACE __CONSTEXPR14 auto operator()(T&& a, U&& b) const -> decltype(a > b);
};
template <class T = void> struct greater_equal {
  #pragma nv_exec_check_disable
  __SPACE __CONSTEXPR14 bool operator()(const T& a, const T& b) const { return a >= b; }
};
template <> struct greater_equal<void> {
  template <class T, class U> __SPACE __CONSTEXPR14 auto operator()(T&& a, U&& b) const -> decltype(a >= b);
};
template <class T = void> struct logical_and {
  #pragma nv_exec_check_disable
  __SPACE __CONSTEXPR14 bool operator()(const T& a, const T& b) const { return a && b; }
};
template <> struct logical_and<void> {
  template <class T, class U> __SPACE __CONSTEXPR14 auto operator()(T&& a, U&& b) const -> decltype(a && b);
};
template <class T = void> struct logical_or {
  #pragma nv_exec_check_disable
  __SPACE __CONSTEXPR14 bool operator()(const T& a, const T& b) const { return a || b; }
};
template <> struct logical_or<void> {
  template <class T, class U> __SPACE __CONSTEXPR14 auto operator()(T&& a, U&& b) const -> decltype(a || b);
};
template <class T = void> struct negate {
  #pragma nv_exec_check_disable
  __SPACE __CONSTEXPR14 T operator()(const T& value) const { return -value; }
};
template <> struct negate<void> {
  template <class T> __SPACE __CONSTEXPR14 auto operator()(T&& value) const -> decltype(-value);
};
template <class T = void> struct bit_not {
  #pragma nv_exec_check_disable
  __SPACE __CONSTEXPR14 T operator()(const T& value) const { return ~value; }
};
template <> struct bit_not<void> {
  template <class T> __SPACE __CONSTEXPR14 auto operator()(T&& value) const -> decltype(~value);
};
template <class T = void> struct logical_not {
  #pragma nv_exec_check_disable
  __SPACE __CONSTEXPR14 bool operator()(const T& value) const { return !value; }
};
template <> struct logical_not<void> {
  template <class T> __SPACE __CONSTEXPR14 auto operator()(T&& value) const -> decltype(!value);
};
