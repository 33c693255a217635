// Between this file and __leave.inc, the shared declarations are those of the device library:
// callable on both sides, and constexpr whatever the language standard.
#define __DEVICE_LIBRARY
#undef __SPACE
#define __SPACE __host__ __device__
#undef __CONSTEXPR17
#define __CONSTEXPR17 constexpr
#undef __CONSTEXPR20
#define __CONSTEXPR20 constexpr
#undef __TAG_OBJECT
#define __TAG_OBJECT __GLOBAL_CONSTANT
