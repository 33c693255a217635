template <class T> class complex {
 public:
  using value_type = T;
#ifdef __THRUST_COMPLEX
  complex() = default;
  __SPACE constexpr complex(const T& re, const T& im = T()) : __re(re), __im(im) {}
#else
  __SPACE constexpr complex(const T& re = T(), const T& im = T()) : __re(re), __im(im) {}
#endif
#ifdef __DEVICE_LIBRARY
  template <class U> __SPACE constexpr complex(const ::std::complex<U>& other) : __re(), __im() {}
  __SPACE constexpr operator ::std::complex<T>() const;
#endif
  template <class U> __SPACE constexpr complex(const complex<U>& other) : __re(), __im() {}
  __SPACE constexpr T real() const;
  __SPACE constexpr T imag() const;
  __SPACE __CONSTEXPR20 void real(T value);
  __SPACE __CONSTEXPR20 void imag(T value);
  __SPACE __CONSTEXPR20 complex& operator=(const T& value);
  __SPACE __CONSTEXPR20 complex& operator+=(const T& value);
  __SPACE __CONSTEXPR20 complex& operator-=(const T& value);
  __SPACE __CONSTEXPR20 complex& operator*=(const T& value);
  __SPACE __CONSTEXPR20 complex& operator/=(const T& value);
  template <class U> __SPACE __CONSTEXPR20 complex& operator=(const complex<U>& other);
  template <class U> __SPACE __CONSTEXPR20 complex& operator+=(const complex<U>& other);
  template <class U> __SPACE __CONSTEXPR20 complex& operator-=(const complex<U>& other);
  template <class U> __SPACE __CONSTEXPR20 complex& operator*=(const complex<U>& other);
  template <class U> __SPACE __CONSTEXPR20 complex& operator/=(const complex<U>& other);
  friend __SPACE __CONSTEXPR20 complex operator+(const complex& z);
  friend __SPACE __CONSTEXPR20 complex operator-(const complex& z);
  friend __SPACE __CONSTEXPR20 complex operator+(const complex& a, const complex& b);
  friend __SPACE __CONSTEXPR20 complex operator+(const complex& a, const T& b);
  friend __SPACE __CONSTEXPR20 complex operator+(const T& a, const complex& b);
  friend __SPACE __CONSTEXPR20 complex operator-(const complex& a, const complex& b);
  friend __SPACE __CONSTEXPR20 complex operator-(const complex& a, const T& b);
  friend __SPACE __CONSTEXPR20 complex operator-(const T& a, const complex& b);
  friend __SPACE __CONSTEXPR20 complex operator*(const complex& a, const complex& b);
  friend __SPACE __CONSTEXPR20 complex operator*(const complex& a, const T& b);
  friend __SPACE __CONSTEXPR20 complex operator*(const T& a, const complex& b);
  friend __SPACE __CONSTEXPR20 complex operator/(const complex& a, const complex& b);
  friend __SPACE __CONSTEXPR20 complex operator/(const complex& a, const T& b);
  friend __SPACE __CONSTEXPR20 complex operator/(const T& a, const complex& b);
  friend __SPACE constexpr bool operator==(const complex& a, const complex& b);
  friend __SPACE constexpr bool operator==(const complex& a, const T& b);
  friend __SPACE constexpr bool operator==(const T& a, const complex& b);
  friend __SPACE constexpr bool operator!=(const complex& a, const complex& b);
  friend __SPACE constexpr bool operator!=(const complex& a, const T& b);
  friend __SPACE constexpr bool operator!=(const T& a, const complex& b);
  friend ::std::ostream& operator<<(::std::ostream& stream, const complex& z);

 private:
  T __re;
  T __im;
};
template <class T> __SPACE constexpr T real(const complex<T>& z);
template <class T> __SPACE constexpr T imag(const complex<T>& z);
template <class T> __SPACE T abs(const complex<T>& z);
template <class T> __SPACE T arg(const complex<T>& z);
template <class T> __SPACE __CONSTEXPR20 T norm(const complex<T>& z);
template <class T> __SPACE __CONSTEXPR20 complex<T> conj(const complex<T>& z);
template <class T> __SPACE complex<T> polar(const T& magnitude, const T& angle = T());
template <class T> __SPACE complex<T> proj(const complex<T>& z);
template <class T> __SPACE complex<T> exp(const complex<T>& z);
template <class T> __SPACE complex<T> log(const complex<T>& z);
template <class T> __SPACE complex<T> log10(const complex<T>& z);
template <class T> __SPACE complex<T> sqrt(const complex<T>& z);
template <class T> __SPACE complex<T> sin(const complex<T>& z);
template <class T> __SPACE complex<T> cos(const complex<T>& z);
template <class T> __SPACE complex<T> tan(const complex<T>& z);
template <class T> __SPACE complex<T> sinh(const complex<T>& z);
template <class T> __SPACE complex<T> cosh(const complex<T>& z);
template <class T> __SPACE complex<T> tanh(const complex<T>& z);
template <class T> __SPACE complex<T> asin(const complex<T>& z);
template <class T> __SPACE complex<T> acos(const complex<T>& z);
template <class T> __SPACE complex<T> atan(const complex<T>& z);
template <class T> __SPACE complex<T> asinh(const complex<T>& z);
template <class T> __SPACE complex<T> acosh(const complex<T>& z);
template <class T> __SPACE complex<T> atanh(const complex<T>& z);
template <class T, class U> __SPACE complex<T> pow(const complex<T>& base, const U& exponent);
template <class T> __SPACE complex<T> pow(const T& base, const complex<T>& exponent);
