// Stand-ins for the private traits that constrain the libraries' templates.
#pragma once

namespace __stub {
template <bool Condition, class T = void> struct enable_if {
};
template <class T> struct enable_if<true, T> {
  typedef T type;
};
template <class T> struct is_integer {
  static constexpr bool value = false;
};
template <> struct is_integer<bool> {
  static constexpr bool value = true;
};
template <> struct is_integer<char> {
  static constexpr bool value = true;
};
template <> struct is_integer<signed char> {
  static constexpr bool value = true;
};
template <> struct is_integer<unsigned char> {
  static constexpr bool value = true;
};
template <> struct is_integer<wchar_t> {
  static constexpr bool value = true;
};
template <> struct is_integer<char16_t> {
  static constexpr bool value = true;
};
template <> struct is_integer<char32_t> {
  static constexpr bool value = true;
};
template <> struct is_integer<short> {
  static constexpr bool value = true;
};
template <> struct is_integer<unsigned short> {
  static constexpr bool value = true;
};
template <> struct is_integer<int> {
  static constexpr bool value = true;
};
template <> struct is_integer<unsigned int> {
  static constexpr bool value = true;
};
template <> struct is_integer<long> {
  static constexpr bool value = true;
};
template <> struct is_integer<unsigned long> {
  static constexpr bool value = true;
};
template <> struct is_integer<long long> {
  static constexpr bool value = true;
};
template <> struct is_integer<unsigned long long> {
  static constexpr bool value = true;
};
template <class T> struct is_floating {
  static constexpr bool value = false;
};
template <> struct is_floating<float> {
  static constexpr bool value = true;
};
template <> struct is_floating<double> {
  static constexpr bool value = true;
};
template <> struct is_floating<long double> {
  static constexpr bool value = true;
};
template <class T> struct is_arithmetic {
  static constexpr bool value = is_integer<T>::value || is_floating<T>::value;
};
template <class T, class U> struct is_same {
  static constexpr bool value = false;
};
template <class T> struct is_same<T, T> {
  static constexpr bool value = true;
};
template <class T, bool = is_integer<T>::value> struct floating {
};
template <class T> struct floating<T, true> {
  typedef double type;
};
template <> struct floating<float, false> {
  typedef float type;
};
template <> struct floating<double, false> {
  typedef double type;
};
template <> struct floating<long double, false> {
  typedef long double type;
};
template <class T, class U = float, class V = float, bool = is_arithmetic<T>::value && is_arithmetic<U>::value && is_arithmetic<V>::value> struct promote {
};
template <class T, class U, class V> struct promote<T, U, V, true> {
  typedef typename floating<T>::type first;
  typedef typename floating<U>::type second;
  typedef typename floating<V>::type third;
  typedef decltype(first() + second() + third()) type;
};
} // namespace
