template <int N> struct Pick { static constexpr int id = N; };
template <class A, class B> concept Same = __is_same(A, B);
template <class T> concept Small = sizeof(T) <= 4;
template <class T> concept Tiny = Small<T> && sizeof(T) == 1;
template <class T> concept Range = requires(T t) { typename T::item; t.begin(); { t.size() } -> Same<int>; requires Small<typename T::item>; };
struct Ints { using item = int; item *begin(); int size(); };
struct Longs { using item = long; item *begin(); int size(); };
struct Unsized { using item = int; item *begin(); long size(); };
TRUE(Range<Ints> && !Range<Longs> && !Range<Unsized> && !Range<int>)

template <class T> Pick<1> grade(T); template <Small T> Pick<2> grade(T); template <Tiny T> Pick<3> grade(T);
TRUE(decltype(grade(1.0))::id == 1 && decltype(grade(1))::id == 2 && decltype(grade('a'))::id == 3)

Pick<1> terse(Small auto); Pick<2> terse(auto);
TRUE(decltype(terse(1))::id == 1 && decltype(terse(1.0))::id == 2)

template <class T> struct Holder { Pick<1> get() requires Small<T>; Pick<2> get() requires (!Small<T>); };
TRUE(decltype(Holder<int>().get())::id == 1 && decltype(Holder<long>().get())::id == 2)

template <class T> struct Class : Pick<0> {}; template <class T> requires Range<T> struct Class<T> : Pick<1> {};
TRUE(Class<Ints>::id == 1 && Class<int>::id == 0)
TRUE(requires { Ints().size(); })
