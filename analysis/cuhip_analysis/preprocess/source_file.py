"""A file's text, masked and with its directives found. Nothing here depends on a unit, so units share it."""

import re
from bisect import bisect_right
from collections.abc import Collection, Hashable
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from cuhip_analysis import stubs
from cuhip_analysis.preprocess.lexer import IDENTIFIER, NOT_SPACE, UNCLOSED_BLOCK, mask
from cuhip_analysis.source import Position, Span

OPENING = frozenset({"if", "ifdef", "ifndef"})
ALTERNATIVE = frozenset({"elif", "elifdef", "elifndef", "else"})

INCLUDING = frozenset({"include", "include_next", "import"})
_DIRECTIVE = re.compile(r"#[ \t]*(\w*)[ \t]*([^\n]*)")
_LONE_DEFINED = re.compile(r"(!?)\s*defined(?:\s*\(\s*(\w+)\s*\)|\s+(\w+))\s*")
_CACHED_FILES = 4096
_BLOCK = 4096


class Directive(NamedTuple):
    kind: str
    masked: str
    """What follows the kind."""
    text: str

    @property
    def name(self) -> str:
        """The macro that it defines or tests."""
        found = IDENTIFIER.match(self.masked)
        return found[0] if found else ""

    @property
    def existence_test(self) -> tuple[str, bool] | None:
        """For a condition that only asks whether a macro is defined, its name and the answer that makes it hold."""
        if self.kind.endswith("def"):
            return self.name, not self.kind.endswith("ndef")
        found = _LONE_DEFINED.fullmatch(self.masked)
        return (found[2] or found[3], not found[1]) if found else None


class Damage(NamedTuple):
    """The whole logical lines in which two versions of a file differ."""

    start: int
    old_end: int
    new_end: int

    @property
    def growth(self) -> int:
        return self.new_end - self.old_end


class Conditionals(NamedTuple):
    """How a file's conditional directives pair up, by their indexes."""

    next_branch: dict[int, int]
    unclosed: list[int]
    """The opening directives that have no `#endif`."""


class SourceFile:
    def __init__(self, path: str, text: str, previous: "SourceFile | None" = None) -> None:
        self.path = path
        self.text = text
        self.derived: dict[Hashable, Any] = {}
        """Results that later stages compute from this text alone."""
        self._damage = previous.damage_to(text) if previous else None
        self._damaged_text = previous.text if previous else ""
        if previous and self._damage:
            self._patch(previous, self._damage)
        else:
            self._scan()

    def _scan(self) -> None:
        text, masked = self.text, mask(self.text)
        self.masked: str = masked
        self.directives: list[Directive] = []
        self.starts: list[int] = []
        self.ends: list[int] = []
        for found in _DIRECTIVE.finditer(masked):
            start, end = found.span()
            if start and masked[start - 1] != "\n" and masked[masked.rfind("\n", 0, start) + 1 : start].strip():
                continue
            self.directives.append(Directive(found[1], found[2], text[found.start(2) : end]))
            self.starts.append(start)
            self.ends.append(end)
        self.conditionals: Conditionals = self._pair_conditionals()

    def _patch(self, previous: "SourceFile", damage: Damage) -> None:
        patch = mask(self.text[damage.start : damage.new_end])
        self.masked = "".join((previous.masked[: damage.start], patch, previous.masked[damage.old_end :]))
        self.directives = previous.directives
        first, growth = bisect_right(previous.starts, damage.start), damage.growth
        self.starts = previous.starts[:first] + [start + growth for start in previous.starts[first:]]
        self.ends = previous.ends[:first] + [end + growth for end in previous.ends[first:]]
        self.conditionals = self._pair_conditionals() if previous.conditionals.unclosed else previous.conditionals

    def damage_since(self, old: "SourceFile") -> Damage | None:
        return self._damage if self._damaged_text is old.text else old.damage_to(self.text)

    def damage_to(self, text: str) -> Damage | None:
        """Where `text` differs, unless the edit touches a directive or changes how other lines are read."""
        if UNCLOSED_BLOCK in self.masked:
            return None
        prefix = _common_length(self.text, text, min(len(text), len(self.text)), from_end=False)
        suffix = _common_length(self.text, text, min(len(text), len(self.text)) - prefix, from_end=True)
        start = self.masked.rfind("\n", 0, prefix) + 1
        old_end = self.masked.find("\n", len(self.text) - suffix) + 1 or len(self.text)
        new_end = old_end + len(text) - len(self.text)
        patch = mask(text[start:new_end])
        runs_on = UNCLOSED_BLOCK in patch or (new_end < len(text) and not patch.endswith("\n"))
        if runs_on or "#" in patch or "#" in self.masked[start:old_end]:
            return None
        return Damage(start, old_end, new_end)

    def _pair_conditionals(self) -> Conditionals:
        next_branch: dict[int, int] = {}
        chains: list[list[int]] = []
        closed: list[int] = []
        for index, directive in enumerate(self.directives):
            if directive.kind in OPENING:
                chains.append([index])
            elif chains and (directive.kind == "endif" or directive.kind in ALTERNATIVE):
                next_branch[chains[-1][-1]] = index
                chains[-1].append(index)
                if directive.kind == "endif":
                    closed = chains.pop()
        if chains and chains[0] == [0] and closed and self._enclosing_test(closed[-1]):
            # A half-typed conditional has taken the `#endif` of the include guard.
            next_branch[0] = next_branch.pop(closed[-2])
            chains[0] = closed
        return Conditionals(next_branch, [chain[0] for chain in chains])

    @cached_property
    def guard(self) -> str | None:
        """The macro that, once defined, makes the whole file empty."""
        closer = self.conditionals.next_branch.get(0)
        return self._enclosing_test(closer) if closer and self.directives[closer].kind == "endif" else None

    def _enclosing_test(self, closer: int) -> str | None:
        if NOT_SPACE.search(self.masked, 0, self.starts[0]) or NOT_SPACE.search(self.masked, self.ends[closer]):
            return None
        return self.absence_tested(0)

    def absence_tested(self, index: int) -> str | None:
        """The `X` of `#ifndef X` or `#if !defined(X)`."""
        test = self.directives[index].existence_test
        return test[0] if test and not test[1] else None

    @cached_property
    def _lines_before_block(self) -> list[int]:
        """Coarser than a table of lines, and far cheaper to make again after each edit."""
        text = self.text
        return list(accumulate((text.count("\n", at, at + _BLOCK) for at in range(0, len(text), _BLOCK)), initial=0))

    def position(self, offset: int) -> Position:
        offset = min(offset, len(self.text))
        block = offset // _BLOCK
        line = self._lines_before_block[block] + self.text.count("\n", block * _BLOCK, offset)
        return Position(line, offset - self.text.rfind("\n", 0, offset) - 1)

    def offset(self, position: Position) -> int:
        block = max(bisect_right(self._lines_before_block, position.line - 1) - 1, 0)
        start = block * _BLOCK
        for _ in range(position.line - self._lines_before_block[block]):
            start = self.text.find("\n", start) + 1
            if not start:
                return len(self.text)
        end = self.text.find("\n", start)
        return min(start + position.column, len(self.text) if end < 0 else end)

    def span(self, start: int, end: int) -> Span:
        return Span(self.path, self.position(start), self.position(end))

    def directive_range(self, index: int) -> tuple[int, int]:
        start = self.starts[index]
        return start, start + len(self.masked[start : self.ends[index]].rstrip())

    def directive_span(self, index: int) -> Span:
        return self.span(*self.directive_range(index))


_latest_versions: dict[str, SourceFile] = {}
"""By path, the least recently used first."""


def source_file(path: str, text: str) -> SourceFile:
    """The scanned form of `text`, made from the file's last version where that saves work."""
    latest = _latest_versions.pop(path, None)
    if latest is None or latest.text != text:
        latest = SourceFile(path, text, latest)
    if len(_latest_versions) >= _CACHED_FILES:
        del _latest_versions[next(iter(_latest_versions))]
    _latest_versions[path] = latest
    return latest


def retain_scans(paths: Collection[str]) -> None:
    """Frees the scanned forms of all other files, except those of the stubs, which every unit needs."""
    for path in [path for path in _latest_versions if path not in paths and not stubs.is_stub(path)]:
        del _latest_versions[path]


def _common_length(old: str, new: str, limit: int, *, from_end: bool) -> int:
    """The length of the common prefix or suffix, by bisection so that characters are compared in bulk."""
    low, high = 0, limit
    while low < high:
        middle = (low + high + 1) // 2
        if from_end:
            same = old.startswith(new[len(new) - middle : len(new) - low], len(old) - middle)
        else:
            same = old.startswith(new[low:middle], low)
        low, high = (middle, high) if same else (low, middle - 1)
    return low
