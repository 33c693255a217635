"""Pairs a fragment's brackets, and decides which `<` and `>` are brackets too."""

from collections.abc import Sequence

from cuhip_analysis.syntax.vocabulary import (
    ALTERNATIVE_SPELLINGS,
    ANGLE_CLOSERS,
    ASSIGNMENTS,
    BUILTIN_TYPES,
    CASTS,
    DECORATIONS,
    POINTER_OPERATORS,
    PRECEDENCE,
    QUALIFIERS,
    STATEMENT_KEYWORDS,
    is_identifier,
    starts_operand,
    words,
)

MAX_NESTING = 128
"""A fragment whose brackets nest deeper is not parsed."""

_OPENER_OF = {")": "(", "]": "[", "}": "{"}
_BRACKETS = words("( ) [ ] { }")
_GROUP_STARTS = words("( [ { < operator")
_PADDING = [""] * 4
_NEVER_IN_ARGUMENTS = words("; ) ] } <<<") | ASSIGNMENTS | STATEMENT_KEYWORDS | {""}
_LOOSER_THAN_COMPARISON = words("&& || ? | ^ & == !=")
_BEFORE_DECLARATION = words("; { } > >> >>> ) : typename using") | DECORATIONS | QUALIFIERS | {""}
_AFTER_PARAMETERS = words("{ -> const noexcept mutable")
_ONLY_IN_TYPES = BUILTIN_TYPES | QUALIFIERS | {"typename", "decltype"}

_Angles = dict[int, int | None]
"""The closer of each `<`, or None for a comparison."""


class UnparsedError(Exception):
    """The tokens are not what was expected. The enclosing statement or declaration becomes `Broken`."""


class Brackets:
    """Tokens in their usual spelling, with empty ones past either end so that looking around needs no check."""

    def __init__(self, tokens: Sequence[str], is_body: bool) -> None:
        if not ALTERNATIVE_SPELLINGS.keys().isdisjoint(tokens):
            tokens = [ALTERNATIVE_SPELLINGS.get(token, token) for token in tokens]
        self.tokens = [*tokens, *_PADDING]
        self.closers: dict[int, int] = {}
        self.openers: dict[int, int] = {}
        self.inner_angles: set[int] = set()
        """Each `<` whose closer, a `>>` or `>>>`, goes on to close an outer list."""
        self.undecided: set[int] = set()
        """Each `<` that is as likely to open template arguments as to compare."""
        self.function_braces: set[int] = set()
        self._is_body = is_body
        self._angles: _Angles = {}
        self._enclosing: list[int] = []
        self._pair()

    def _pair(self) -> None:
        tokens, closers, openers = self.tokens, self.closers, self.openers
        stack: list[int] = []
        for index in [index for index, token in enumerate(tokens) if token in _BRACKETS]:
            opener = _OPENER_OF.get(tokens[index])
            if opener is None:
                stack.append(index)
                continue
            # Braces win, so that an unclosed parenthesis harms only its own block.
            while opener == "{" and stack and tokens[stack[-1]] != "{":
                stack.pop()
            if stack and tokens[stack[-1]] == opener:
                start = stack.pop()
                closers[start] = index
                openers[index] = start
                if len(stack) >= MAX_NESTING:
                    raise UnparsedError

    def close(self, index: int, opener: str) -> int:
        """The partner of the bracket that must stand at `index`."""
        if self.tokens[index] != opener or index not in self.closers:
            raise UnparsedError
        return self.closers[index]

    def step(self, index: int) -> int:
        """The index after a token, or after the whole group that it opens."""
        closer = self.closers.get(index)
        if closer is not None:
            return closer + 1
        token = self.tokens[index]
        if token == "<" and self._follows_name(index):
            return (self.angle_closer(index) or index) + 1
        if token == "operator" and self.tokens[index + 1] in PRECEDENCE:
            return index + 2
        return index + 1

    def find(self, wanted: frozenset[str] | tuple[str, ...], start: int, end: int) -> int:
        """The first of the wanted tokens outside all brackets, or else `end`."""
        tokens = self.tokens
        while start < end:
            token = tokens[start]
            if token in wanted:
                return start
            start = self.step(start) if token in _GROUP_STARTS else start + 1
        return end

    def split(self, start: int, end: int, separator: str = ",") -> list[tuple[int, int]]:
        """The half-open ranges between separators. A trailing separator adds none."""
        ranges = []
        while start < end:
            stop = self.find((separator,), start, end)
            ranges.append((start, stop))
            start = stop + 1
        return ranges

    def angle_closer(self, index: int) -> int | None:
        """The token that closes the template list opened at `index`, or None for a comparison."""
        if index not in self._angles:
            found = self._match_angles(index, None)
            if found[index] is None and self._is_surely_template(index):
                found = self._match_around_comparison(index, found) or found
            self._angles.update(found)
        return self._angles[index]

    def _follows_name(self, index: int) -> bool:
        before = self.tokens[index - 1]
        if before == "value" and self.tokens[index - 2] == "::":
            return False
        return is_identifier(before) or before == "template" or self.tokens[index - 2] == "operator"

    def _match_around_comparison(self, index: int, failed: _Angles) -> _Angles | None:
        """In `enable_if_t<N < 3>` the inner `<` steals the closer. The thief is the one that closed last."""
        suspects = [(closer, -at) for at, closer in failed.items() if closer and not self._is_surely_template(at)]
        if not suspects:
            return None
        comparison = -max(suspects)[1]
        found = self._match_angles(index, comparison)
        return None if found[index] is None else found | {comparison: None}

    def _match_angles(self, start: int, comparison: int | None) -> _Angles:
        tokens = self.tokens
        found: _Angles = {start: None}
        stack = [start]
        takes_defaults = tokens[start - 1] == "template"
        index = start + 1
        while stack:
            token = tokens[index]
            if token in ANGLE_CLOSERS:
                self._close_angles(index, stack, found)
            elif token == "<":
                if index != comparison and self._follows_name(index):
                    stack.append(index)
                    found[index] = None
            elif token in _NEVER_IN_ARGUMENTS and not (takes_defaults and token == "="):
                break
            elif token == "operator":
                index = self.step(index) - 1
            else:
                index = self.closers.get(index, index)
            index += 1
        return found

    def _close_angles(self, index: int, stack: list[int], found: _Angles) -> None:
        count = len(self.tokens[index])
        while len(stack) >= count:
            if self._is_plausible(stack[-count], index):
                found[stack[-count]] = index
                self.inner_angles.discard(stack[-count])
                for _ in range(count - 1):
                    self.inner_angles.add(stack[-1])
                    found[stack.pop()] = index
                stack.pop()
                return
            del stack[-count]
        stack.clear()

    def _is_surely_template(self, opener: int) -> bool:
        name = self.tokens[opener - 1]
        return (
            name in CASTS
            or self.tokens[opener + 1 : opener + 3] == ["bool", ","]
            or name.endswith(("enable_if", "enable_if_t", "conditional", "conditional_t", "bool_constant"))
            or "template" in (name, self.tokens[opener - 2])
            or self.tokens[self._name_start(opener) - 1] == "typename"
        )

    def _name_start(self, opener: int) -> int:
        index = opener - 1
        while self.tokens[index - 1] == "::":
            index -= 2 if is_identifier(self.tokens[index - 2]) else 1
        return index

    def _is_plausible(self, opener: int, closer: int) -> bool:
        """Whether a template is likelier than two comparisons, as in `a < b || c > (d)`."""
        tokens = self.tokens
        follower = tokens[closer + 1]
        if follower == "::" or not starts_operand(follower):
            return True
        if follower == "(" and (tokens[closer + 2] == ")" or tokens[closer] != ">"):
            return True
        has_comma, has_operator = self._separators(opener, closer)
        if not (has_comma or has_operator):
            return tokens[closer] == ">" or not follower[0].isdigit()
        if self._is_surely_template(opener):
            return True
        declares = is_identifier(follower) or follower in POINTER_OPERATORS
        if not (declares or follower == "(" or follower in _ONLY_IN_TYPES):
            return not has_operator and follower in ("+", "-") and not self._is_in_arguments(opener)
        if has_operator:
            before = tokens[self._name_start(opener) - 1]
            if before in _BEFORE_DECLARATION and not self._is_in_condition(opener):
                return True
            return follower == "(" and self._is_template_call(opener, closer)
        return not (is_identifier(follower) and self._is_in_arguments(opener))

    def _is_template_call(self, opener: int, closer: int) -> bool:
        """For `f<A && B>(x)` inside an expression."""
        end = self.closers.get(closer + 1, closer)
        index = closer + 2
        while index < end:
            if self.tokens[index] == ",":
                return True
            index = self.closers.get(index, index) + 1
        operands = [at for at in range(opener + 1, closer) if is_identifier(self.tokens[at])]
        if all(not self.tokens[at].islower() or "::" in self.tokens[at - 1 : at + 2] for at in operands):
            self.undecided.add(opener)
        return False

    def _separators(self, opener: int, closer: int) -> tuple[bool, bool]:
        """Whether a comma, and whether an operator, could part two comparisons."""
        tokens = self.tokens
        has_comma = has_operator = False
        depth = 0
        index = opener + 1
        while index < closer:
            token = tokens[index]
            if token in _ONLY_IN_TYPES and tokens[index + 1] != "(":
                return False, False
            if token == "<" and self._follows_name(index):
                depth += 1
            elif token in ANGLE_CLOSERS:
                depth -= len(token)
            elif depth == 0 and token == ",":
                has_comma = True
            elif depth == 0 and token in _LOOSER_THAN_COMPARISON:
                has_operator = has_operator or starts_operand(tokens[index + 1])
            index = self.closers.get(index, index) + 1
        return has_comma, has_operator

    def enclosing(self, index: int) -> int:
        """The bracket that is open at `index`, or -1."""
        if not self._enclosing:
            stack = [-1]
            for at in range(len(self.tokens)):
                self._enclosing.append(stack[-1])
                if at in self.closers:
                    stack.append(at)
                elif at in self.openers:
                    stack.pop()
        return self._enclosing[index]

    def is_in_function(self, index: int) -> bool:
        """Whether `index` is in a body fragment, or in a lambda or function that a head spells out."""
        return self._is_body or any(brace < index < self.closers[brace] for brace in self.function_braces)

    def _is_in_condition(self, index: int) -> bool:
        return self.tokens[self.enclosing(index)] in ("(", "[")

    def _is_in_arguments(self, index: int) -> bool:
        """Whether the enclosing brackets hold expressions rather than declarations."""
        tokens = self.tokens
        opener = self.enclosing(index)
        if tokens[opener] != "(":
            return tokens[opener] == "[" or (tokens[opener] == "{" and tokens[opener - 1] == "=")
        if not self._is_body or tokens[opener - 1] in STATEMENT_KEYWORDS or tokens[opener - 1] in ("]", "requires"):
            return False
        return tokens[self.closers[opener] + 1] not in _AFTER_PARAMETERS and tokens[opener - 2] != "void"
