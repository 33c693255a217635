"""A segment of text placed in a unit. It is read, and cut into chunks, only when something asks."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from cuhip_analysis.preprocess.environment import Environment
from cuhip_analysis.preprocess.inclusion import Inclusion
from cuhip_analysis.preprocess.lexer import IDENTIFIER, Tokens
from cuhip_analysis.preprocess.macros import EACH_SIDE
from cuhip_analysis.preprocess.reader import Reader, resolve
from cuhip_analysis.syntax.chunks import NamespacePath
from cuhip_analysis.syntax.split.cutter import Cutter, Skimmed
from cuhip_analysis.syntax.split.declarations import USING_DIRECTIVE, index_key
from cuhip_analysis.syntax.split.fragments import Body, Draft, SplitChunk, TokenFragment
from cuhip_analysis.syntax.split.outline import Segment

_OFFSET_BITS = 26
_WORTH_SKIMMING = 300
"""The length from which a piece's names are checked before it is cut."""


class Setting(NamedTuple):
    """What the pieces between two boundaries have in common."""

    environment: Environment
    namespace: NamespacePath
    serial: int
    """Grows with each boundary of the unit."""
    troubled: dict["Piece", dict[tuple[int, int], str]]
    """The unit's pieces that have something to report, each with the limits that it exceeded."""


class Piece:
    # Most pieces are never read, and so never have these of their own.
    keys: Collection[str] = ()
    """What it is indexed under."""
    guests: list[Inclusion] = []  # noqa: RUF012
    namespaces: dict[NamespacePath, bool] = {}  # noqa: RUF012
    is_positional = False
    """Whether a head uses `__LINE__` or `__COUNTER__`."""
    cut_chunks: list[SplitChunk] | None = None
    _names: set[str] | None = None

    def __init__(self, inclusion: Inclusion, segment: Segment, sides: int, setting: Setting) -> None:
        self.inclusion = inclusion
        self.start = segment.start
        self.segment = segment
        """As it was found: `start` follows edits, and this does not."""
        self.sides = sides
        self.setting = setting

    @property
    def end(self) -> int:
        return self.start + self.segment.end - self.segment.start

    @property
    def order(self) -> int:
        return (self.setting.serial << _OFFSET_BITS) + self.start

    @property
    def is_read(self) -> bool:
        return self.cut_chunks is not None or self._names is not None

    @cached_property
    def identifiers(self) -> tuple[str, ...]:
        """Those in its text, in any branch."""
        return tuple(set(IDENTIFIER.findall(self.inclusion.file.masked, self.start, self.end)))

    def reader(self, side: int) -> Reader:
        if self.guests is Piece.guests:
            self.guests = []
        return Reader(self.setting.environment, self, side)

    def note_limits(self, reader: Reader) -> None:
        for start, end, message in reader.expander.exceeded:
            self.setting.troubled.setdefault(self, {})[start, end] = message

    def forced_among(self, tokens: Tokens) -> frozenset[int]:
        if not self.guests and not any(run.pragmas.forced for run in self.inclusion.runs_in(self.start, self.end)):
            return frozenset()
        places = (resolve(self, start) for start in tokens.starts)
        return frozenset(i for i, (inclusion, offset) in enumerate(places) if inclusion.run_at(offset).pragmas.forced)

    def names(self) -> set[str]:
        """Costs far less than `chunks`, because classes are not opened."""
        if self._names is None:
            self._names = set()
            for side in EACH_SIDE[self.sides]:
                reader = self.reader(side)
                self._names.update(*(skimmed.declaration.names for skimmed in self._skim(reader)))
                if not reader.expander.sided:
                    break
        return self._names

    def may_declare(self, name: str) -> bool:
        return self.cut_chunks is not None or self.end - self.start < _WORTH_SKIMMING or name in self.names()

    def chunks(self) -> list[SplitChunk]:
        if self.cut_chunks is None:
            views: list[_View] = []
            for side in EACH_SIDE[self.sides]:
                reader = self.reader(side)
                found = list(self._views(reader, side))
                self.is_positional |= reader.positional
                self.note_limits(reader)
                if not reader.expander.sided:
                    views = [
                        view._replace(drafts=dict.fromkeys(EACH_SIDE[self.sides], view.drafts[side])) for view in found
                    ]
                    break
                views = _merged(views, found)
            self.cut_chunks = [
                self._chunk(view, (index + self.sides / 4) / len(views)) for index, view in enumerate(views)
            ]
        return self.cut_chunks

    def _skim(self, reader: Reader) -> list[Skimmed]:
        flaw, length = self.segment.flaw, self.end - self.start
        if flaw and flaw.is_guess:
            reader.repaired = flaw.repaired
            if not flaw.repaired:
                reader.expander.doubts.append((0, length))
        cutter = Cutter(reader)
        found = list(cutter.skim(reader.read(0, length, holes=True), self.setting.namespace))
        if cutter.namespaces:
            self.namespaces = self.namespaces | cutter.namespaces
        return found

    def _views(self, reader: Reader, side: int) -> Iterator["_View"]:
        found = self._skim(reader)
        start = 0
        for skimmed in found:
            head, bodies = Cutter(reader).cut(skimmed)
            # The bounds take in macros that expanded to nothing, and text that was lost to an unclosed quote.
            end = max(head.ends) if skimmed is not found[-1] else max(self.end - self.start, *head.ends)
            doubts = [
                doubt for doubt in reader.expander.doubts if doubt[1] > min(start, head.starts[0]) and doubt[0] < end
            ]
            drafts = {
                brace: Draft(body, any(first < body.ends[-1] and last > body.starts[0] for first, last in doubts))
                for brace, body in bodies.items()
            }
            doubtful = any(
                not any(body.starts[0] < first and last <= body.ends[-1] for body in bodies.values())
                for first, last in doubts
            )
            fragment = TokenFragment(self, head, doubtful=doubtful)
            yield _View(skimmed.namespace, fragment, frozenset(skimmed.declaration.names), {side: drafts})
            start = head.ends[-1]

    def _chunk(self, view: "_View", rank: float) -> SplitChunk:
        # Garbage claims all its identifiers, even those that the index can tell are only used.
        names = frozenset(name for name in view.names - {USING_DIRECTIVE} if index_key(name) in self.keys)
        chunk = SplitChunk(
            self, view.namespace, view.head, names, sum(view.drafts), is_directive=USING_DIRECTIVE in view.names
        )
        chunk.rank = rank
        for brace in view.braces:
            chunk.bodies[brace] = Body(self, {side: drafts[brace] for side, drafts in view.drafts.items()})
        return chunk


class _View(NamedTuple):
    """A declaration as one side, or both, see it."""

    namespace: NamespacePath
    head: TokenFragment
    names: frozenset[str]
    drafts: dict[int, dict[int, Draft]]
    """By side, then by brace."""

    @property
    def braces(self) -> tuple[int, ...]:
        return tuple(next(iter(self.drafts.values())))

    @property
    def key(self) -> tuple[object, ...]:
        return self.namespace, self.head.content, self.braces


def _merged(host: list[_View], device: list[_View]) -> list[_View]:
    """Both sides' declarations in order, with those on which they agree made one."""
    indexes: dict[tuple[object, ...], list[int]] = {}
    for index, view in enumerate(host):
        indexes.setdefault(view.key, []).append(index)
    merged: list[_View] = []
    taken = 0
    for view in device:
        twin = next((index for index in indexes.get(view.key, ()) if index >= taken), None)
        if twin is None:
            merged.append(view)
        else:
            merged += [*host[taken:twin], host[twin]._replace(drafts=host[twin].drafts | view.drafts)]
            taken = twin + 1
    return merged + host[taken:]
