"""The reserved words, grouped by what they tell the splitter."""

from cuhip_analysis.syntax.vocabulary import ACCESS, CLASS_KEYS, words

BUILTIN_TYPES = words(
    "void bool char char8_t char16_t char32_t wchar_t short int long signed unsigned float double auto __int128"
)
TYPE_OPERATORS = words("decltype typeof __typeof __typeof__ __underlying_type _Atomic")
WITH_OPERAND = TYPE_OPERATORS | words(
    """__attribute__ __attribute __declspec alignas _Alignas __align__ __launch_bounds__ __cluster_dims__ __maxnreg__
    noexcept throw explicit asm __asm __asm__ static_assert _Static_assert sizeof alignof"""
)
"""Their parentheses are neither parameters nor part of a declarator."""
ALWAYS_FIRST = words("template typedef using namespace static_assert __nv_exec_check_disable__")
LEADING_SPECIFIERS = words(
    """static extern inline constexpr consteval constinit thread_local virtual friend __host__ __device__ __global__
    __shared__ __constant__ __managed__ __forceinline__ __inline__ __inline"""
)
STARTERS = ALWAYS_FIRST | LEADING_SPECIFIERS | CLASS_KEYS | BUILTIN_TYPES
KEYWORDS = (
    STARTERS
    | WITH_OPERAND
    | ACCESS
    | words(
        """const volatile mutable register typename concept requires operator try catch new delete default export
        return if else for while do switch case true false nullptr this __restrict __restrict__ __noinline__
        __extension__ __grid_constant__ __cdecl __stdcall __builtin__"""
    )
)
