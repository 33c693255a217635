"""Carries the pieces that have been read from one layout into the next, if they would be read the same there."""

from collections.abc import Collection, Iterable
from typing import TypeVar

from cuhip_analysis.preprocess.macros import MacroComparison, MacroTable
from cuhip_analysis.preprocess.source_file import SourceFile
from cuhip_analysis.syntax.split.piece import Piece

_Other = TypeVar("_Other")


class Salvage:
    def __init__(self, pieces: Iterable[Piece], edited: Collection[str], old: MacroTable, new: MacroTable) -> None:
        self._macros = MacroComparison(old, new)
        self._pieces: dict[SourceFile, dict[tuple[int, int], Piece]] = {}
        for piece in pieces:
            if piece.is_read and not piece.guests and piece not in piece.setting.troubled:
                file = piece.inclusion.file
                if file.path not in edited:
                    self._pieces.setdefault(file, {}).setdefault((piece.start, piece.sides), piece)

    def substituted(self, file: SourceFile, items: list[Piece | _Other]) -> list[Piece | _Other]:
        """With the forerunners of the pieces, where they have any, moved into their places."""
        known = self._pieces.get(file)
        if not known:
            return items
        return [self._forerunner(item, known) or item if isinstance(item, Piece) else item for item in items]

    def _forerunner(self, piece: Piece, known: dict[tuple[int, int], Piece]) -> Piece | None:
        old = known.get((piece.start, piece.sides))
        if old is None or not self._read_alike(old, piece):
            return None
        del known[piece.start, piece.sides]
        old.inclusion, old.segment, old.setting = piece.inclusion, piece.segment, piece.setting
        return old

    def _read_alike(self, old: Piece, new: Piece) -> bool:
        start, end = new.start, new.end
        if (old.end, old.setting.namespace, old.inclusion.is_system) != (
            end,
            new.setting.namespace,
            new.inclusion.is_system,
        ):
            return False
        before, after = old.inclusion.runs_in(start, end), new.inclusion.runs_in(start, end)
        return (
            not new.segment.flaw
            and len(before) == len(after)
            and all(
                first.shows_the_same(second) and self._macros.agree(old.identifiers, first.time, second.time)
                for first, second in zip(before, after, strict=True)
            )
        )
