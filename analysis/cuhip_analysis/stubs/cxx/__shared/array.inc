template <class T, size_t Size> struct array {
  using value_type = T;
  using size_type = size_t;
  using difference_type = ptrdiff_t;
  using reference = T&;
  using const_reference = const T&;
  using pointer = T*;
  using const_pointer = const T*;
  using iterator = T*;
  using const_iterator = const T*;
  T __elements[Size];
  __SPACE __CONSTEXPR17 T& operator[](size_t index) noexcept;
  __SPACE constexpr const T& operator[](size_t index) const noexcept;
  __SPACE __CONSTEXPR17 T& at(size_t index) { __throw_out_of_range(); }
  __SPACE constexpr const T& at(size_t index) const { __throw_out_of_range(); }
  __SPACE __CONSTEXPR17 T& front() noexcept;
  __SPACE __CONSTEXPR17 T& back() noexcept;
  __SPACE constexpr const T& front() const noexcept;
  __SPACE constexpr const T& back() const noexcept;
  __SPACE __CONSTEXPR17 T* data() noexcept;
  __SPACE __CONSTEXPR17 T* begin() noexcept;
  __SPACE __CONSTEXPR17 T* end() noexcept;
  __SPACE __CONSTEXPR17 const T* data() const noexcept;
  __SPACE __CONSTEXPR17 const T* begin() const noexcept;
  __SPACE __CONSTEXPR17 const T* end() const noexcept;
  __SPACE __CONSTEXPR17 const T* cbegin() const noexcept;
  __SPACE __CONSTEXPR17 const T* cend() const noexcept;
  __SPACE __CONSTEXPR17 reverse_iterator<T*> rbegin() noexcept;
  __SPACE __CONSTEXPR17 reverse_iterator<T*> rend() noexcept;
  __SPACE __CONSTEXPR17 reverse_iterator<const T*> rbegin() const noexcept;
  __SPACE __CONSTEXPR17 reverse_iterator<const T*> rend() const noexcept;
  __SPACE __CONSTEXPR17 reverse_iterator<const T*> crbegin() const noexcept;
  __SPACE __CONSTEXPR17 reverse_iterator<const T*> crend() const noexcept;
  __SPACE constexpr size_t size() const noexcept { return Size; }
  __SPACE constexpr size_t max_size() const noexcept { return Size; }
  __SPACE constexpr bool empty() const noexcept { return Size == 0; }
  __SPACE __CONSTEXPR20 void fill(const T& value);
  __SPACE __CONSTEXPR20 void swap(array& other);
  friend __SPACE __CONSTEXPR20 bool operator==(const array& a, const array& b);
  friend __SPACE __CONSTEXPR20 bool operator!=(const array& a, const array& b);
  friend __SPACE __CONSTEXPR20 bool operator<(const array& a, const array& b);
  friend __SPACE __CONSTEXPR20 bool operator<=(const array& a, const array& b);
  friend __SPACE __CONSTEXPR20 bool operator>(const array& a, const array& b);
  friend __SPACE __CONSTEXPR20 bool operator>=(const array& a, const array& b);
};
template <class T, class... Rest> array(T, Rest...) -> array<T, 1 + sizeof...(Rest)>;
template <class T, size_t Size> struct tuple_size<array<T, Size>> : integral_constant<size_t, Size> {};
template <size_t Index, class T, size_t Size> struct tuple_element<Index, array<T, Size>> { using type = T; };
template <size_t Index, class T, size_t Size> __SPACE constexpr T& get(array<T, Size>& values) noexcept;
template <size_t Index, class T, size_t Size> __SPACE constexpr const T& get(const array<T, Size>& values) noexcept;
template <size_t Index, class T, size_t Size> __SPACE constexpr T&& get(array<T, Size>&& values) noexcept;
