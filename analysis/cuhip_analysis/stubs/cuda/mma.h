// Warp matrix operations, with one template in place of each family of overloads.
#pragma once
#include <cuda_bf16.h>

namespace nvcuda {
namespace wmma {
struct row_major;
struct col_major;
struct matrix_a;
struct matrix_b;
struct accumulator;
namespace precision {
struct tf32;
} // namespace
namespace experimental {
namespace precision {
struct u4;
struct s4;
struct b1;
} // namespace
enum bmmaBitOp {
  bmmaBitOpXOR = 1,
  bmmaBitOpAND = 2,
};
enum bmmaAccumulateOp {
  bmmaAccumulateOpPOPC = 1,
};
} // namespace
enum layout_t {
  mem_row_major,
  mem_col_major,
};
template <class T> struct helper_traits {
  typedef T storage_element_type;
};
template <> struct helper_traits<precision::tf32> {
  typedef float storage_element_type;
};
template <> struct helper_traits<experimental::precision::u4> {
  typedef unsigned int storage_element_type;
};
template <> struct helper_traits<experimental::precision::s4> {
  typedef int storage_element_type;
};
template <> struct helper_traits<experimental::precision::b1> {
  typedef unsigned int storage_element_type;
};
template <class Use, int M, int N, int K, class T, class Layout = void> struct fragment {
  typedef T element_type;
  typedef typename helper_traits<T>::storage_element_type storage_element_type;
  static constexpr int num_elements = __stub::is_same<Use, accumulator>::value ? M * N / 32 : __stub::is_same<T, __half>::value ? 16 : __stub::is_same<Use, matrix_a>::value ? M * K / 32 : K * N / 32;
  // Elements of less than a byte, which come with a long K, are packed into one word.
  static constexpr int num_storage_elements = K >= 32 && !__stub::is_same<Use, accumulator>::value ? 1 : num_elements;
  storage_element_type x[num_storage_elements];
};
template <class Fragment, class T> __device__ void fill_fragment(Fragment &fragment, const T &value);
template <class Fragment> __device__ void load_matrix_sync(Fragment &fragment, const void *from, unsigned int stride);
template <class Fragment> __device__ void load_matrix_sync(Fragment &fragment, const void *from, unsigned int stride, layout_t layout);
template <class Fragment> __device__ void store_matrix_sync(void *to, const Fragment &fragment, unsigned int stride, layout_t layout);
template <class D, class A, class B, class C> __device__ void mma_sync(D &d, const A &a, const B &b, const C &c, bool saturate = false);
template <class D, class A, class B, class C> __device__ void bmma_sync(D &d, const A &a, const B &b, const C &c, experimental::bmmaBitOp op = experimental::bmmaBitOpXOR, experimental::bmmaAccumulateOp sum = experimental::bmmaAccumulateOpPOPC);
__device__ float __float_to_tf32(float value);
} // namespace
} // namespace
