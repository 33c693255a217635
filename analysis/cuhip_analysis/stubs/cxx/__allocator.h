#pragma once
#include <new>
#include <__throw.h>
#include <utility>

namespace std {
// Even where C++20 makes the containers constexpr, they end up in host functions.
void __deallocate();

template <class T> class allocator {
 public:
  using value_type = T;
  using size_type = size_t;
  using difference_type = ptrdiff_t;
  __CONSTEXPR20 allocator() noexcept {}
  __CONSTEXPR20 allocator(const allocator& other) noexcept {}
  template <class U> __CONSTEXPR20 allocator(const allocator<U>& other) noexcept {}
  __CONSTEXPR20 T* allocate(size_t count) { __throw_bad_alloc(); }
  __CONSTEXPR20 void deallocate(T* memory, size_t count) { __deallocate(); }
};
} // namespace
