"""Places the segments of every file in the unit: in their scopes, in order and in the index."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from cuhip_analysis.preprocess.inclusion import Inclusion
from cuhip_analysis.preprocess.macros import BOTH, DEVICE, EACH_SIDE, HOST
from cuhip_analysis.preprocess.preprocessor import Preprocessor
from cuhip_analysis.preprocess.reader import Reader
from cuhip_analysis.syntax.chunks import NamespacePath
from cuhip_analysis.syntax.split.index import NameIndex
from cuhip_analysis.syntax.split.outline import Kind, Segment, outline_file
from cuhip_analysis.syntax.split.piece import Piece, Setting
from cuhip_analysis.syntax.split.salvage import Salvage
from cuhip_analysis.syntax.split.scopes import Opening, opening_at, scope_steps

Settings = dict[int, Setting]
"""By side. BOTH is present when the sides are in the same scope."""


class Boundary:
    """A place where the scope or the file changes."""

    def __init__(self, inclusion: Inclusion, segment: Segment) -> None:
        self.inclusion = inclusion
        self.start = segment.start
        self.segment = segment
        self.sides = segment.sides
        self.guests: list[Inclusion] = []
        self.after: Settings = {}

    @property
    def end(self) -> int:
        return self.start + self.segment.end - self.segment.start


class Section:
    """The pieces and boundaries of one inclusion, in order."""

    def __init__(self, inclusion: Inclusion, entry: Settings, *, is_regular: bool) -> None:
        self.inclusion = inclusion
        self.entry = entry
        self.is_regular = is_regular
        self.items: list[Piece | Boundary] = []

    def pieces(self) -> list[Piece]:
        return [item for item in self.items if isinstance(item, Piece)]

    def first_after(self, offset: int) -> int:
        """The index of the first item that starts after the offset."""
        return bisect_right(self.items, offset, key=lambda item: item.start)

    def pieces_at(self, offset: int) -> Iterator[Piece]:
        unseen = self.inclusion.sides
        for index in reversed(range(self.first_after(offset))):
            item = self.items[index]
            if isinstance(item, Piece):
                if item.end > offset:
                    yield item
                unseen &= ~item.sides
            if not unseen:
                break


class _Level(NamedTuple):
    namespace: NamespacePath
    opener: Boundary | None


class Layout:
    def __init__(self, preprocessor: Preprocessor, salvage: Salvage | None = None, *, contain: bool = False) -> None:
        """With `contain`, a scope ends with the file that opened it."""
        self.preprocessor = preprocessor
        self.index = NameIndex(preprocessor.environment.macros)
        self.sections: dict[Inclusion, Section] = {}
        self.namespaces: dict[NamespacePath, bool] = {}
        self.troubled: dict[Piece, dict[tuple[int, int], str]] = {}
        self.faults: dict[Boundary, int] = {}
        """Boundaries that are unmatched or abandon their file, with the sides on which they do."""
        self._salvage = salvage
        self._contain = contain
        self._serial = 0
        self._levels = {side: [_Level((), None)] for side in (HOST, DEVICE)}
        for root in preprocessor.roots:
            self._place_file(root)
        self._close_down_to(dict.fromkeys(self._levels, 1))
        self._salvage = None

    def pieces(self) -> Iterator[Piece]:
        return (piece for section in self.sections.values() for piece in section.pieces())

    def admit(self, pieces: list[Piece]) -> None:
        self.index.add(pieces)
        for piece in pieces:
            if piece.segment.flaw:
                self.troubled.setdefault(piece, {})

    def dismiss(self, pieces: list[Piece]) -> None:
        self.index.remove(pieces)
        for piece in pieces:
            self.troubled.pop(piece, None)

    def _settings(self) -> Settings:
        self._serial += 1
        environment = self.preprocessor.environment
        host, device = (
            Setting(environment, level[-1].namespace, self._serial, self.troubled) for level in self._levels.values()
        )
        return (
            {HOST: host, DEVICE: host, BOTH: host}
            if host.namespace == device.namespace
            else {HOST: host, DEVICE: device}
        )

    def _place_file(self, inclusion: Inclusion) -> None:
        outline = outline_file(inclusion)
        settings = self._settings()
        section = self.sections[inclusion] = Section(inclusion, settings, is_regular=outline.is_regular)
        depths = {side: len(levels) if self._contain else 1 for side, levels in self._levels.items()}
        for segment in outline.segments:
            if segment.kind is Kind.DECLARATION:
                section.items += place(inclusion, segment, settings)
            else:
                boundary = Boundary(inclusion, segment)
                self._cross(boundary, depths)
                settings = boundary.after = self._settings()
                section.items.append(boundary)
        if self._salvage:
            section.items = self._salvage.substituted(inclusion.file, section.items)
        self.admit(section.pieces())
        if self._contain:
            self._close_down_to(depths)

    def _cross(self, boundary: Boundary, depths: dict[int, int]) -> None:
        if boundary.segment.kind is Kind.ABANDONED:
            self.faults[boundary] = boundary.sides
        elif boundary.segment.kind is Kind.INCLUDE:
            for run in boundary.inclusion.runs_in(boundary.start, boundary.end):
                if run.child and run.sides & boundary.sides and run.child not in self.sections:
                    self._place_file(run.child)
        else:
            for side in EACH_SIDE[boundary.sides]:
                levels = self._levels[side]
                for opening in self._steps(boundary, side):
                    if opening:
                        levels.append(_Level(opening.enter(levels[-1].namespace, self.namespaces), boundary))
                    elif len(levels) > depths[side]:
                        levels.pop()
                    else:
                        self._blame(boundary, side)

    def _steps(self, boundary: Boundary, side: int) -> list[Opening | None]:
        """Each scope that the boundary opens, and None for each that it closes."""
        segment, environment = boundary.segment, self.preprocessor.environment
        if segment.kind is Kind.CLOSE:
            return [None]
        if segment.kind is Kind.MACRO:
            return scope_steps((boundary.inclusion.run_at(boundary.start).expansion or {})[side]) or []
        words = set(segment.words or ()) - {"namespace"}
        if (
            len(words) == 1
            and (name := words.pop()) not in ("inline", "extern")
            and name not in environment.macros.histories
        ):
            return [Opening(((name, False),), 0)]
        texts = Reader(environment, boundary, side).read(0, boundary.end - boundary.start, holes=False).texts
        return [(texts and opening_at(texts, 0)) or Opening((), 0)]

    def _close_down_to(self, depths: dict[int, int]) -> None:
        for side, levels in self._levels.items():
            while len(levels) > depths[side]:
                if opener := levels.pop().opener:
                    self._blame(opener, side)

    def _blame(self, boundary: Boundary, side: int) -> None:
        self.faults[boundary] = self.faults.get(boundary, 0) | side


def lay_out(preprocessor: Preprocessor, salvage: Salvage | None = None) -> Layout:
    """A header may open a namespace for another to close, but only if that leaves the unit balanced."""
    layout = Layout(preprocessor, salvage)
    return Layout(preprocessor, contain=True) if layout.faults else layout


def place(inclusion: Inclusion, segment: Segment, settings: Settings) -> list[Piece]:
    if segment.sides in settings:
        return [Piece(inclusion, segment, segment.sides, settings[segment.sides])]
    return [Piece(inclusion, segment, side, settings[side]) for side in (HOST, DEVICE)]
