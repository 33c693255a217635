"""Macro replacement, as [cpp.replace] defines it, with the GNU extensions for variadic macros."""

from itertools import compress, count
from typing import Protocol

from cuhip_analysis.preprocess.lexer import Tokens, is_one_token, skip_group
from cuhip_analysis.preprocess.limits import MAX_NESTING, MIN_EXPANSION_TOKENS, LimitError
from cuhip_analysis.preprocess.macros import HOST, Definition, Macro, MacroTable

Token = tuple[str, int, int, int]
"""Spelling, start, end and flags."""
_SPACED = 1
_PAINTED = 2
"""It named a macro while that macro was being replaced, and so is never replaced."""
_LEAVE = 4
"""Not a token: it marks the end of the replacement of the macro that it spells."""


class MalformedCallError(Exception):
    """A macro's arguments are unclosed, or too few or too many."""


class Site(Protocol):
    """What expansion needs to know about the place where it happens."""

    def time_at(self, offset: int) -> int: ...

    def builtin(self, name: str, argument: str, offset: int) -> list[str]:
        """The replacement of a macro that the compiler computes, such as `__LINE__` or `_Pragma`."""


class Expander:
    def __init__(self, table: MacroTable, side: int, site: Site, *, is_in_stub: bool = False) -> None:
        self.sided = False
        """Whether the other side could have given other tokens."""
        self.doubts: list[tuple[int, int]] = []
        self.doubted_macros: set[tuple[int, int]] = set()
        """Those of the doubts that only ask whether a macro has the right definition."""
        self.exceeded: list[tuple[int, int, str]] = []
        self._table = table
        self._side = side
        self._site = site
        self._is_in_stub = is_in_stub
        self._time = 0
        self._budget = table.expansion_limit
        self._active: set[str] = set()
        self._source = Tokens.empty()
        self._next = 0
        self._in_condition = False

    def expand(self, source: Tokens) -> Tokens:
        """Stretches without macros are copied in bulk. An invocation that fails stays as written, in doubt."""
        result = Tokens.empty()
        copied = 0
        self._source, self._budget = source, self._table.expansion_limit
        for index in compress(count(), map(self._table.histories.__contains__, source.texts)):
            if index < copied:
                continue
            self._time = self._site.time_at(source.starts[index])
            macro = self.lookup(source.texts[index])
            if macro is None or macro.is_identity:
                continue
            replacement = self._invoke(index)
            if replacement is not None:
                result.extend(source, copied, index)
                for text, start, end, _ in replacement:
                    result.append(text, start, end)
                copied = self._next
            elif self._budget < 0:
                break
        if not copied:
            return source
        result.extend(source, copied)
        return result

    def expand_directive(self, source: Tokens, *, is_condition: bool = False) -> list[Token]:
        """Leaves the operands of `defined` alone in a condition. Raises LimitError and MalformedCallError."""
        self._time = self._site.time_at(0)
        self._source, self._next, self._in_condition = source, 0, is_condition
        return self._rescan([self._take() for _ in source.texts][::-1], 0)

    def lookup(self, name: str) -> Macro | None:
        _, host, device = self._table.version(name, self._time)
        if host is not device:
            self.sided = True
        macro = host if self._side == HOST else device
        return None if self._is_in_stub and macro is not None and macro.is_users else macro

    def _invoke(self, index: int) -> list[Token] | None:
        self._next = index
        name = self._take()
        try:
            return self._rescan([name], 0)
        except LimitError as error:
            self.exceeded.append((name[1], name[2], str(error)))
        except MalformedCallError:
            pass
        self._active.clear()
        self.doubts.append((name[1], name[2]))
        self.doubted_macros.discard((name[1], name[2]))
        return None

    def _take(self) -> Token:
        source, index = self._source, self._next
        self._next += 1
        start = source.starts[index]
        return source.texts[index], start, source.ends[index], _SPACED if start != source.ends[index - 1] else 0

    def _spend(self, tokens: int) -> None:
        self._budget -= tokens
        if self._budget < 0:
            self._table.expansion_limit = max(self._table.expansion_limit // 2, MIN_EXPANSION_TOKENS)
            raise LimitError("macros expand to too many tokens")

    def _rescan(self, stack: list[Token], depth: int) -> list[Token]:
        """`stack` holds the input in reverse. At depth 0, a call may take its arguments from the source."""
        if depth > MAX_NESTING:
            raise LimitError(f"macro calls are nested more than {MAX_NESTING} deep")
        result: list[Token] = []
        names, active = self._table.histories, self._active
        while stack:
            token = stack.pop()
            text, start, end, flags = token
            if flags & _LEAVE:
                active.discard(text)
            elif text not in names or flags & _PAINTED or (macro := self.lookup(text)) is None:
                result.append(token)
            elif text in active or (self._in_condition and _awaits_operand(result)):
                result.append((text, start, end, flags | _PAINTED))
            elif macro.definition.parameters is not None and not self._is_called(stack, depth):
                result.append(token)
            else:
                replacement = self._replace(macro, token, stack, depth)
                stack.append((text, 0, 0, _LEAVE))
                stack += reversed(replacement)
                active.add(text)
        return result

    def _is_called(self, stack: list[Token], depth: int) -> bool:
        for token in reversed(stack):
            if not token[3] & _LEAVE:
                return token[0] == "("
        return depth == 0 and self._source.texts[self._next : self._next + 1] == ["("]

    def _replace(self, macro: Macro, name: Token, stack: list[Token], depth: int) -> list[Token]:
        text, start, end, flags = name
        definition = macro.definition
        arguments: list[list[Token]] = []
        if definition.parameters is not None:
            arguments, closer = self._collect(definition, stack, depth)
            start, end = min(start, closer[1]), max(end, closer[2])
        if macro.doubtful:
            self.doubts.append((start, end))
            self.doubted_macros.add((start, end))
        call = _Call(self, definition, arguments, (start, end), depth)
        if macro.builtin:
            operand = spell(call.operand(0)) if arguments else ""
            replacement = [(word, start, end, 0) for word in self._site.builtin(text, operand, end - 1)]
        else:
            replacement = call.substitute(0, len(definition.replacement))
        self._spend(len(replacement) + 1)
        return _respaced(replacement, flags & _SPACED)

    def _collect(self, definition: Definition, stack: list[Token], depth: int) -> tuple[list[list[Token]], Token]:
        wanted = len(definition.parameters or ())
        arguments: list[list[Token]] = [[]]
        level = 0
        while True:
            if stack:
                token = stack.pop()
            elif depth == 0 and self._next < len(self._source.texts):
                token = self._take()
            else:
                self._spend(sum(map(len, arguments)))
                raise MalformedCallError
            text = token[0]
            if token[3] & _LEAVE:
                self._active.discard(text)
                continue
            if text == "(":
                level += 1
                if level == 1:
                    continue
            elif text == ")":
                level -= 1
                if level == 0:
                    return _fitted(arguments, wanted, variadic=definition.variadic), token
            elif text == "," and level == 1 and not (definition.variadic and len(arguments) == wanted):
                arguments.append([])
                continue
            elif text in self._active:
                token = (text, token[1], token[2], token[3] | _PAINTED)
            arguments[-1].append(token)

    def expand_argument(self, argument: list[Token], depth: int) -> list[Token]:
        self._spend(len(argument))
        return self._rescan(argument[::-1], depth + 1)


class _Call:
    """One invocation, whose arguments go into the macro's replacement list."""

    __slots__ = ("_arguments", "_definition", "_depth", "_end", "_expanded", "_expander", "_start")

    def __init__(
        self, expander: Expander, definition: Definition, arguments: list[list[Token]], at: tuple[int, int], depth: int
    ) -> None:
        self._expander = expander
        self._definition = definition
        self._arguments = arguments
        self._start, self._end = at
        self._depth = depth
        self._expanded: dict[int, list[Token]] = {}

    def expanded(self, parameter: int) -> list[Token]:
        if parameter not in self._expanded:
            self._expanded[parameter] = self._expander.expand_argument(self._arguments[parameter], self._depth)
        return self._expanded[parameter]

    def operand(self, parameter: int) -> list[Token]:
        """The argument of a builtin. A header name is not expanded."""
        argument = self._arguments[parameter]
        return argument if argument and argument[0][0] == "<" else self.expanded(parameter)

    def substitute(self, index: int, stop: int) -> list[Token]:
        parameters, variadic, texts, spaced = self._definition
        result: list[Token] = []
        pasting, left_is_empty = False, True
        while index < stop:
            text, flags = texts[index], int(spaced[index])
            if text == "##":
                pasting, index = True, index + 1
                continue
            if text == "#" and parameters is not None and index + 1 < stop:
                part, index = self._part(index + 1, as_written=True)
                part = [(_stringized(part), self._start, self._end, flags)]
            elif parameters and (text in parameters or text == "__VA_OPT__"):
                part, index = self._part(index, as_written=pasting or texts[index + 1 : index + 2] == ["##"])
                if pasting and variadic and parameters.get(text) == len(parameters) - 1 and _ends_in_comma(result):
                    pasting = False
                    if not part and not left_is_empty:
                        result.pop()
                else:
                    part = _respaced(part, flags)
            else:
                part, index = [(text, self._start, self._end, flags)], index + 1
            if pasting and part and not left_is_empty:
                result[-1:] = self._pasted(result[-1], part[0]) + part[1:]
            else:
                result += part
            left_is_empty = not part and (left_is_empty or not pasting)
            pasting = False
        return result

    def _part(self, index: int, *, as_written: bool) -> tuple[list[Token], int]:
        """What the parameter or `__VA_OPT__(...)` at `index` stands for, and the index after it."""
        parameters, variadic, texts, _ = self._definition
        text = texts[index]
        if parameters and text in parameters:
            return self._arguments[parameters[text]] if as_written else self.expanded(parameters[text]), index + 1
        if variadic and text == "__VA_OPT__" and texts[index + 1 : index + 2] == ["("]:
            after = skip_group(texts, index + 1, ")")
            return self.substitute(index + 2, after - 1) if self.expanded(len(self._arguments) - 1) else [], after
        return [(text, self._start, self._end, 0)], index + 1

    def _pasted(self, left: Token, right: Token) -> list[Token]:
        text = left[0] + right[0]
        if text.isidentifier() or is_one_token(text):
            return [(text, self._start, self._end, left[3] & _SPACED)]
        return [left, right]


def spell(tokens: list[Token]) -> str:
    return "".join(" " + text if flags & _SPACED else text for text, _, _, flags in tokens).lstrip()


def quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _stringized(tokens: list[Token]) -> str:
    escaped = [(quoted(text)[1:-1] if len(text) > 1 else text, 0, 0, flags) for text, _, _, flags in tokens]
    return f'"{spell(escaped)}"'.replace("\n", "\\n")


def _respaced(tokens: list[Token], spaced: int) -> list[Token]:
    if not tokens or tokens[0][3] & _SPACED == spaced:
        return tokens
    text, start, end, flags = tokens[0]
    return [(text, start, end, flags ^ _SPACED), *tokens[1:]]


def _fitted(arguments: list[list[Token]], wanted: int, *, variadic: bool) -> list[list[Token]]:
    if variadic and len(arguments) == wanted - 1:
        return [*arguments, []]
    if len(arguments) != wanted and (wanted or arguments != [[]]):
        raise MalformedCallError
    return arguments


def _ends_in_comma(tokens: list[Token]) -> bool:
    return bool(tokens) and tokens[-1][0] == ","


def _awaits_operand(tokens: list[Token]) -> bool:
    last = [token[0] for token in tokens[-2:]]
    return last[-1:] == ["defined"] or last == ["defined", "("]
