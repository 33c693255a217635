#pragma once
#include <cuda/std/tuple>
#include <thrust/version.h>

namespace thrust {
using ::cuda::std::pair;
using ::cuda::std::make_pair;
using ::cuda::std::tuple;
using ::cuda::std::make_tuple;
using ::cuda::std::tie;
using ::cuda::std::get;
using ::cuda::std::tuple_size;
using ::cuda::std::tuple_element;
using ::cuda::std::swap;
} // namespace
