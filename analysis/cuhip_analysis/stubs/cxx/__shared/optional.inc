struct nullopt_t {
  explicit __SPACE constexpr nullopt_t(int) {}
};
__TAG_OBJECT nullopt_t nullopt{0};

template <class T> class optional {
 public:
  using value_type = T;
  __SPACE constexpr optional() noexcept {}
  __SPACE constexpr optional(nullopt_t) noexcept {}
  template <class U = T, enable_if_t<is_constructible_v<T, U>, int> Enabled = 0> __SPACE constexpr optional(U&& value) {}
  template <class U> __SPACE constexpr optional(const optional<U>& other) {}
  template <class... Args> explicit __SPACE constexpr optional(in_place_t, Args&&... args) {}
  __SPACE __CONSTEXPR20 optional& operator=(nullopt_t) noexcept;
  // A scalar is assigned through a temporary optional, which needs no constexpr assignment.
  template <class U = T, enable_if_t<is_constructible_v<T, U> && !is_same_v<decay_t<U>, optional> && !(is_scalar_v<T> && is_same_v<decay_t<U>, T>), int> Enabled = 0> __SPACE __CONSTEXPR20 optional& operator=(U&& value);
  explicit __SPACE constexpr operator bool() const noexcept;
  __SPACE constexpr bool has_value() const noexcept;
  __SPACE constexpr T& operator*();
  __SPACE constexpr const T& operator*() const;
  __SPACE constexpr T* operator->();
  __SPACE constexpr const T* operator->() const;
  __SPACE constexpr T& value() { __throw_bad_optional_access(); }
  __SPACE constexpr const T& value() const { __throw_bad_optional_access(); }
  template <class U> __SPACE constexpr T value_or(U&& fallback) const;
  template <class... Args> __SPACE __CONSTEXPR20 T& emplace(Args&&... args);
  __SPACE __CONSTEXPR20 void reset() noexcept;
  __SPACE constexpr bool operator==(nullopt_t) const noexcept;
  __SPACE constexpr bool operator!=(nullopt_t) const noexcept;
  template <class Other> __SPACE constexpr bool operator==(const Other& other) const;
  template <class Other> __SPACE constexpr bool operator!=(const Other& other) const;
  template <class Other> __SPACE constexpr bool operator<(const Other& other) const;
  template <class Other> __SPACE constexpr bool operator<=(const Other& other) const;
  template <class Other> __SPACE constexpr bool operator>(const Other& other) const;
  template <class Other> __SPACE constexpr bool operator>=(const Other& other) const;
};
template <class T> optional(T) -> optional<T>;
template <class T> __SPACE constexpr optional<decay_t<T>> make_optional(T&& value);
template <class T, class... Args> __SPACE constexpr optional<T> make_optional(Args&&... args);
