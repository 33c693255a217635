template <class Iterator> struct iterator_traits {
  using value_type = typename Iterator::value_type;
  using difference_type = typename Iterator::difference_type;
  using reference = typename Iterator::reference;
  using pointer = typename Iterator::pointer;
  using iterator_category = typename Iterator::iterator_category;
};
template <class T> struct iterator_traits<T*> {
  using value_type = remove_cv_t<T>;
  using difference_type = ptrdiff_t;
  using reference = T&;
  using pointer = T*;
  using iterator_category = random_access_iterator_tag;
};

template <class Iterator> class reverse_iterator {
 public:
  using value_type = typename iterator_traits<Iterator>::value_type;
  using difference_type = typename iterator_traits<Iterator>::difference_type;
  using pointer = typename iterator_traits<Iterator>::pointer;
  using iterator_category = typename iterator_traits<Iterator>::iterator_category;
  using reference = typename iterator_traits<Iterator>::reference;
  __SPACE __CONSTEXPR17 reverse_iterator() {}
  explicit __SPACE __CONSTEXPR17 reverse_iterator(Iterator base) {}
  template <class Other> __SPACE __CONSTEXPR17 reverse_iterator(const reverse_iterator<Other>& other) {}
  __SPACE __CONSTEXPR17 Iterator base() const;
  __SPACE __CONSTEXPR17 reference operator*() const;
  __SPACE __CONSTEXPR17 pointer operator->() const;
  __SPACE __CONSTEXPR17 reference operator[](ptrdiff_t offset) const;
  __SPACE __CONSTEXPR17 reverse_iterator& operator++();
  __SPACE __CONSTEXPR17 reverse_iterator& operator--();
  __SPACE __CONSTEXPR17 reverse_iterator operator++(int);
  __SPACE __CONSTEXPR17 reverse_iterator operator--(int);
  __SPACE __CONSTEXPR17 reverse_iterator& operator+=(ptrdiff_t offset);
  __SPACE __CONSTEXPR17 reverse_iterator& operator-=(ptrdiff_t offset);
  __SPACE __CONSTEXPR17 reverse_iterator operator+(ptrdiff_t offset) const;
  __SPACE __CONSTEXPR17 reverse_iterator operator-(ptrdiff_t offset) const;
  template <class Other> __SPACE __CONSTEXPR17 ptrdiff_t operator-(const reverse_iterator<Other>& other) const;
  template <class Other> __SPACE __CONSTEXPR17 bool operator==(const reverse_iterator<Other>& other) const;
  template <class Other> __SPACE __CONSTEXPR17 bool operator!=(const reverse_iterator<Other>& other) const;
  template <class Other> __SPACE __CONSTEXPR17 bool operator<(const reverse_iterator<Other>& other) const;
};
template <class Iterator> __SPACE __CONSTEXPR17 reverse_iterator<Iterator> make_reverse_iterator(Iterator base);
template <class Iterator> class move_iterator {
 public:
  using value_type = typename iterator_traits<Iterator>::value_type;
  using difference_type = typename iterator_traits<Iterator>::difference_type;
  using pointer = typename iterator_traits<Iterator>::pointer;
  using iterator_category = typename iterator_traits<Iterator>::iterator_category;
  using reference = typename iterator_traits<Iterator>::value_type&&;
  __SPACE __CONSTEXPR17 move_iterator() {}
  explicit __SPACE __CONSTEXPR17 move_iterator(Iterator base) {}
  template <class Other> __SPACE __CONSTEXPR17 move_iterator(const move_iterator<Other>& other) {}
  __SPACE __CONSTEXPR17 Iterator base() const;
  __SPACE __CONSTEXPR17 reference operator*() const;
  __SPACE __CONSTEXPR17 pointer operator->() const;
  __SPACE __CONSTEXPR17 reference operator[](ptrdiff_t offset) const;
  __SPACE __CONSTEXPR17 move_iterator& operator++();
  __SPACE __CONSTEXPR17 move_iterator& operator--();
  __SPACE __CONSTEXPR17 move_iterator operator++(int);
  __SPACE __CONSTEXPR17 move_iterator operator--(int);
  __SPACE __CONSTEXPR17 move_iterator& operator+=(ptrdiff_t offset);
  __SPACE __CONSTEXPR17 move_iterator& operator-=(ptrdiff_t offset);
  __SPACE __CONSTEXPR17 move_iterator operator+(ptrdiff_t offset) const;
  __SPACE __CONSTEXPR17 move_iterator operator-(ptrdiff_t offset) const;
  template <class Other> __SPACE __CONSTEXPR17 ptrdiff_t operator-(const move_iterator<Other>& other) const;
  template <class Other> __SPACE __CONSTEXPR17 bool operator==(const move_iterator<Other>& other) const;
  template <class Other> __SPACE __CONSTEXPR17 bool operator!=(const move_iterator<Other>& other) const;
  template <class Other> __SPACE __CONSTEXPR17 bool operator<(const move_iterator<Other>& other) const;
};
template <class Iterator> __SPACE __CONSTEXPR17 move_iterator<Iterator> make_move_iterator(Iterator base);

template <class Iterator, class Distance> __SPACE __CONSTEXPR17 void advance(Iterator& position, Distance count);
template <class Iterator> __SPACE __CONSTEXPR17 typename iterator_traits<Iterator>::difference_type distance(Iterator first, Iterator last);
template <class Iterator> __SPACE __CONSTEXPR17 Iterator next(Iterator position, typename iterator_traits<Iterator>::difference_type count = 1);
template <class Iterator> __SPACE __CONSTEXPR17 Iterator prev(Iterator position, typename iterator_traits<Iterator>::difference_type count = 1);
template <class Range> __SPACE __CONSTEXPR17 auto begin(Range& range) -> decltype(range.begin());
template <class Range> __SPACE __CONSTEXPR17 auto begin(const Range& range) -> decltype(range.begin());
template <class Range> __SPACE __CONSTEXPR17 auto end(Range& range) -> decltype(range.end());
template <class Range> __SPACE __CONSTEXPR17 auto end(const Range& range) -> decltype(range.end());
template <class Range> __SPACE __CONSTEXPR17 auto rbegin(Range& range) -> decltype(range.rbegin());
template <class Range> __SPACE __CONSTEXPR17 auto rbegin(const Range& range) -> decltype(range.rbegin());
template <class Range> __SPACE __CONSTEXPR17 auto rend(Range& range) -> decltype(range.rend());
template <class Range> __SPACE __CONSTEXPR17 auto rend(const Range& range) -> decltype(range.rend());
template <class Range> __SPACE __CONSTEXPR17 auto data(Range& range) -> decltype(range.data());
template <class Range> __SPACE __CONSTEXPR17 auto data(const Range& range) -> decltype(range.data());
template <class Range> __SPACE __CONSTEXPR17 auto cbegin(const Range& range) -> decltype(range.begin());
template <class Range> __SPACE __CONSTEXPR17 auto cend(const Range& range) -> decltype(range.end());
template <class Range> __SPACE constexpr auto size(const Range& range) -> decltype(range.size());
template <class Range> __SPACE constexpr auto empty(const Range& range) -> decltype(range.empty());
template <class T, size_t Size> __SPACE __CONSTEXPR14 T* begin(T (&elements)[Size]) noexcept;
template <class T, size_t Size> __SPACE __CONSTEXPR14 T* end(T (&elements)[Size]) noexcept;
template <class T, size_t Size> __SPACE __CONSTEXPR14 T* data(T (&elements)[Size]) noexcept;
template <class T, size_t Size> __SPACE __CONSTEXPR14 const T* cbegin(T (&elements)[Size]) noexcept;
template <class T, size_t Size> __SPACE __CONSTEXPR14 const T* cend(T (&elements)[Size]) noexcept;
template <class T, size_t Size> __SPACE constexpr size_t size(const T (&elements)[Size]) noexcept { return Size; }
template <class T> __SPACE constexpr const T* begin(initializer_list<T> elements) noexcept;
template <class T> __SPACE constexpr const T* end(initializer_list<T> elements) noexcept;
