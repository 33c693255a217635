#pragma once
#include <algorithm>
#include <thrust/device_ptr.h>

// Each algorithm has a host form, which runs where its iterators live, and a form for both sides,
// which runs where its policy says.

namespace thrust {
using __parallel::directly;
using __parallel::wrapped;
#ifdef __NVCC__
using __as_transform = directly;
#else
using __as_transform = wrapped;
#endif

template <class Input, class Fn> Input for_each(Input first, Input last, Fn fn) {
  __parallel::call(directly(), __place_t<Input>(), fn, first);
}
template <class System, class Input, class Fn> __host__ __device__ Input for_each(const __policy<System>& policy, Input first, Input last, Fn fn) {
  __parallel::call(directly(), System(), fn, first);
}
template <class Input, class Count, class Fn> Input for_each_n(Input first, Count count, Fn fn) {
  __parallel::call(directly(), __place_t<Input>(), fn, first);
}
template <class System, class Input, class Count, class Fn> __host__ __device__ Input for_each_n(const __policy<System>& policy, Input first, Count count, Fn fn) {
  __parallel::call(directly(), System(), fn, first);
}
template <class Input, class Output, class Fn> Output transform(Input first, Input last, Output result, Fn fn) {
  __parallel::call(__as_transform(), __place_t<Input, Output>(), fn, first);
}
template <class System, class Input, class Output, class Fn> __host__ __device__ Output transform(const __policy<System>& policy, Input first, Input last, Output result, Fn fn) {
  __parallel::call(__as_transform(), System(), fn, first);
}
template <class Input, class Other, class Output, class Fn> Output transform(Input first, Input last, Other other, Output result, Fn fn) {
  __parallel::call(__as_transform(), __place_t<Input, Other, Output>(), fn, first, other);
}
template <class System, class Input, class Other, class Output, class Fn> __host__ __device__ Output transform(const __policy<System>& policy, Input first, Input last, Other other, Output result, Fn fn) {
  __parallel::call(__as_transform(), System(), fn, first, other);
}
template <class Input, class Output, class Fn, class Predicate> Output transform_if(Input first, Input last, Output result, Fn fn, Predicate predicate) {
  __parallel::call(directly(), __place_t<Input, Output>(), fn, first);
  __parallel::call(directly(), __place_t<Input, Output>(), predicate, first);
}
template <class System, class Input, class Output, class Fn, class Predicate> __host__ __device__ Output transform_if(const __policy<System>& policy, Input first, Input last, Output result, Fn fn, Predicate predicate) {
  __parallel::call(directly(), System(), fn, first);
  __parallel::call(directly(), System(), predicate, first);
}
template <class Input, class Other, class Output, class Fn, class Predicate> Output transform_if(Input first, Input last, Other stencil, Output result, Fn fn, Predicate predicate) {
  __parallel::call(directly(), __place_t<Input, Other, Output>(), fn, first);
  __parallel::call(directly(), __place_t<Input, Other, Output>(), predicate, stencil);
}
template <class System, class Input, class Other, class Output, class Fn, class Predicate> __host__ __device__ Output transform_if(const __policy<System>& policy, Input first, Input last, Other stencil, Output result, Fn fn, Predicate predicate) {
  __parallel::call(directly(), System(), fn, first);
  __parallel::call(directly(), System(), predicate, stencil);
}
template <class Input, class Other, class Stencil, class Output, class Fn, class Predicate> Output transform_if(Input first, Input last, Other other, Stencil stencil, Output result, Fn fn, Predicate predicate) {
  __parallel::call(directly(), __place_t<Input, Other, Stencil, Output>(), fn, first, other);
  __parallel::call(directly(), __place_t<Input, Other, Stencil, Output>(), predicate, stencil);
}
template <class System, class Input, class Other, class Stencil, class Output, class Fn, class Predicate> __host__ __device__ Output transform_if(const __policy<System>& policy, Input first, Input last, Other other, Stencil stencil, Output result, Fn fn, Predicate predicate) {
  __parallel::call(directly(), System(), fn, first, other);
  __parallel::call(directly(), System(), predicate, stencil);
}
template <class Input, class Fn> void generate(Input first, Input last, Fn fn) {
  __parallel::call(directly(), __place_t<Input>(), fn);
}
template <class System, class Input, class Fn> __host__ __device__ void generate(const __policy<System>& policy, Input first, Input last, Fn fn) {
  __parallel::call(directly(), System(), fn);
}
template <class Input, class Count, class Fn> Input generate_n(Input first, Count count, Fn fn) {
  __parallel::call(directly(), __place_t<Input>(), fn);
}
template <class System, class Input, class Count, class Fn> __host__ __device__ Input generate_n(const __policy<System>& policy, Input first, Count count, Fn fn) {
  __parallel::call(directly(), System(), fn);
}
template <class Input, class Fn> void tabulate(Input first, Input last, Fn fn) {
  __parallel::call(directly(), __place_t<Input>(), fn, __parallel::indices());
}
template <class System, class Input, class Fn> __host__ __device__ void tabulate(const __policy<System>& policy, Input first, Input last, Fn fn) {
  __parallel::call(directly(), System(), fn, __parallel::indices());
}
template <class Input, class T> void fill(Input first, Input last, const T& value);
template <class System, class Input, class T> __host__ __device__ void fill(const __policy<System>& policy, Input first, Input last, const T& value);
template <class Input, class T> void uninitialized_fill(Input first, Input last, const T& value);
template <class System, class Input, class T> __host__ __device__ void uninitialized_fill(const __policy<System>& policy, Input first, Input last, const T& value);
template <class Input, class Count, class T> Input fill_n(Input first, Count count, const T& value);
template <class System, class Input, class Count, class T> __host__ __device__ Input fill_n(const __policy<System>& policy, Input first, Count count, const T& value);
template <class Input, class Count, class T> Input uninitialized_fill_n(Input first, Count count, const T& value);
template <class System, class Input, class Count, class T> __host__ __device__ Input uninitialized_fill_n(const __policy<System>& policy, Input first, Count count, const T& value);
template <class Input, class... Rest> void sequence(Input first, Input last, Rest... start_and_step);
template <class System, class Input, class... Rest> __host__ __device__ void sequence(const __policy<System>& policy, Input first, Input last, Rest... start_and_step);
template <class Input, class T> void replace(Input first, Input last, const T& old_value, const T& new_value);
template <class System, class Input, class T> __host__ __device__ void replace(const __policy<System>& policy, Input first, Input last, const T& old_value, const T& new_value);
template <class Input, class Predicate, class T> void replace_if(Input first, Input last, Predicate predicate, const T& value) {
  __parallel::call(directly(), __place_t<Input>(), predicate, first);
}
template <class System, class Input, class Predicate, class T> __host__ __device__ void replace_if(const __policy<System>& policy, Input first, Input last, Predicate predicate, const T& value) {
  __parallel::call(directly(), System(), predicate, first);
}
template <class Input, class Stencil, class Predicate, class T> void replace_if(Input first, Input last, Stencil stencil, Predicate predicate, const T& value) {
  __parallel::call(directly(), __place_t<Input, Stencil>(), predicate, stencil);
}
template <class System, class Input, class Stencil, class Predicate, class T> __host__ __device__ void replace_if(const __policy<System>& policy, Input first, Input last, Stencil stencil, Predicate predicate, const T& value) {
  __parallel::call(directly(), System(), predicate, stencil);
}
template <class Input, class Output, class... Rest> Output replace_copy(Input first, Input last, Output result, Rest... rest);
template <class System, class Input, class Output, class... Rest> __host__ __device__ Output replace_copy(const __policy<System>& policy, Input first, Input last, Output result, Rest... rest);
template <class Input, class Output, class... Rest> Output replace_copy_if(Input first, Input last, Output result, Rest... rest);
template <class System, class Input, class Output, class... Rest> __host__ __device__ Output replace_copy_if(const __policy<System>& policy, Input first, Input last, Output result, Rest... rest);
template <class Input, class Output, class Predicate, class T> Output replace_copy_if(Input first, Input last, Output result, Predicate predicate, const T& replacement) {
  __parallel::call(directly(), __place_t<Input, Output>(), predicate, first);
}
template <class System, class Input, class Output, class Predicate, class T> __host__ __device__ Output replace_copy_if(const __policy<System>& policy, Input first, Input last, Output result, Predicate predicate, const T& replacement) {
  __parallel::call(directly(), System(), predicate, first);
}
template <class Input, class Stencil, class Output, class Predicate, class T> Output replace_copy_if(Input first, Input last, Stencil stencil, Output result, Predicate predicate, const T& replacement) {
  __parallel::call(directly(), __place_t<Input, Stencil, Output>(), predicate, stencil);
}
template <class System, class Input, class Stencil, class Output, class Predicate, class T> __host__ __device__ Output replace_copy_if(const __policy<System>& policy, Input first, Input last, Stencil stencil, Output result, Predicate predicate, const T& replacement) {
  __parallel::call(directly(), System(), predicate, stencil);
}
template <class Input, class Output> Output copy(Input first, Input last, Output result) {
  __parallel::call(wrapped(), __place_t<Input, Output>(), __parallel::read(), first);
}
template <class System, class Input, class Output> __host__ __device__ Output copy(const __policy<System>& policy, Input first, Input last, Output result) {
  __parallel::call(wrapped(), System(), __parallel::read(), first);
}
template <class Input, class Output> Output reverse_copy(Input first, Input last, Output result);
template <class System, class Input, class Output> __host__ __device__ Output reverse_copy(const __policy<System>& policy, Input first, Input last, Output result);
template <class Input, class Output> Output swap_ranges(Input first, Input last, Output result);
template <class System, class Input, class Output> __host__ __device__ Output swap_ranges(const __policy<System>& policy, Input first, Input last, Output result);
template <class Input, class Output> Output uninitialized_copy(Input first, Input last, Output result);
template <class System, class Input, class Output> __host__ __device__ Output uninitialized_copy(const __policy<System>& policy, Input first, Input last, Output result);
template <class Input, class Output> Output adjacent_difference(Input first, Input last, Output result);
template <class System, class Input, class Output> __host__ __device__ Output adjacent_difference(const __policy<System>& policy, Input first, Input last, Output result);
template <class Input, class Output> Output inclusive_scan(Input first, Input last, Output result);
template <class System, class Input, class Output> __host__ __device__ Output inclusive_scan(const __policy<System>& policy, Input first, Input last, Output result);
template <class Input, class Output> Output exclusive_scan(Input first, Input last, Output result);
template <class System, class Input, class Output> __host__ __device__ Output exclusive_scan(const __policy<System>& policy, Input first, Input last, Output result);
template <class Input, class Count, class Output> Output copy_n(Input first, Count count, Output result);
template <class System, class Input, class Count, class Output> __host__ __device__ Output copy_n(const __policy<System>& policy, Input first, Count count, Output result);
template <class Input, class Count, class Output> Output uninitialized_copy_n(Input first, Count count, Output result);
template <class System, class Input, class Count, class Output> __host__ __device__ Output uninitialized_copy_n(const __policy<System>& policy, Input first, Count count, Output result);
template <class Input, class Output, class Predicate> Output copy_if(Input first, Input last, Output result, Predicate predicate) {
  __parallel::call(directly(), __place_t<Input, Output>(), predicate, first);
}
template <class System, class Input, class Output, class Predicate> __host__ __device__ Output copy_if(const __policy<System>& policy, Input first, Input last, Output result, Predicate predicate) {
  __parallel::call(directly(), System(), predicate, first);
}
template <class Input, class Output, class Predicate> Output remove_copy_if(Input first, Input last, Output result, Predicate predicate) {
  __parallel::call(directly(), __place_t<Input, Output>(), predicate, first);
}
template <class System, class Input, class Output, class Predicate> __host__ __device__ Output remove_copy_if(const __policy<System>& policy, Input first, Input last, Output result, Predicate predicate) {
  __parallel::call(directly(), System(), predicate, first);
}
template <class Input, class Stencil, class Output, class Predicate> Output copy_if(Input first, Input last, Stencil stencil, Output result, Predicate predicate) {
  __parallel::call(directly(), __place_t<Input, Stencil, Output>(), predicate, stencil);
}
template <class System, class Input, class Stencil, class Output, class Predicate> __host__ __device__ Output copy_if(const __policy<System>& policy, Input first, Input last, Stencil stencil, Output result, Predicate predicate) {
  __parallel::call(directly(), System(), predicate, stencil);
}
template <class Input, class Stencil, class Output, class Predicate> Output remove_copy_if(Input first, Input last, Stencil stencil, Output result, Predicate predicate) {
  __parallel::call(directly(), __place_t<Input, Stencil, Output>(), predicate, stencil);
}
template <class System, class Input, class Stencil, class Output, class Predicate> __host__ __device__ Output remove_copy_if(const __policy<System>& policy, Input first, Input last, Stencil stencil, Output result, Predicate predicate) {
  __parallel::call(directly(), System(), predicate, stencil);
}
template <class Input, class Other, class Output> Output gather(Input first, Input last, Other source, Output result);
template <class System, class Input, class Other, class Output> __host__ __device__ Output gather(const __policy<System>& policy, Input first, Input last, Other source, Output result);
template <class Input, class Other, class Output> void scatter(Input first, Input last, Other map, Output result);
template <class System, class Input, class Other, class Output> __host__ __device__ void scatter(const __policy<System>& policy, Input first, Input last, Other map, Output result);
template <class Input, class... Rest> __unknown gather_if(Input first, Input last, Rest... rest);
template <class System, class Input, class... Rest> __host__ __device__ __unknown gather_if(const __policy<System>& policy, Input first, Input last, Rest... rest);
template <class Input, class Stencil, class Other, class Output, class Predicate> Output gather_if(Input first, Input last, Stencil stencil, Other values, Output result, Predicate predicate) {
  __parallel::call(directly(), __place_t<Input, Stencil, Other, Output>(), predicate, stencil);
}
template <class System, class Input, class Stencil, class Other, class Output, class Predicate> __host__ __device__ Output gather_if(const __policy<System>& policy, Input first, Input last, Stencil stencil, Other values, Output result, Predicate predicate) {
  __parallel::call(directly(), System(), predicate, stencil);
}
template <class Input, class... Rest> __unknown scatter_if(Input first, Input last, Rest... rest);
template <class System, class Input, class... Rest> __host__ __device__ __unknown scatter_if(const __policy<System>& policy, Input first, Input last, Rest... rest);
template <class Input, class Other, class Stencil, class Output, class Predicate> void scatter_if(Input first, Input last, Other map, Stencil stencil, Output result, Predicate predicate) {
  __parallel::call(directly(), __place_t<Input, Other, Stencil, Output>(), predicate, stencil);
}
template <class System, class Input, class Other, class Stencil, class Output, class Predicate> __host__ __device__ void scatter_if(const __policy<System>& policy, Input first, Input last, Other map, Stencil stencil, Output result, Predicate predicate) {
  __parallel::call(directly(), System(), predicate, stencil);
}
template <class Input> void reverse(Input first, Input last);
template <class System, class Input> __host__ __device__ void reverse(const __policy<System>& policy, Input first, Input last);
template <class Input> void sort(Input first, Input last);
template <class System, class Input> __host__ __device__ void sort(const __policy<System>& policy, Input first, Input last);
template <class Input> void stable_sort(Input first, Input last);
template <class System, class Input> __host__ __device__ void stable_sort(const __policy<System>& policy, Input first, Input last);
template <class Input, class Compare> void sort(Input first, Input last, Compare compare) {
  __parallel::call(directly(), __place_t<Input>(), compare, first, first);
}
template <class System, class Input, class Compare> __host__ __device__ void sort(const __policy<System>& policy, Input first, Input last, Compare compare) {
  __parallel::call(directly(), System(), compare, first, first);
}
template <class Input, class Compare> void stable_sort(Input first, Input last, Compare compare) {
  __parallel::call(directly(), __place_t<Input>(), compare, first, first);
}
template <class System, class Input, class Compare> __host__ __device__ void stable_sort(const __policy<System>& policy, Input first, Input last, Compare compare) {
  __parallel::call(directly(), System(), compare, first, first);
}
template <class Input, class Other> void sort_by_key(Input first, Input last, Other values);
template <class System, class Input, class Other> __host__ __device__ void sort_by_key(const __policy<System>& policy, Input first, Input last, Other values);
template <class Input, class Other> void stable_sort_by_key(Input first, Input last, Other values);
template <class System, class Input, class Other> __host__ __device__ void stable_sort_by_key(const __policy<System>& policy, Input first, Input last, Other values);
template <class Input, class Other, class Compare> void sort_by_key(Input first, Input last, Other values, Compare compare) {
  __parallel::call(directly(), __place_t<Input, Other>(), compare, first, first);
}
template <class System, class Input, class Other, class Compare> __host__ __device__ void sort_by_key(const __policy<System>& policy, Input first, Input last, Other values, Compare compare) {
  __parallel::call(directly(), System(), compare, first, first);
}
template <class Input, class Other, class Compare> void stable_sort_by_key(Input first, Input last, Other values, Compare compare) {
  __parallel::call(directly(), __place_t<Input, Other>(), compare, first, first);
}
template <class System, class Input, class Other, class Compare> __host__ __device__ void stable_sort_by_key(const __policy<System>& policy, Input first, Input last, Other values, Compare compare) {
  __parallel::call(directly(), System(), compare, first, first);
}
template <class Input, class Generator> void shuffle(Input first, Input last, Generator&& generator);
template <class System, class Input, class Generator> __host__ __device__ void shuffle(const __policy<System>& policy, Input first, Input last, Generator&& generator);
template <class Input, class... Rest> bool is_sorted(Input first, Input last, Rest... compare);
template <class System, class Input, class... Rest> __host__ __device__ bool is_sorted(const __policy<System>& policy, Input first, Input last, Rest... compare);
template <class Input, class... Rest> Input is_sorted_until(Input first, Input last, Rest... compare);
template <class System, class Input, class... Rest> __host__ __device__ Input is_sorted_until(const __policy<System>& policy, Input first, Input last, Rest... compare);
template <class Input> __parallel::value_t<Input> reduce(Input first, Input last) {
  __parallel::call(wrapped(), __place_t<Input>(), __parallel::read(), first);
}
template <class System, class Input> __host__ __device__ __parallel::value_t<Input> reduce(const __policy<System>& policy, Input first, Input last) {
  __parallel::call(wrapped(), System(), __parallel::read(), first);
}
template <class Input, class T> T reduce(Input first, Input last, T initial) {
  __parallel::call(wrapped(), __place_t<Input>(), __parallel::read(), first);
}
template <class System, class Input, class T> __host__ __device__ T reduce(const __policy<System>& policy, Input first, Input last, T initial) {
  __parallel::call(wrapped(), System(), __parallel::read(), first);
}
template <class Input, class T, class Fn> T reduce(Input first, Input last, T initial, Fn fn) {
  __parallel::call(directly(), __place_t<Input>(), fn, &initial, first);
}
template <class System, class Input, class T, class Fn> __host__ __device__ T reduce(const __policy<System>& policy, Input first, Input last, T initial, Fn fn) {
  __parallel::call(directly(), System(), fn, &initial, first);
}
template <class Input, class Transform, class T, class Fn> T transform_reduce(Input first, Input last, Transform transform, T initial, Fn fn) {
  __parallel::call(directly(), __place_t<Input>(), transform, first);
  __parallel::call(directly(), __place_t<Input>(), fn, &initial, &initial);
}
template <class System, class Input, class Transform, class T, class Fn> __host__ __device__ T transform_reduce(const __policy<System>& policy, Input first, Input last, Transform transform, T initial, Fn fn) {
  __parallel::call(directly(), System(), transform, first);
  __parallel::call(directly(), System(), fn, &initial, &initial);
}
template <class Input, class Other, class T> T inner_product(Input first, Input last, Other other, T initial);
template <class System, class Input, class Other, class T> __host__ __device__ T inner_product(const __policy<System>& policy, Input first, Input last, Other other, T initial);
template <class Input, class Other, class T, class Fn, class Transform> T inner_product(Input first, Input last, Other other, T initial, Fn fn, Transform transform) {
  __parallel::call(wrapped(), __place_t<Input, Other>(), transform, first, other);
  __parallel::call(wrapped(), __place_t<Input, Other>(), fn, &initial, &initial);
}
template <class System, class Input, class Other, class T, class Fn, class Transform> __host__ __device__ T inner_product(const __policy<System>& policy, Input first, Input last, Other other, T initial, Fn fn, Transform transform) {
  __parallel::call(wrapped(), System(), transform, first, other);
  __parallel::call(wrapped(), System(), fn, &initial, &initial);
}
template <class Input, class Other, class Keys, class Output> pair<Keys, Output> reduce_by_key(Input first, Input last, Other values, Keys keys, Output result);
template <class System, class Input, class Other, class Keys, class Output> __host__ __device__ pair<Keys, Output> reduce_by_key(const __policy<System>& policy, Input first, Input last, Other values, Keys keys, Output result);
template <class Input, class Other, class Keys, class Output, class Compare> pair<Keys, Output> reduce_by_key(Input first, Input last, Other values, Keys keys, Output result, Compare equal) {
  __parallel::call(wrapped(), __place_t<Input, Other, Keys, Output>(), equal, first, first);
}
template <class System, class Input, class Other, class Keys, class Output, class Compare> __host__ __device__ pair<Keys, Output> reduce_by_key(const __policy<System>& policy, Input first, Input last, Other values, Keys keys, Output result, Compare equal) {
  __parallel::call(wrapped(), System(), equal, first, first);
}
template <class Input, class Other, class Keys, class Output, class Compare, class Fn> pair<Keys, Output> reduce_by_key(Input first, Input last, Other values, Keys keys, Output result, Compare equal, Fn fn) {
  __parallel::call(wrapped(), __place_t<Input, Other, Keys, Output>(), equal, first, first);
  __parallel::call(wrapped(), __place_t<Input, Other, Keys, Output>(), fn, values, values);
}
template <class System, class Input, class Other, class Keys, class Output, class Compare, class Fn> __host__ __device__ pair<Keys, Output> reduce_by_key(const __policy<System>& policy, Input first, Input last, Other values, Keys keys, Output result, Compare equal, Fn fn) {
  __parallel::call(wrapped(), System(), equal, first, first);
  __parallel::call(wrapped(), System(), fn, values, values);
}
template <class Input, class T> ptrdiff_t count(Input first, Input last, const T& value);
template <class System, class Input, class T> __host__ __device__ ptrdiff_t count(const __policy<System>& policy, Input first, Input last, const T& value);
template <class Input, class Predicate> ptrdiff_t count_if(Input first, Input last, Predicate predicate) {
  __parallel::call(wrapped(), __place_t<Input>(), predicate, first);
}
template <class System, class Input, class Predicate> __host__ __device__ ptrdiff_t count_if(const __policy<System>& policy, Input first, Input last, Predicate predicate) {
  __parallel::call(wrapped(), System(), predicate, first);
}
template <class Input, class Predicate> bool all_of(Input first, Input last, Predicate predicate) {
  __parallel::call(wrapped(), __place_t<Input>(), predicate, first);
}
template <class System, class Input, class Predicate> __host__ __device__ bool all_of(const __policy<System>& policy, Input first, Input last, Predicate predicate) {
  __parallel::call(wrapped(), System(), predicate, first);
}
template <class Input, class Predicate> bool any_of(Input first, Input last, Predicate predicate) {
  __parallel::call(wrapped(), __place_t<Input>(), predicate, first);
}
template <class System, class Input, class Predicate> __host__ __device__ bool any_of(const __policy<System>& policy, Input first, Input last, Predicate predicate) {
  __parallel::call(wrapped(), System(), predicate, first);
}
template <class Input, class Predicate> bool none_of(Input first, Input last, Predicate predicate) {
  __parallel::call(wrapped(), __place_t<Input>(), predicate, first);
}
template <class System, class Input, class Predicate> __host__ __device__ bool none_of(const __policy<System>& policy, Input first, Input last, Predicate predicate) {
  __parallel::call(wrapped(), System(), predicate, first);
}
template <class Input, class Predicate> bool is_partitioned(Input first, Input last, Predicate predicate) {
  __parallel::call(wrapped(), __place_t<Input>(), predicate, first);
}
template <class System, class Input, class Predicate> __host__ __device__ bool is_partitioned(const __policy<System>& policy, Input first, Input last, Predicate predicate) {
  __parallel::call(wrapped(), System(), predicate, first);
}
template <class Input, class T> Input find(Input first, Input last, const T& value);
template <class System, class Input, class T> __host__ __device__ Input find(const __policy<System>& policy, Input first, Input last, const T& value);
template <class Input, class T> Input remove(Input first, Input last, const T& value);
template <class System, class Input, class T> __host__ __device__ Input remove(const __policy<System>& policy, Input first, Input last, const T& value);
template <class Input, class Predicate> Input find_if(Input first, Input last, Predicate predicate) {
  __parallel::call(wrapped(), __place_t<Input>(), predicate, first);
}
template <class System, class Input, class Predicate> __host__ __device__ Input find_if(const __policy<System>& policy, Input first, Input last, Predicate predicate) {
  __parallel::call(wrapped(), System(), predicate, first);
}
template <class Input, class Predicate> Input find_if_not(Input first, Input last, Predicate predicate) {
  __parallel::call(wrapped(), __place_t<Input>(), predicate, first);
}
template <class System, class Input, class Predicate> __host__ __device__ Input find_if_not(const __policy<System>& policy, Input first, Input last, Predicate predicate) {
  __parallel::call(wrapped(), System(), predicate, first);
}
template <class Input, class Predicate> Input remove_if(Input first, Input last, Predicate predicate) {
  __parallel::call(wrapped(), __place_t<Input>(), predicate, first);
}
template <class System, class Input, class Predicate> __host__ __device__ Input remove_if(const __policy<System>& policy, Input first, Input last, Predicate predicate) {
  __parallel::call(wrapped(), System(), predicate, first);
}
template <class Input, class Predicate> Input partition_point(Input first, Input last, Predicate predicate) {
  __parallel::call(wrapped(), __place_t<Input>(), predicate, first);
}
template <class System, class Input, class Predicate> __host__ __device__ Input partition_point(const __policy<System>& policy, Input first, Input last, Predicate predicate) {
  __parallel::call(wrapped(), System(), predicate, first);
}
template <class Input, class Stencil, class Predicate> Input remove_if(Input first, Input last, Stencil stencil, Predicate predicate) {
  __parallel::call(wrapped(), __place_t<Input, Stencil>(), predicate, stencil);
}
template <class System, class Input, class Stencil, class Predicate> __host__ __device__ Input remove_if(const __policy<System>& policy, Input first, Input last, Stencil stencil, Predicate predicate) {
  __parallel::call(wrapped(), System(), predicate, stencil);
}
template <class Input, class Output, class T> Output remove_copy(Input first, Input last, Output result, const T& value);
template <class System, class Input, class Output, class T> __host__ __device__ Output remove_copy(const __policy<System>& policy, Input first, Input last, Output result, const T& value);
template <class Input, class Predicate> Input partition(Input first, Input last, Predicate predicate) {
  __parallel::call(directly(), __place_t<Input>(), predicate, first);
}
template <class System, class Input, class Predicate> __host__ __device__ Input partition(const __policy<System>& policy, Input first, Input last, Predicate predicate) {
  __parallel::call(directly(), System(), predicate, first);
}
template <class Input, class Predicate> Input stable_partition(Input first, Input last, Predicate predicate) {
  __parallel::call(directly(), __place_t<Input>(), predicate, first);
}
template <class System, class Input, class Predicate> __host__ __device__ Input stable_partition(const __policy<System>& policy, Input first, Input last, Predicate predicate) {
  __parallel::call(directly(), System(), predicate, first);
}
template <class Input, class Stencil, class Predicate> Input partition(Input first, Input last, Stencil stencil, Predicate predicate) {
  __parallel::call(directly(), __place_t<Input, Stencil>(), predicate, stencil);
}
template <class System, class Input, class Stencil, class Predicate> __host__ __device__ Input partition(const __policy<System>& policy, Input first, Input last, Stencil stencil, Predicate predicate) {
  __parallel::call(directly(), System(), predicate, stencil);
}
template <class Input, class Stencil, class Predicate> Input stable_partition(Input first, Input last, Stencil stencil, Predicate predicate) {
  __parallel::call(directly(), __place_t<Input, Stencil>(), predicate, stencil);
}
template <class System, class Input, class Stencil, class Predicate> __host__ __device__ Input stable_partition(const __policy<System>& policy, Input first, Input last, Stencil stencil, Predicate predicate) {
  __parallel::call(directly(), System(), predicate, stencil);
}
template <class Input, class... Rest> __unknown partition_copy(Input first, Input last, Rest... rest);
template <class System, class Input, class... Rest> __host__ __device__ __unknown partition_copy(const __policy<System>& policy, Input first, Input last, Rest... rest);
template <class Input, class Output, class Other, class Predicate> pair<Output, Other> partition_copy(Input first, Input last, Output accepted, Other refused, Predicate predicate) {
  __parallel::call(directly(), __place_t<Input, Output, Other>(), predicate, first);
}
template <class System, class Input, class Output, class Other, class Predicate> __host__ __device__ pair<Output, Other> partition_copy(const __policy<System>& policy, Input first, Input last, Output accepted, Other refused, Predicate predicate) {
  __parallel::call(directly(), System(), predicate, first);
}
template <class Input, class Stencil, class Output, class Other, class Predicate> pair<Output, Other> partition_copy(Input first, Input last, Stencil stencil, Output accepted, Other refused, Predicate predicate) {
  __parallel::call(directly(), __place_t<Input, Stencil, Output, Other>(), predicate, stencil);
}
template <class System, class Input, class Stencil, class Output, class Other, class Predicate> __host__ __device__ pair<Output, Other> partition_copy(const __policy<System>& policy, Input first, Input last, Stencil stencil, Output accepted, Other refused, Predicate predicate) {
  __parallel::call(directly(), System(), predicate, stencil);
}
template <class Input, class... Rest> __unknown stable_partition_copy(Input first, Input last, Rest... rest);
template <class System, class Input, class... Rest> __host__ __device__ __unknown stable_partition_copy(const __policy<System>& policy, Input first, Input last, Rest... rest);
template <class Input, class Output, class Other, class Predicate> pair<Output, Other> stable_partition_copy(Input first, Input last, Output accepted, Other refused, Predicate predicate) {
  __parallel::call(directly(), __place_t<Input, Output, Other>(), predicate, first);
}
template <class System, class Input, class Output, class Other, class Predicate> __host__ __device__ pair<Output, Other> stable_partition_copy(const __policy<System>& policy, Input first, Input last, Output accepted, Other refused, Predicate predicate) {
  __parallel::call(directly(), System(), predicate, first);
}
template <class Input, class Stencil, class Output, class Other, class Predicate> pair<Output, Other> stable_partition_copy(Input first, Input last, Stencil stencil, Output accepted, Other refused, Predicate predicate) {
  __parallel::call(directly(), __place_t<Input, Stencil, Output, Other>(), predicate, stencil);
}
template <class System, class Input, class Stencil, class Output, class Other, class Predicate> __host__ __device__ pair<Output, Other> stable_partition_copy(const __policy<System>& policy, Input first, Input last, Stencil stencil, Output accepted, Other refused, Predicate predicate) {
  __parallel::call(directly(), System(), predicate, stencil);
}
template <class Input> Input min_element(Input first, Input last);
template <class System, class Input> __host__ __device__ Input min_element(const __policy<System>& policy, Input first, Input last);
template <class Input> Input max_element(Input first, Input last);
template <class System, class Input> __host__ __device__ Input max_element(const __policy<System>& policy, Input first, Input last);
template <class Input> Input unique(Input first, Input last);
template <class System, class Input> __host__ __device__ Input unique(const __policy<System>& policy, Input first, Input last);
template <class Input, class Compare> Input min_element(Input first, Input last, Compare compare) {
  __parallel::call(directly(), __place_t<Input>(), compare, first, first);
}
template <class System, class Input, class Compare> __host__ __device__ Input min_element(const __policy<System>& policy, Input first, Input last, Compare compare) {
  __parallel::call(directly(), System(), compare, first, first);
}
template <class Input, class Compare> Input max_element(Input first, Input last, Compare compare) {
  __parallel::call(directly(), __place_t<Input>(), compare, first, first);
}
template <class System, class Input, class Compare> __host__ __device__ Input max_element(const __policy<System>& policy, Input first, Input last, Compare compare) {
  __parallel::call(directly(), System(), compare, first, first);
}
template <class Input, class... Rest> pair<Input, Input> minmax_element(Input first, Input last, Rest... compare);
template <class System, class Input, class... Rest> __host__ __device__ pair<Input, Input> minmax_element(const __policy<System>& policy, Input first, Input last, Rest... compare);
template <class Input, class Compare> Input unique(Input first, Input last, Compare equal) {
  __parallel::call(wrapped(), __place_t<Input>(), equal, first, first);
}
template <class System, class Input, class Compare> __host__ __device__ Input unique(const __policy<System>& policy, Input first, Input last, Compare equal) {
  __parallel::call(wrapped(), System(), equal, first, first);
}
template <class Input, class Output, class... Rest> Output unique_copy(Input first, Input last, Output result, Rest... equal);
template <class System, class Input, class Output, class... Rest> __host__ __device__ Output unique_copy(const __policy<System>& policy, Input first, Input last, Output result, Rest... equal);
template <class Input, class... Rest> ptrdiff_t unique_count(Input first, Input last, Rest... equal);
template <class System, class Input, class... Rest> __host__ __device__ ptrdiff_t unique_count(const __policy<System>& policy, Input first, Input last, Rest... equal);
template <class Input, class Other, class... Rest> pair<Input, Other> unique_by_key(Input first, Input last, Other other, Rest... equal);
template <class System, class Input, class Other, class... Rest> __host__ __device__ pair<Input, Other> unique_by_key(const __policy<System>& policy, Input first, Input last, Other other, Rest... equal);
template <class Input, class Other, class... Rest> pair<Input, Other> mismatch(Input first, Input last, Other other, Rest... equal);
template <class System, class Input, class Other, class... Rest> __host__ __device__ pair<Input, Other> mismatch(const __policy<System>& policy, Input first, Input last, Other other, Rest... equal);
template <class Input, class Other, class Keys, class Output, class... Rest> pair<Keys, Output> unique_by_key_copy(Input first, Input last, Other values, Keys keys, Output result, Rest... equal);
template <class System, class Input, class Other, class Keys, class Output, class... Rest> __host__ __device__ pair<Keys, Output> unique_by_key_copy(const __policy<System>& policy, Input first, Input last, Other values, Keys keys, Output result, Rest... equal);
template <class Input, class Other, class... Rest> bool equal(Input first, Input last, Other other, Rest... equal);
template <class System, class Input, class Other, class... Rest> __host__ __device__ bool equal(const __policy<System>& policy, Input first, Input last, Other other, Rest... equal);
template <class Input, class Output, class Fn> Output inclusive_scan(Input first, Input last, Output result, Fn fn) {
  __parallel::call(directly(), __place_t<Input, Output>(), fn, first, first);
}
template <class System, class Input, class Output, class Fn> __host__ __device__ Output inclusive_scan(const __policy<System>& policy, Input first, Input last, Output result, Fn fn) {
  __parallel::call(directly(), System(), fn, first, first);
}
template <class Input, class Output, class Fn> Output adjacent_difference(Input first, Input last, Output result, Fn fn) {
  __parallel::call(directly(), __place_t<Input, Output>(), fn, first, first);
}
template <class System, class Input, class Output, class Fn> __host__ __device__ Output adjacent_difference(const __policy<System>& policy, Input first, Input last, Output result, Fn fn) {
  __parallel::call(directly(), System(), fn, first, first);
}
template <class Input, class Output, class T> Output exclusive_scan(Input first, Input last, Output result, T initial);
template <class System, class Input, class Output, class T> __host__ __device__ Output exclusive_scan(const __policy<System>& policy, Input first, Input last, Output result, T initial);
template <class Input, class Output, class T, class Fn> Output inclusive_scan(Input first, Input last, Output result, T initial, Fn fn) {
  __parallel::call(directly(), __place_t<Input, Output>(), fn, &initial, first);
}
template <class System, class Input, class Output, class T, class Fn> __host__ __device__ Output inclusive_scan(const __policy<System>& policy, Input first, Input last, Output result, T initial, Fn fn) {
  __parallel::call(directly(), System(), fn, &initial, first);
}
template <class Input, class Output, class T, class Fn> Output exclusive_scan(Input first, Input last, Output result, T initial, Fn fn) {
  __parallel::call(directly(), __place_t<Input, Output>(), fn, &initial, first);
}
template <class System, class Input, class Output, class T, class Fn> __host__ __device__ Output exclusive_scan(const __policy<System>& policy, Input first, Input last, Output result, T initial, Fn fn) {
  __parallel::call(directly(), System(), fn, &initial, first);
}
template <class Input, class Output, class Transform, class... Rest> Output transform_inclusive_scan(Input first, Input last, Output result, Transform transform, Rest... rest) {
  __parallel::call(wrapped(), __place_t<Input, Output>(), transform, first);
}
template <class System, class Input, class Output, class Transform, class... Rest> __host__ __device__ Output transform_inclusive_scan(const __policy<System>& policy, Input first, Input last, Output result, Transform transform, Rest... rest) {
  __parallel::call(wrapped(), System(), transform, first);
}
template <class Input, class Output, class Transform, class... Rest> Output transform_exclusive_scan(Input first, Input last, Output result, Transform transform, Rest... rest) {
  __parallel::call(wrapped(), __place_t<Input, Output>(), transform, first);
}
template <class System, class Input, class Output, class Transform, class... Rest> __host__ __device__ Output transform_exclusive_scan(const __policy<System>& policy, Input first, Input last, Output result, Transform transform, Rest... rest) {
  __parallel::call(wrapped(), System(), transform, first);
}
template <class Input, class Other, class Output, class... Rest> Output inclusive_scan_by_key(Input first, Input last, Other values, Output result, Rest... rest);
template <class System, class Input, class Other, class Output, class... Rest> __host__ __device__ Output inclusive_scan_by_key(const __policy<System>& policy, Input first, Input last, Other values, Output result, Rest... rest);
template <class Input, class Other, class Output, class Compare> Output inclusive_scan_by_key(Input first, Input last, Other values, Output result, Compare equal) {
  __parallel::call(wrapped(), __place_t<Input, Other, Output>(), equal, first, first);
}
template <class System, class Input, class Other, class Output, class Compare> __host__ __device__ Output inclusive_scan_by_key(const __policy<System>& policy, Input first, Input last, Other values, Output result, Compare equal) {
  __parallel::call(wrapped(), System(), equal, first, first);
}
template <class Input, class Other, class Output, class Compare, class Fn> Output inclusive_scan_by_key(Input first, Input last, Other values, Output result, Compare equal, Fn fn) {
  __parallel::call(wrapped(), __place_t<Input, Other, Output>(), equal, first, first);
  __parallel::call(wrapped(), __place_t<Input, Other, Output>(), fn, values, values);
}
template <class System, class Input, class Other, class Output, class Compare, class Fn> __host__ __device__ Output inclusive_scan_by_key(const __policy<System>& policy, Input first, Input last, Other values, Output result, Compare equal, Fn fn) {
  __parallel::call(wrapped(), System(), equal, first, first);
  __parallel::call(wrapped(), System(), fn, values, values);
}
template <class Input, class Other, class Output, class... Rest> Output exclusive_scan_by_key(Input first, Input last, Other values, Output result, Rest... rest);
template <class System, class Input, class Other, class Output, class... Rest> __host__ __device__ Output exclusive_scan_by_key(const __policy<System>& policy, Input first, Input last, Other values, Output result, Rest... rest);
template <class Input, class Other, class Output, class T, class Compare> Output exclusive_scan_by_key(Input first, Input last, Other values, Output result, T initial, Compare equal) {
  __parallel::call(wrapped(), __place_t<Input, Other, Output>(), equal, first, first);
}
template <class System, class Input, class Other, class Output, class T, class Compare> __host__ __device__ Output exclusive_scan_by_key(const __policy<System>& policy, Input first, Input last, Other values, Output result, T initial, Compare equal) {
  __parallel::call(wrapped(), System(), equal, first, first);
}
template <class Input, class Other, class Output, class T, class Compare, class Fn> Output exclusive_scan_by_key(Input first, Input last, Other values, Output result, T initial, Compare equal, Fn fn) {
  __parallel::call(wrapped(), __place_t<Input, Other, Output>(), equal, first, first);
  __parallel::call(directly(), __place_t<Input, Other, Output>(), fn, values, values);
}
template <class System, class Input, class Other, class Output, class T, class Compare, class Fn> __host__ __device__ Output exclusive_scan_by_key(const __policy<System>& policy, Input first, Input last, Other values, Output result, T initial, Compare equal, Fn fn) {
  __parallel::call(wrapped(), System(), equal, first, first);
  __parallel::call(directly(), System(), fn, values, values);
}
template <class Input, class Other, class Output> Output merge(Input first, Input last, Other other_first, Other other_last, Output result);
template <class System, class Input, class Other, class Output> __host__ __device__ Output merge(const __policy<System>& policy, Input first, Input last, Other other_first, Other other_last, Output result);
template <class Input, class Other, class Output, class Compare> Output merge(Input first, Input last, Other other_first, Other other_last, Output result, Compare compare) {
  __parallel::call(directly(), __place_t<Input, Other, Output>(), compare, other_first, first);
}
template <class System, class Input, class Other, class Output, class Compare> __host__ __device__ Output merge(const __policy<System>& policy, Input first, Input last, Other other_first, Other other_last, Output result, Compare compare) {
  __parallel::call(directly(), System(), compare, other_first, first);
}
template <class Input, class Other, class Output, class... Rest> Output set_union(Input first, Input last, Other other_first, Other other_last, Output result, Rest... compare);
template <class System, class Input, class Other, class Output, class... Rest> __host__ __device__ Output set_union(const __policy<System>& policy, Input first, Input last, Other other_first, Other other_last, Output result, Rest... compare);
template <class Input, class Other, class Output, class Compare> Output set_union(Input first, Input last, Other other_first, Other other_last, Output result, Compare compare) {
  __parallel::call(directly(), __place_t<Input, Other, Output>(), compare, first, other_first);
}
template <class System, class Input, class Other, class Output, class Compare> __host__ __device__ Output set_union(const __policy<System>& policy, Input first, Input last, Other other_first, Other other_last, Output result, Compare compare) {
  __parallel::call(directly(), System(), compare, first, other_first);
}
template <class Input, class Other, class Output, class... Rest> Output set_intersection(Input first, Input last, Other other_first, Other other_last, Output result, Rest... compare);
template <class System, class Input, class Other, class Output, class... Rest> __host__ __device__ Output set_intersection(const __policy<System>& policy, Input first, Input last, Other other_first, Other other_last, Output result, Rest... compare);
template <class Input, class Other, class Output, class Compare> Output set_intersection(Input first, Input last, Other other_first, Other other_last, Output result, Compare compare) {
  __parallel::call(directly(), __place_t<Input, Other, Output>(), compare, first, other_first);
}
template <class System, class Input, class Other, class Output, class Compare> __host__ __device__ Output set_intersection(const __policy<System>& policy, Input first, Input last, Other other_first, Other other_last, Output result, Compare compare) {
  __parallel::call(directly(), System(), compare, first, other_first);
}
template <class Input, class Other, class Output, class... Rest> Output set_difference(Input first, Input last, Other other_first, Other other_last, Output result, Rest... compare);
template <class System, class Input, class Other, class Output, class... Rest> __host__ __device__ Output set_difference(const __policy<System>& policy, Input first, Input last, Other other_first, Other other_last, Output result, Rest... compare);
template <class Input, class Other, class Output, class Compare> Output set_difference(Input first, Input last, Other other_first, Other other_last, Output result, Compare compare) {
  __parallel::call(directly(), __place_t<Input, Other, Output>(), compare, first, other_first);
}
template <class System, class Input, class Other, class Output, class Compare> __host__ __device__ Output set_difference(const __policy<System>& policy, Input first, Input last, Other other_first, Other other_last, Output result, Compare compare) {
  __parallel::call(directly(), System(), compare, first, other_first);
}
template <class Input, class Other, class Output, class... Rest> Output set_symmetric_difference(Input first, Input last, Other other_first, Other other_last, Output result, Rest... compare);
template <class System, class Input, class Other, class Output, class... Rest> __host__ __device__ Output set_symmetric_difference(const __policy<System>& policy, Input first, Input last, Other other_first, Other other_last, Output result, Rest... compare);
template <class Input, class Other, class Output, class Compare> Output set_symmetric_difference(Input first, Input last, Other other_first, Other other_last, Output result, Compare compare) {
  __parallel::call(directly(), __place_t<Input, Other, Output>(), compare, first, other_first);
}
template <class System, class Input, class Other, class Output, class Compare> __host__ __device__ Output set_symmetric_difference(const __policy<System>& policy, Input first, Input last, Other other_first, Other other_last, Output result, Compare compare) {
  __parallel::call(directly(), System(), compare, first, other_first);
}
template <class Input, class... Rest> __unknown merge_by_key(Input first, Input last, Rest... rest);
template <class System, class Input, class... Rest> __host__ __device__ __unknown merge_by_key(const __policy<System>& policy, Input first, Input last, Rest... rest);
template <class Input, class... Rest> __unknown lower_bound(Input first, Input last, Rest... rest);
template <class System, class Input, class... Rest> __host__ __device__ __unknown lower_bound(const __policy<System>& policy, Input first, Input last, Rest... rest);
template <class Input, class T, class Compare> Input lower_bound(Input first, Input last, const T& value, Compare compare) {
  __parallel::call(wrapped(), __place_t<Input>(), compare, first, &value);
}
template <class System, class Input, class T, class Compare> __host__ __device__ Input lower_bound(const __policy<System>& policy, Input first, Input last, const T& value, Compare compare) {
  __parallel::call(wrapped(), System(), compare, first, &value);
}
template <class Input, class Other, class Output, class Compare> Output lower_bound(Input first, Input last, Other values_first, Other values_last, Output result, Compare compare) {
  __parallel::call(wrapped(), __place_t<Input, Other, Output>(), compare, first, values_first);
}
template <class System, class Input, class Other, class Output, class Compare> __host__ __device__ Output lower_bound(const __policy<System>& policy, Input first, Input last, Other values_first, Other values_last, Output result, Compare compare) {
  __parallel::call(wrapped(), System(), compare, first, values_first);
}
template <class Input, class... Rest> __unknown upper_bound(Input first, Input last, Rest... rest);
template <class System, class Input, class... Rest> __host__ __device__ __unknown upper_bound(const __policy<System>& policy, Input first, Input last, Rest... rest);
template <class Input, class T, class Compare> Input upper_bound(Input first, Input last, const T& value, Compare compare) {
  __parallel::call(wrapped(), __place_t<Input>(), compare, &value, first);
}
template <class System, class Input, class T, class Compare> __host__ __device__ Input upper_bound(const __policy<System>& policy, Input first, Input last, const T& value, Compare compare) {
  __parallel::call(wrapped(), System(), compare, &value, first);
}
template <class Input, class Other, class Output, class Compare> Output upper_bound(Input first, Input last, Other values_first, Other values_last, Output result, Compare compare) {
  __parallel::call(wrapped(), __place_t<Input, Other, Output>(), compare, values_first, first);
}
template <class System, class Input, class Other, class Output, class Compare> __host__ __device__ Output upper_bound(const __policy<System>& policy, Input first, Input last, Other values_first, Other values_last, Output result, Compare compare) {
  __parallel::call(wrapped(), System(), compare, values_first, first);
}
template <class Input, class... Rest> __unknown binary_search(Input first, Input last, Rest... rest);
template <class System, class Input, class... Rest> __host__ __device__ __unknown binary_search(const __policy<System>& policy, Input first, Input last, Rest... rest);
template <class Input, class T, class Compare> bool binary_search(Input first, Input last, const T& value, Compare compare) {
  __parallel::call(wrapped(), __place_t<Input>(), compare, first, &value);
}
template <class System, class Input, class T, class Compare> __host__ __device__ bool binary_search(const __policy<System>& policy, Input first, Input last, const T& value, Compare compare) {
  __parallel::call(wrapped(), System(), compare, first, &value);
}
template <class Input, class Other, class Output, class Compare> Output binary_search(Input first, Input last, Other values_first, Other values_last, Output result, Compare compare) {
  __parallel::call(wrapped(), __place_t<Input, Other, Output>(), compare, first, values_first);
}
template <class System, class Input, class Other, class Output, class Compare> __host__ __device__ Output binary_search(const __policy<System>& policy, Input first, Input last, Other values_first, Other values_last, Output result, Compare compare) {
  __parallel::call(wrapped(), System(), compare, first, values_first);
}
template <class Input, class... Rest> __unknown equal_range(Input first, Input last, Rest... rest);
template <class System, class Input, class... Rest> __host__ __device__ __unknown equal_range(const __policy<System>& policy, Input first, Input last, Rest... rest);
template <class Input, class T, class Compare> pair<Input, Input> equal_range(Input first, Input last, const T& value, Compare compare) {
  __parallel::call(wrapped(), __place_t<Input>(), compare, first, &value);
}
template <class System, class Input, class T, class Compare> __host__ __device__ pair<Input, Input> equal_range(const __policy<System>& policy, Input first, Input last, const T& value, Compare compare) {
  __parallel::call(wrapped(), System(), compare, first, &value);
}
} // namespace
