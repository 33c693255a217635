#pragma once
#include <ostream>
#include <thrust/__iterators.h>

namespace thrust {
template <class T> class device_ptr;
template <class T> class device_reference {
 public:
  using value_type = ::cuda::std::remove_cv_t<T>;
  explicit __host__ __device__ device_reference(const device_ptr<T>& pointer);
  template <class U> __host__ __device__ device_reference(const device_reference<U>& other);
  __host__ __device__ operator value_type() const;
  __host__ __device__ device_ptr<T> operator&() const;
  __host__ __device__ const device_reference& operator=(const value_type& value) const;
  __host__ __device__ const device_reference& operator+=(const value_type& value) const;
  __host__ __device__ const device_reference& operator-=(const value_type& value) const;
  __host__ __device__ const device_reference& operator*=(const value_type& value) const;
  __host__ __device__ const device_reference& operator/=(const value_type& value) const;
  __host__ __device__ const device_reference& operator&=(const value_type& value) const;
  __host__ __device__ const device_reference& operator|=(const value_type& value) const;
  __host__ __device__ const device_reference& operator^=(const value_type& value) const;
  __host__ __device__ const device_reference& operator++() const;
  __host__ __device__ const device_reference& operator--() const;
  __host__ __device__ value_type operator++(int) const;
  __host__ __device__ value_type operator--(int) const;
  friend ::std::ostream& operator<<(::std::ostream& stream, const device_reference& value);
};

template <class T> class device_ptr : public __iterator<device_ptr<T>, T, device_reference<T>, device_system_tag> {
 public:
  __host__ __device__ device_ptr();
  __host__ __device__ device_ptr(decltype(nullptr));
  template <class U> explicit __host__ __device__ device_ptr(U* pointer);
  template <class U> __host__ __device__ device_ptr(const device_ptr<U>& other);
  __host__ __device__ T* get() const;
  explicit __host__ __device__ operator bool() const;
};
template <class T> __host__ __device__ T* raw_pointer_cast(device_ptr<T> pointer);
template <class T> class universal_ptr : public __iterator<universal_ptr<T>, T, ::cuda::std::add_lvalue_reference_t<T>, device_system_tag> {
 public:
  __host__ __device__ universal_ptr();
  __host__ __device__ universal_ptr(decltype(nullptr));
  template <class U> explicit __host__ __device__ universal_ptr(U* pointer);
  template <class U> __host__ __device__ universal_ptr(const universal_ptr<U>& other);
  __host__ __device__ T* get() const;
  explicit __host__ __device__ operator bool() const;
};
template <class T> __host__ __device__ T* raw_pointer_cast(universal_ptr<T> pointer);
template <class T> __host__ __device__ T* raw_pointer_cast(T* pointer);
template <class T> __host__ __device__ T& raw_reference_cast(device_reference<T> reference);
template <class T> __host__ __device__ T& raw_reference_cast(T& reference);
template <class T> __host__ __device__ device_ptr<T> device_pointer_cast(T* pointer);
template <class T> __host__ __device__ device_ptr<T> device_pointer_cast(const device_ptr<T>& pointer);
template <class T = void> device_ptr<T> device_malloc(size_t count);
void device_free(device_ptr<void> pointer);
} // namespace

namespace __parallel {
template <class T> struct unwrap<::thrust::device_reference<T>> { using type = T&; };
} // namespace
