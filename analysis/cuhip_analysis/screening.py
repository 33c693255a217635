"""Which bodies in headers are worth reading although nothing uses them.

In a template without arguments, hardly anything can be wrong but a call to a named function of the other side. For
clang, not even that is wrong in an inline host-device function. Libraries hold thousands of both, so their text is
sifted for the few things that matter, and only the suspects are parsed.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from cuhip_analysis.options import Compiler
from cuhip_analysis.syntax.chunks import Change, Chunk, Translation

_HOST, _DEVICE, _BOTH, _KERNEL = 1, 2, 3, 4
_CLASS_KEYS = frozenset(("struct", "class", "union"))
_BOUNDARIES = frozenset(";{}")
_DECLARATION_TELLTALES = frozenset(("__global__", "global", "override"))
_NOT_PLAIN_C = frozenset(
    ("__host__", "__device__", "__global__", "__shared__", "__constant__", "__managed__", "__attribute__", "__declspec",
     "::", ":", "virtual", "template")
)  # fmt: skip
_BODY_TELLTALES = re.compile(r"<<<|__(?:device|constant)__|\bthrow\b")
_CALLED = re.compile(r"([A-Za-z_]\w*)\s*[(<]")


class Screen:
    def __init__(self, translation: Translation, compiler: Compiler | None) -> None:
        self._translation = translation
        self._is_nvcc = compiler is Compiler.NVCC
        self._suspects: dict[Chunk, frozenset[int]] = {}
        self._wanted: dict[Chunk, bool] = {}
        self._sides: dict[str, int] = {}

    def wants(self, chunk: Chunk) -> bool:
        """Whether to read the declaration at all."""
        wanted = self._wanted.get(chunk)
        if wanted is None:
            head = chunk.head.tokens
            if _is_template(head):
                is_dull = _DECLARATION_TELLTALES.isdisjoint(head) and not self.suspects(chunk)
            else:
                is_dull = _is_plain_c(head) and not any(chunk.body_texts()) and self._is_alone(chunk)
            wanted = self._wanted[chunk] = not is_dull
        return wanted

    def _is_alone(self, chunk: Chunk) -> bool:
        """Whether no other declaration could conflict with it."""
        return all(len(self._translation.declaring(name)) == 1 for name in chunk.names)

    def suspects(self, chunk: Chunk) -> frozenset[int]:
        """The braces of the bodies that might hold a fault."""
        found = self._suspects.get(chunk)
        if found is None:
            head = chunk.head.tokens
            found = self._suspects[chunk] = frozenset(
                brace
                for brace, text in chunk.body_texts()
                if self._is_suspect(text, self._written_sides(_declaration_before(head, brace)))
            )
        return found

    def absorb(self, change: Change) -> list[Chunk]:
        """Gives the surviving chunks whose suspects are no longer the same."""
        for chunk in change.removed:
            self._suspects.pop(chunk, None)
            self._wanted.pop(chunk, None)
        names = {name for chunk in (*change.removed, *change.added) for name in chunk.names}
        before = {name: self._sides.pop(name) for name in names & self._sides.keys()}
        is_general = before != {name: self._sides_offering(name) for name in before}
        affected = list(self._suspects) if is_general else [c for c, _ in change.bodies if c in self._suspects]
        changed = [chunk for chunk in affected if self._suspects.pop(chunk) != self.suspects(chunk)]
        for chunk in (*changed, *(each for name in names for each in self._translation.declaring(name))):
            self._wanted.pop(chunk, None)
        return changed

    def _is_suspect(self, text: str, caller: int) -> bool:
        if _BODY_TELLTALES.search(text) or (caller & _HOST and "__shared__" in text):
            return True
        caller = _DEVICE if caller == _KERNEL else caller
        # nvcc objects to an unused function only if it is host code that calls device code.
        callable_sides = caller if not self._is_nvcc else _BOTH if caller == _DEVICE else _HOST
        return any(not self._sides_offering(name) & callable_sides for name in set(_CALLED.findall(text)))

    def _sides_offering(self, name: str) -> int:
        sides = self._sides.get(name)
        if sides is None:
            sides = 0
            for chunk in self._translation.declaring(name):
                head = chunk.head.tokens
                rest = head[head.index(name) - 1 :] if name in head[1:] else head
                sides |= self._written_sides(head) if "(" in rest and _CLASS_KEYS.isdisjoint(rest) else _BOTH
            sides = self._sides[name] = sides or _BOTH
        return sides

    def _written_sides(self, tokens: Sequence[str]) -> int:
        if "__global__" in tokens:
            return _KERNEL
        if "__device__" in tokens or _is_spelled_out("device", tokens):
            return _BOTH if "__host__" in tokens or _is_spelled_out("host", tokens) else _DEVICE
        return _BOTH if "constexpr" in tokens and not self._is_nvcc else _HOST


def _is_spelled_out(attribute: str, tokens: Sequence[str]) -> bool:
    """As in `__attribute__((device))`. Parameters often have these names too."""
    return attribute in tokens and ("__attribute__" in tokens or "__declspec" in tokens)


def _is_template(head: Sequence[str]) -> bool:
    """Explicit instantiations, and explicit specialisations of functions, can be roots and do not count."""
    if head[0] != "template" or "<" not in head[1:2]:
        return False
    return ">" not in head[2:3] or not _CLASS_KEYS.isdisjoint(head[3:4])


def _is_plain_c(head: Sequence[str]) -> bool:
    """A type or a prototype, with neither attributes nor C++ in it."""
    is_type = head[0] in ("typedef", "enum", "struct", "union")
    return _NOT_PLAIN_C.isdisjoint(head) and (is_type or tuple(head[-2:]) == (")", ";"))


def _declaration_before(head: Sequence[str], brace: int) -> Sequence[str]:
    start = brace
    while start and head[start - 1] not in _BOUNDARIES:
        start -= 1
    return head[start:brace]
