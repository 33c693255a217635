// nvcc lets device code call these two without --expt-relaxed-constexpr.
template <class T> __host__ __device__ constexpr remove_reference_t<T>&& move(T&& value) noexcept { return static_cast<remove_reference_t<T>&&>(value); }
template <class T> __host__ __device__ constexpr T&& forward(remove_reference_t<T>& value) noexcept { return static_cast<T&&>(value); }
template <class T> __host__ __device__ constexpr T&& forward(remove_reference_t<T>&& value) noexcept { return static_cast<T&&>(value); }

template <class T> __SPACE constexpr T&& move_if_noexcept(T& value) noexcept;
template <class T> __SPACE constexpr const T& as_const(T& value) noexcept;
template <class T> __SPACE __CONSTEXPR17 T* addressof(T& value) noexcept;
template <class T> __SPACE __CONSTEXPR20 void swap(T& a, T& b);
template <class T, size_t Size> __SPACE __CONSTEXPR20 void swap(T (&a)[Size], T (&b)[Size]);
template <class T, class U = T> __SPACE __CONSTEXPR20 T exchange(T& object, U&& value);
#if __cplusplus >= 202002L
template <class T, class U> __SPACE constexpr bool cmp_equal(T a, U b) noexcept;
template <class T, class U> __SPACE constexpr bool cmp_not_equal(T a, U b) noexcept;
template <class T, class U> __SPACE constexpr bool cmp_less(T a, U b) noexcept;
template <class T, class U> __SPACE constexpr bool cmp_greater(T a, U b) noexcept;
template <class T, class U> __SPACE constexpr bool cmp_less_equal(T a, U b) noexcept;
template <class T, class U> __SPACE constexpr bool cmp_greater_equal(T a, U b) noexcept;
#endif

template <class T, T... Values> struct integer_sequence {
  using value_type = T;
  static __SPACE constexpr size_t size() noexcept { return sizeof...(Values); }
};
template <size_t... Indices> using index_sequence = integer_sequence<size_t, Indices...>;
template <class T, T Count> using make_integer_sequence = __make_integer_seq<integer_sequence, T, Count>;
template <size_t Count> using make_index_sequence = __make_integer_seq<integer_sequence, size_t, Count>;
template <class... Types> using index_sequence_for = make_index_sequence<sizeof...(Types)>;

struct piecewise_construct_t { explicit piecewise_construct_t() = default; };
__TAG_OBJECT piecewise_construct_t piecewise_construct{};
struct in_place_t { explicit in_place_t() = default; };
__TAG_OBJECT in_place_t in_place{};

template <class T> struct tuple_size;
template <class T> struct tuple_size<const T> : tuple_size<T> {};
template <class T> inline constexpr size_t tuple_size_v = tuple_size<T>::value;
template <size_t Index, class T> struct tuple_element;
template <size_t Index, class T> struct tuple_element<Index, const T> { using type = const typename tuple_element<Index, T>::type; };
template <size_t Index, class T> using tuple_element_t = typename tuple_element<Index, T>::type;

template <class T> class reference_wrapper;
template <class T> struct __unwrap_reference { using type = T; };
template <class T> struct __unwrap_reference<reference_wrapper<T>> { using type = T&; };
template <class T> using __stored_t = typename __unwrap_reference<decay_t<T>>::type;

template <class First, class Second> struct pair {
  using first_type = First;
  using second_type = Second;
  First first;
  Second second;
  __SPACE constexpr pair() : first(), second() {}
  pair(const pair& other) = default;
  pair(pair&& other) = default;
  __SPACE constexpr pair(const First& a, const Second& b) {}
  template <class T, class U> __SPACE constexpr pair(T&& a, U&& b) {}
  template <class T, class U> __SPACE constexpr pair(const pair<T, U>& other) {}
  template <class T, class U> __SPACE __CONSTEXPR20 pair(piecewise_construct_t tag, T first_args, U second_args);
  __SPACE __CONSTEXPR20 pair& operator=(const pair& other);
  template <class T, class U> __SPACE __CONSTEXPR20 pair& operator=(const pair<T, U>& other);
  __SPACE __CONSTEXPR20 void swap(pair& other);
  friend __SPACE constexpr bool operator==(const pair& a, const pair& b);
  friend __SPACE constexpr bool operator!=(const pair& a, const pair& b);
  friend __SPACE constexpr bool operator<(const pair& a, const pair& b);
  friend __SPACE constexpr bool operator<=(const pair& a, const pair& b);
  friend __SPACE constexpr bool operator>(const pair& a, const pair& b);
  friend __SPACE constexpr bool operator>=(const pair& a, const pair& b);
};
template <class First, class Second> pair(First, Second) -> pair<First, Second>;
template <class T, class U> __SPACE constexpr pair<__stored_t<T>, __stored_t<U>> make_pair(T&& a, U&& b);
template <class T, class U> struct tuple_size<pair<T, U>> : integral_constant<size_t, 2> {};
template <size_t Index, class T, class U> struct tuple_element<Index, pair<T, U>> { using type = __type_pack_element<Index, T, U>; };
template <size_t Index, class T, class U> __SPACE constexpr __type_pack_element<Index, T, U>& get(pair<T, U>& values) noexcept;
template <size_t Index, class T, class U> __SPACE constexpr const __type_pack_element<Index, T, U>& get(const pair<T, U>& values) noexcept;
template <size_t Index, class T, class U> __SPACE constexpr __type_pack_element<Index, T, U>&& get(pair<T, U>&& values) noexcept;
template <class T, class U> __SPACE constexpr T& get(pair<T, U>& values) noexcept;
template <class T, class U> __SPACE constexpr const T& get(const pair<T, U>& values) noexcept;
template <class T, class U> __SPACE constexpr T& get(pair<U, T>& values) noexcept;
template <class T, class U> __SPACE constexpr const T& get(const pair<U, T>& values) noexcept;
