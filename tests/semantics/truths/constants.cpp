TRUE(7 / -2 == -3 && 7 % -2 == 1 && -1 > 0u && (1 << 4 | 3) == 19 && ~0u == 4294967295 && 010 == 8 && 0b11 == 3 && 1'000 == 1000)
TRUE((unsigned char)300 == 44 && int(2.9) == 2 && 'a' == 97 && !0 == true && 1.0 / 4 == 0.25)

enum Level { low, middle = 5, high, top = high * 2 };
enum class Flag : unsigned char { off, on };
TRUE(high == 6 && top == 12 && Flag::on != Flag::off && int(Flag::on) == 1 && sizeof(Flag) == 1)

struct Padded { char c; double d; short s[3]; };
union Either { char c[9]; int i; };
TRUE(sizeof(Padded) == 24 && alignof(Padded) == 8 && sizeof(Either) == 12 && sizeof(int[2][3]) == 24)

constexpr int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
constexpr int log2_of(unsigned n) { int bits = 0; while (n >>= 1) ++bits; return bits; }
constexpr int sum_of_odd(int n) {
  int sum = 0;
  for (int i = 0; ; i++) { if (i > n) break; if (i % 2 == 0) continue; sum += i; }
  return sum;
}
constexpr int width(Level level) { switch (level) { case low: return 1; case middle: case high: return 2; default: return 3; } }
constexpr int scaled(int x, int by = 3) { return x * by; }
template <class T> constexpr const T &larger(const T &a, const T &b) { return a < b ? b : a; }
template <class T> constexpr int bytes() { if constexpr (sizeof(T) > 4) return 8; else return 4; }
template <class... T> constexpr int total(T... values) { return (values + ...); }
TRUE(fibonacci(20) == 6765)
TRUE(log2_of(1024) == 10)
TRUE(sum_of_odd(7) == 16)
TRUE(width(middle) == 2 && width(top) == 3)
TRUE(scaled(2) == 6 && larger(3, 9) == 9 && bytes<double>() == 8 && total(1, 2, 3) == 6)

const int answer = 6 * 7;
struct Limits { static const int most = answer + 1; static constexpr int least() { return -most; } };
constexpr auto twice = [](int x) { return 2 * x; };
TRUE(Limits::least() == -43)
TRUE(twice(4) == 8)

constexpr int primes[] = {2, 3, 5, 7};
TRUE(sizeof(primes) / sizeof(primes[0]) == 4)
TRUE(primes[2] == 5)
struct Tile { int rows, columns = 4; constexpr int area() const { return rows * columns; } };
constexpr Tile tile{8};
constexpr Tile square(int side) { return {side, side}; }
TRUE(tile.rows == 8 && tile.columns == 4)
TRUE(tile.area() == 32 && square(3).area() == 9)
struct Extent { int width; bool wide; constexpr Extent(int w) : width(w), wide(w > 2) {} };
TRUE(Extent(3).width == 3 && Extent(3).wide)

struct alignas(16) Wide { float x, y, z; };
TRUE(sizeof(Wide) == 16 && alignof(Wide) == 16)
