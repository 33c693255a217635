#pragma once
#include <thrust/__algorithms.h>
#include <vector>

namespace thrust {
template <class Pointer> class __vector_iterator : public __iterator<__vector_iterator<Pointer>, __parallel::value_t<Pointer>, typename iterator_traits<Pointer>::reference, __system_t<Pointer>> {
 public:
  __vector_iterator() = default;
  __host__ __device__ __vector_iterator(Pointer position);
  template <class Other> __host__ __device__ __vector_iterator(const __vector_iterator<Other>& other);
  __host__ __device__ Pointer base() const;
  __host__ __device__ Pointer operator->() const;
};

template <class T, class Pointer, class ConstPointer> class __vector {
 public:
  using value_type = T;
  using size_type = size_t;
  using difference_type = ptrdiff_t;
  using pointer = Pointer;
  using const_pointer = ConstPointer;
  using reference = typename iterator_traits<Pointer>::reference;
  using const_reference = typename iterator_traits<ConstPointer>::reference;
  using iterator = __vector_iterator<Pointer>;
  using const_iterator = __vector_iterator<ConstPointer>;
  using reverse_iterator = thrust::reverse_iterator<iterator>;
  using const_reverse_iterator = thrust::reverse_iterator<const_iterator>;
  __host__ __device__ reference operator[](size_t index);
  __host__ __device__ const_reference operator[](size_t index) const;
  __host__ __device__ reference front();
  __host__ __device__ reference back();
  __host__ __device__ pointer data();
  __host__ __device__ iterator begin();
  __host__ __device__ iterator end();
  __host__ __device__ reverse_iterator rbegin();
  __host__ __device__ reverse_iterator rend();
  __host__ __device__ const_reference front() const;
  __host__ __device__ const_reference back() const;
  __host__ __device__ const_pointer data() const;
  __host__ __device__ const_iterator begin() const;
  __host__ __device__ const_iterator end() const;
  __host__ __device__ const_iterator cbegin() const;
  __host__ __device__ const_iterator cend() const;
  __host__ __device__ const_reverse_iterator rbegin() const;
  __host__ __device__ const_reverse_iterator rend() const;
  __host__ __device__ size_t size() const;
  __host__ __device__ size_t capacity() const;
  __host__ __device__ size_t max_size() const;
  __host__ __device__ bool empty() const;
  void clear();
  void pop_back();
  void shrink_to_fit();
  void reserve(size_t count);
  void push_back(const T& value);
  void swap(__vector& other);
  template <class... Value> void resize(size_t count, const Value&... value);
  template <class First, class Second> void assign(First first, Second second);
  template <class... Args> iterator insert(iterator position, const Args&... args);
  template <class... Args> iterator erase(iterator position, const Args&... args);
};

template <class T, class Allocator = void> class host_vector : public __vector<T, T*, const T*> {
 public:
  host_vector();
  host_vector(const host_vector& other);
  host_vector(::std::initializer_list<T> values);
  explicit host_vector(size_t count);
  template <class First, class Second, class... Rest> host_vector(First first, const Second& second, const Rest&... rest);
  template <class U, class Pointer, class ConstPointer> host_vector(const __vector<U, Pointer, ConstPointer>& other);
  template <class U, class OtherAllocator> host_vector(const ::std::vector<U, OtherAllocator>& other);
  ~host_vector();
  host_vector& operator=(const host_vector& other);
};
template <class T, class Allocator = void> class device_vector : public __vector<T, device_ptr<T>, device_ptr<const T>> {
 public:
  device_vector();
  device_vector(const device_vector& other);
  device_vector(::std::initializer_list<T> values);
  explicit device_vector(size_t count);
  template <class First, class Second, class... Rest> device_vector(First first, const Second& second, const Rest&... rest);
  template <class U, class Pointer, class ConstPointer> device_vector(const __vector<U, Pointer, ConstPointer>& other);
  template <class U, class OtherAllocator> device_vector(const ::std::vector<U, OtherAllocator>& other);
  ~device_vector();
  device_vector& operator=(const device_vector& other);
};
template <class T, class Allocator = void> class universal_vector : public __vector<T, universal_ptr<T>, universal_ptr<const T>> {
 public:
  universal_vector();
  universal_vector(const universal_vector& other);
  universal_vector(::std::initializer_list<T> values);
  explicit universal_vector(size_t count);
  template <class First, class Second, class... Rest> universal_vector(First first, const Second& second, const Rest&... rest);
  template <class U, class Pointer, class ConstPointer> universal_vector(const __vector<U, Pointer, ConstPointer>& other);
  template <class U, class OtherAllocator> universal_vector(const ::std::vector<U, OtherAllocator>& other);
  ~universal_vector();
  universal_vector& operator=(const universal_vector& other);
};
} // namespace
