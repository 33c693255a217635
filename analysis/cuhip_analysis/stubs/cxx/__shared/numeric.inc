template <class Output, class T> __SPACE __CONSTEXPR20 void iota(Output first, Output last, T value);
template <class Input> __SPACE __CONSTEXPR20 typename iterator_traits<Input>::value_type reduce(Input first, Input last);
template <class Input, class T> __SPACE __CONSTEXPR20 T accumulate(Input first, Input last, T initial);
template <class Input, class T> __SPACE __CONSTEXPR20 T reduce(Input first, Input last, T initial);
#pragma nv_exec_check_disable
template <class Input, class T, class Fn> __SPACE __CONSTEXPR20 T accumulate(Input first, Input last, T initial, Fn fn) { fn(static_cast<T&&>(initial), *first); }
#pragma nv_exec_check_disable
template <class Input, class T, class Fn> __SPACE __CONSTEXPR20 T reduce(Input first, Input last, T initial, Fn fn) { fn(static_cast<T&&>(initial), *first); }
template <class Left, class Right, class T, class... Fns> __SPACE __CONSTEXPR20 T inner_product(Left first, Left last, Right other, T initial, Fns... fns);
template <class Input, class... Rest> __SPACE __CONSTEXPR20 __unknown transform_reduce(Input first, Input last, Rest... rest);
template <class Input, class Output, class... Rest> __SPACE __CONSTEXPR20 Output partial_sum(Input first, Input last, Output result, Rest... rest);
template <class Input, class Output, class... Rest> __SPACE __CONSTEXPR20 Output adjacent_difference(Input first, Input last, Output result, Rest... rest);
template <class Input, class Output, class... Rest> __SPACE __CONSTEXPR20 Output inclusive_scan(Input first, Input last, Output result, Rest... rest);
template <class Input, class Output, class... Rest> __SPACE __CONSTEXPR20 Output exclusive_scan(Input first, Input last, Output result, Rest... rest);
template <class Input, class Output, class... Rest> __SPACE __CONSTEXPR20 Output transform_inclusive_scan(Input first, Input last, Output result, Rest... rest);
template <class Input, class Output, class... Rest> __SPACE __CONSTEXPR20 Output transform_exclusive_scan(Input first, Input last, Output result, Rest... rest);
#if __cplusplus >= 201703L
template <class T, class U> __SPACE constexpr common_type_t<T, U> gcd(T a, U b) noexcept;
template <class T, class U> __SPACE constexpr common_type_t<T, U> lcm(T a, U b) noexcept;
#endif
#if __cplusplus >= 202002L
template <class T> __SPACE constexpr T midpoint(T a, T b) noexcept;
#endif
