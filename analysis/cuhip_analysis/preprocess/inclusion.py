"""What the directives made of one reading of a file: which text each side sees, and under which macros."""

from bisect import bisect_right
from operator import attrgetter

from cuhip_analysis.preprocess.lexer import BRACE_MACRO
from cuhip_analysis.preprocess.pragmas import PragmaState
from cuhip_analysis.preprocess.source_file import Damage, SourceFile

_START = attrgetter("start")


class Run:
    """A stretch of a file that is active on `sides`, with no directive inside it."""

    __slots__ = ("child", "doubtful", "end", "expansion", "marker", "pragmas", "sides", "start", "time")

    def __init__(self, start: int, end: int, sides: int, time: int, pragmas: PragmaState, doubtful: bool) -> None:
        self.start = start
        self.end = end
        self.sides = sides
        self.time = time
        """Grows along the unit, and selects the versions of macros."""
        self.pragmas = pragmas
        self.doubtful = doubtful
        self.marker = ""
        """For a directive that leaves a trace, what is seen in its place."""
        self.child: Inclusion | None = None
        self.expansion: dict[int, list[str]] | None = None
        """For the invocation of a macro whose effect reaches past it, its tokens on each side."""

    def shows_the_same(self, other: "Run") -> bool:
        """For two readings of one file, and macros aside."""
        return (
            (self.start, self.end, self.sides, self.marker) == (other.start, other.end, other.sides, other.marker)
            and (self.doubtful, self.pragmas.forced) == (other.doubtful, other.pragmas.forced)
            and self.expansion == other.expansion
            and self.child is other.child
        )

    def braces(self, side: int) -> str:
        """The braces that its expansion leaves unmatched: some `}` and then some `{`."""
        braces: list[str] = []
        for token in self.expansion.get(side, ()) if self.expansion else ():
            if token == "}" and braces[-1:] == ["{"]:
                braces.pop()
            elif token in ("{", "}"):
                braces.append(token)
        return "".join(braces)


class Inclusion:
    def __init__(self, file: SourceFile, sides: int, *, is_system: bool, lead: int | None, depth: int) -> None:
        self.file = file
        self.sides = sides
        self.is_system = is_system
        self.lead = lead
        """The index of the main file's directive that leads here."""
        self.depth = depth
        self.runs: list[Run] = []
        self.has_guesses = False
        """Whether the bounds of a doubtful run were guessed from the text, rather than set by directives."""

    def run_at(self, offset: int) -> Run:
        """The run that holds the offset, or else the nearest before it."""
        return self.runs[self.run_index(offset)]

    def run_index(self, offset: int) -> int:
        return max(bisect_right(self.runs, offset, key=_START) - 1, 0)

    def runs_in(self, start: int, end: int) -> list[Run]:
        first = self.run_index(start)
        return [run for run in self.runs[first : bisect_right(self.runs, end - 1, key=_START)] if run.end > start]

    def view(self, side: int, start: int, end: int, *, show_braces: bool = False) -> str:
        """The masked text that one side sees, with blanks for the rest.

        With `show_braces`, a macro that opens or closes more than itself is replaced by those braces.
        """
        masked, parts, position = self.file.masked, [], start
        for run in self.runs_in(start, end):
            if not run.sides & side:
                continue
            first, last = max(run.start, start), min(run.end, end)
            if first > position:
                parts.append(" " * (first - position))
            if run.marker:
                parts.append(run.marker.ljust(last - first))
            elif show_braces and run.expansion and (braces := run.braces(side)):
                parts.append((BRACE_MACRO + braces.rjust(last - first - 1, "_"))[first - last :])
            else:
                parts.append(masked[first:last])
            position = last
        parts.append(" " * (end - position))
        return "".join(parts)

    def signature(self) -> tuple[object, ...]:
        """Equal for two readings of one text that have the same views."""
        return tuple((run.start, run.end, run.sides, run.marker, str(run.expansion or "")) for run in self.runs)

    def can_absorb(self, damage: Damage) -> bool:
        """Whether the edit only makes one run, or one inactive region, longer or shorter."""
        runs = self.runs_in(damage.start - 1, damage.old_end + 1)
        if self.has_guesses or any(run.expansion for run in runs):
            return False
        return bool(runs) or not any(run.doubtful for run in self.runs)

    def absorb(self, file: SourceFile, damage: Damage) -> None:
        self.file = file
        growth = damage.growth
        for run in reversed(self.runs):
            if run.end < damage.old_end:
                break
            if run.start > damage.start:
                run.start += growth
            run.end += growth
