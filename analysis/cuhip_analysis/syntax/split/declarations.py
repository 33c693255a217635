"""Skims the tokens of one declaration for its end, its names and its bodies, without knowing what names mean."""

from collections.abc import Callable
from itertools import pairwise

from cuhip_analysis.preprocess.lexer import OPERATOR_WORDS, is_identifier, skip_group
from cuhip_analysis.syntax.split.keywords import (
    ALWAYS_FIRST,
    BUILTIN_TYPES,
    KEYWORDS,
    STARTERS,
    TYPE_OPERATORS,
    WITH_OPERAND,
)
from cuhip_analysis.syntax.vocabulary import ACCESS, CLASS_KEYS

USING_DIRECTIVE = "using namespace"
"""Stands among the names of a using-directive."""

_CLOSING = {"(": ")", "[": "]", "{": "}"}
_ANGLE_DEPTH = {"<": 1, ">": -1, ">>": -2, ">>>": -3}
_ENDS_OR_NESTS = frozenset({";", "}", ")", "=", *_CLOSING, *_ANGLE_DEPTH})
_POINTERS = frozenset({"*", "&", "&&", "^"})
_AFTER_DECLARATOR = frozenset({"(", "[", ";", "=", ",", "{"})
_LONGEST_ARGUMENT_LIST = 20_000

Gap = Callable[[int], int]
"""Before a token: 0 on the same line, 1 after a line break, 2 after an empty line."""


class Declaration:
    """Skims from `start`. It stops before a `}` that is not its own, and always takes at least one token."""

    def __init__(self, texts: list[str], start: int, gap: Gap) -> None:
        self.start = start
        self.names: set[str] = set()
        self.body: tuple[int, int] | None = None
        """A function's body, from any `try` or `:`."""
        self.members: tuple[int, int] | None = None
        """A class's braces."""
        self.listed: tuple[int, int] | None = None
        """The braces of an unscoped enumeration or an anonymous union, whose names belong to the enclosing scope."""
        self._texts = texts
        self._gap = gap
        self._pending: list[str] = []  # Identifiers in a row: a type, a name, perhaps unknown macros.
        self._callee: list[str] = []  # What was pending at the first parameter list.
        self._compares_until = 0  # Up to here no `<` has a `>`, so none needs to be followed again.
        self._has_type = False
        self._key = ""  # The class-key, until its braces or a declarator settle what it introduces.
        self._is_typedef = False
        self._is_named = False
        self._is_function = False
        self._is_pointer_group = False
        self._is_list = False
        self._is_finished = False
        index = start
        while index < len(texts) and not self._is_finished:
            if index > start and self._starts_another(index):
                break
            index = self._step(index)
        self._declare()
        self.stop = max(min(index, len(texts)), start + 1)
        if not self._is_finished:
            self.names.update(_identifiers(texts[start : self.stop]))

    def _at(self, index: int) -> str:
        return self._texts[index] if index < len(self._texts) else ""

    def _skip(self, index: int) -> int:
        return skip_group(self._texts, index, _CLOSING[self._texts[index]])

    def _starts_another(self, index: int) -> bool:
        """Whether this declaration lacks its `;`, being half-typed or the invocation of an unknown macro."""
        text, previous = self._texts[index], self._texts[index - 1]
        if text not in STARTERS and not (previous in (")", "}") and self._is_type_and_name(index)):
            return text == "}"
        if not (self._has_type or self._pending or self._is_named) or previous in ("::", "->", "."):
            return False
        if text in ALWAYS_FIRST and text != "typedef":
            return True
        is_complete = self._is_named or previous == "}" or len(self._pending) + self._has_type > 1
        if not self._has_type and all(name.isupper() for name in self._pending or self._callee):
            # Unknown macros may be attributes, and cutting them off could rob a function of its target.
            if self._texts[self.start] in STARTERS:
                return False
            is_complete = self._is_named
        return self._gap(index) > (0 if is_complete and previous not in (",", "const", *BUILTIN_TYPES) else 1)

    def _is_type_and_name(self, index: int) -> bool:
        text, following = self._texts[index], self._at(index + 1)
        if not _is_name(text) or text in ("override", "final"):
            return False
        return _is_name(following) or following in ("::", "<", "*", "&") or (text.isupper() and not self._has_type)

    def _step(self, index: int) -> int:
        text = self._texts[index]
        if text in KEYWORDS:
            return self._keyword(text, index)
        if is_identifier(text):
            return self._identifier(text, index)
        if text == ";":
            self._declare(is_last=True)
            self._is_finished = True
        elif text == "(":
            return self._parenthesis(index)
        elif text == "{":
            return self._brace(index)
        elif text == "[":
            return self._bracket(index)
        elif text == ":":
            return self._colon(index)
        elif text == "=":
            self._declare()
            self._is_list = True
            return self._skip_initializer(index + 1)
        elif text == ",":
            self._declare()
            self._has_type = self._is_list = True
            self._is_named = self._is_function = self._is_pointer_group = False
        elif text == "<":
            return self._skip_arguments(index)
        return index + 1

    def _keyword(self, text: str, index: int) -> int:
        following = self._at(index + 1)
        if text in WITH_OPERAND and following == "(":
            self._has_type |= text in TYPE_OPERATORS
            return self._skip(index + 1)
        if text in BUILTIN_TYPES or text in ("using", "namespace", "concept"):
            self._has_type = True
            if text == "using" and following == "namespace":
                self.names.add(USING_DIRECTIVE)
                self._is_named = True
                return index + 2
        elif text in CLASS_KEYS:
            self._key = "scoped" if self._key == "enum" else text
        elif text == "typedef":
            self._is_typedef = True
        elif text == "operator":
            return self._operator(index + 1)
        elif text == "requires":
            return self._skip_constraint(index + 1)
        elif text == "try" and self._is_function:
            return self._function_body(index)
        elif text in ACCESS and following == ":":
            self._is_finished = True
            return index + 2
        return index + 1

    def _identifier(self, text: str, index: int) -> int:
        after = self._skip_arguments(index + 1) if self._at(index + 1) == "<" else index + 1
        is_qualifier = self._at(after) == "::" and self._texts[index - 1 : index] != ["~"]
        if not is_qualifier and not self._is_named and not (self._key and self._pending and text == "final"):
            self._pending.append("~" + text if self._texts[index - 1 : index] == ["~"] else text)
        elif self._is_named and self._at(after) == "(":
            self.names.add(text)  # What seemed the name was an unknown macro.
        return after

    def _declare(self, *, is_last: bool = False) -> None:
        """Records the name of the declarator that ends here."""
        pending = self._pending
        if pending:
            names_tag = self._key and (self._is_typedef or (is_last and len(pending) == 1))
            skips_type = not self._has_type and len(pending) > 1 and not names_tag
            self.names.update(pending[skips_type:])
            self._has_type |= len(pending) > 1 and not all(map(str.isupper, pending))
            self._is_named = True
            self._key = ""
            pending.clear()

    def _parenthesis(self, index: int) -> int:
        after, first = self._skip(index), self._at(index + 1)
        if self._is_named:
            self._is_function |= not self._is_pointer_group
            return after
        if self._key and len(self._pending) == 1 and _is_name(self._at(after)):
            self._pending.clear()  # An unknown attribute macro, between the class-key and the name.
            return after
        is_pointer = first in _POINTERS or self._points_to_member(index, after)
        is_lone = len(self._pending) == 1 and not self._has_type
        if not self._pending or (is_lone and is_pointer):
            self._has_type, self._is_pointer_group, self._key = True, is_pointer, ""
            self._pending.clear()
            return index + 1
        if is_lone and self._at(after) not in ("{", ":", "->"):
            # `T (name)`, or an unknown macro that may declare its arguments.
            is_bare = self._at(after) in _AFTER_DECLARATOR and after - index <= 4
            if is_bare or self._pending[0].isupper():
                self.names.update(_identifiers(self._texts[index:after]))
        self._callee = self._pending.copy()
        self._declare()
        self._is_function = self._texts[index - 1] != ")" or not self._is_pointer_group
        return after

    def _points_to_member(self, index: int, after: int) -> bool:
        inside = self._texts[index : min(after, index + 32)]
        return "*" in inside and inside[inside.index("*") - 1] == "::" and self._at(after) in ("(", "[")

    def _bracket(self, index: int) -> int:
        after = self._skip(index)
        if self._at(index + 1) != "[":
            if not self._pending and not self._is_named:  # A structured binding.
                self.names.update(_identifiers(self._texts[index:after]))
            self._declare()
        return after

    def _colon(self, index: int) -> int:
        if self._is_function:
            return self._function_body(index)
        if not self._key:
            self._declare()
            self._is_list = True
            return self._skip_initializer(index + 1)
        self.names.update(self._pending)
        while (text := self._at(index)) not in ("{", ";", "}", ""):
            index = self._skip_arguments(index) if text == "<" else self._skip(index) if text == "(" else index + 1
        return index

    def _brace(self, index: int) -> int:
        if self._is_function and not self._is_list:
            return self._function_body(index)
        after = self._skip(index)
        if self._key:
            is_anonymous_union = self._key == "union" and not self._pending and self._at(after) == ";"
            if self._key == "enum" or is_anonymous_union:
                self.listed = (index, after)
            if self._key not in ("enum", "scoped"):
                self.members = (index, after)
            self.names.update(self._pending)
            self._pending.clear()
            self._key, self._has_type = "", True
        else:
            # Braces that initialise a variable are followed by more. Others belong to something unknown.
            self._is_finished = self._at(after) not in (";", ",")
            self._declare()
        return after

    def _function_body(self, start: int) -> int:
        index = start
        while (text := self._at(index)) not in (";", "}", ""):
            is_body = text == "{" and (index == start or self._texts[index - 1] in (")", "}", "...", "try"))
            index = self._skip(index) if text in _CLOSING else index + 1
            if is_body and not (self._texts[start] == "try" and self._at(index) == "catch"):
                self.body, self._is_finished = (start, index), True
                break
        return index

    def _operator(self, index: int) -> int:
        symbol = self._at(index)
        stop = index + 1
        if symbol in ("new", "delete", "co_await"):
            is_array = self._at(stop) == "["
            symbol, stop = f" {symbol}{'[]' * is_array}", stop + 2 * is_array
        elif symbol in ("(", "[") or (symbol == '""' and is_identifier(self._at(stop))):
            symbol, stop = symbol + self._at(stop), stop + 1
        elif symbol == "<<<":
            symbol, stop = "<<", self._skip_arguments(index)
        elif is_identifier(symbol) or symbol == "::":
            symbol, stop = OPERATOR_WORDS.get(symbol, ""), index
            while self._at(stop) not in (";", "{", "}", "") and (
                self._at(stop) != "(" or self._texts[stop - 1] in TYPE_OPERATORS
            ):
                stop = self._skip_operand(stop)
        self.names.add("operator" + symbol)
        self._pending.clear()
        self._is_named, self._has_type, self._is_pointer_group, self._key = True, True, False, ""
        return stop

    def _skip_operand(self, index: int) -> int:
        text = self._at(index)
        return self._skip(index) if text in _CLOSING else self._skip_arguments(index) if text == "<" else index + 1

    def _skip_arguments(self, opener: int) -> int:
        """The index after the template arguments that start here, or after the `<` if it opens none."""
        texts = self._texts
        if opener < self._compares_until:
            return opener + 1
        is_header = texts[opener - 1] == "template"
        depth, index = 1, opener + 1
        stop = min(len(texts), opener + _LONGEST_ARGUMENT_LIST)
        fallback = None  # Where they end if a `<` inside proves to be a comparison.
        while index < stop:
            text = texts[index]
            if text not in _ENDS_OR_NESTS:
                index += 1
                continue
            if text in (";", "}", ")") or (text == "=" and not is_header) or (text == "{" and texts[index - 1] == ")"):
                break
            if text in _ANGLE_DEPTH and (text != "<" or is_identifier(texts[index - 1])):
                depth += _ANGLE_DEPTH[text]
                if depth <= 0:
                    return index + 1
                following = self._at(index + 1)
                if text != "<" and fallback is None and (is_identifier(following) or following in ("{", ":", ";")):
                    fallback = index + 1
            index = self._skip(index) if text in _CLOSING else index + 1
        if not {">", ">>", ">>>"}.intersection(texts[opener:index]):
            self._compares_until = index
        return fallback or opener + 1

    def _skip_initializer(self, index: int) -> int:
        while (text := self._at(index)) not in (",", ";", "}", ""):
            if text in STARTERS and self._gap(index) and self._ends_expression(index):
                break
            index = self._skip_operand(index) if text != "<" or _is_name(self._texts[index - 1]) else index + 1
        return index

    def _ends_expression(self, index: int) -> bool:
        """Whether the keyword, which begins a line, must begin a declaration rather than continue an initialiser."""
        text, previous, following = self._texts[index], self._texts[index - 1], self._at(index + 1)
        if previous in ("::", "->", ".", "new") or previous in KEYWORDS:
            return False
        return text in ALWAYS_FIRST or _is_name(following) or (following in STARTERS and text not in BUILTIN_TYPES)

    def _skip_constraint(self, index: int) -> int:
        while True:
            if self._at(index) == "requires":
                index = self._skip(index + 1) if self._at(index + 1) == "(" else index + 1
            index += self._at(index) in ("::", "!")
            index = self._skip_operand(index)
            if self._at(index) == "<":
                index = self._skip_arguments(index)
            if self._at(index) not in ("&&", "||", "::", "and", "or"):
                return index
            index += 1 + (self._at(index + 1) == "template")


def listed_names(texts: list[str], *, is_enumeration: bool) -> set[str]:
    """The names between the braces of an enumeration or an anonymous union."""
    if is_enumeration:
        return _identifiers([text for previous, text in pairwise(texts) if previous in "{,"])
    return _identifiers(texts)


def index_key(name: str) -> str:
    """The identifier by which the text spells a name."""
    if name.startswith("operator") and not name.isidentifier():
        return "operator"
    return name.removeprefix("~")


def _is_name(text: str) -> bool:
    return text not in KEYWORDS and is_identifier(text)


def _identifiers(texts: list[str]) -> set[str]:
    return set(filter(_is_name, texts))
