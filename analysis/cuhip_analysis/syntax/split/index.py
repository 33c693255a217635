"""Finds the pieces that may declare a name, without reading the others."""

from collections.abc import Collection, Iterable, Iterator

from cuhip_analysis import stubs
from cuhip_analysis.preprocess.macros import MacroTable
from cuhip_analysis.syntax.split.declarations import USING_DIRECTIVE, index_key
from cuhip_analysis.syntax.split.fragments import SplitChunk
from cuhip_analysis.syntax.split.keywords import KEYWORDS
from cuhip_analysis.syntax.split.piece import Piece

_NOT_KEYS = KEYWORDS - {"operator"}
_INVENTING = frozenset({"##", "(", "namespace"})
"""A macro that reaches one of these can declare what the words of a piece leave out."""
_OPENING = frozenset({"extern", "enum", "union"})
"""A macro that reaches one of these can make the braces after it declare names."""
_NAMESPACES = "namespace {"


class NameIndex:
    def __init__(self, macros: MacroTable) -> None:
        self._macros = macros
        self._pieces: dict[str, list[Piece]] = {}

    def add(self, pieces: list[Piece]) -> None:
        """The pieces are all of one file."""
        is_stub = bool(pieces) and stubs.is_stub(pieces[0].inclusion.file.path)
        index = self._pieces
        for piece in pieces:
            words = piece.segment.words
            # No macro makes a stub's names.
            piece.keys = words if is_stub and words and "namespace" not in words else self._keys(piece)
            for key in piece.keys:
                if key in index:
                    index[key].append(piece)
                else:
                    index[key] = [piece]

    def remove(self, pieces: Iterable[Piece]) -> None:
        for piece in pieces:
            for key in piece.keys:
                self._pieces[key].remove(piece)
                if not self._pieces[key]:
                    del self._pieces[key]

    def _keys(self, piece: Piece) -> Collection[str]:
        words = piece.segment.words
        if words is not None and "namespace" not in words:
            produced = set[str]().union(*map(self._macros.reach, self._macros.histories.keys() & words))
            has_braces = piece.inclusion.file.masked.find("{", piece.start, piece.end) >= 0
            if _INVENTING.isdisjoint(produced) and (not has_braces or _OPENING.isdisjoint(produced)):
                return (produced - _NOT_KEYS).union(words) if produced else words
        keys = set(map(index_key, piece.names()))
        return keys | {_NAMESPACES} if piece.namespaces else keys

    def declaring(self, name: str) -> list[SplitChunk]:
        pieces = (piece for piece in self._pieces.get(index_key(name), ()) if piece.may_declare(name))
        return in_order(chunk for piece in pieces for chunk in piece.chunks() if name in chunk.names)

    def agrees_on(self, name: str, other: "NameIndex") -> bool:
        key = index_key(name)
        return self._pieces.get(key) == other._pieces.get(key)

    def using_directives(self) -> list[SplitChunk]:
        pieces = self._pieces.get(USING_DIRECTIVE, ())
        return in_order(chunk for piece in pieces for chunk in piece.chunks() if chunk.is_directive)

    def with_namespaces(self) -> list[Piece]:
        """The pieces in which a macro defines a whole namespace."""
        return self._pieces.get(_NAMESPACES, [])

    def starting(self, prefix: str) -> Iterator[tuple[str, list[Piece]]]:
        """The identifiers with that prefix, in any case, each with the pieces that may declare it."""
        prefix = prefix.lower()
        for key in [key for key in self._pieces if key.lower().startswith(prefix)]:
            if key.isidentifier() and key not in KEYWORDS:
                yield key, self._pieces[key]


def in_order(chunks: Iterable[SplitChunk]) -> list[SplitChunk]:
    return sorted(chunks, key=lambda chunk: chunk.order)
