#undef __DEVICE_LIBRARY
#undef __SPACE
#define __SPACE
#undef __TAG_OBJECT
#define __TAG_OBJECT inline constexpr
#if __cplusplus < 201703L
#undef __CONSTEXPR17
#define __CONSTEXPR17
#endif
#if __cplusplus < 202002L
#undef __CONSTEXPR20
#define __CONSTEXPR20
#endif
