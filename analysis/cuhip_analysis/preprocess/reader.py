"""Turns a stretch of a file into one side's expanded tokens, on demand."""

from itertools import pairwise
from typing import Protocol

from cuhip_analysis import stubs
from cuhip_analysis.preprocess.environment import POSITIONAL, Environment
from cuhip_analysis.preprocess.expansion import Expander
from cuhip_analysis.preprocess.inclusion import Inclusion
from cuhip_analysis.preprocess.lexer import (
    CHECK_DISABLED,
    HOLE,
    INCLUDED,
    UNCLOSED_BLOCK,
    UNCLOSED_QUOTE,
    Tokens,
    find_closer,
    tokenize,
)
from cuhip_analysis.preprocess.limits import MAX_STRETCH_CHARACTERS
from cuhip_analysis.preprocess.macros import BOTH
from cuhip_analysis.preprocess.pragmas import CHECK_DISABLED_ATTRIBUTE

GUEST = 1 << 32
"""A place is an offset from the start of the stretch, or `n * GUEST` plus an offset into its nth included file."""

_MARKERS = frozenset({INCLUDED, CHECK_DISABLED, UNCLOSED_QUOTE, UNCLOSED_BLOCK})


class Stretch(Protocol):
    """A part of a file. It may move, which is why places are relative to it."""

    inclusion: Inclusion
    start: int
    guests: list[Inclusion]
    """The files that are included in the middle of it."""


def resolve(stretch: Stretch, place: int) -> tuple[Inclusion, int]:
    if place < GUEST:
        return stretch.inclusion, stretch.start + place
    return stretch.guests[place // GUEST - 1], place % GUEST


class Reader:
    def __init__(self, environment: Environment, stretch: Stretch, side: int) -> None:
        self.expander = Expander(environment.macros, side, self, is_in_stub=stubs.is_stub(stretch.inclusion.file.path))
        self.positional = False
        """Whether the tokens would differ if the text stood elsewhere."""
        self.repaired: tuple[int, int] | None = None
        """A `{` that has no match, and the end of what it is taken to enclose."""
        self._environment = environment
        self._stretch = stretch
        self._side = side
        self._counter: int | None = None

    def time_at(self, offset: int) -> int:
        inclusion, offset = resolve(self._stretch, offset)
        return inclusion.run_at(offset).time

    def builtin(self, name: str, argument: str, offset: int) -> list[str]:
        self.positional |= name in POSITIONAL
        inclusion, offset = resolve(self._stretch, offset)
        if name != "__COUNTER__":
            return self._environment.builtin(name, argument, inclusion, offset)
        if self._counter is None:
            line = inclusion.file.masked.rfind("\n", 0, offset) + 1
            self._counter = self._environment.counter_uses_before(inclusion, line) - 1
        self._counter += 1
        return [str(self._counter)]

    def read(self, start: int, end: int, *, holes: bool) -> Tokens:
        """With `holes`, the inside of each outermost pair of braces stays unread, as one HOLE token."""
        return self.expander.expand(self._scan(start, end, holes=holes))

    def fill(self, tokens: Tokens, *, holes: bool = False) -> Tokens:
        """Reads the holes."""
        if HOLE not in tokens.texts:
            return tokens
        filled, copied = Tokens.empty(), 0
        for index in [index for index, text in enumerate(tokens.texts) if text == HOLE]:
            filled.extend(tokens, copied, index)
            filled.extend(self.read(tokens.starts[index], tokens.ends[index], holes=holes))
            copied = index + 1
        filled.extend(tokens, copied)
        return filled

    def text_between(self, start: int, end: int) -> str:
        inclusion, offset = resolve(self._stretch, start)
        return inclusion.file.text[offset : offset + end - start] if 0 < end - start < GUEST // 2 else ""

    def _scan(self, start: int, end: int, *, holes: bool) -> Tokens:
        inclusion, offset = resolve(self._stretch, start)
        stop, shift = offset + end - start, start - offset
        runs = inclusion.runs_in(offset, stop)
        for run in runs:
            self.expander.sided |= run.sides != BOTH
            if run.doubtful:
                self.expander.doubts.append((max(run.start, offset) + shift, min(run.end, stop) + shift))
        view, text = inclusion.view(self._side, offset, stop), inclusion.file.text[offset:stop]
        if not holes:
            tokens = self._tokenize(view, text, start)
        elif macros := [
            (run.start - offset, run.end - offset, run.expansion[self._side])
            for run in runs
            if run.expansion and run.braces(self._side)
        ]:
            tokens = self._tokenize_between_macros(view, text, start, macros)
        else:
            tokens = self._tokenize_around_holes(view, text, start)
        if any(run.marker for run in runs) or UNCLOSED_QUOTE in view or UNCLOSED_BLOCK in view:
            return self._replace_markers(tokens)
        return tokens

    def _tokenize(self, view: str, text: str, base: int) -> Tokens:
        if len(view) > MAX_STRETCH_CHARACTERS:
            self.expander.doubts.append((base, base + len(view)))
            self.expander.exceeded.append((base, base + 1, f"it is over {MAX_STRETCH_CHARACTERS:,} characters long"))
            return Tokens.empty()
        return tokenize(view, text, base)

    def _tokenize_around_holes(self, view: str, text: str, base: int) -> Tokens:
        tokens = Tokens.empty()
        done = searched = parentheses = 0
        while (opener := view.find("{", searched)) >= 0:
            parentheses += view.count("(", searched, opener) - view.count(")", searched, opener)
            searched = opener + 1
            if self.repaired and self.repaired[0] == base + opener:
                closer = self.repaired[1] - base
                self.expander.doubts.append((base + searched, base + closer))
            elif parentheses > 0:  # They could be a macro's, whose arguments a comma in braces separates.
                continue
            elif (closer := find_closer(view, opener, "{}")) < 0:
                closer = len(view)
            tokens.extend(self._tokenize(view[done:searched], text[done:searched], base + done))
            tokens.append(HOLE, base + searched, base + closer)
            done = searched = closer + view.startswith("}", closer)
            tokens.append("}", base + closer, base + done)
        tokens.extend(self._tokenize(view[done:], text[done:], base + done))
        return tokens

    def _tokenize_between_macros(
        self, view: str, text: str, base: int, macros: list[tuple[int, int, list[str]]]
    ) -> Tokens:
        """Where macros supply braces, only what stands between an opening and a closing macro can be a hole."""
        tokens, done = Tokens.empty(), 0
        for (_, first, opening), (last, _, closing) in pairwise(macros):
            if opening[-1] == "{" and closing[0] == "}" and "{" not in view[first:last] and "}" not in view[first:last]:
                tokens.extend(self._tokenize(view[done:first], text[done:first], base + done))
                tokens.append(HOLE, base + first, base + last)
                done = last
        tokens.extend(self._tokenize(view[done:], text[done:], base + done))
        return tokens

    def _replace_markers(self, tokens: Tokens) -> Tokens:
        result, copied = Tokens.empty(), 0
        for index in [index for index, text in enumerate(tokens.texts) if text in _MARKERS]:
            result.extend(tokens, copied, index)
            copied = index + 1
            marker, start, end = tokens.texts[index], tokens.starts[index], tokens.ends[index]
            if marker == INCLUDED:
                result.extend(self._scan_guest(start))
            elif marker == CHECK_DISABLED:
                result.append(CHECK_DISABLED_ATTRIBUTE, start, end)
            else:
                self.expander.doubts.append((start, end))
        result.extend(tokens, copied)
        return result

    def _scan_guest(self, place: int) -> Tokens:
        host, offset = resolve(self._stretch, place)
        guest = next(run.child for run in host.runs_in(offset, offset + 1) if run.child and run.sides & self._side)
        guests = self._stretch.guests
        if guest not in guests:
            guests.append(guest)
        start = (guests.index(guest) + 1) * GUEST
        return self._scan(start, start + len(guest.file.text), holes=False)
