"""Kernel launches, read from tokens so that dependent and half-typed ones count too."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from cuhip_analysis.ide.glossary import LAUNCH_ARGUMENTS
from cuhip_analysis.semantics.entities import Place
from cuhip_analysis.syntax.chunks import Fragment

_NESTING = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}


class LaunchArgument(NamedTuple):
    role: str
    place: Place


def _openers(fragment: Fragment) -> list[int]:
    tokens = fragment.tokens
    if "<<<" not in tokens:
        return []
    return [index for index, token in enumerate(tokens) if token == "<<<" and tokens[index - 1] != "operator"]


def arguments_in(fragment: Fragment) -> Iterator[LaunchArgument]:
    for opener in _openers(fragment):
        yield from map(LaunchArgument, LAUNCH_ARGUMENTS, _split(fragment, opener + 1))


def launched_names(fragment: Fragment) -> Iterator[int]:
    """The tokens that name what is launched, whether or not it could be resolved."""
    tokens = fragment.tokens
    for opener in _openers(fragment):
        index, angles = opener - 1, 0
        while index > 0 and tokens[index] != ";" and (angles or not tokens[index].isidentifier()):
            angles += (len(tokens[index]) if tokens[index] in (">", ">>", ">>>") else 0) - (tokens[index] == "<")
            index -= 1
        yield index


def _split(fragment: Fragment, start: int) -> Iterator[Place]:
    """A launch that is half-typed gives the arguments that it has so far."""
    tokens, depth, angles = fragment.tokens, 0, 0
    for index in range(start, len(tokens)):
        token = tokens[index]
        depth += _NESTING.get(token, 0)
        is_end = token == ";" or depth < 0 or (not depth and token == ">>>")
        if is_end or (token == "," and not depth and not angles):
            if index == start:
                return
            yield Place(fragment, start, index - 1)
            start = index + 1
        elif not depth and token == "<" and _opens_arguments(fragment, index):
            angles += 1
        elif not depth and token in (">", ">>"):
            angles = max(angles - len(token), 0)
        if is_end:
            return


def _opens_arguments(fragment: Fragment, index: int) -> bool:
    """Whether the `<` is closed before the launch is."""
    rest = (token for token in fragment.tokens[index + 1 :] if token in (">", ">>", ">>>", ";", "?"))
    return next(rest, ";") in (">", ">>")
