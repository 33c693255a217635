"""The classes of C++ and CUDA tokens that the parser tells apart."""

from cuhip_analysis.preprocess.lexer import OPERATOR_WORDS


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ALTERNATIVE_SPELLINGS = OPERATOR_WORDS | {
    "__const": "const",
    "__const__": "const",
    "__volatile": "volatile",
    "__volatile__": "volatile",
    "__signed": "signed",
    "__signed__": "signed",
    "__asm": "asm",
    "__asm__": "asm",
    "__alignof": "alignof",
    "__alignof__": "alignof",
    "_Alignof": "alignof",
    "_Alignas": "alignas",
    "_Static_assert": "static_assert",
    "__decltype": "decltype",
    "__typeof": "typeof",
    "__typeof__": "typeof",
    "__attribute": "__attribute__",
    "__complex__": "_Complex",
    "__auto_type": "auto",
    "__thread": "thread_local",
    "_Thread_local": "thread_local",
    "__inline": "inline",
    "__inline__": "inline",
    "__forceinline": "inline",
    "__forceinline__": "inline",
}

ASSIGNMENTS = words("= += -= *= /= %= &= |= ^= <<= >>=")
_LEVELS = (
    {","},
    ASSIGNMENTS,
    *map(words, ("||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<=>", "<< >>", "+ -", "* / %", ".* ->*")),
)
PRECEDENCE = {operator: level for level, operators in enumerate(_LEVELS) for operator in operators}
"""Of binary operators; the higher binds tighter."""

PREFIX_OR_BINARY = words("+ - * &")
POINTER_OPERATORS = words("* & &&")
ANGLE_CLOSERS = words("> >> >>>")
PUNCTUATION = frozenset(PRECEDENCE) | words("( ) [ ] { } ; : :: ? . -> ... ++ -- ! ~ <<< >>>")

BUILTIN_TYPES = words(
    """void bool char short int long signed unsigned float double wchar_t char8_t char16_t char32_t
    __int128 _Float16 __bf16 __fp16 __float128 _Complex"""
)
QUALIFIERS = words("const volatile")
CLASS_KEYS = words("struct class union enum")
ACCESS = words("public protected private")
CASTS = words("static_cast const_cast reinterpret_cast dynamic_cast")
CONSTANTS = words("true false nullptr __null")
CONTROL = words("if while for switch catch")
STATEMENT_KEYWORDS = CONTROL | words("else do case default break continue goto return try")

SPECIFIERS = words("static extern inline constexpr consteval constinit virtual explicit friend mutable thread_local")
ATTRIBUTES = words(
    """host device global shared constant managed grid_constant launch_bounds used aligned packed
    nv_exec_check_disable enable_if"""
)
"""Those that are kept, by their names inside `__attribute__`."""

BARE_ATTRIBUTES = {
    f"__{name}__": name
    for name in words("host device global shared constant managed grid_constant nv_exec_check_disable builtin")
}
CALLED_ATTRIBUTES = {
    "__launch_bounds__": "launch_bounds",
    "__align__": "aligned",
    "alignas": "aligned",
    "__maxnreg__": "",
    "__cluster_dims__": "",
    "__block_size__": "",
}
ATTRIBUTE_LISTS = words("__attribute__ __declspec")
IGNORED = words(
    """register __noinline__ __restrict__ __restrict __extension__ __cdecl __stdcall __fastcall __vectorcall
    __thiscall __device_builtin__ __cudart_builtin__ __device_builtin_surface_type__
    __device_builtin_texture_type__ __nv_weak__ __inline_hint__ __nv_pure__ _Noreturn _Nonnull _Nullable"""
)
DECORATIONS = frozenset({*SPECIFIERS, *BARE_ATTRIBUTES, *CALLED_ATTRIBUTES, *ATTRIBUTE_LISTS, *IGNORED, "typedef"})
"""What starts a specifier or attribute, which may stand almost anywhere in a declaration."""

MARK_STARTS = DECORATIONS | QUALIFIERS | {"["}

_PREDICATES = """abstract aggregate array assignable base_of bounded_array class complete_type compound const
    constructible convertible convertible_to destructible empty enum final floating_point function fundamental
    integral layout_compatible literal literal_type lvalue_reference member_function_pointer member_object_pointer
    member_pointer nothrow_assignable nothrow_constructible nothrow_convertible nothrow_destructible object pod
    pointer pointer_interconvertible_base_of polymorphic reference rvalue_reference same same_as scalar scoped_enum
    signed standard_layout trivial trivially_assignable trivially_constructible trivially_copyable
    trivially_destructible trivially_equality_comparable trivially_relocatable unbounded_array union unsigned void
    volatile arithmetic"""
_PROPERTIES = """nothrow_assign nothrow_constructor nothrow_copy nothrow_move_assign trivial_assign trivial_constructor
    trivial_copy trivial_destructor trivial_move_assign trivial_move_constructor unique_object_representations
    virtual_destructor"""
TYPE_TRAITS = words(
    """__underlying_type __add_lvalue_reference __add_pointer __add_rvalue_reference __decay __make_signed
    __make_unsigned __remove_all_extents __remove_const __remove_cv __remove_cvref __remove_extent __remove_pointer
    __remove_reference_t __remove_restrict __remove_volatile"""
)
VALUE_TRAITS = (
    {f"__is_{name}" for name in _PREDICATES.split()}
    | {f"__has_{name}" for name in _PROPERTIES.split()}
    | words(
        """__array_rank __array_extent __reference_binds_to_temporary __reference_constructs_from_temporary
        __reference_converts_from_temporary __builtin_va_arg __builtin_bit_cast __builtin_offsetof
        __builtin_convertvector __builtin_types_compatible_p"""
    )
)

KEYWORDS = (
    BUILTIN_TYPES
    | QUALIFIERS
    | CLASS_KEYS
    | ACCESS
    | CONSTANTS
    | STATEMENT_KEYWORDS
    | DECORATIONS
    | words(
        """auto decltype typename template operator this new delete throw sizeof alignof typeid noexcept using
        namespace static_assert asm co_await co_return co_yield __real__ __imag__"""
    )
)
"""The named casts are left out, as they read like function templates."""


def is_identifier(token: str) -> bool:
    return token not in KEYWORDS and (token.isidentifier() or token.replace("$", "_").isidentifier())


def is_string(token: str) -> bool:
    return '"' in token and "'" not in token.partition('"')[0]


def is_literal(token: str) -> bool:
    return token.lstrip(".")[:1].isdigit() or token in CONSTANTS or '"' in token or "'" in token


def starts_name(token: str) -> bool:
    return token == "::" or is_identifier(token)


_OPERAND_OPENERS = PREFIX_OR_BINARY | words("( :: ! ~ ++ -- this sizeof alignof new noexcept typeid typename decltype")


def starts_operand(token: str) -> bool:
    return token in _OPERAND_OPENERS or token in BUILTIN_TYPES or is_identifier(token) or is_literal(token)
