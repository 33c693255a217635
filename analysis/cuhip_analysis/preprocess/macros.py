"""Macro definitions, and their history on both sides, so that any text can be expanded at any later moment."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from cuhip_analysis.preprocess.lexer import IDENTIFIER, tokenize
from cuhip_analysis.preprocess.limits import MAX_EXPANSION_TOKENS
from cuhip_analysis.preprocess.pragmas import CHECK_DISABLING, LASTING
from cuhip_analysis.source import BOTH_SIDES, Side

# A set of sides is a bit mask.
HOST, DEVICE, BOTH = 1, 2, 3
EACH_SIDE: dict[int, tuple[int, ...]] = {HOST: (HOST,), DEVICE: (DEVICE,), BOTH: (HOST, DEVICE)}
SIDES: dict[int, tuple[Side, ...]] = {HOST: (Side.HOST,), DEVICE: (Side.DEVICE,), BOTH: BOTH_SIDES}

_SAME_IN_EVERY_UNIT = ("__LINE__", "__FILE__", "__FILE_NAME__", "_Pragma")
_HEADER = re.compile(r"[\w$]*(?:\(([^)]*)\))?")


class Definition(NamedTuple):
    parameters: dict[str, int] | None
    """None for an object-like macro."""
    variadic: bool
    replacement: list[str]
    spaced: list[bool]
    """Whether white space precedes each token of the replacement."""


class Macro:
    """`masked` and `text` are what follows `#define`. They are parsed on first use."""

    def __init__(
        self, masked: str, text: str, *, doubtful: bool = False, builtin: bool = False, is_users: bool = False
    ) -> None:
        self.masked = masked
        self.text = text
        self.doubtful = doubtful
        self.builtin = builtin
        self.is_users = is_users and not masked.startswith("_")
        """Stubs are blind to such a macro, as real libraries are through their reserved names."""

    @cached_property
    def definition(self) -> Definition:
        header = _HEADER.match(self.masked)
        assert header is not None
        tokens = tokenize(self.masked[header.end() :], self.text[header.end() :])
        spaced = [start != end for start, end in zip(tokens.starts, [0, *tokens.ends], strict=False)]
        if header[1] is None:
            is_pragma = tokens.texts[:2] == ["#", "pragma"]
            texts = _as_operator(tokens.texts[2:]) if is_pragma else tokens.texts
            return Definition(None, False, texts, [False] * len(texts) if is_pragma else spaced)
        names = [name.strip() for name in header[1].split(",")] if header[1].strip() else []
        variadic = bool(names) and names[-1].endswith("...")
        if variadic:
            names[-1] = names[-1].removesuffix("...").strip() or "__VA_ARGS__"
        return Definition({name: index for index, name in enumerate(names)}, variadic, tokens.texts, spaced)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(IDENTIFIER.findall(self.masked))

    @cached_property
    def is_identity(self) -> bool:
        """Whether it expands to its own name, as `__device__` does."""
        words = self.masked.split()
        return len(words) == 2 and words[0] == words[1] and not self.doubtful


def _as_operator(pragma: list[str]) -> list[str]:
    """nvcc obeys a `#pragma` that a macro expands to. Most only unroll a loop, and are dropped."""
    text = " ".join(pragma)
    has_effect = not CHECK_DISABLING.isdisjoint(pragma) or LASTING.search(text)
    return ["_Pragma", "(", f'"{text}"', ")"] if has_effect else []


Version = tuple[int, Macro | None, Macro | None]
"""The time from which it holds, then the definition on each side, so that a side's bit is its index."""
_UNDEFINED: Version = (0, None, None)


class MacroTable:
    def __init__(self, histories: dict[str, list[Version]]) -> None:
        self.histories = histories
        self.expansion_limit = MAX_EXPANSION_TOKENS
        """Shrinks each time it is exceeded, so that many uses of a runaway macro cost little more than one."""
        self._reach: dict[str, frozenset[str]] = {}

    def define(self, name: str, macro: Macro | None, sides: int, time: int) -> None:
        history = self.histories.setdefault(name, [])
        _, host, device = history[-1] if history else _UNDEFINED
        history.append((time, macro if sides & HOST else host, macro if sides & DEVICE else device))

    def version(self, name: str, time: int) -> Version:
        for version in reversed(self.histories.get(name, ())):
            if version[0] <= time:
                return version
        return _UNDEFINED

    def macro(self, name: str, side: int, time: int) -> Macro | None:
        _, host, device = self.version(name, time)
        return host if side == HOST else device

    def reach(self, name: str) -> frozenset[str]:
        """Every identifier that the macro could ever produce, with `##` if it pastes and `(` if it takes arguments.

        Ask only when the history is complete.
        """
        if name not in self._reach:
            found, pending = {name}, [name]
            while pending:
                user = pending.pop()
                for _, host, device in self.histories.get(user, ()):
                    for macro in filter(None, {host, device}):
                        pending += macro.words - found
                        found |= macro.words
                        if "##" in macro.masked:
                            found.add("##")
                        if macro.masked.startswith(f"{user}("):
                            found.add("(")
            self._reach[name] = frozenset(found)
        return self._reach[name]


class MacroComparison:
    """Tells whether a text expands alike under two complete tables, without expanding it."""

    def __init__(self, old: MacroTable, new: MacroTable) -> None:
        self._old = old
        self._new = new
        self._names = {*old.histories, *new.histories}
        self._verdicts: dict[tuple[str, int, int], bool] = {}

    def agree(self, identifiers: Iterable[str], old_time: int, new_time: int) -> bool:
        for name in self._names.intersection(identifiers):
            key = (name, old_time, new_time)
            if key not in self._verdicts:
                self._verdicts[key] = self._agree_on(*key)
            if not self._verdicts[key]:
                return False
        return True

    def _agree_on(self, name: str, old_time: int, new_time: int) -> bool:
        reach = self._old.reach(name)
        # Pasting can make the name of any macro.
        return "##" not in reach and all(
            _are_alike(self._old.macro(each, side, old_time), self._new.macro(each, side, new_time))
            for each in self._names.intersection(reach)
            for side in (HOST, DEVICE)
        )


def _are_alike(old: Macro | None, new: Macro | None) -> bool:
    if old is None or new is None:
        return old is new
    if old.builtin and not old.text.startswith(_SAME_IN_EVERY_UNIT):
        return False
    return (old.text, old.doubtful, old.is_users) == (new.text, new.doubtful, new.is_users)
