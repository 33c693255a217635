"""What clang 22 and nvcc 13 (over GCC 12) define and support on an x86-64 Linux host."""

import re
from functools import lru_cache

from cuhip_analysis.options import CompileOptions, Compiler, Language
from cuhip_analysis.preprocess.lexer import mask
from cuhip_analysis.preprocess.macros import BOTH, DEVICE, HOST, Macro, MacroTable, Version
from cuhip_analysis.source import Side

# In these tables a bare name stands for 1, and `~` for a space.
_PLATFORM = """
    __STDC__ __STDC_HOSTED__ __STDC_UTF_16__ __STDC_UTF_32__ __STDCPP_THREADS__ __STDCPP_DEFAULT_NEW_ALIGNMENT__=16UL
    _GNU_SOURCE _LP64 __LP64__ __ELF__ __linux __linux__ __gnu_linux__ __unix __unix__ __x86_64 __x86_64__ __amd64
    __amd64__ __MMX__ __SSE__ __SSE2__ __EXCEPTIONS __GXX_RTTI __GXX_WEAK__ __GXX_EXPERIMENTAL_CXX0X__ __DEPRECATED
    __FINITE_MATH_ONLY__=0 __USER_LABEL_PREFIX__= __BIGGEST_ALIGNMENT__=16 __CHAR_BIT__=8
    __ORDER_LITTLE_ENDIAN__=1234 __ORDER_BIG_ENDIAN__=4321 __ORDER_PDP_ENDIAN__=3412
    __BYTE_ORDER__=__ORDER_LITTLE_ENDIAN__ __ATOMIC_RELAXED=0 __ATOMIC_CONSUME=1 __ATOMIC_ACQUIRE=2 __ATOMIC_RELEASE=3
    __ATOMIC_ACQ_REL=4 __ATOMIC_SEQ_CST=5 __SIZEOF_SHORT__=2 __SIZEOF_INT__=4 __SIZEOF_LONG__=8 __SIZEOF_LONG_LONG__=8
    __SIZEOF_INT128__=16 __SIZEOF_FLOAT__=4 __SIZEOF_DOUBLE__=8 __SIZEOF_LONG_DOUBLE__=16 __SIZEOF_POINTER__=8
    __SIZEOF_SIZE_T__=8 __SIZEOF_PTRDIFF_T__=8 __SIZEOF_WCHAR_T__=4 __SIZEOF_WINT_T__=4
    __SCHAR_MAX__=127 __SHRT_MAX__=32767 __INT_MAX__=2147483647 __LONG_MAX__=9223372036854775807L
    __LONG_LONG_MAX__=9223372036854775807LL __CHAR16_TYPE__=unsigned~short __CHAR32_TYPE__=unsigned~int
    __FLT_RADIX__=2 __FLT_MANT_DIG__=24 __FLT_DIG__=6 __FLT_MAX_EXP__=128 __FLT_MIN_EXP__=(-125)
    __FLT_MAX__=3.40282347e+38F __FLT_MIN__=1.17549435e-38F __FLT_EPSILON__=1.19209290e-7F
    __FLT_DENORM_MIN__=1.40129846e-45F __DBL_MANT_DIG__=53 __DBL_DIG__=15 __DBL_MAX_EXP__=1024 __DBL_MIN_EXP__=(-1021)
    __DBL_MAX__=1.7976931348623157e+308 __DBL_MIN__=2.2250738585072014e-308 __DBL_EPSILON__=2.2204460492503131e-16
    __DBL_DENORM_MIN__=4.9406564584124654e-324 __DATE__="Jan~~1~1970" __TIME__="00:00:00"
    __TIMESTAMP__="Thu~Jan~~1~00:00:00~1970" __CUDACC__
"""
_INTEGERS = {
    "INT8": ("signed~char", "127"),
    "UINT8": ("unsigned~char", "255"),
    "INT16": ("short", "32767"),
    "UINT16": ("unsigned~short", "65535"),
    "INT32 WCHAR": ("int", "2147483647"),
    "UINT32 WINT": ("unsigned~int", "4294967295U"),
    "INT64 INTMAX INTPTR PTRDIFF": ("long~int", "9223372036854775807L"),
    "UINT64 UINTMAX UINTPTR SIZE": ("long~unsigned~int", "18446744073709551615UL"),
}
_CLANG = """
    __clang__ __llvm__ __clang_major__=22 __clang_minor__=1 __clang_patchlevel__=0 __clang_version__="22.1.0"
    __VERSION__="Clang~22.1.0" __GNUC__=4 __GNUG__=4 __GNUC_MINOR__=2 __GNUC_PATCHLEVEL__=1 __LITTLE_ENDIAN__
"""
_NVCC = """
    __NVCC__ __CUDACC_VER_MAJOR__=13 __CUDACC_VER_MINOR__=0 __CUDACC_VER_BUILD__=88 __CUDA_API_VER_MAJOR__=13
    __CUDA_API_VER_MINOR__=0 __NVCC_DIAG_PRAGMA_SUPPORT__ __CUDACC_DEVICE_ATOMIC_BUILTINS__
    __VERSION__="12.2.0" __GNUC__=12 __GNUG__=12 __GNUC_MINOR__=2 __GNUC_PATCHLEVEL__=0
"""
_STANDARDS = {11: "201103L", 14: "201402L", 17: "201703L", 20: "202002L", 23: "202302L", 26: "202400L"}
_FEATURES = {
    11: """alias_templates=200704 attributes=200809 constexpr=200704 decltype=200707 delegating_constructors=200604
        exceptions=199711 inheriting_constructors=201511 initializer_lists=200806 lambdas=200907 nsdmi=200809
        range_based_for=200907 raw_strings=200710 ref_qualifiers=200710 rtti=199711 rvalue_references=200610
        static_assert=200410 unicode_characters=200704 unicode_literals=200710 user_defined_literals=200809
        variadic_templates=200704""",
    14: """aggregate_nsdmi=201304 binary_literals=201304 constexpr=201304 decltype_auto=201304 digit_separators=201309
        generic_lambdas=201304 init_captures=201304 return_type_deduction=201304 sized_deallocation=201309
        variable_templates=201304""",
    17: """aggregate_bases=201603 aligned_new=201606 capture_star_this=201603 constexpr=201603 deduction_guides=201703
        enumerator_attributes=201411 fold_expressions=201603 guaranteed_copy_elision=201606 hex_float=201603
        if_constexpr=201606 inline_variables=201606 namespace_attributes=201411 nested_namespace_definitions=201411
        noexcept_function_type=201510 nontype_template_args=201411 nontype_template_parameter_auto=201606
        range_based_for=201603 static_assert=201411 structured_bindings=201606 template_auto=201606
        template_template_args=201611 variadic_using=201611""",
    20: """aggregate_paren_init=201902 char8_t=202207 concepts=202002 conditional_explicit=201806 consteval=201811
        constexpr=202002 constexpr_dynamic_alloc=201907 constinit=201907 designated_initializers=201707
        generic_lambdas=201707 impl_coroutine=201902 impl_three_way_comparison=201907 init_captures=201803
        using_enum=201907""",
    23: """auto_cast=202110 constexpr=202211 explicit_this_parameter=202110 if_consteval=202106 implicit_move=202207
        multidimensional_subscript=202211 size_t_suffix=202011 static_call_operator=202207""",
}
_BUILTINS = """
    __LINE__ __FILE__ __FILE_NAME__ __BASE_FILE__ __COUNTER__ __INCLUDE_LEVEL__ _Pragma(...) __has_include(...)
    __has_include_next(...) __has_builtin(...) __has_attribute(...) __has_cpp_attribute(...)
"""
_CLANG_BUILTINS = """
    __has_feature(...) __has_extension(...) __has_warning(...) __has_declspec_attribute(...) __is_identifier(...)
    __has_constexpr_builtin(...) __building_module(...)
"""
_STANDARD_ATTRIBUTES = {
    "assume": "202207L", "deprecated": "201309L", "fallthrough": "201603L", "likely": "201803L", "unlikely": "201803L",
    "maybe_unused": "201603L", "no_unique_address": "201803L", "nodiscard": "201907L", "noreturn": "200809L",
}  # fmt: skip
_SUPPORTED = {
    "__has_builtin": r"__builtin_(?!arm|ppc|wasm|riscv|amdgcn).*|__(is|has|remove|add|atomic|sync)_.*",
    "__has_constexpr_builtin": r"__builtin_.*",
    "__has_feature": r"cxx_.*|c_.*|attribute_.*|is_.*|has_.*",
    "__has_extension": r"cxx_.*|c_.*|attribute_.*|is_.*|has_.*",
    "__has_attribute": r"(?!objc_|swift_|ms_|dll).*",
    "__has_cpp_attribute": r"(gnu|clang)\s*::.*",
    "__has_warning": r'"-W.*',
    "__is_identifier": r"(?!__|_[A-Z]).*",
}


def predefined_macros(options: CompileOptions) -> MacroTable:
    """A new table that holds the compiler's macros and the command line's."""
    return MacroTable({name: [version] for name, version in _initial_versions(options).items()})


def feature_test(test: str, operand: str, options: CompileOptions) -> str:
    """A plausible answer to `__has_builtin` and its kin."""
    if test == "__has_cpp_attribute" and operand.strip("_") in _STANDARD_ATTRIBUTES:
        return _STANDARD_ATTRIBUTES[operand.strip("_")]
    if operand.startswith("__builtin_amdgcn"):
        return str(int(options.language is Language.HIP))
    return str(int(test in _SUPPORTED and re.fullmatch(_SUPPORTED[test], operand) is not None))


@lru_cache(maxsize=16)
def _initial_versions(options: CompileOptions) -> dict[str, Version]:
    table = MacroTable({})
    is_nvcc = options.compiler is Compiler.NVCC
    for header in (_BUILTINS if is_nvcc else _BUILTINS + _CLANG_BUILTINS).split():
        table.define(header.partition("(")[0], Macro(header, header, builtin=True), BOTH, 0)
    target = _hip_target(options) if options.language is Language.HIP else _cuda_target(options)
    definitions = [(BOTH, _PLATFORM), (BOTH, _NVCC if is_nvcc else _CLANG), (BOTH, _language(options)), *target]
    for sides, entries in definitions:
        for entry in entries.split():
            name, equals, value = entry.replace("~", " ").partition("=")
            table.define(name, _macro(name, value if equals else "1"), sides, 0)
    if options.language is Language.HIP and not is_nvcc:
        table.define("__CUDACC__", None, BOTH, 0)
    given = [(BOTH, *macro) for macro in options.macros]
    given += [(HOST if side is Side.HOST else DEVICE, header, text) for side, header, text in options.side_macros]
    for sides, header, text in given:
        table.define(header.partition("(")[0], None if text is None else _macro(header, text, is_users=True), sides, 0)
    return {name: history[-1] for name, history in table.histories.items()}


def _macro(header: str, replacement: str, *, is_users: bool = False) -> Macro:
    text = f"{header} {replacement}"
    return Macro(mask(text), text, is_users=is_users)


def _language(options: CompileOptions) -> str:
    standards = [year for year in _STANDARDS if year <= options.standard and options.standard != 98]
    entries = [f"__cplusplus={_STANDARDS[standards[-1]] if standards else '199711L'}"]
    entries += [f"__cpp_{feature}L" for year in standards for feature in _FEATURES.get(year, "").split()]
    for names, (spelling, maximum) in _INTEGERS.items():
        entries += [f"__{name}_TYPE__={spelling} __{name}_MAX__={maximum}" for name in names.split()]
    return " ".join(entries)


def _cuda_target(options: CompileOptions) -> list[tuple[int, str]]:
    found = re.search(r"(\d+)([af]?)$", options.architecture or "")
    number, variant = found.groups() if found else ("80", "")
    is_nvcc = options.compiler is Compiler.NVCC
    switched = [
        (True, BOTH, f"__CUDA_ARCH_LIST__={number}0"),
        (True, DEVICE, f"__CUDA_ARCH__={number}0"),
        (variant == "a", DEVICE, f"__CUDA_ARCH_FEAT_SM{number}_ALL"),
        (not is_nvcc, BOTH, "__CUDA__ __NVPTX__ __PTX__"),
        (not is_nvcc and options.relocatable_device_code, BOTH, "__CLANG_RDC__"),
        (is_nvcc, DEVICE, "CUDA_DOUBLE_MATH_FUNCTIONS"),
        (is_nvcc and variant == "a", DEVICE, f"__CUDA_ARCH_SPECIFIC__={number}0"),
        (is_nvcc and variant != "", DEVICE, f"__CUDA_ARCH_FAMILY_SPECIFIC__={number}0"),
        (is_nvcc and options.relocatable_device_code, BOTH, "__CUDACC_RDC__"),
        (is_nvcc and options.relaxed_constexpr, BOTH, "__CUDACC_RELAXED_CONSTEXPR__"),
        (is_nvcc and options.extended_lambda, BOTH, "__CUDACC_EXTENDED_LAMBDA__"),
    ]
    return [(sides, entries) for is_on, sides, entries in switched if is_on]


def _hip_target(options: CompileOptions) -> list[tuple[int, str]]:
    found = re.match(r"gfx(\d+)[0-9a-f]{2}", options.architecture or "")
    processor, generation = (found[0], found[1]) if found else ("gfx90a", "9")
    return [
        (BOTH, "__HIP__ __HIPCC__ __AMDGCN__ __AMDGPU__ __AMD__ __HAS_FMAF__ __HAS_FP64__ __HAS_LDEXPF__"),
        (BOTH, "__HIP_MEMORY_SCOPE_SINGLETHREAD=1 __HIP_MEMORY_SCOPE_WAVEFRONT=2 __HIP_MEMORY_SCOPE_WORKGROUP=3"),
        (BOTH, "__HIP_MEMORY_SCOPE_AGENT=4 __HIP_MEMORY_SCOPE_SYSTEM=5"),
        (BOTH, "__CLANG_RDC__" if options.relocatable_device_code else ""),
        (HOST, "__AMDGCN_CUMODE__"),
        (DEVICE, f"__HIP_DEVICE_COMPILE__ __{processor}__ __GFX{generation}__"),
        (DEVICE, f'__amdgcn_processor__="{processor}" __AMDGCN_CUMODE__={int(int(generation) < 10)}'),
    ]
