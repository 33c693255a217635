"""Numbers, characters and strings."""

from __future__ import annotations

import re
from functools import lru_cache

from cuhip_analysis.semantics import functions, invocation, lookup, overloads
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.dispatch import evaluates
from cuhip_analysis.semantics.types import (
    BOOL,
    BUILTINS,
    CONST,
    DOUBLE,
    FLOAT,
    LONG,
    NULLPTR,
    SIZE,
    UNKNOWN,
    Array,
    Builtin,
    Number,
    intern,
    qualified,
)
from cuhip_analysis.semantics.values import LVALUE, PRVALUE, UNKNOWN_VALUE, Value
from cuhip_analysis.syntax import nodes

_INTEGER = re.compile(r"(0x[0-9a-f]+|0b[01]+|0[0-7]*|[1-9]\d{0,40})(u?(?:ll|l|z)?u?)")
_FLOATING = re.compile(r"((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|0x[0-9a-f.]+p[+-]?\d{1,3})(f|l|f16|bf16|)")
_CHARACTER = re.compile(r"(u8|[uUL]|)'(.+)'")
_STRING = re.compile(r'(u8|[uUL]|)(R?)"(.*)"', re.DOTALL)

_KEYWORDS = {
    "true": Value(BOOL, PRVALUE, 1),
    "false": Value(BOOL, PRVALUE, 0),
    "nullptr": Value(NULLPTR, PRVALUE, 0),
    "__null": Value(LONG, PRVALUE, 0),
}
_FLOATING_TYPES = {
    "": DOUBLE,
    "f": FLOAT,
    "l": BUILTINS["long double"],
    "f16": BUILTINS["_Float16"],
    "bf16": BUILTINS["__bf16"],
}
_CHARACTER_TYPES = {"": "char", "u8": "char", "u": "char16_t", "U": "char32_t", "L": "wchar_t"}
_ESCAPES = {r"\n": 10, r"\t": 9, r"\r": 13, r"\0": 0, r"\\": 92, r"\'": 39}


@evaluates(nodes.Constant)
def _constant(node: nodes.Constant, context: Context) -> Value:
    value = _read(node.text)
    return _user_defined(node, context) if value is UNKNOWN_VALUE else value


def _user_defined(node: nodes.Constant, context: Context) -> Value:
    digits, underscore, suffix = node.text.partition("_")
    number = _read(digits)
    found = lookup.unqualified(f'operator""_{suffix}', context) if underscore else None
    if not isinstance(found, tuple) or type(number.type) is not Builtin:
        return UNKNOWN_VALUE
    type_ = BUILTINS["long double" if number.type.is_floating else "unsigned long long"]
    cooked = tuple(each for each in found if functions.signature(each).parameters == (type_,))
    arguments = overloads.Arguments([Value(type_, PRVALUE, number.constant)])
    resolution = overloads.resolve(cooked, arguments, context.strict(False))
    return invocation.invoke(resolution, arguments.values, context.strict(False), context.place(node.at))


@lru_cache(maxsize=4096)
def _read(text: str) -> Value:
    if text in _KEYWORDS:
        return _KEYWORDS[text]
    if character := _CHARACTER.fullmatch(text):
        prefix, body = character.groups()
        return Value(BUILTINS[_CHARACTER_TYPES[prefix]], PRVALUE, ord(body) if len(body) == 1 else _ESCAPES.get(body))
    text = text.replace("'", "").lower()
    if integer := _INTEGER.fullmatch(text):
        digits, suffix = integer.groups()
        value = int(digits, 8 if digits.isdigit() and digits.startswith("0") else 0)
        return Value(_integer_type(value, suffix, not digits.startswith("0")), PRVALUE, value)
    if floating := _FLOATING.fullmatch(text):
        digits, suffix = floating.groups()
        return Value(_FLOATING_TYPES[suffix], PRVALUE, None if "x" in digits else float(digits))
    return UNKNOWN_VALUE


def _integer_type(value: int, suffix: str, is_decimal: bool) -> Builtin:
    for name in ("int", "long", "long long")[suffix.count("l") + suffix.count("z") :]:
        signed, unsigned = BUILTINS[name], BUILTINS[f"unsigned {name}"]
        if "u" not in suffix and value < 1 << (signed.size * 8 - 1):
            return signed
        if ("u" in suffix or not is_decimal) and value < 1 << (signed.size * 8):
            return unsigned
    return BUILTINS["unsigned long long"]


@evaluates(nodes.String)
def _string(node: nodes.String, _context: Context) -> Value:
    prefix, length, is_plain = "", 1, True
    for piece in node.pieces:
        match = _STRING.fullmatch(piece)
        if match is None:
            return UNKNOWN_VALUE
        prefix = prefix or match[1]
        length += len(match[3])
        is_plain = is_plain and not match[2] and "\\" not in piece and piece.isascii()
    size = intern(Number, length, SIZE) if is_plain else UNKNOWN
    return Value(intern(Array, qualified(BUILTINS[_CHARACTER_TYPES[prefix]], CONST), size), LVALUE)
