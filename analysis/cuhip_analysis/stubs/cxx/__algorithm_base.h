#pragma once
#include <__iterator.h>

namespace std {
#include <__shared/algorithm_base.inc>
} // namespace
