#pragma once
#include <iterator>
#include <thrust/execution_policy.h>

namespace thrust {
using ::cuda::std::iterator_traits;
using ::cuda::std::advance;
using ::cuda::std::distance;
using ::cuda::std::next;
using ::cuda::std::prev;
using ::cuda::std::reverse_iterator;
using ::cuda::std::make_reverse_iterator;
struct use_default {};

template <class Iterator> struct iterator_value { using type = typename iterator_traits<Iterator>::value_type; };
template <class Iterator> struct iterator_reference { using type = typename iterator_traits<Iterator>::reference; };
template <class Iterator> struct iterator_difference { using type = typename iterator_traits<Iterator>::difference_type; };
template <class Iterator> struct iterator_system { using type = typename Iterator::__system; };
template <class T> struct iterator_system<T*> { using type = host_system_tag; };
template <class T> struct iterator_system<::std::__contiguous_iterator<T>> { using type = host_system_tag; };
template <class Iterator> struct iterator_system<reverse_iterator<Iterator>> : iterator_system<Iterator> {};

// The first system among the iterators that is tied to a place.
template <class System, class... Iterators> struct __first_system { using type = System; };
template <class Iterator, class... Rest> struct __first_system<any_system_tag, Iterator, Rest...> : __first_system<typename iterator_system<Iterator>::type, Rest...> {};
template <class... Iterators> using __system_t = typename __first_system<any_system_tag, Iterators...>::type;
// Iterators that are tied to no place run on the device.
template <class System> struct __place { using type = System; };
template <> struct __place<any_system_tag> { using type = device_system_tag; };
template <class... Iterators> using __place_t = typename __place<__system_t<Iterators...> >::type;

template <class Derived, class Value, class Reference, class System> class __iterator {
 public:
  using value_type = ::cuda::std::remove_cv_t<Value>;
  using reference = Reference;
  using pointer = __unknown;
  using difference_type = ptrdiff_t;
  using iterator_category = ::std::random_access_iterator_tag;
  using __system = System;
  __host__ __device__ Reference operator*() const;
  __host__ __device__ Reference operator[](ptrdiff_t offset) const;
  __host__ __device__ Derived& operator++();
  __host__ __device__ Derived& operator--();
  __host__ __device__ Derived operator++(int);
  __host__ __device__ Derived operator--(int);
  __host__ __device__ Derived& operator+=(ptrdiff_t offset);
  __host__ __device__ Derived& operator-=(ptrdiff_t offset);
  __host__ __device__ Derived operator+(ptrdiff_t offset) const;
  __host__ __device__ Derived operator-(ptrdiff_t offset) const;
  __host__ __device__ ptrdiff_t operator-(const Derived& other) const;
  template <class Other> __host__ __device__ bool operator==(const Other& other) const;
  template <class Other> __host__ __device__ bool operator!=(const Other& other) const;
  template <class Other> __host__ __device__ bool operator<(const Other& other) const;
  template <class Other> __host__ __device__ bool operator<=(const Other& other) const;
  template <class Other> __host__ __device__ bool operator>(const Other& other) const;
  template <class Other> __host__ __device__ bool operator>=(const Other& other) const;
};
} // namespace
