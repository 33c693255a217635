#pragma once
#include <utility>

namespace std {
struct input_iterator_tag {};
struct output_iterator_tag {};
struct forward_iterator_tag : input_iterator_tag {};
struct bidirectional_iterator_tag : forward_iterator_tag {};
struct random_access_iterator_tag : bidirectional_iterator_tag {};
struct contiguous_iterator_tag : random_access_iterator_tag {};
#include <__shared/iterator.inc>

template <class Category, class T, class Distance = ptrdiff_t, class Pointer = T*, class Reference = T&> struct iterator {
  using iterator_category = Category;
  using value_type = T;
  using difference_type = Distance;
  using pointer = Pointer;
  using reference = Reference;
};

// The iterator of vector, string and span.
template <class T> class __contiguous_iterator {
 public:
  using value_type = remove_cv_t<T>;
  using difference_type = ptrdiff_t;
  using reference = T&;
  using pointer = T*;
  using iterator_category = random_access_iterator_tag;
  constexpr __contiguous_iterator() noexcept {}
  template <class U> __CONSTEXPR20 __contiguous_iterator(const __contiguous_iterator<U>& other) noexcept;
  __CONSTEXPR20 T& operator*() const noexcept;
  __CONSTEXPR20 T* operator->() const noexcept;
  __CONSTEXPR20 T* base() const noexcept;
  __CONSTEXPR20 T& operator[](ptrdiff_t offset) const noexcept;
  __CONSTEXPR20 __contiguous_iterator& operator++() noexcept;
  __CONSTEXPR20 __contiguous_iterator& operator--() noexcept;
  __CONSTEXPR20 __contiguous_iterator operator++(int) noexcept;
  __CONSTEXPR20 __contiguous_iterator operator--(int) noexcept;
  __CONSTEXPR20 __contiguous_iterator& operator+=(ptrdiff_t offset) noexcept;
  __CONSTEXPR20 __contiguous_iterator& operator-=(ptrdiff_t offset) noexcept;
  __CONSTEXPR20 __contiguous_iterator operator+(ptrdiff_t offset) const noexcept;
  __CONSTEXPR20 __contiguous_iterator operator-(ptrdiff_t offset) const noexcept;
  template <class U> __CONSTEXPR20 ptrdiff_t operator-(const __contiguous_iterator<U>& other) const noexcept;
  template <class U> __CONSTEXPR20 bool operator==(const __contiguous_iterator<U>& other) const noexcept;
  template <class U> __CONSTEXPR20 bool operator!=(const __contiguous_iterator<U>& other) const noexcept;
  template <class U> __CONSTEXPR20 bool operator<(const __contiguous_iterator<U>& other) const noexcept;
  template <class U> __CONSTEXPR20 bool operator<=(const __contiguous_iterator<U>& other) const noexcept;
  template <class U> __CONSTEXPR20 bool operator>(const __contiguous_iterator<U>& other) const noexcept;
  template <class U> __CONSTEXPR20 bool operator>=(const __contiguous_iterator<U>& other) const noexcept;
};

// The iterator of the other containers, which is never constexpr.
template <class T, class Category = bidirectional_iterator_tag> class __node_iterator {
 public:
  using value_type = remove_cv_t<T>;
  using difference_type = ptrdiff_t;
  using reference = T&;
  using pointer = T*;
  using iterator_category = Category;
  __node_iterator();
  template <class U> __node_iterator(const __node_iterator<U, Category>& other);
  T& operator*() const;
  T* operator->() const;
  T& operator[](ptrdiff_t offset) const;
  __node_iterator& operator++();
  __node_iterator& operator--();
  __node_iterator operator++(int);
  __node_iterator operator--(int);
  __node_iterator& operator+=(ptrdiff_t offset);
  __node_iterator& operator-=(ptrdiff_t offset);
  __node_iterator operator+(ptrdiff_t offset) const;
  __node_iterator operator-(ptrdiff_t offset) const;
  template <class U> ptrdiff_t operator-(const __node_iterator<U, Category>& other) const;
  template <class U> bool operator==(const __node_iterator<U, Category>& other) const;
  template <class U> bool operator!=(const __node_iterator<U, Category>& other) const;
  template <class U> bool operator<(const __node_iterator<U, Category>& other) const;
};

template <class Container> class back_insert_iterator : public iterator<output_iterator_tag, void, void, void, void> {
 public:
  template <class... Position> explicit __CONSTEXPR20 back_insert_iterator(Container& container, Position... position);
  __CONSTEXPR20 back_insert_iterator& operator=(const typename Container::value_type& value);
  __CONSTEXPR20 back_insert_iterator& operator*();
  __CONSTEXPR20 back_insert_iterator& operator++();
  __CONSTEXPR20 back_insert_iterator operator++(int);
};
template <class Container> class front_insert_iterator : public iterator<output_iterator_tag, void, void, void, void> {
 public:
  template <class... Position> explicit __CONSTEXPR20 front_insert_iterator(Container& container, Position... position);
  __CONSTEXPR20 front_insert_iterator& operator=(const typename Container::value_type& value);
  __CONSTEXPR20 front_insert_iterator& operator*();
  __CONSTEXPR20 front_insert_iterator& operator++();
  __CONSTEXPR20 front_insert_iterator operator++(int);
};
template <class Container> class insert_iterator : public iterator<output_iterator_tag, void, void, void, void> {
 public:
  template <class... Position> explicit __CONSTEXPR20 insert_iterator(Container& container, Position... position);
  __CONSTEXPR20 insert_iterator& operator=(const typename Container::value_type& value);
  __CONSTEXPR20 insert_iterator& operator*();
  __CONSTEXPR20 insert_iterator& operator++();
  __CONSTEXPR20 insert_iterator operator++(int);
};
template <class Container> __CONSTEXPR20 back_insert_iterator<Container> back_inserter(Container& container);
template <class Container> __CONSTEXPR20 front_insert_iterator<Container> front_inserter(Container& container);
template <class Container> __CONSTEXPR20 insert_iterator<Container> inserter(Container& container, typename Container::iterator position);
} // namespace
