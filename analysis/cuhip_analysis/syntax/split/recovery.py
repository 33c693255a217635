"""Guesses from indentation where a declaration ends when its brackets do not say, and names the fault."""

import re
from functools import lru_cache
from typing import NamedTuple

from cuhip_analysis.preprocess.lexer import NOT_SPACE, UNCLOSED_BLOCK, UNCLOSED_QUOTE

_STATEMENT = r"(?:if|else|for|while|do|switch|case|return|break|continue)\b|\w+\s*(?::(?!:)|[-+=.\[])"
"""Starts a line that is inside a function or a class, however it is indented."""


class Flaw(NamedTuple):
    """Something unclosed or unopened. Offsets count from the start of the declaration."""

    offset: int
    is_guess: bool = False
    """Whether the declaration's end was guessed."""
    repaired: tuple[int, int] | None = None
    """The declaration's outermost `{`, and the end of what it is taken to enclose."""


def describe(text: str, offset: int) -> str:
    """The message for a flaw at that offset of the original text."""
    character = text[offset : offset + 1]
    if character in ("(", "{"):
        return f"this `{character}` is never closed"
    if character in (")", "}"):
        return f"this `{character}` closes nothing"
    return "this comment is never closed" if character == "/" else "this quote is never closed"


def unclosed_literal(view: str, start: int, end: int) -> int | None:
    offsets = [at for marker in (UNCLOSED_QUOTE, UNCLOSED_BLOCK) if (at := view.find(marker, start, end)) >= 0]
    return min(offsets, default=None)


def unmatched_parenthesis(view: str, start: int, end: int) -> int | None:
    if view.count("(", start, end) == view.count(")", start, end):
        return None
    opened: list[int] = []
    for found in re.compile(r"[()]").finditer(view, start, end):
        if found[0] == "(":
            opened.append(found.start())
        elif opened:
            opened.pop()
        else:
            return found.start()
    return opened[-1]


def unclosed_brace(view: str, start: int, end: int) -> int | None:
    """The first `{` whose match stands where an outer one's should, or else the last that has none."""
    opened: list[tuple[int, int]] = []  # With the indentation of what each belongs to.
    for found in re.compile(r"(?m)\{|^([ \t]*)\}|\}").finditer(view, start, end):
        if found[0] == "{":
            opened.append((found.start(), indentation(view, found.start() if opened else start)))
        elif opened:
            opener, depth = opened.pop()
            if opened and found[1] is not None and depth > opened[-1][1] >= len(found[1]):
                return opener
    return opened[-1][0] if opened else None


def indentation(view: str, offset: int) -> int:
    line = view[view.rfind("\n", 0, offset) + 1 : offset + 1]
    return len(line) - len(line.lstrip())


def outdented(view: str, start: int, after: int) -> int:
    """The first token past `after` that begins a line no deeper than the declaration at `start`, or the end."""
    found = _outdented_line(indentation(view, start)).search(view, after)
    return found.end() if found else len(view)


@lru_cache(maxsize=32)
def _outdented_line(depth: int) -> re.Pattern[str]:
    return re.compile(rf"\n[ \t]{{0,{depth}}}(?=[^\s{{):,])(?!{_STATEMENT})")


def is_own_closer(view: str, start: int, offset: int) -> bool:
    return view.startswith("}", offset) and indentation(view, offset) == indentation(view, start)


def end_by_layout(view: str, start: int, opener: int) -> tuple[int, int]:
    """For an unclosed bracket, where its contents stop and where the declaration ends."""
    stop = outdented(view, start, opener)
    if is_own_closer(view, start, stop) and view.count("{", start, stop) > view.count("}", start, stop):
        return stop, after_closer(view, stop)
    end = start + len(view[start:stop].rstrip())
    return end, end


def after_closer(view: str, closer: int) -> int:
    following = NOT_SPACE.search(view, closer + 1)
    return following.end() if following and following[0] == ";" else closer + 1


def took_outer_closer(view: str, start: int, opener: int, closer: int) -> bool:
    """Whether the `}` that matches `opener` belongs, by its place, to the enclosing namespace."""
    return after_closer(view, closer) == closer + 1 and outdented(view, start, opener) < closer


def later_closer(view: str, start: int, end: int) -> int | None:
    """The `}` that ends the declaration by its place, if a surplus `}` has ended it early."""
    stop = outdented(view, start, end - 1)
    if not is_own_closer(view, start, stop):
        return None
    following = NOT_SPACE.search(view, end, stop)
    deeper = following.start() if following else end - 1
    if not following and view[deeper] != "}":
        return None
    return stop if indentation(view, deeper) > indentation(view, start) else None
