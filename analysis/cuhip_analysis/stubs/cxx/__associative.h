#pragma once
#include <__algorithm_base.h>
#include <__allocator.h>
#include <__function_base.h>
#include <tuple>

namespace std {
// What the maps and sets have in common. Inserted is what inserting one element returns.
template <class Key, class Element, class Inserted> class __associative {
 public:
  using key_type = Key;
  using value_type = remove_const_t<Element>;
  using size_type = size_t;
  using difference_type = ptrdiff_t;
  using iterator = __node_iterator<Element>;
  using const_iterator = __node_iterator<const Element>;
  using reverse_iterator = std::reverse_iterator<iterator>;
  using const_reverse_iterator = std::reverse_iterator<const_iterator>;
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
  void reserve(size_t count);
  iterator find(const Key& key);
  iterator lower_bound(const Key& key);
  iterator upper_bound(const Key& key);
  const_iterator find(const Key& key) const;
  const_iterator lower_bound(const Key& key) const;
  const_iterator upper_bound(const Key& key) const;
  pair<iterator, iterator> equal_range(const Key& key);
  pair<const_iterator, const_iterator> equal_range(const Key& key) const;
  size_t count(const Key& key) const;
  bool contains(const Key& key) const;
  Inserted insert(const value_type& value);
  void insert(initializer_list<value_type> values);
  template <class First, class Second> __unknown insert(First first, Second second);
  template <class... Args> Inserted emplace(Args&&... args);
  template <class... Args> Inserted try_emplace(Args&&... args);
  template <class... Args> Inserted insert_or_assign(Args&&... args);
  size_t erase(const Key& key);
  iterator erase(const_iterator position);
  iterator erase(const_iterator first, const_iterator last);
};
template <class Key, class T> using __unique_map = __associative<Key, pair<const Key, T>, pair<__node_iterator<pair<const Key, T>>, bool>>;
template <class Key, class T> using __multiple_map = __associative<Key, pair<const Key, T>, __node_iterator<pair<const Key, T>>>;
template <class Key> using __unique_set = __associative<Key, const Key, pair<__node_iterator<const Key>, bool>>;
template <class Key> using __multiple_set = __associative<Key, const Key, __node_iterator<const Key>>;
} // namespace
