template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;
template <class... T> struct List { static constexpr int size = sizeof...(T); };
template <int N> struct Int { static constexpr int value = N; constexpr operator int() const { return N; } };

template <class T, class U = T *, int N = sizeof(T)> struct Defaults { using second = U; static constexpr int size = N; };
TRUE(same<Defaults<short>::second, short *> && Defaults<short>::size == 2)

template <class T> struct Kind { static constexpr int id = 0; };
template <class T> struct Kind<T *> { static constexpr int id = 1; };
template <class T> struct Kind<const T *> { static constexpr int id = 2; };
template <class T, int N> struct Kind<T[N]> { static constexpr int id = 10 + N; };
template <class R, class... A> struct Kind<R(A...)> { static constexpr int id = 20 + sizeof...(A); };
template <class R, class C> struct Kind<R C::*> { static constexpr int id = 3; };
template <template <class...> class L, class... T> struct Kind<L<T...>> { static constexpr int id = 30 + sizeof...(T); };
template <> struct Kind<char> { static constexpr int id = 4; };
struct Point { int x, y; };
TRUE(Kind<int>::id == 0 && Kind<int *>::id == 1 && Kind<const int *>::id == 2)
TRUE(Kind<int[3]>::id == 13)
TRUE(Kind<void(int, char)>::id == 22)
TRUE(Kind<int Point::*>::id == 3)
TRUE(Kind<List<int, int, int>>::id == 33)
TRUE(Kind<char>::id == 4)

template <class L> struct Front;
template <class H, class... T> struct Front<List<H, T...>> { using type = H; using rest = List<T...>; };
template <class A, class B> struct Join;
template <class... A, class... B> struct Join<List<A...>, List<B...>> { using type = List<A..., B...>; };
template <class... T> using Pointers = List<List<T *...>>;
TRUE(same<Front<List<char, int>>::rest, List<int>>)
TRUE(same<Join<List<char>, List<int, long>>::type, List<char, int, long>>)
TRUE(same<Pointers<int, char>, List<List<int *, char *>>>)

template <int N> struct Factorial { static const int value = N * Factorial<N - 1>::value; };
template <> struct Factorial<0> { enum { value = 1 }; };
TRUE(Factorial<5>::value == 120)

template <int... N> constexpr int sum = (N + ... + 0);
template <int... N> constexpr int difference = (... - N);
template <bool... B> constexpr bool every = (B && ...);
TRUE(sum<1, 2, 3> == 6)
TRUE(sum<> == 0)
TRUE(difference<9, 2, 3> == 4)
TRUE(every<>)
TRUE(!every<true, false>)

template <auto V> struct Any { using type = decltype(V); };
TRUE(same<Any<'a'>::type, char> && !same<Any<1>, Any<1u>>)

template <class T> struct Outer {
  template <class U> struct Inner { static constexpr int id = 0; };
  template <class U> struct Inner<U *> { static constexpr int id = sizeof(T); };
  struct Late;
  static constexpr int late();
  template <class U> static constexpr int both();
};
template <class T> struct Outer<T>::Late { using type = T; };
template <class V> constexpr int Outer<V>::late() { return sizeof(V); }
template <class V> template <class W> constexpr int Outer<V>::both() { return sizeof(V) + sizeof(W); }
template <> constexpr int Outer<char>::late() { return 99; }
TRUE(Outer<long>::Inner<int *>::id == 8)
TRUE(same<Outer<long>::Late::type, long>)
TRUE(Outer<short>::late() == 2 && Outer<char>::late() == 99)
TRUE(Outer<short>::both<long>() == 10)

template <class Self> struct Counted { static constexpr int twice() { return 2 * Self::count; } };
struct Three : Counted<Three> { static constexpr int count = 3; };
TRUE(Three::twice() == 6)

constexpr int shadow = 1;
template <class T> struct HasShadow { static constexpr int shadow = 2; };
template <class T> struct Dependent : HasShadow<T> { static constexpr int seen = shadow; };
template <class T> struct Independent : HasShadow<int> { static constexpr int seen = shadow; };
TRUE(Dependent<int>::seen == 1 && Independent<char>::seen == 2)

template <class T> struct Box { Box(T); };
template <class T> struct Named { Named(const char *); };
Named(const char *) -> Named<int>;
TRUE(same<decltype(Box(1.0f)), Box<float>>)
TRUE(same<decltype(Named("a")), Named<int>>)

template <class T> constexpr int id() { return 0; }
template <> constexpr int id<float>() { return 1; }
TRUE(id<int>() == 0 && id<float>() == 1)
TRUE(Int<Int<3>{} + 1>::value == 4)

template <class T> struct Later;
template <class T = int> struct Later;
template <class T> struct Later { using type = T; };
TRUE(same<Later<>::type, int>)

namespace library { template <class T> struct Trait { static constexpr int id = 0; }; }
template <> struct library::Trait<Point> { static constexpr int id = 1; };
template <class T> struct library::Trait<Box<T>> { static constexpr int id = 2; };
TRUE(library::Trait<Point>::id == 1 && library::Trait<Box<int>>::id == 2)


template <bool B, class X, class Y> struct Choose { using type = Y; };
template <class... T> using LastReference = typename Choose<false, List<List<T...>>, List<List<T...>> &>::type;
TRUE(same<LastReference<int>, List<List<int>> &>)
