template <class... Types> class tuple {
 public:
  __SPACE constexpr tuple() {}
  tuple(const tuple& other) = default;
  tuple(tuple&& other) = default;
  template <class... Values, enable_if_t<sizeof...(Values) == sizeof...(Types), int> Enabled = 0> __SPACE constexpr tuple(Values&&... values) {}
  template <class... Others> __SPACE constexpr tuple(const tuple<Others...>& other) {}
  template <class T, class U> __SPACE constexpr tuple(const pair<T, U>& other) {}
  __SPACE __CONSTEXPR20 tuple& operator=(const tuple& other);
  template <class... Others> __SPACE __CONSTEXPR20 tuple& operator=(const tuple<Others...>& other);
  template <class T, class U> __SPACE __CONSTEXPR20 tuple& operator=(const pair<T, U>& other);
  __SPACE __CONSTEXPR20 void swap(tuple& other);
  template <class... Others> __SPACE constexpr bool operator==(const tuple<Others...>& other) const;
  template <class... Others> __SPACE constexpr bool operator!=(const tuple<Others...>& other) const;
  template <class... Others> __SPACE constexpr bool operator<(const tuple<Others...>& other) const;
  template <class... Others> __SPACE constexpr bool operator<=(const tuple<Others...>& other) const;
  template <class... Others> __SPACE constexpr bool operator>(const tuple<Others...>& other) const;
  template <class... Others> __SPACE constexpr bool operator>=(const tuple<Others...>& other) const;
};
template <class... Types> tuple(Types...) -> tuple<Types...>;
template <class T, class U> tuple(pair<T, U>) -> tuple<T, U>;
template <class... Types> struct tuple_size<tuple<Types...> > : integral_constant<size_t, sizeof...(Types)> {};
template <size_t Index, class... Types> struct tuple_element<Index, tuple<Types...> > { using type = __type_pack_element<Index, Types...>; };
template <size_t Index, class... Types> __SPACE constexpr __type_pack_element<Index, Types...>& get(tuple<Types...>& values) noexcept;
template <size_t Index, class... Types> __SPACE constexpr const __type_pack_element<Index, Types...>& get(const tuple<Types...>& values) noexcept;
template <size_t Index, class... Types> __SPACE constexpr __type_pack_element<Index, Types...>&& get(tuple<Types...>&& values) noexcept;
template <class T, class... Types> __SPACE constexpr T& get(tuple<Types...>& values) noexcept;
template <class T, class... Types> __SPACE constexpr const T& get(const tuple<Types...>& values) noexcept;
template <class... Types> __SPACE constexpr tuple<__stored_t<Types>...> make_tuple(Types&&... values);
template <class... Types> __SPACE constexpr tuple<Types&...> tie(Types&... values) noexcept;
template <class... Types> __SPACE constexpr tuple<Types&&...> forward_as_tuple(Types&&... values) noexcept;
template <class... Tuples> __SPACE constexpr __unknown tuple_cat(Tuples&&... tuples);
template <class Fn, class Tuple> __SPACE constexpr __unknown apply(Fn&& fn, Tuple&& arguments);
template <class T, class Tuple> __SPACE constexpr T make_from_tuple(Tuple&& arguments);
struct __ignore {
  template <class T> __SPACE __CONSTEXPR14 const __ignore& operator=(const T& value) const;
};
__TAG_OBJECT __ignore ignore{};
