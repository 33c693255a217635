inline constexpr size_t dynamic_extent = size_t(-1);

template <class T, size_t Extent = dynamic_extent> class span {
 public:
  using element_type = T;
  using value_type = remove_cv_t<T>;
  using size_type = size_t;
  using pointer = T*;
  using reference = T&;
  using iterator = __span_iterator<T>;
  static constexpr size_t extent = Extent;
  __SPACE constexpr span() noexcept {}
  template <class First, class CountOrLast> __SPACE constexpr span(First first, CountOrLast count_or_last) {}
  template <size_t Size> __SPACE constexpr span(T (&elements)[Size]) noexcept {}
  template <class Range, class Data = decltype(declval<Range&>().data())> __SPACE constexpr span(Range&& range) {}
  __SPACE constexpr size_t size() const noexcept;
  __SPACE constexpr size_t size_bytes() const noexcept;
  __SPACE constexpr bool empty() const noexcept;
  __SPACE constexpr T* data() const noexcept;
  __SPACE constexpr T& front() const noexcept;
  __SPACE constexpr T& back() const noexcept;
  __SPACE constexpr iterator begin() const noexcept;
  __SPACE constexpr iterator end() const noexcept;
  __SPACE constexpr T& operator[](size_t index) const noexcept;
  __SPACE constexpr span<T> first(size_t count) const noexcept;
  __SPACE constexpr span<T> last(size_t count) const noexcept;
  __SPACE constexpr span<T> subspan(size_t offset, size_t count = dynamic_extent) const noexcept;
  template <size_t Count> __SPACE constexpr span<T, Count> first() const noexcept;
  template <size_t Count> __SPACE constexpr span<T, Count> last() const noexcept;
  template <size_t Offset, size_t Count = dynamic_extent> __SPACE constexpr __unknown subspan() const noexcept;
};
template <class T, size_t Size> span(T (&elements)[Size]) -> span<T, Size>;
template <class T, class CountOrLast> span(T*, CountOrLast) -> span<T>;
