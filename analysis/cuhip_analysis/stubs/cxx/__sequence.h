#pragma once
#include <__algorithm_base.h>
#include <__allocator.h>

namespace std {
// What deque, list and forward_list have in common.
template <class T, class Category> class __sequence {
 public:
  using value_type = T;
  using size_type = size_t;
  using difference_type = ptrdiff_t;
  using reference = T&;
  using const_reference = const T&;
  using iterator = __node_iterator<T, Category>;
  using const_iterator = __node_iterator<const T, Category>;
  using reverse_iterator = std::reverse_iterator<iterator>;
  using const_reverse_iterator = std::reverse_iterator<const_iterator>;
  T& front();
  const T& front() const;
  void push_front(const T& value);
  void push_front(T&& value);
  template <class... Args> T& emplace_front(Args&&... args);
  void pop_front();
  T& back();
  const T& back() const;
  void push_back(const T& value);
  void push_back(T&& value);
  template <class... Args> T& emplace_back(Args&&... args);
  void pop_back();
  iterator begin();
  iterator end();
  reverse_iterator rbegin();
  reverse_iterator rend();
  const_iterator begin() const;
  const_iterator end() const;
  const_iterator cbegin() const;
  const_iterator cend() const;
  const_reverse_iterator rbegin() const;
  const_reverse_iterator rend() const;
  size_t size() const;
  bool empty() const;
  void clear();
  void resize(size_t count);
  void resize(size_t count, const T& value);
  iterator insert(const_iterator position, const T& value);
  template <class... Args> iterator insert(const_iterator position, Args&&... args);
  template <class... Args> iterator emplace(const_iterator position, Args&&... args);
  template <class... Args> iterator erase(const_iterator position, Args&&... args);
};
} // namespace
