// The class template behind float4 and its kin.
#pragma once
#include <__traits.h>

template <class T, unsigned N> struct HIP_vector_base;
template <class T> struct HIP_vector_base<T, 1> {
  T x;
};
template <class T> struct HIP_vector_base<T, 2> {
  T x;
  T y;
};
template <class T> struct HIP_vector_base<T, 3> {
  T x;
  T y;
  T z;
};
template <class T> struct HIP_vector_base<T, 4> {
  T x;
  T y;
  T z;
  T w;
};
template <class T, unsigned N> struct HIP_vector_type : HIP_vector_base<T, N> {
  typedef T value_type;
  __host__ __device__ HIP_vector_type() = default;
  template <class U, typename __stub::enable_if<__stub::is_arithmetic<U>::value, int>::type = 0> __host__ __device__ explicit constexpr HIP_vector_type(U all) : HIP_vector_base<T, N>() {}
  template <class X, class Y, class... Rest> __host__ __device__ constexpr HIP_vector_type(X x, Y y, Rest... rest) : HIP_vector_base<T, N>() {}
  template <class U, unsigned M> __host__ __device__ explicit constexpr HIP_vector_type(const HIP_vector_type<U, M> &other) : HIP_vector_base<T, N>() {}
  __host__ __device__ T &operator[](unsigned long index);
  __host__ __device__ const T &operator[](unsigned long index) const;
  __host__ __device__ HIP_vector_type &operator++();
  __host__ __device__ HIP_vector_type operator++(int);
  __host__ __device__ HIP_vector_type &operator--();
  __host__ __device__ HIP_vector_type operator--(int);
  __host__ __device__ HIP_vector_type operator-() const;
  __host__ __device__ HIP_vector_type operator~() const;
  __host__ __device__ HIP_vector_type &operator+=(const HIP_vector_type &other);
  __host__ __device__ HIP_vector_type &operator-=(const HIP_vector_type &other);
  __host__ __device__ HIP_vector_type &operator*=(const HIP_vector_type &other);
  __host__ __device__ HIP_vector_type &operator/=(const HIP_vector_type &other);
  __host__ __device__ HIP_vector_type &operator%=(const HIP_vector_type &other);
  __host__ __device__ HIP_vector_type &operator^=(const HIP_vector_type &other);
  __host__ __device__ HIP_vector_type &operator|=(const HIP_vector_type &other);
  __host__ __device__ HIP_vector_type &operator&=(const HIP_vector_type &other);
  __host__ __device__ HIP_vector_type &operator<<=(const HIP_vector_type &other);
  __host__ __device__ HIP_vector_type &operator>>=(const HIP_vector_type &other);
  template <class U, typename __stub::enable_if<__stub::is_arithmetic<U>::value, int>::type = 0> __host__ __device__ HIP_vector_type &operator+=(U scalar);
  template <class U, typename __stub::enable_if<__stub::is_arithmetic<U>::value, int>::type = 0> __host__ __device__ HIP_vector_type &operator-=(U scalar);
  template <class U, typename __stub::enable_if<__stub::is_arithmetic<U>::value, int>::type = 0> __host__ __device__ HIP_vector_type &operator*=(U scalar);
  template <class U, typename __stub::enable_if<__stub::is_arithmetic<U>::value, int>::type = 0> __host__ __device__ HIP_vector_type &operator/=(U scalar);
};
template <class T, unsigned N> __host__ __device__ HIP_vector_type<T, N> operator+(const HIP_vector_type<T, N> &x, const HIP_vector_type<T, N> &y);
template <class T, unsigned N, class U> __host__ __device__ HIP_vector_type<T, N> operator+(const HIP_vector_type<T, N> &x, U y);
template <class T, unsigned N, class U> __host__ __device__ HIP_vector_type<T, N> operator+(U x, const HIP_vector_type<T, N> &y);
template <class T, unsigned N> __host__ __device__ HIP_vector_type<T, N> operator-(const HIP_vector_type<T, N> &x, const HIP_vector_type<T, N> &y);
template <class T, unsigned N, class U> __host__ __device__ HIP_vector_type<T, N> operator-(const HIP_vector_type<T, N> &x, U y);
template <class T, unsigned N, class U> __host__ __device__ HIP_vector_type<T, N> operator-(U x, const HIP_vector_type<T, N> &y);
template <class T, unsigned N> __host__ __device__ HIP_vector_type<T, N> operator*(const HIP_vector_type<T, N> &x, const HIP_vector_type<T, N> &y);
template <class T, unsigned N, class U> __host__ __device__ HIP_vector_type<T, N> operator*(const HIP_vector_type<T, N> &x, U y);
template <class T, unsigned N, class U> __host__ __device__ HIP_vector_type<T, N> operator*(U x, const HIP_vector_type<T, N> &y);
template <class T, unsigned N> __host__ __device__ HIP_vector_type<T, N> operator/(const HIP_vector_type<T, N> &x, const HIP_vector_type<T, N> &y);
template <class T, unsigned N, class U> __host__ __device__ HIP_vector_type<T, N> operator/(const HIP_vector_type<T, N> &x, U y);
template <class T, unsigned N, class U> __host__ __device__ HIP_vector_type<T, N> operator/(U x, const HIP_vector_type<T, N> &y);
template <class T, unsigned N> __host__ __device__ HIP_vector_type<T, N> operator%(const HIP_vector_type<T, N> &x, const HIP_vector_type<T, N> &y);
template <class T, unsigned N, class U> __host__ __device__ HIP_vector_type<T, N> operator%(const HIP_vector_type<T, N> &x, U y);
template <class T, unsigned N, class U> __host__ __device__ HIP_vector_type<T, N> operator%(U x, const HIP_vector_type<T, N> &y);
template <class T, unsigned N> __host__ __device__ HIP_vector_type<T, N> operator^(const HIP_vector_type<T, N> &x, const HIP_vector_type<T, N> &y);
template <class T, unsigned N, class U> __host__ __device__ HIP_vector_type<T, N> operator^(const HIP_vector_type<T, N> &x, U y);
template <class T, unsigned N, class U> __host__ __device__ HIP_vector_type<T, N> operator^(U x, const HIP_vector_type<T, N> &y);
template <class T, unsigned N> __host__ __device__ HIP_vector_type<T, N> operator|(const HIP_vector_type<T, N> &x, const HIP_vector_type<T, N> &y);
template <class T, unsigned N, class U> __host__ __device__ HIP_vector_type<T, N> operator|(const HIP_vector_type<T, N> &x, U y);
template <class T, unsigned N, class U> __host__ __device__ HIP_vector_type<T, N> operator|(U x, const HIP_vector_type<T, N> &y);
template <class T, unsigned N> __host__ __device__ HIP_vector_type<T, N> operator&(const HIP_vector_type<T, N> &x, const HIP_vector_type<T, N> &y);
template <class T, unsigned N, class U> __host__ __device__ HIP_vector_type<T, N> operator&(const HIP_vector_type<T, N> &x, U y);
template <class T, unsigned N, class U> __host__ __device__ HIP_vector_type<T, N> operator&(U x, const HIP_vector_type<T, N> &y);
template <class T, unsigned N> __host__ __device__ HIP_vector_type<T, N> operator<<(const HIP_vector_type<T, N> &x, const HIP_vector_type<T, N> &y);
template <class T, unsigned N, class U> __host__ __device__ HIP_vector_type<T, N> operator<<(const HIP_vector_type<T, N> &x, U y);
template <class T, unsigned N, class U> __host__ __device__ HIP_vector_type<T, N> operator<<(U x, const HIP_vector_type<T, N> &y);
template <class T, unsigned N> __host__ __device__ HIP_vector_type<T, N> operator>>(const HIP_vector_type<T, N> &x, const HIP_vector_type<T, N> &y);
template <class T, unsigned N, class U> __host__ __device__ HIP_vector_type<T, N> operator>>(const HIP_vector_type<T, N> &x, U y);
template <class T, unsigned N, class U> __host__ __device__ HIP_vector_type<T, N> operator>>(U x, const HIP_vector_type<T, N> &y);
template <class T, unsigned N> __host__ __device__ bool operator==(const HIP_vector_type<T, N> &x, const HIP_vector_type<T, N> &y);
template <class T, unsigned N, class U> __host__ __device__ bool operator==(const HIP_vector_type<T, N> &x, U y);
template <class T, unsigned N, class U> __host__ __device__ bool operator==(U x, const HIP_vector_type<T, N> &y);
template <class T, unsigned N> __host__ __device__ bool operator!=(const HIP_vector_type<T, N> &x, const HIP_vector_type<T, N> &y);
template <class T, unsigned N, class U> __host__ __device__ bool operator!=(const HIP_vector_type<T, N> &x, U y);
template <class T, unsigned N, class U> __host__ __device__ bool operator!=(U x, const HIP_vector_type<T, N> &y);
