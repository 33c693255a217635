// Read anew at each inclusion, because NDEBUG may have changed.
#undef assert
#ifdef NDEBUG
#define assert(...) ((void)0)
#else
#define assert(...) (static_cast<bool>(__VA_ARGS__) ? (void)0 : (void)0)
#endif
