template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;
template <int N> struct Pick { static constexpr int id = N; };
template <class T> T &&make();
#define PICKS(n, ...) TRUE(decltype(__VA_ARGS__)::id == n)

Pick<1> number(int); Pick<2> number(double); Pick<3> number(long); Pick<4> number(...);
enum Small : short { small }; enum class Scoped { scoped };
PICKS(1, number('a'))
PICKS(2, number(1.0f))
PICKS(3, number(1L + 1))
PICKS(1, number(small))
PICKS(4, number(Scoped::scoped))
PICKS(3, number(4000000000))

struct Base {}; struct Middle : Base {}; struct Derived : Middle {};
Pick<1> family(Base *); Pick<2> family(Middle *); Pick<3> family(void *); Pick<4> family(bool); Pick<5> family(const Base &);
PICKS(2, family(make<Derived *>()))
PICKS(3, family(make<int *>()))
PICKS(4, family(make<const int *>()))
PICKS(5, family(Derived()))

Pick<1> bind(int &); Pick<2> bind(const int &); Pick<3> bind(int &&);
PICKS(1, bind(make<int &>()))
PICKS(2, bind(make<const int &>()))
PICKS(3, bind(1))
PICKS(3, bind(make<long &>()))

struct Object {
  Pick<1> get(); Pick<2> get() const; Pick<3> take() &; Pick<4> take() &&;
  Pick<5> operator+(int) const; Pick<6> operator()(int = 0); Pick<7> operator[](int); Pick<8> operator++(int); Pick<9> operator++();
  friend Pick<10> hidden(Object) { return {}; }
};
Pick<11> operator+(Object, double);
struct Arrow { Object *operator->(); };
PICKS(1, Object().get())
PICKS(2, make<const Object *>()->get())
PICKS(3, make<Object &>().take())
PICKS(4, Object().take())
PICKS(5, Object() + 1)
PICKS(11, Object() + 1.0)
PICKS(6, Object()())
PICKS(7, Object()[0])
PICKS(8, Object()++)
PICKS(9, ++Object())
PICKS(10, hidden(Object()))
PICKS(1, Arrow()->get())

template <class T> Pick<1> order(T); template <class T> Pick<2> order(T *); template <class T> Pick<3> order(const T *); Pick<4> order(int);
template <class... T> Pick<5> order(T...);
template <class T> struct Vector {}; struct Floats : Vector<float> {};
template <class T> Pick<6> order(Vector<T> &);
template <class T> Pick<sizeof(T)> element(const Vector<T> &);
template <class T, int N> Pick<N> length(T (&)[N]);
PICKS(1, order(1.0))
PICKS(2, order(make<int *>()))
PICKS(3, order("text"))
PICKS(4, order(1))
PICKS(5, order(1, 2))
PICKS(6, order(make<Vector<int> &>()))
PICKS(4, element(Floats()))
PICKS(4, length("abc"))

template <class T> auto sized(T t, int) -> decltype(t.size(), Pick<1>());
template <class T> Pick<2> sized(T, long);
struct Sized { int size(); using type = int; };
template <bool B, class T = void> struct If {}; template <class T> struct If<true, T> { using type = T; };
template <class T, typename If<sizeof(T) == 1, int>::type = 0> Pick<1> tiny(T);
template <class T, typename If<(sizeof(T) > 1), int>::type = 0> Pick<2> tiny(T);
template <class...> using Void = void;
template <class T, class = void> struct HasType : Pick<0> {};
template <class T> struct HasType<T, Void<typename T::type>> : Pick<1> {};
template <class T, class = void> struct Adds : Pick<0> {};
template <class T> struct Adds<T, Void<decltype(make<T>() + 1)>> : Pick<1> {};
PICKS(1, sized(Sized(), 0))
PICKS(2, sized(Base(), 0))
PICKS(2, sized(3, 0))
PICKS(1, tiny('a'))
PICKS(2, tiny(1))
TRUE(HasType<Sized>::id && !HasType<Base>::id && !HasType<int>::id)
TRUE(Adds<Object>::id && Adds<int *>::id && !Adds<Base>::id)

struct FromInt { FromInt(int); }; struct Explicit { explicit Explicit(int); }; struct ToFloat { operator float() const; };
Pick<1> convert(FromInt); Pick<2> convert(Explicit); Pick<3> convert(const char *);
PICKS(1, convert(1))
PICKS(3, convert(0))
PICKS(2, number(ToFloat()))
TRUE(same<decltype(ToFloat() * 2), float>)

namespace geometry { struct Shape {}; Pick<1> area(Shape); inline namespace v2 { Pick<2> area(Shape, int); } template <class T> Pick<3> cast(Shape); }
namespace other { Pick<4> area(int); namespace inner { using geometry::cast; } }
namespace alias = other::inner;
using namespace other;
PICKS(1, area(geometry::Shape()))
PICKS(2, area(geometry::Shape(), 1))
PICKS(4, area(1))
PICKS(3, alias::cast<int>(geometry::Shape()))
Pick<1> early(long);
using Early = decltype(early(1));
Pick<2> early(int);
TRUE(Early::id == 1)

template <class T> Pick<1> forwarded(T &&); template <class T> T deduced(T &&);
template <class T> auto copy(T &t) { return t; } template <class T> decltype(auto) view(T &t) { return (t); }
auto lambda = [](auto x, auto... rest) { return Pick<sizeof(x) + sizeof...(rest)>(); };
TRUE(same<decltype(deduced(make<int &>())), int &> && same<decltype(deduced(1)), int>)
TRUE(same<decltype(copy(make<const int &>())), int> && same<decltype(view(make<int &>())), int &>)
PICKS(3, lambda('a', 1, 2))
TRUE(same<decltype(1u + 1L), long> && same<decltype(1ul + 1LL), unsigned long long> && same<decltype(true ? 1 : 2.f), float>)

struct Wrapper { template <class T> operator T *() const; };
struct Heir : FromInt { using FromInt::FromInt; };
Pick<1> heir(Heir); Pick<2> heir(...); Pick<1> pointer(int *); Pick<2> pointer(...);
PICKS(1, heir(1))
PICKS(1, pointer(Wrapper()))
int function(int); template <class R, class... A> Pick<sizeof...(A)> arity(R (*)(A...));
PICKS(1, arity(function))
struct Pair { int a, b; }; Pick<1> braces(Pair); Pick<2> braces(int);
PICKS(1, braces({1, 2}))
struct Span { Span(int, int); }; struct Cube { Cube(int, int, int); };
Pick<1> shape(Span); Pick<2> shape(const Cube &); Pick<3> shape(const int (&)[4]);
TRUE(decltype(shape({1, 2, 3, 4}))::id == 3)
Pick<1> solid(Span); Pick<2> solid(const Cube &);
TRUE(decltype(solid({1, 2, 3}))::id == 2)
template <int I, class... T> Pick<1> at(Vector<T...>); template <int I, int J, class T> Pick<2> at(T);
TRUE(decltype(at<0, 1>(Vector<int>()))::id == 2)
