#pragma once
#include <utility>

namespace std {
#include <__shared/operators.inc>
#include <__shared/invoke.inc>
template <class T> struct hash {
  size_t operator()(const T& value) const noexcept;
};
} // namespace
