#pragma once
#include <thrust/functional.h>
#include <thrust/iterator/iterator_traits.h>

namespace thrust {
template <class T, class System = use_default, class... Rest> class counting_iterator : public __iterator<counting_iterator<T, System, Rest...>, T, T, ::cuda::std::conditional_t<__is_same(System, use_default), any_system_tag, System>> {
 public:
  counting_iterator() = default;
  explicit __host__ __device__ constexpr counting_iterator(T start) {}
};
template <class T> __host__ __device__ counting_iterator<T> make_counting_iterator(T start);

template <class T, class... Rest> class constant_iterator : public __iterator<constant_iterator<T, Rest...>, T, T, any_system_tag> {
 public:
  constant_iterator() = default;
  __host__ __device__ constexpr constant_iterator(const T& value, ptrdiff_t index = 0) {}
};
template <class T> __host__ __device__ constant_iterator<T> make_constant_iterator(T value, ptrdiff_t index = 0);

template <class System = use_default> class discard_iterator : public __iterator<discard_iterator<System>, __unknown, __unknown, any_system_tag> {
 public:
  __host__ __device__ constexpr discard_iterator(ptrdiff_t index = 0) {}
};
__host__ __device__ discard_iterator<> make_discard_iterator(ptrdiff_t index = 0);

template <class Fn, class Iterator> using __transformed_t = ::cuda::std::invoke_result_t<Fn&, __parallel::element_t<Iterator>>;
template <class Fn, class Iterator, class Reference = use_default, class Value = use_default> class transform_iterator : public __iterator<transform_iterator<Fn, Iterator, Reference, Value>, ::cuda::std::decay_t<__transformed_t<Fn, Iterator>>, __transformed_t<Fn, Iterator>, __system_t<Iterator>> {
 public:
  transform_iterator() = default;
  explicit __host__ __device__ transform_iterator(Iterator base);
  __host__ __device__ transform_iterator(Iterator base, Fn fn);
  __host__ __device__ Iterator base() const;
  __host__ __device__ Fn functor() const;
  #pragma nv_exec_check_disable
  __host__ __device__ __transformed_t<Fn, Iterator> operator*() const { return __fn(__parallel::element(base())); }
  #pragma nv_exec_check_disable
  __host__ __device__ __transformed_t<Fn, Iterator> operator[](ptrdiff_t offset) const { return __fn(__parallel::element(base())); }

 private:
  mutable Fn __fn;
};
template <class Fn, class Iterator> __host__ __device__ transform_iterator<Fn, Iterator> make_transform_iterator(Iterator base, Fn fn);

template <class Fn, class Iterator> class transform_output_iterator : public __iterator<transform_output_iterator<Fn, Iterator>, __unknown, __unknown, __system_t<Iterator>> {
 public:
  transform_output_iterator() = default;
  __host__ __device__ transform_output_iterator(Iterator base, Fn fn);
};
template <class Fn, class Iterator> __host__ __device__ transform_output_iterator<Fn, Iterator> make_transform_output_iterator(Iterator base, Fn fn);

template <class Elements, class Indices> class permutation_iterator : public __iterator<permutation_iterator<Elements, Indices>, __parallel::value_t<Elements>, typename iterator_traits<Elements>::reference, __system_t<Elements, Indices>> {
 public:
  permutation_iterator() = default;
  __host__ __device__ permutation_iterator(Elements elements, Indices indices);
};
template <class Elements, class Indices> __host__ __device__ permutation_iterator<Elements, Indices> make_permutation_iterator(Elements elements, Indices indices);

template <class Tuple> class zip_iterator;
template <class... Iterators> class zip_iterator<tuple<Iterators...> > : public __iterator<zip_iterator<tuple<Iterators...> >, tuple<__parallel::value_t<Iterators>...>, tuple<__parallel::element_t<Iterators>...>, __system_t<Iterators...> > {
 public:
  zip_iterator() = default;
  __host__ __device__ zip_iterator(tuple<Iterators...> iterators);
  __host__ __device__ const tuple<Iterators...>& get_iterator_tuple() const;
};
template <class... Iterators> __host__ __device__ zip_iterator<tuple<Iterators...> > make_zip_iterator(tuple<Iterators...> iterators);
template <class First, class Second, class... Rest> __host__ __device__ zip_iterator<tuple<First, Second, Rest...> > make_zip_iterator(First first, Second second, Rest... rest);
} // namespace
