"""Rewrites tokens into words that tree-sitter-cpp parses rightly, one word for each token.

Each word gets a row of its own, so a row number leads back to the original token and its true meaning.
Names, and whatever else the grammar misreads, shrink to one placeholder followed by empty rows.
"""

from __future__ import annotations

from collections.abc import Callable

from cuhip_analysis.syntax import vocabulary
from cuhip_analysis.syntax.brackets import UnparsedError
from cuhip_analysis.syntax.lower import atoms, lambdas, specifiers
from cuhip_analysis.syntax.lower.context import DECLARATION, NAME, TYPE, TYPE_ID, VALUE, Atom, Context
from cuhip_analysis.syntax.vocabulary import (
    ASSIGNMENTS,
    CONTROL,
    POINTER_OPERATORS,
    PRECEDENCE,
    PREFIX_OR_BINARY,
    is_identifier,
    starts_operand,
    words,
)

MAX_REMEMBERED_TOKENS = 1 << 16

_OPERAND_ENDS = frozenset({NAME, VALUE, "]", ". x"})
_BEFORE_PARAMETERS = _OPERAND_ENDS | {TYPE}
_AFTER_PARAMETERS = words(") const noexcept")
_EXTEND_NAMES = words(":: < auto decltype")
_AFTER_CASTS = PREFIX_OR_BINARY | {"&&", "("}
_ASSIGNMENT = "?:"
"""It has the precedence of an assignment or a throw, and the grammar takes any operand on its left."""
_SPECIAL = "?special"


class _Scan:
    """One left-to-right pass. A rule rewrites the tokens at an index and returns the index after them."""

    __slots__ = ("before", "cx", "end", "start", "tokens", "words")

    def __init__(self, cx: Context, start: int, end: int, before: str) -> None:
        self.cx = cx
        self.tokens = cx.tokens
        self.start = start
        self.end = end
        self.before = before
        self.words = [""] * (end - start)

    def run(self) -> list[str]:
        tokens, rewritten, start, end, known = self.tokens, self.words, self.start, self.end, _WORDS
        index = start
        while index < end:
            token = tokens[index]
            word = known[token]
            if word is _SPECIAL:
                index = _RULES.get(token, _Scan.atom)(self, index)
            elif word is NAME and tokens[index + 1] in _EXTEND_NAMES:
                index = self.atom(index)
            else:
                rewritten[index - start] = word
                index += 1
        return rewritten

    def put(self, index: int, word: str) -> int:
        self.words[index - self.start] = word
        return index + 1

    def previous_index(self, index: int) -> int:
        index -= 1
        while index >= self.start and not self.words[index - self.start]:
            index -= 1
        return index

    def previous(self, index: int) -> str:
        index = self.previous_index(index)
        return self.words[index - self.start] if index >= self.start else self.before

    def hide(self, index: int, end: int) -> int:
        self.cx.blanks[end] = index
        return end

    def atom(self, index: int) -> int:
        _, end, word = atoms.read(self.cx, index)
        self.words[index - self.start] = word
        return end

    def island(self, index: int, read: Callable[[Context, int], Atom]) -> int:
        if index not in self.cx.atoms:
            self.cx.atoms[index] = read(self.cx, index)
        return self.atom(index)

    def decoration(self, index: int) -> int:
        return self.hide(index, specifiers.skip_one(self.cx, index))

    def keyword_specifier(self, index: int) -> int:
        """One of these settles that a statement is a declaration."""
        if self.previous(index) in (";", "{", "}", ""):
            self.put(index, "static")
        return self.decoration(index)

    def virtual_specifier(self, index: int) -> int:
        following = self.tokens[index + 1]
        if self.previous(index) in _AFTER_PARAMETERS or self._is_after_declarator(index, following):
            opener = self.cx.openers.get(index - 1, 0)
            if self.tokens[opener - 1] not in CONTROL and following not in ("(", ".", "->", "[", ")", ","):
                return index + 1
        return self.atom(index)

    def _is_after_declarator(self, index: int, following: str) -> bool:
        """After a ref-qualifier or a trailing return type."""
        if following not in ("{", ";", "=", "override", "final") or self.before != DECLARATION:
            return False
        return self.tokens[index - 2] in _AFTER_PARAMETERS or "->" in self.words

    def asm(self, index: int) -> int:
        is_label = self.previous(index) in (NAME, "]", "const", "noexcept") or self._follows_call(index)
        return self.cx.close(index + 1, "(") + 1 if is_label else self.atom(index)

    def _follows_call(self, index: int) -> bool:
        """Whether a `)` comes before that does not close the condition of a statement."""
        previous = self.previous_index(index)
        if previous < self.start or self.words[previous - self.start] != ")":
            return False
        return self.previous(self.cx.openers.get(previous, previous)) not in CONTROL

    def exception_specifier(self, index: int) -> int | None:
        previous = self.previous_index(index)
        if self.tokens[previous] in ("&", "&&") and self.tokens[previous + 1] == "noexcept":
            is_specifier = self.previous(previous) == "const" or self._follows_parameters(previous)
        else:
            is_specifier = self.previous(index) == "const" or self._follows_parameters(index)
        if not is_specifier:
            return None
        self.put(index, "noexcept")
        return self.cx.close(index + 1, "(") + 1 if self.tokens[index + 1] == "(" else index + 1

    def _follows_parameters(self, index: int) -> bool:
        if not self._follows_call(index):
            return False
        opener = self.cx.openers.get(self.previous_index(index), index)
        return self.previous(opener) in (NAME, TYPE, ")", "*", "&")

    def noexcept(self, index: int) -> int:
        return self.exception_specifier(index) or self.atom(index)

    def throw(self, index: int) -> int:
        if self.tokens[index + 1] == "(" and (end := self.exception_specifier(index)):
            return end
        return self.put(index, f"{VALUE} {_ASSIGNMENT}") if starts_operand(self.tokens[index + 1]) else self.atom(index)

    def requires(self, index: int) -> int:
        previous = self.previous(index)
        if self.tokens[index + 1] in ("(", "{"):
            is_clause = previous in (NAME, TYPE, "const", "noexcept") or self._follows_call(index)
        else:
            is_clause = starts_operand(self.tokens[index + 1])
        if is_clause or (previous in POINTER_OPERATORS and self._is_in_declarator()):
            return lambdas.constraint_end(self.cx, index + 1)
        return self.atom(index)

    def sizeof(self, index: int) -> int:
        closer = self.cx.closers.get(index + 1)
        if self.tokens[index + 1] == "..." or (closer and self.tokens[closer + 1] not in ("[", ".", "->")):
            return self.atom(index)
        return self.put(index, "!")

    def delete(self, index: int) -> int:
        if self.previous(index) == "=":
            return self.put(index, VALUE)
        self.put(index, "!")
        index += 2 if self.tokens[index] == "::" else 1
        return index + 2 if self.tokens[index : index + 2] == ["[", "]"] else index

    def default(self, index: int) -> int:
        return self.put(index, VALUE if self.tokens[index - 1] == "=" else "default")

    def scope(self, index: int) -> int:
        return self.delete(index) if self.tokens[index + 1] == "delete" else self.atom(index)

    def tilde(self, index: int) -> int:
        previous = self.previous(index)
        is_destructor = previous in (".", "->", TYPE, DECLARATION)
        return self.atom(index) if is_destructor else self.put(index, "~")

    def increment(self, index: int) -> int:
        """tree-sitter reads `-i++` as `(-i)++`, so a postfix operator is shown as a member."""
        following = self.tokens[index + 1]
        is_postfix = self.previous(index) in _OPERAND_ENDS or (
            self._follows_call(index) and following != "(" and not is_identifier(following)
        )
        return self.put(index, ". x" if is_postfix else "++")

    def member_pointer(self, index: int) -> int:
        self.cx.irregular.add(index)
        return self.put(index, "*")

    def assign(self, index: int) -> int:
        previous = self.previous(index)
        if previous in POINTER_OPERATORS or (previous == "const" and self.tokens[index - 2] == "*"):
            # The grammar wants a name in `T* = nullptr`.
            is_ref_qualifier = self.tokens[index + 2] == ";"
            return self.put(index, "=" if is_ref_qualifier else "x =")
        if previous == ")" and self.before != DECLARATION:
            opener = self.cx.openers.get(index - 1, index)
            return self.put(index, _ASSIGNMENT if self.previous(opener) in _OPERAND_ENDS else "=")
        is_expression = previous in ("}", VALUE) or (previous in _OPERAND_ENDS and self._opens_parentheses(index))
        return self.put(index, _ASSIGNMENT if is_expression else "=")

    def _opens_parentheses(self, equals: int) -> bool:
        """Whether an assignment comes first in parentheses, where the grammar takes no comma after it."""
        tokens, index = self.tokens, equals - 1
        while tokens[index] == "]" or tokens[index - 1] in (".", "->", "::"):
            index = self.cx.openers.get(index, index - 1) - 1
        index -= 2 if tokens[index - 1] == "*" else 1
        return tokens[index] == "(" and index >= self.start and self.previous(index) not in _BEFORE_PARAMETERS

    def brace(self, index: int) -> int:
        before = self.tokens[index - 1]
        if index > self.start and (before in ASSIGNMENTS or before == "["):
            return self.atom(index)
        return self.put(index, "{")

    def square(self, index: int) -> int:
        tokens = self.tokens
        previous = self.previous_index(index)
        word = self.previous(index)
        if tokens[index + 1] == "[" and self.cx.closers.get(index + 1, 0) + 1 == self.cx.closers.get(index):
            return self.decoration(index)
        if word in _OPERAND_ENDS:
            return self.put(index, "[")
        if word in ("&", "&&", "const"):
            previous = self.previous_index(previous)
            previous = self.previous_index(previous) if tokens[previous] == "const" else previous
        if tokens[previous] == "auto" and previous >= self.start:
            return self.island(index, atoms.read_bindings)
        if word != TYPE and lambdas.starts_at(self.cx, index, self._follows_call(index)):
            return self.island(index, lambdas.read_lambda)
        return self.put(index, "[")

    def launch(self, index: int) -> int:
        """`k<<<a, b>>>(x)` is shown as `k(a, b)(x)`."""
        if self.tokens[index] == "<<" and self.tokens[index + 1] != "<":
            return self.put(index, "<<")
        first = index + (1 if self.tokens[index] == "<<<" else 2)
        closer, after = self._launch_closer(first)
        self.put(index, "(")
        self.words[first - self.start : closer - self.start] = normalise(self.cx, first, closer, "(")
        self.put(closer, ")")
        return after

    def _launch_closer(self, index: int) -> tuple[int, int]:
        while index < self.end:
            for length in (1, 2, 3):
                if "".join(self.tokens[index : index + length + 1]) == ">>>(":
                    return index, index + length
            index = self.cx.closers.get(index, index) + 1
        raise UnparsedError

    def parenthesis(self, index: int) -> int:
        if self.tokens[index + 1] == "{" and self.previous(index) not in _BEFORE_PARAMETERS:
            inner = self.cx.closers.get(index + 1, 0)
            if (
                self.tokens[inner + 1] == ")"
                and self.tokens[inner - 1] in (";", "}")
                and ";" in self.tokens[index:inner]
            ):
                return self.island(index, atoms.read_statement_expression)
        self.words[index - self.start] = "("
        return index + 1

    def parenthesis_end(self, index: int) -> int:
        self.words[index - self.start] = ")"
        if self.tokens[index + 1] in _AFTER_CASTS and index + 1 < self.end:
            opener = self.cx.openers.get(index, -1)
            if opener >= self.start and self.words[opener + 1 - self.start] in (NAME, TYPE):
                previous = self.previous(opener)
                if previous not in _BEFORE_PARAMETERS and previous not in CONTROL:
                    self._settle_cast(opener, index)
        return index + 1

    def _settle_cast(self, opener: int, closer: int) -> None:
        """Fix one reading of `(a) - b` or `(a)(b)`. Lowering derives the other."""
        tokens, first = self.tokens, opener + 1
        inside = [word for word in self.words[first - self.start : closer - self.start] if word]
        follower = tokens[closer + 1]
        if inside == [NAME] and follower == "(":
            if self._may_be_operand(closer + 1):
                self.put(first, TYPE)
        elif inside == [NAME]:
            if starts_operand(tokens[closer + 2]) and tokens[closer + 2] != "noexcept":
                self.put(first, VALUE)
                if follower != "&&":
                    self.cx.irregular.add(closer + 1)
        elif inside[1:2] in (["["], ["("]) and inside[2:3] not in (["*"], ["&"], ["&&"]):
            # Nothing is cast to an array or a function.
            self.put(first, VALUE)

    def _may_be_operand(self, opener: int) -> bool:
        """Rather than arguments that only a call can take, or parameters as in `T* (max)(T a)`."""
        closer = self.cx.closers.get(opener, opener + 1)
        if closer == opener + 1 or self.tokens[opener + 1] == "{" or self._is_in_declarator():
            return False
        return self.cx.find(("...",), opener + 1, closer) == closer

    def _is_in_declarator(self) -> bool:
        return self.before == DECLARATION and "=" not in self.words

    def ellipsis(self, index: int) -> int:
        """Hidden, for lowering to find, unless it makes the parentheses around it a fold."""
        tokens = self.tokens
        before, after = tokens[index - 1], tokens[index + 1]
        leads = before == "(" and after in PRECEDENCE
        follows = before in PRECEDENCE and (after == ")" or after in PRECEDENCE)
        if before in vocabulary.ANGLE_CLOSERS and not self.words[index - 1 - self.start]:
            follows = False
        opener = self.cx.enclosing(index) if leads or follows else -1
        if opener >= self.start and tokens[opener] == "(" and not self._opens_parameters(opener):
            self.words[opener - self.start : index - self.start] = [""] * (index - opener)
            return self.island(opener, lambda cx, opener: atoms.read_fold(cx, opener, index))
        if before == "," and index > self.start:
            self.put(index - 1, "")
        return index + 1

    def _opens_parameters(self, opener: int) -> bool:
        previous = self.previous_index(opener)
        word = self.previous(opener)
        if word == ")" and previous >= self.start:
            return self._follows_call(opener) and self.tokens[previous - 1] not in vocabulary.BUILTIN_TYPES
        if word in POINTER_OPERATORS or word == "const":
            return self.before == TYPE_ID
        return word in _BEFORE_PARAMETERS


_RULES: dict[str, Callable[[_Scan, int], int]] = {
    **dict.fromkeys(vocabulary.DECORATIONS, _Scan.decoration),
    **dict.fromkeys(("static", "extern", "constexpr", "typedef"), _Scan.keyword_specifier),
    **dict.fromkeys(("override", "final"), _Scan.virtual_specifier),
    **dict.fromkeys(("++", "--"), _Scan.increment),
    **dict.fromkeys((".*", "->*"), _Scan.member_pointer),
    **dict.fromkeys(("<<<", "<<"), _Scan.launch),
    "asm": _Scan.asm,
    "noexcept": _Scan.noexcept,
    "throw": _Scan.throw,
    "requires": _Scan.requires,
    "sizeof": _Scan.sizeof,
    "delete": _Scan.delete,
    "default": _Scan.default,
    "::": _Scan.scope,
    "~": _Scan.tilde,
    "=": _Scan.assign,
    "{": _Scan.brace,
    "[": _Scan.square,
    "(": _Scan.parenthesis,
    ")": _Scan.parenthesis_end,
    "...": _Scan.ellipsis,
}
_FIXED_WORDS = {
    **{token: token for token in vocabulary.PUNCTUATION | vocabulary.STATEMENT_KEYWORDS},
    **dict.fromkeys(vocabulary.QUALIFIERS, "const"),
    **dict.fromkeys(ASSIGNMENTS, _ASSIGNMENT),
    **dict.fromkeys(("__real__", "__imag__"), "!"),
    # Angle brackets are inside atoms, so these are comparisons and must not look like anything else.
    **dict.fromkeys(("<", ">"), "<="),
    **dict.fromkeys((*_RULES, *vocabulary.TYPE_TRAITS, *vocabulary.VALUE_TRAITS, "typeof"), _SPECIAL),
}


class _Words(dict[str, str]):
    def __missing__(self, token: str) -> str:
        if len(self) > MAX_REMEMBERED_TOKENS:
            self.clear()
        plain = NAME if is_identifier(token) else VALUE if token[:1].isdigit() else _SPECIAL
        word = self[token] = _FIXED_WORDS.get(token, plain)
        return word


_WORDS = _Words()


def normalise(cx: Context, start: int, end: int, before: str) -> list[str]:
    """The words for a half-open range of tokens. `before` is the word that they are taken to follow."""
    return _Scan(cx, start, end, before).run()
