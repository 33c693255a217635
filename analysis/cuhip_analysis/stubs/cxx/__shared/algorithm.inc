template <class T> __SPACE __CONSTEXPR14 T min(initializer_list<T> values);
template <class T> __SPACE __CONSTEXPR14 T max(initializer_list<T> values);
template <class T, class Compare> __SPACE __CONSTEXPR14 T min(initializer_list<T> values, Compare compare);
template <class T, class Compare> __SPACE __CONSTEXPR14 T max(initializer_list<T> values, Compare compare);
template <class T, class... Compare> __SPACE __CONSTEXPR14 pair<const T&, const T&> minmax(const T& a, const T& b, Compare... compare);
template <class T, class... Compare> __SPACE __CONSTEXPR14 pair<T, T> minmax(initializer_list<T> values, Compare... compare);
template <class T> __SPACE constexpr const T& clamp(const T& value, const T& low, const T& high) { return value < low ? low : high < value ? high : value; }
template <class T, class Compare> __SPACE constexpr const T& clamp(const T& value, const T& low, const T& high, Compare compare);

template <class Input, class T> __SPACE __CONSTEXPR20 Input find(Input first, Input last, const T& value);
template <class Input, class T> __SPACE __CONSTEXPR20 Input remove(Input first, Input last, const T& value);
template <class Input, class T> __SPACE __CONSTEXPR20 ptrdiff_t count(Input first, Input last, const T& value);
template <class Input, class T> __SPACE __CONSTEXPR20 void replace(Input first, Input last, const T& old_value, const T& new_value);
template <class Input> __SPACE __CONSTEXPR20 void reverse(Input first, Input last);
template <class Input> __SPACE __CONSTEXPR20 void sort(Input first, Input last);
template <class Input> __SPACE __CONSTEXPR20 void make_heap(Input first, Input last);
template <class Input> __SPACE __CONSTEXPR20 void push_heap(Input first, Input last);
template <class Input> __SPACE __CONSTEXPR20 void pop_heap(Input first, Input last);
template <class Input> __SPACE __CONSTEXPR20 void sort_heap(Input first, Input last);
template <class Input> __SPACE __CONSTEXPR20 bool is_sorted(Input first, Input last);
template <class Input> __SPACE __CONSTEXPR20 bool next_permutation(Input first, Input last);
template <class Input> __SPACE __CONSTEXPR20 bool prev_permutation(Input first, Input last);
template <class Input> __SPACE __CONSTEXPR20 Input unique(Input first, Input last);
template <class Input> __SPACE __CONSTEXPR20 Input adjacent_find(Input first, Input last);
template <class Input> __SPACE __CONSTEXPR20 Input is_sorted_until(Input first, Input last);
template <class Input> __SPACE __CONSTEXPR14 Input min_element(Input first, Input last);
template <class Input> __SPACE __CONSTEXPR14 Input max_element(Input first, Input last);
template <class Input> __SPACE __CONSTEXPR14 pair<Input, Input> minmax_element(Input first, Input last);
template <class Input> __SPACE __CONSTEXPR20 Input rotate(Input first, Input middle, Input last);
template <class Input> __SPACE __CONSTEXPR20 void nth_element(Input first, Input middle, Input last);
template <class Input> __SPACE __CONSTEXPR20 void partial_sort(Input first, Input middle, Input last);
template <class Input, class T> __SPACE __CONSTEXPR20 Input lower_bound(Input first, Input last, const T& value);
template <class Input, class T> __SPACE __CONSTEXPR20 Input upper_bound(Input first, Input last, const T& value);
template <class Input, class T> __SPACE __CONSTEXPR20 bool binary_search(Input first, Input last, const T& value);
template <class Input, class T> __SPACE __CONSTEXPR20 pair<Input, Input> equal_range(Input first, Input last, const T& value);
template <class Input, class T, class Compare> __SPACE __CONSTEXPR20 Input lower_bound(Input first, Input last, const T& value, Compare compare);
template <class Input, class T, class Compare> __SPACE __CONSTEXPR20 Input upper_bound(Input first, Input last, const T& value, Compare compare);
template <class Input, class T, class Compare> __SPACE __CONSTEXPR20 bool binary_search(Input first, Input last, const T& value, Compare compare);
template <class Input, class T, class Compare> __SPACE __CONSTEXPR20 pair<Input, Input> equal_range(Input first, Input last, const T& value, Compare compare);
template <class Input, class Count, class Output> __SPACE __CONSTEXPR20 Output copy_n(Input first, Count count, Output result);
template <class Input, class Output, class... Compare> __SPACE __CONSTEXPR20 Output reverse_copy(Input first, Input last, Output result, Compare... compare);
template <class Input, class Output, class... Compare> __SPACE __CONSTEXPR20 Output unique_copy(Input first, Input last, Output result, Compare... compare);
template <class Left, class Right, class... Compare> __SPACE __CONSTEXPR20 Left search(Left first, Left last, Right other_first, Right other_last, Compare... compare);
template <class Left, class Right, class... Compare> __SPACE __CONSTEXPR20 Left find_end(Left first, Left last, Right other_first, Right other_last, Compare... compare);
template <class Left, class Right, class... Compare> __SPACE __CONSTEXPR20 Left find_first_of(Left first, Left last, Right other_first, Right other_last, Compare... compare);
template <class Left, class Right, class... Compare> __SPACE __CONSTEXPR20 bool includes(Left first, Left last, Right other_first, Right other_last, Compare... compare);
template <class Left, class Right, class Output, class... Compare> __SPACE __CONSTEXPR20 Output merge(Left first, Left last, Right other_first, Right other_last, Output result, Compare... compare);
template <class Left, class Right, class Output, class... Compare> __SPACE __CONSTEXPR20 Output set_union(Left first, Left last, Right other_first, Right other_last, Output result, Compare... compare);
template <class Left, class Right, class Output, class... Compare> __SPACE __CONSTEXPR20 Output set_intersection(Left first, Left last, Right other_first, Right other_last, Output result, Compare... compare);
template <class Left, class Right, class Output, class... Compare> __SPACE __CONSTEXPR20 Output set_difference(Left first, Left last, Right other_first, Right other_last, Output result, Compare... compare);
template <class Left, class Right, class Output, class... Compare> __SPACE __CONSTEXPR20 Output set_symmetric_difference(Left first, Left last, Right other_first, Right other_last, Output result, Compare... compare);
template <class Input, class... Compare> __SPACE void stable_sort(Input first, Input last, Compare... compare);
template <class Input, class Predicate> __SPACE Input stable_partition(Input first, Input last, Predicate predicate);
template <class Input, class Generator> __SPACE void shuffle(Input first, Input last, Generator&& generator);

#pragma nv_exec_check_disable
template <class Input, class Predicate> __SPACE __CONSTEXPR20 bool all_of(Input first, Input last, Predicate predicate) { predicate(*first); return __unknown(); }
#pragma nv_exec_check_disable
template <class Input, class Predicate> __SPACE __CONSTEXPR20 bool any_of(Input first, Input last, Predicate predicate) { predicate(*first); return __unknown(); }
#pragma nv_exec_check_disable
template <class Input, class Predicate> __SPACE __CONSTEXPR20 bool none_of(Input first, Input last, Predicate predicate) { predicate(*first); return __unknown(); }
#pragma nv_exec_check_disable
template <class Input, class Predicate> __SPACE __CONSTEXPR20 Input find_if(Input first, Input last, Predicate predicate) { predicate(*first); return __unknown(); }
#pragma nv_exec_check_disable
template <class Input, class Predicate> __SPACE __CONSTEXPR20 Input find_if_not(Input first, Input last, Predicate predicate) { predicate(*first); return __unknown(); }
#pragma nv_exec_check_disable
template <class Input, class Predicate> __SPACE __CONSTEXPR20 Input remove_if(Input first, Input last, Predicate predicate) { predicate(*first); return __unknown(); }
#pragma nv_exec_check_disable
template <class Input, class Predicate> __SPACE __CONSTEXPR20 Input partition(Input first, Input last, Predicate predicate) { predicate(*first); return __unknown(); }
#pragma nv_exec_check_disable
template <class Input, class Predicate> __SPACE __CONSTEXPR20 ptrdiff_t count_if(Input first, Input last, Predicate predicate) { predicate(*first); return __unknown(); }
#pragma nv_exec_check_disable
template <class Input, class Output, class Predicate> __SPACE __CONSTEXPR20 Output copy_if(Input first, Input last, Output result, Predicate predicate) { predicate(*first); }
#pragma nv_exec_check_disable
template <class Input, class Output, class Predicate> __SPACE __CONSTEXPR20 Output remove_copy_if(Input first, Input last, Output result, Predicate predicate) { predicate(*first); }
#pragma nv_exec_check_disable
template <class Input, class Predicate, class T> __SPACE __CONSTEXPR20 void replace_if(Input first, Input last, Predicate predicate, const T& value) { predicate(*first); }
#pragma nv_exec_check_disable
template <class Input, class Fn> __SPACE __CONSTEXPR20 Fn for_each(Input first, Input last, Fn fn) { fn(*first); }
#pragma nv_exec_check_disable
template <class Input, class Count, class Fn> __SPACE __CONSTEXPR20 Input for_each_n(Input first, Count count, Fn fn) { fn(*first); }
#pragma nv_exec_check_disable
template <class Input, class Output, class Fn> __SPACE __CONSTEXPR20 Output transform(Input first, Input last, Output result, Fn fn) { fn(*first); }
#pragma nv_exec_check_disable
template <class Left, class Right, class Output, class Fn> __SPACE __CONSTEXPR20 Output transform(Left first, Left last, Right other, Output result, Fn fn) { fn(*first, *other); }
#pragma nv_exec_check_disable
template <class Output, class Generator> __SPACE __CONSTEXPR20 void generate(Output first, Output last, Generator generator) { generator(); }
#pragma nv_exec_check_disable
template <class Output, class Count, class Generator> __SPACE __CONSTEXPR20 Output generate_n(Output first, Count count, Generator generator) { generator(); }
#pragma nv_exec_check_disable
template <class Input, class Compare> __SPACE __CONSTEXPR20 void sort(Input first, Input last, Compare compare) { compare(*first, *first); }
#pragma nv_exec_check_disable
template <class Input, class Compare> __SPACE __CONSTEXPR20 void make_heap(Input first, Input last, Compare compare) { compare(*first, *first); }
#pragma nv_exec_check_disable
template <class Input, class Compare> __SPACE __CONSTEXPR20 void push_heap(Input first, Input last, Compare compare) { compare(*first, *first); }
#pragma nv_exec_check_disable
template <class Input, class Compare> __SPACE __CONSTEXPR20 void pop_heap(Input first, Input last, Compare compare) { compare(*first, *first); }
#pragma nv_exec_check_disable
template <class Input, class Compare> __SPACE __CONSTEXPR20 void sort_heap(Input first, Input last, Compare compare) { compare(*first, *first); }
#pragma nv_exec_check_disable
template <class Input, class Compare> __SPACE __CONSTEXPR20 bool is_sorted(Input first, Input last, Compare compare) { compare(*first, *first); return __unknown(); }
#pragma nv_exec_check_disable
template <class Input, class Compare> __SPACE __CONSTEXPR20 Input unique(Input first, Input last, Compare compare) { compare(*first, *first); return __unknown(); }
#pragma nv_exec_check_disable
template <class Input, class Compare> __SPACE __CONSTEXPR20 Input adjacent_find(Input first, Input last, Compare compare) { compare(*first, *first); return __unknown(); }
#pragma nv_exec_check_disable
template <class Input, class Compare> __SPACE __CONSTEXPR14 Input min_element(Input first, Input last, Compare compare) { compare(*first, *first); }
#pragma nv_exec_check_disable
template <class Input, class Compare> __SPACE __CONSTEXPR14 Input max_element(Input first, Input last, Compare compare) { compare(*first, *first); }
#pragma nv_exec_check_disable
template <class Input, class Compare> __SPACE __CONSTEXPR14 pair<Input, Input> minmax_element(Input first, Input last, Compare compare) { compare(*first, *first); }
#pragma nv_exec_check_disable
template <class Input, class Compare> __SPACE __CONSTEXPR20 void nth_element(Input first, Input middle, Input last, Compare compare) { compare(*first, *first); }
#pragma nv_exec_check_disable
template <class Input, class Compare> __SPACE __CONSTEXPR20 void partial_sort(Input first, Input middle, Input last, Compare compare) { compare(*first, *first); }
