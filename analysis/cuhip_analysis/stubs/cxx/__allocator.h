#pragma once
#include <new>
#include <__throw.h>
#include <utility>

namespace std {
template <class T> class allocator {
 public:
  using value_type = T;
  using size_type = size_t;
  using difference_type = ptrdiff_t;
  __CONSTEXPR20 allocator() noexcept {}
  __CONSTEXPR20 allocator(const allocator& other) noexcept {}
  template <class U> __CONSTEXPR20 allocator(const allocator<U>& other) noexcept {}
  __CONSTEXPR20 T* allocate(size_t count);
  __CONSTEXPR20 void deallocate(T* memory, size_t count);
};
} // namespace
