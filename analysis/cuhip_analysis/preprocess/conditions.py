"""The arithmetic of `#if`, in 64-bit integers."""

import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from cuhip_analysis.preprocess.expansion import Expander, MalformedCallError
from cuhip_analysis.preprocess.lexer import OPERATOR_WORDS, is_identifier
from cuhip_analysis.preprocess.limits import MAX_NESTING, LimitError

_WIDTH = 64
_NUMBER = re.compile(r"(0x[0-9a-f]+|0b[01]+|\d+)([ulz]*)")
_CHARACTER = re.compile(r"(?:u8|[uUL])?'(?:\\x([0-9a-fA-F]+)|\\([0-7]+)|\\(.)|(.))'")
_ESCAPES = {"a": "\a", "b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v"}
_SPELLINGS = OPERATOR_WORDS | {"true": "1", "false": "0"}
_LEVELS = ("?", "||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %")
_PRECEDENCE = {symbol: level for level, symbols in enumerate(_LEVELS, 1) for symbol in symbols.split()}
_UNARY = len(_LEVELS) + 1


def quotient(left: int, right: int) -> int:
    """C's, which rounds towards zero."""
    return abs(left) // abs(right) * (-1 if (left < 0) != (right < 0) else 1)


_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "&": operator.and_, "|": operator.or_, "^": operator.xor,
    "/": quotient, "%": lambda left, right: left - right * quotient(left, right),
}  # fmt: skip
COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "==": operator.eq, "!=": operator.ne, "<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge,
}  # fmt: skip


class Verdict(NamedTuple):
    holds: bool
    undefined: frozenset[str] = frozenset()
    """The identifiers that were taken for 0, except where `&&`, `||` or `?:` made them irrelevant."""
    malformed: bool = False


class _Value(NamedTuple):
    number: int
    unsigned: bool = False


class _MalformedError(Exception):
    pass


@lru_cache(maxsize=4096)
def evaluate(tokens: tuple[str, ...]) -> Verdict:
    """`tokens` hold neither macros nor `defined`. Raises LimitError."""
    evaluator = _Evaluator(tokens)
    try:
        value = evaluator.expression(1, 0, live=True)
        evaluator.expect("")
    except _MalformedError:
        return Verdict(holds=False, malformed=True)
    return Verdict(value.number != 0, frozenset(evaluator.undefined))


def without_defined(texts: list[str], expander: Expander) -> tuple[str, ...]:
    """Turns each `defined` into 1, or into its operand, which counts as 0 and is known to be undefined."""
    result: list[str] = []
    index = 0
    while index < len(texts):
        text, index = texts[index], index + 1
        if text == "defined":
            operand = texts[index : index + 3]
            bracketed = operand[:1] == ["("] and operand[2:] == [")"]
            if not operand or not is_identifier(text := operand[bracketed]):
                raise MalformedCallError
            index += 3 if bracketed else 1
            if macro := expander.lookup(text):
                text = "1"
                expander.doubts += [(0, 0)] * macro.doubtful
        result.append(text)
    return tuple(result)


class _Evaluator:
    def __init__(self, tokens: tuple[str, ...]) -> None:
        self.undefined: set[str] = set()
        self._pending = ["", *(_SPELLINGS.get(token, token) for token in reversed(tokens))]

    def expect(self, token: str) -> None:
        if self._pending.pop() != token:
            raise _MalformedError

    def expression(self, level: int, depth: int, *, live: bool) -> _Value:
        if depth > MAX_NESTING:
            raise LimitError(f"the condition is nested more than {MAX_NESTING} deep")
        left = self._operand(depth + 1, live=live)
        while (precedence := _PRECEDENCE.get(self._pending[-1], 0)) >= level:
            symbol, truth = self._pending.pop(), left.number != 0
            if symbol == "?":
                first = self.expression(1, depth + 1, live=live and truth)
                self.expect(":")
                second = self.expression(1, depth + 1, live=live and not truth)
                left = _wrapped((first if truth else second).number, unsigned=first.unsigned or second.unsigned)
            elif symbol in ("&&", "||"):
                decided = truth == (symbol == "||")
                right = self.expression(precedence + 1, depth + 1, live=live and not decided)
                left = _Value(int(truth if decided else right.number != 0))
            else:
                left = _apply(symbol, left, self.expression(precedence + 1, depth + 1, live=live), live=live)
        return left

    def _operand(self, depth: int, *, live: bool) -> _Value:
        token = self._pending.pop()
        if token == "(":
            value = self.expression(1, depth, live=live)
            self.expect(")")
            return value
        if token in ("!", "-", "+", "~"):
            number, unsigned = self.expression(_UNARY, depth, live=live)
            if token == "!":
                return _Value(int(not number))
            return _wrapped({"-": -number, "+": number, "~": ~number}[token], unsigned=unsigned)
        if token.isidentifier():
            if live:
                self.undefined.add(token)
            return _Value(0)
        return _literal(token)


def _apply(symbol: str, left: _Value, right: _Value, *, live: bool) -> _Value:
    if symbol in ("<<", ">>"):
        distance = min(right.number % (1 << _WIDTH), _WIDTH)
        return _wrapped(left.number << distance if symbol == "<<" else left.number >> distance, unsigned=left.unsigned)
    unsigned = left.unsigned or right.unsigned
    first, second = (_wrapped(value.number, unsigned=unsigned).number for value in (left, right))
    if symbol in COMPARISONS:
        return _Value(int(COMPARISONS[symbol](first, second)))
    if symbol in "/%" and second == 0:
        if live:
            raise _MalformedError
        return _Value(0, unsigned)
    return _wrapped(_ARITHMETIC[symbol](first, second), unsigned=unsigned)


def _wrapped(number: int, *, unsigned: bool) -> _Value:
    bias = 0 if unsigned else 1 << (_WIDTH - 1)
    return _Value((number + bias) % (1 << _WIDTH) - bias, unsigned)


def _literal(token: str) -> _Value:
    if character := _CHARACTER.fullmatch(token):
        hexadecimal, octal, escaped, plain = character.groups()
        if hexadecimal or octal:
            return _Value(int(hexadecimal, 16) if hexadecimal else int(octal, 8))
        return _Value(ord(plain or _ESCAPES.get(escaped, escaped)))
    found = _NUMBER.fullmatch(token.replace("'", "").lower())
    if found is None:
        raise _MalformedError
    digits, suffix = found.groups()
    try:
        number = int(digits, 8 if digits[0] == "0" and digits.isdigit() else 0)
    except ValueError:
        raise _MalformedError from None
    return _wrapped(number, unsigned="u" in suffix or number >= 1 << (_WIDTH - 1))
