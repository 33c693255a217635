"""Finds, in unexpanded text, the declarations at namespace scope and the boundaries between them.

A segment may hold several declarations, which its tokens later tell apart, but never a part of one.
"""

import re
from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from cuhip_analysis import stubs
from cuhip_analysis.preprocess.inclusion import Inclusion
from cuhip_analysis.preprocess.lexer import BRACE_MACRO, IDENTIFIER, INCLUDED, NOT_SPACE, find_closer
from cuhip_analysis.preprocess.limits import MAX_NESTING, MAX_RECOVERIES
from cuhip_analysis.preprocess.macros import BOTH, DEVICE, HOST
from cuhip_analysis.syntax.split import recovery
from cuhip_analysis.syntax.split.keywords import KEYWORDS
from cuhip_analysis.syntax.split.recovery import Flaw
from cuhip_analysis.syntax.split.scopes import scope_steps

_STOP = re.compile(r"[;{}(\x01\x02\x03\x05]")
_SCOPE_HEADER = re.compile(r'(?:\b(?:inline\s+)?namespace\b[^;{}=]*|\bextern\s*" *"\s*)\Z')
_CONTINUATION = re.compile(
    r"\s*(?:[-+*/%&|^<>=!?,.;({]|:(?!:)|\[(?!\[)|(?:catch|__attribute__|and|or)\b|\w+\s*[;,=\[])"
)
_STUB_ALIAS = r"(?:using|typedef) (?!const|struct|union|enum|class)[^(;{,=\n]*[ *:](?=\w+;)"
_STUB_PROTOTYPE = r"[^(;{}=\n\x03]*[ *&](?=\w+\()"
_STUB_LINE = re.compile(rf"((?:{_STUB_ALIAS}|{_STUB_PROTOTYPE})(\w+)[^;{{}}\n]*;)\s*")
_LISTS_NAMES = re.compile(r"\b(?:enum|union)\b")
_CLASS_KEY = re.compile(r"\b(?:struct|class|union|enum)\b")
_ARGUMENTS = re.compile(r"<[^<>(){;]*+>")
_PARAMETERS = re.compile(r"\((?<![A-Z]\()[^(){;,]*+,[^(){;]*+\)")
_DECLARABLE = re.compile(r"\b[^\W\d]\w*+(?!\s*(?:::|[*&]))")
_NEVER_NAMES = KEYWORDS - {"operator", "namespace"}
_ARGUMENT_DEPTH = 3
_CACHED_OUTLINES = 4


class Kind(Enum):
    DECLARATION = auto()
    OPEN = auto()
    CLOSE = auto()
    INCLUDE = auto()
    MACRO = auto()
    """An invocation that opens or closes namespaces."""
    ABANDONED = auto()
    """The rest of a file with too many unclosed brackets or nested namespaces."""


class Segment(NamedTuple):
    start: int
    end: int
    sides: int
    kind: Kind
    words: Collection[str] | None = ()
    """The identifiers among which the declared names must be, or None if only its tokens can tell."""
    flaw: Flaw | None = None


class Outline(NamedTuple):
    segments: list[Segment]
    is_regular: bool
    """Whether the brackets alone decided every segment, so that an edit can only affect its neighbours."""


def outline_file(inclusion: Inclusion) -> Outline:
    """Shared by the units that see the file alike."""
    cache, key = inclusion.file.derived, inclusion.signature()
    outline: Outline | None = cache.get(key)
    if outline is None:
        if len(cache) >= _CACHED_OUTLINES:
            cache.clear()
        outline = cache[key] = outline_range(inclusion, 0, len(inclusion.file.text), is_whole=True)
    return outline


def outline_range(inclusion: Inclusion, start: int, end: int, *, is_whole: bool = False) -> Outline:
    runs = inclusion.runs_in(start, end)
    if inclusion.sides != BOTH or all(run.sides == BOTH and not run.expansion for run in runs):
        return _Outliner(inclusion, inclusion.sides, start, end, is_whole).outline()
    host, device = (_Outliner(inclusion, side, start, end, is_whole).outline() for side in (HOST, DEVICE))
    merged: dict[tuple[object, ...], Segment] = {}
    for segment in host.segments + device.segments:
        key = (segment.start, segment.end, segment.kind, segment.flaw)
        if twin := merged.get(key):
            words = None if twin.words is None or segment.words is None else {*twin.words, *segment.words}
            segment = segment._replace(sides=BOTH, words=words)
        merged[key] = segment
    return Outline(sorted(merged.values(), key=lambda segment: segment.start), host.is_regular and device.is_regular)


class _Outliner:
    def __init__(self, inclusion: Inclusion, sides: int, start: int, end: int, is_whole: bool) -> None:
        self._inclusion = inclusion
        self._sides = sides
        self._side = HOST if sides == BOTH else sides
        self._base = start
        self._view = inclusion.view(self._side, start, end, show_braces=True)
        self._is_stub = stubs.is_stub(inclusion.file.path)
        self._unclosed = self._view.count("{") - self._view.count("}") if is_whole else 0
        self._is_regular = self._unclosed == 0
        self._recoveries = 0
        self._depth = 0
        self._segments: list[Segment] = []

    def outline(self) -> Outline:
        view, position = self._view, 0
        while found := NOT_SPACE.search(view, position):
            start, first = found.start(), found[0]
            if self._recoveries > MAX_RECOVERIES or self._depth > MAX_NESTING:
                self._is_regular = False
                position = self._add(start, len(view), Kind.ABANDONED)
            elif first == ";":
                position = start + 1
            elif first == "}":
                position = self._add(start, start + 1, Kind.CLOSE)
            elif first == INCLUDED:
                position = self._add(start, start + 1, Kind.INCLUDE)
            elif first == BRACE_MACRO and (end := self._end_of_scope_macro(start)):
                self._add(start, end, Kind.DECLARATION, None)
                position = self._add(start, end, Kind.MACRO)
            elif not self._is_stub or (position := self._stub_lines(start)) == start:
                position = self._declaration(start)
        return Outline(self._segments, self._is_regular and not self._recoveries)

    def _add(
        self, start: int, end: int, kind: Kind, words: Collection[str] | None = (), flaw: Flaw | None = None
    ) -> int:
        self._depth += (kind is Kind.OPEN) - (kind is Kind.CLOSE)
        self._segments.append(Segment(self._base + start, self._base + end, self._sides, kind, words, flaw))
        return end

    def _stub_lines(self, start: int) -> int:
        """Most of a stub is one-line prototypes and aliases, whose strict format lets one pattern find the name."""
        view, base, sides, kind = self._view, self._base, self._sides, Kind.DECLARATION
        while (found := _STUB_LINE.match(view, start)) and (name := found[2]) not in KEYWORDS:
            if "operator" in found[1] or "namespace" in found[1]:
                break
            self._segments.append(Segment(base + start, base + found.end(1), sides, kind, (name,)))
            start = found.end()
        return start

    def _end_of_scope_macro(self, offset: int) -> int | None:
        run = self._inclusion.run_at(self._base + offset)
        is_scoping = run.expansion and scope_steps(run.expansion[self._side]) is not None
        return run.end - self._base if is_scoping else None

    def _declaration(self, start: int) -> int:
        """Adds the segment that starts here, and returns its end."""
        view, position = self._view, start
        outer: list[str] = []  # Its text outside braces.
        outer_start, first_opener = start, None
        while True:
            found = _STOP.search(view, position)
            stop, character = (found.start(), found[0]) if found else (len(view), "")
            position = stop + 1
            if character == "(":
                position = find_closer(view, stop, "()") + 1
                if not position:
                    return self._unclosed_bracket(start, stop, None)
            elif character == "{":
                head = view[outer_start:stop]
                if ("namespace" in head or "extern" in head) and (header := _SCOPE_HEADER.search(head)):
                    end = outer_start + header.start()
                    if end == start:
                        return self._add(start, position, Kind.OPEN, IDENTIFIER.findall(head))
                    break
                first_opener = stop if first_opener is None else first_opener
                closer = find_closer(view, stop, "{}")
                if closer < 0 or (self._unclosed > 0 and recovery.took_outer_closer(view, start, stop, closer)):
                    return self._unclosed_bracket(start, stop, stop)
                outer.append(view[outer_start:closer] if _lists_names(head) else head)
                outer_start = position = end = closer + 1
                if _is_function_head(head) and not _CONTINUATION.match(view, end):
                    break
            elif character == INCLUDED and view[start:stop].rstrip()[-1:] in ("=", ",", "<"):
                continue
            elif character != BRACE_MACRO or self._end_of_scope_macro(stop):
                end = stop if character in ("", "}", INCLUDED, BRACE_MACRO) else position
                break
        outer.append(view[outer_start:end])
        return self._finish(start, start + len(view[start:end].rstrip()), "{".join(outer), first_opener)

    def _finish(self, start: int, end: int, outer: str, opener: int | None) -> int:
        view = self._view
        if self._unclosed < 0 and (closer := recovery.later_closer(view, start, end)) is not None:
            self._unclosed += 1
            surplus = view.rfind("}", start, end)
            return self._guess(
                start, recovery.after_closer(view, closer), closer if surplus < 0 else surplus, opener, closer
            )
        if view.find(INCLUDED, start, end) >= 0 or view.find(BRACE_MACRO, start, end) >= 0:
            words = None
        else:
            words = _possible_names(outer)
        fault = None if self._is_stub else recovery.unclosed_literal(view, start, end)
        if fault is None and not self._is_stub:
            fault = recovery.unmatched_parenthesis(view, start, end)
        return self._add(start, end, Kind.DECLARATION, words, None if fault is None else Flaw(fault - start))

    def _unclosed_bracket(self, start: int, bracket: int, opener: int | None) -> int:
        stop, end = recovery.end_by_layout(self._view, start, bracket)
        self._unclosed -= self._view.count("{", start, end) - self._view.count("}", start, end)
        brace = None if opener is None else recovery.unclosed_brace(self._view, start, end)
        return self._guess(start, end, bracket if brace is None else brace, opener, stop)

    def _guess(self, start: int, end: int, fault: int, opener: int | None, closer: int) -> int:
        self._recoveries += 1
        literal = recovery.unclosed_literal(self._view, start, end)
        repaired = None if opener is None else (opener - start, closer - start)
        flaw = Flaw((fault if literal is None else literal) - start, is_guess=True, repaired=repaired)
        return self._add(start, end, Kind.DECLARATION, None, flaw)


def _is_function_head(head: str) -> bool:
    if ")" not in head or "typedef" in head or "requires" in head:
        return False
    return head.rstrip().endswith((")", "const", "noexcept")) or not _CLASS_KEY.search(head)


def _possible_names(outer: str) -> Collection[str]:
    """Leaves out what is plainly only used, such as types and parameters, so that a lookup reads few pieces."""
    if "operator" in outer or "namespace" in outer:
        return set(IDENTIFIER.findall(outer)) - _NEVER_NAMES
    if "<" in outer and (outer.startswith("template") or "=" not in outer):
        for _ in range(_ARGUMENT_DEPTH):
            outer = _ARGUMENTS.sub(" ", outer)
    return set((IDENTIFIER if "typedef" in outer else _DECLARABLE).findall(_PARAMETERS.sub("(", outer))) - _NEVER_NAMES


def _lists_names(head: str) -> bool:
    """Whether the braces after `head` may declare names in the namespace."""
    return ("enum" in head or "union" in head) and _LISTS_NAMES.search(head) is not None
