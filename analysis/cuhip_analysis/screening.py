"""Which templates in headers are worth reading although nothing instantiates them.

Without arguments, hardly anything in a template can be wrong but a call to a named function of the other side.
Template libraries are large, so their tokens are sifted for such calls, and only the suspects are parsed.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from cuhip_analysis.options import Compiler
from cuhip_analysis.syntax.chunks import Change, Chunk, Translation

_HOST, _DEVICE, _BOTH = 1, 2, 3
_CLASS_KEYS = frozenset(("struct", "class", "union"))
_BOUNDARIES = frozenset(";{}")


class Screen:
    def __init__(self, translation: Translation, compiler: Compiler | None) -> None:
        self._translation = translation
        self._is_nvcc = compiler is Compiler.NVCC
        self._verdicts: dict[Chunk, bool] = {}
        self._sides: dict[str, int] = {}

    def passes(self, chunk: Chunk) -> bool:
        verdict = self._verdicts.get(chunk)
        if verdict is None:
            verdict = self._verdicts[chunk] = not _is_template(chunk.head.tokens) or self._is_suspect(chunk)
        return verdict

    def absorb(self, change: Change) -> bool:
        """Tells whether an edited body changed the verdict on its chunk."""
        is_stale = False
        for chunk, _ in change.bodies:
            if chunk in self._verdicts:
                is_stale |= self._verdicts.pop(chunk) != self.passes(chunk)
        for chunk in change.removed:
            self._verdicts.pop(chunk, None)
        for name in {name for chunk in (*change.removed, *change.added) for name in chunk.names}:
            if name in self._sides and self._sides.pop(name) != self._sides_offering(name):
                self._verdicts.clear()
        return is_stale

    def _is_suspect(self, chunk: Chunk) -> bool:
        head = chunk.head.tokens
        if "__global__" in head or "override" in head:
            return True
        for brace, caller in _functions(head, self._is_nvcc):
            for body in {chunk.body(brace, side) for side in chunk.sides}:
                if body is not None and self._crosses(body.tokens, caller):
                    return True
        return False

    def _crosses(self, tokens: Sequence[str], caller: int) -> bool:
        if "<<<" in tokens or (caller & _HOST and "__shared__" in tokens):
            return True
        if caller == (_DEVICE if self._is_nvcc else _BOTH):
            return False
        wanted = _HOST if self._is_nvcc else caller
        called = {name for name, following in pairwise(tokens) if following in ("(", "<")}
        return any(not self._sides_offering(name) & wanted for name in called)

    def _sides_offering(self, name: str) -> int:
        sides = self._sides.get(name)
        if sides is None:
            sides = 0
            for chunk in self._translation.declaring(name) if name.isidentifier() else ():
                head = chunk.head.tokens
                is_function = "(" in head and _CLASS_KEYS.isdisjoint(
                    head[head.index(name) - 1 :] if name in head else head
                )
                sides |= _written_sides(head, self._is_nvcc) if is_function else _BOTH
            sides = self._sides[name] = sides or _BOTH
        return sides


def _is_template(head: Sequence[str]) -> bool:
    """Explicit instantiations, and explicit specialisations of functions, can be roots and do not count."""
    if head[0] != "template" or "<" not in head[1:2]:
        return False
    return ">" not in head[2:3] or not _CLASS_KEYS.isdisjoint(head[3:4])


def _written_sides(tokens: Sequence[str], is_nvcc: bool) -> int:
    if "__device__" in tokens or "device" in tokens:
        return _BOTH if "__host__" in tokens or "host" in tokens else _DEVICE
    return _BOTH if "constexpr" in tokens and not is_nvcc else _HOST


def _functions(head: Sequence[str], is_nvcc: bool) -> Iterator[tuple[int, int]]:
    """Each brace that may stand for a body, with the sides that its declaration names."""
    start = 0
    for index, token in enumerate(head):
        if token in _BOUNDARIES:
            if token == "{":
                yield index, _written_sides(head[start:index], is_nvcc)
            start = index
