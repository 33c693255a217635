#pragma nv_exec_check_disable
template <class T> __SPACE __CONSTEXPR14 const T& min(const T& a, const T& b) { return b < a ? b : a; }
#pragma nv_exec_check_disable
template <class T, class Compare> __SPACE __CONSTEXPR14 const T& min(const T& a, const T& b, Compare compare) { return compare(b, a) ? b : a; }
#pragma nv_exec_check_disable
template <class T> __SPACE __CONSTEXPR14 const T& max(const T& a, const T& b) { return a < b ? b : a; }
#pragma nv_exec_check_disable
template <class T, class Compare> __SPACE __CONSTEXPR14 const T& max(const T& a, const T& b, Compare compare) { return compare(a, b) ? b : a; }
template <class Input, class Output> __SPACE __CONSTEXPR20 Output copy(Input first, Input last, Output result);
template <class Input, class Output> __SPACE __CONSTEXPR20 Output move(Input first, Input last, Output result);
template <class Input, class Output> __SPACE __CONSTEXPR20 Output copy_backward(Input first, Input last, Output result);
template <class Input, class Output> __SPACE __CONSTEXPR20 Output move_backward(Input first, Input last, Output result);
template <class Input, class Output> __SPACE __CONSTEXPR20 Output swap_ranges(Input first, Input last, Output result);
template <class Output, class T> __SPACE __CONSTEXPR20 void fill(Output first, Output last, const T& value);
template <class Output, class Count, class T> __SPACE __CONSTEXPR20 Output fill_n(Output first, Count count, const T& value);
template <class Left, class Right> __SPACE __CONSTEXPR20 void iter_swap(Left a, Right b);
template <class Left, class Right, class... Rest> __SPACE __CONSTEXPR20 bool equal(Left first, Left last, Right other, Rest... rest);
template <class Left, class Right, class... Rest> __SPACE __CONSTEXPR20 bool lexicographical_compare(Left first, Left last, Right other, Rest... rest);
template <class Left, class Right, class... Rest> __SPACE __CONSTEXPR20 pair<Left, Right> mismatch(Left first, Left last, Right other, Rest... rest);
