enum float_round_style { round_indeterminate = -1, round_toward_zero, round_to_nearest, round_toward_infinity, round_toward_neg_infinity };

template <class T> struct numeric_limits {
  static __SPACE constexpr T min() noexcept;
  static __SPACE constexpr T max() noexcept;
  static __SPACE constexpr T lowest() noexcept;
  static __SPACE constexpr T epsilon() noexcept;
  static __SPACE constexpr T round_error() noexcept;
  static __SPACE constexpr T infinity() noexcept;
  static __SPACE constexpr T quiet_NaN() noexcept;
  static __SPACE constexpr T signaling_NaN() noexcept;
  static __SPACE constexpr T denorm_min() noexcept;
};
template <class T> struct numeric_limits<const T> : numeric_limits<T> {};
template <class T> struct numeric_limits<volatile T> : numeric_limits<T> {};
template <class T> struct numeric_limits<const volatile T> : numeric_limits<T> {};

template <class T, int Digits, T Min, T Max> struct __integer_limits {
  static constexpr bool is_specialized = true;
  static constexpr bool is_integer = true;
  static constexpr bool is_exact = true;
  static constexpr bool is_bounded = true;
  static constexpr bool has_infinity = false;
  static constexpr bool has_quiet_NaN = false;
  static constexpr bool has_signaling_NaN = false;
  static constexpr bool is_iec559 = false;
  static constexpr bool is_signed = Min != 0;
  static constexpr int radix = 2;
  static constexpr int digits = Digits;
  static constexpr int digits10 = Digits * 643 / 2136;
  static __SPACE constexpr T min() noexcept { return Min; }
  static __SPACE constexpr T lowest() noexcept { return Min; }
  static __SPACE constexpr T max() noexcept { return Max; }
  static __SPACE constexpr T epsilon() noexcept { return 0; }
  static __SPACE constexpr T round_error() noexcept { return 0; }
  static __SPACE constexpr T infinity() noexcept { return 0; }
  static __SPACE constexpr T quiet_NaN() noexcept { return 0; }
  static __SPACE constexpr T signaling_NaN() noexcept { return 0; }
  static __SPACE constexpr T denorm_min() noexcept { return 0; }
};
template <> struct numeric_limits<bool> : __integer_limits<bool, 1, false, true> {};
template <> struct numeric_limits<char> : __integer_limits<char, 7, -128, 127> {};
template <> struct numeric_limits<signed char> : __integer_limits<signed char, 7, -128, 127> {};
template <> struct numeric_limits<short> : __integer_limits<short, 15, -32768, 32767> {};
template <> struct numeric_limits<int> : __integer_limits<int, 31, -2147483647 - 1, 2147483647> {};
template <> struct numeric_limits<long> : __integer_limits<long, 63, -9223372036854775807L - 1, 9223372036854775807L> {};
template <> struct numeric_limits<long long> : __integer_limits<long long, 63, -9223372036854775807LL - 1, 9223372036854775807LL> {};
template <> struct numeric_limits<unsigned char> : __integer_limits<unsigned char, 8, 0, 255> {};
template <> struct numeric_limits<unsigned short> : __integer_limits<unsigned short, 16, 0, 65535> {};
template <> struct numeric_limits<unsigned int> : __integer_limits<unsigned int, 32, 0, 4294967295U> {};
template <> struct numeric_limits<unsigned long> : __integer_limits<unsigned long, 64, 0, 18446744073709551615UL> {};
template <> struct numeric_limits<unsigned long long> : __integer_limits<unsigned long long, 64, 0, 18446744073709551615ULL> {};

template <class T, int Digits, int Digits10, int MaxExponent> struct __floating_limits {
  static constexpr bool is_specialized = true;
  static constexpr bool is_signed = true;
  static constexpr bool is_bounded = true;
  static constexpr bool is_iec559 = true;
  static constexpr bool has_infinity = true;
  static constexpr bool has_quiet_NaN = true;
  static constexpr bool has_signaling_NaN = true;
  static constexpr bool is_integer = false;
  static constexpr bool is_exact = false;
  static constexpr int radix = 2;
  static constexpr int digits = Digits;
  static constexpr int digits10 = Digits10;
  static constexpr int max_exponent = MaxExponent;
  static constexpr int min_exponent = 3 - MaxExponent;
  static __SPACE constexpr T round_error() noexcept;
  static __SPACE constexpr T infinity() noexcept;
  static __SPACE constexpr T quiet_NaN() noexcept;
  static __SPACE constexpr T signaling_NaN() noexcept;
  static __SPACE constexpr T denorm_min() noexcept;
};
template <> struct numeric_limits<float> : __floating_limits<float, 24, 6, 128> {
  static __SPACE constexpr float min() noexcept { return 1.17549435e-38F; }
  static __SPACE constexpr float max() noexcept { return 3.40282347e+38F; }
  static __SPACE constexpr float lowest() noexcept { return -3.40282347e+38F; }
  static __SPACE constexpr float epsilon() noexcept { return float(1) / (1LL << (digits - 1)); }
};
template <> struct numeric_limits<double> : __floating_limits<double, 53, 15, 1024> {
  static __SPACE constexpr double min() noexcept { return 2.2250738585072014e-308; }
  static __SPACE constexpr double max() noexcept { return 1.7976931348623157e+308; }
  static __SPACE constexpr double lowest() noexcept { return -1.7976931348623157e+308; }
  static __SPACE constexpr double epsilon() noexcept { return double(1) / (1LL << (digits - 1)); }
};
