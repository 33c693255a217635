"""What the preprocessor made of one file, for the editor: macros, includes and skipped text."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cuhip_analysis.preprocess.environment import HEADER_NAME
from cuhip_analysis.preprocess.inclusion import Inclusion
from cuhip_analysis.preprocess.lexer import IDENTIFIER, NOT_SPACE, UNCLOSED_BLOCK, Tokens, find_closer, mask
from cuhip_analysis.preprocess.macros import BOTH, DEVICE, HOST, SIDES, Macro
from cuhip_analysis.preprocess.preprocessor import Preprocessor
from cuhip_analysis.preprocess.reader import Reader
from cuhip_analysis.preprocess.source_file import INCLUDING, SourceFile
from cuhip_analysis.source import Position, Side, Span

_BITS = {Side.HOST: HOST, Side.DEVICE: DEVICE}
_LOOK_BACK = 200
_CALL = re.compile(r"\s*\(")


class MacroUse(NamedTuple):
    name: str
    span: Span
    sides: tuple[Side, ...]
    macro: Macro
    """Its `text` is what follows `#define`."""
    definition: Span | None
    """The name in the `#define`. None for a macro of the compiler or the command line."""
    expansion: Sequence[str] | None
    """The tokens that this use becomes. None in a directive or in skipped text."""


class _WholeFile:
    def __init__(self, inclusion: Inclusion) -> None:
        self.inclusion = inclusion
        self.start = 0
        self.guests: list[Inclusion] = []


class FileView:
    """Good until the translation is next updated."""

    def __init__(self, unit: Preprocessor, path: str) -> None:
        self._unit = unit
        self._macros = unit.environment.macros
        self._inclusions = unit.inclusions[path]
        self.file: SourceFile = self._inclusions[0].file

    def sides_at(self, offset: int) -> tuple[Side, ...]:
        """The sides that compile the text there. None do in a directive."""
        return SIDES.get(self._reading(offset)[1], ())

    def _reading(self, offset: int) -> tuple[Inclusion, int]:
        for inclusion in self._inclusions:
            run = inclusion.run_at(offset) if inclusion.runs else None
            if run and run.sides and not run.marker and run.start <= offset <= run.end:
                return inclusion, run.sides
        return self._inclusions[0], 0

    def _time(self, offset: int) -> int:
        inclusion, _ = self._reading(offset)
        return inclusion.run_at(offset).time if inclusion.runs else 0

    def inactive_regions(self) -> list[Span]:
        """The whole lines, between the directives of a conditional, that neither side compiles."""
        file, found, skipped_until = self.file, [], 0
        for opener, closer in sorted(file.conditionals.next_branch.items()):
            start, end = file.ends[opener] + 1, file.text.rfind("\n", 0, file.starts[closer])
            if start <= skipped_until or not NOT_SPACE.search(file.text, start, max(start, end)):
                continue
            if not any(run.sides for each in self._inclusions for run in each.runs_in(start - 1, end + 1)):
                found.append(file.span(start, end))
                skipped_until = end
        return found

    def included_at(self, position: Position) -> str | None:
        """The header that the `#include` on that line names."""
        index = directive_at(self.file, self.file.offset(position))
        if index is None or (directive := self.file.directives[index]).kind not in INCLUDING:
            return None
        if written := HEADER_NAME.match(directive.text):
            is_next = directive.kind == "include_next"
            return self._unit.environment.find_header(written[0], self.file.path, after_includer=is_next)
        runs = self._inclusions[0].runs_in(self.file.starts[index], self.file.ends[index])
        return next((run.child.file.path for run in runs if run.child), None)

    def macros_at(self, position: Position) -> list[MacroUse]:
        """The macro that is named there: once if the sides agree, else once for each side that defines it."""
        word = word_at(self.file, self.file.offset(position))
        if word is None:
            return []
        start, end = word
        uses: list[MacroUse] = []
        name, is_active = self.file.text[start:end], bool(self.sides_at(start))
        for side, macro in self._meanings(name, start, end).items():
            expansion = self.tokens(start, self._invocation_end(macro, end), side).texts if is_active else None
            if uses and uses[0].macro is macro and uses[0].expansion == expansion:
                uses[0] = uses[0]._replace(sides=SIDES[BOTH])
            else:
                uses.append(MacroUse(name, self.file.span(start, end), (side,), macro, self.origin(macro), expansion))
        return uses

    def macro_names(self) -> Iterator[tuple[Span, Macro]]:
        """Each place where a macro is named, in order."""
        for found in IDENTIFIER.finditer(self.file.masked):
            if found[0] in self._macros.histories and (meanings := self._meanings(found[0], *found.span())):
                yield self.file.span(*found.span()), next(iter(meanings.values()))

    def visible_macros(self, offset: int, prefix: str = "") -> Iterator[tuple[str, Macro]]:
        """Those whose names start with the prefix, in any case."""
        time, prefix = self._time(offset), prefix.lower()
        for name in self._macros.histories:
            if name.lower().startswith(prefix):
                _, host, device = self._macros.version(name, time)
                if macro := device or host:
                    yield name, macro

    def _meanings(self, name: str, start: int, end: int) -> dict[Side, Macro]:
        history = self._macros.histories.get(name)
        if not history:
            return {}
        _, host, device = self._macros.version(name, self._time(start))
        sides = self.sides_at(start)
        index = directive_at(self.file, start)
        directive = None if index is None else self.file.directives[index]
        if directive and directive.kind in INCLUDING and HEADER_NAME.match(directive.text):
            return {}
        if directive and directive.kind == "define":
            if defines_macro(self.file, start):
                return dict.fromkeys(_BITS, Macro(directive.masked, directive.text))
            if self.is_macro_parameter(start, end):
                return {}
            # A replacement list is read when the macro is used, and so sees later definitions.
            host, device = (host, device) if host or device else history[-1][1:]
        is_named = (directive is not None and directive.kind != "define") or _CALL.match(self.file.masked, end)
        return {
            side: macro
            for side, macro in ((Side.HOST, host), (Side.DEVICE, device))
            if macro and (side in sides or not sides) and (is_named or macro.definition.parameters is None)
        }

    def is_code(self, start: int, end: int) -> bool:
        """Whether a word typed at `start` would lie outside comments and literals."""
        text, masked = self.file.text, self.file.masked
        if start < end:
            return masked[start] == text[start]
        line = masked.rfind("\n", 0, start) + 1
        probe = mask(text[line:start] + "x")
        return probe.endswith("x") and UNCLOSED_BLOCK not in probe

    def is_macro_name(self, start: int, end: int) -> bool:
        return bool(self._meanings(self.file.text[start:end], start, end))

    def is_macro_parameter(self, start: int, end: int) -> bool:
        index = directive_at(self.file, start)
        if index is None or (directive := self.file.directives[index]).kind != "define":
            return False
        return self.file.text[start:end] in (Macro(directive.masked, directive.text).definition.parameters or ())

    def _invocation_end(self, macro: Macro, end: int) -> int:
        call = _CALL.match(self.file.masked, end) if macro.definition.parameters is not None else None
        return max(end, find_closer(self.file.masked, call.end() - 1, "()") + 1) if call else end

    def origin(self, macro: Macro) -> Span | None:
        """The name in its `#define`."""
        for file in reversed(self._unit.files.values()):
            for directive, end in zip(file.directives, file.ends, strict=True):
                if directive.text is macro.text and directive.kind == "define":
                    start = end - len(directive.text)
                    return file.span(start, start + len(directive.name))
        return None

    def tokens(self, start: int, end: int, side: Side) -> Tokens:
        """A stretch of the text, with its macros expanded. The tokens' places are offsets into the file."""
        reader = Reader(self._unit.environment, _WholeFile(self._reading(start)[0]), _BITS[side])
        return reader.read(start, end, holes=False)


def directive_at(file: SourceFile, offset: int) -> int | None:
    index = bisect_right(file.starts, offset) - 1
    return index if index >= 0 and offset <= file.ends[index] else None


def defines_macro(file: SourceFile, offset: int) -> bool:
    """Whether the name of a `#define` starts there."""
    index = directive_at(file, offset)
    if index is None or file.directives[index].kind != "define":
        return False
    return offset == file.ends[index] - len(file.directives[index].text)


def word_at(file: SourceFile, offset: int) -> tuple[int, int] | None:
    """The bounds of the identifier that touches the offset, outside comments and literals."""
    start = offset
    while start and (file.masked[start - 1].isalnum() or file.masked[start - 1] == "_"):
        start -= 1
    found = IDENTIFIER.match(file.masked, start)
    return found.span() if found else None


def follows_object(file: SourceFile, offset: int) -> bool:
    """Whether `.` or `->` stands before the offset."""
    before = file.masked[max(offset - _LOOK_BACK, 0) : offset].rstrip()
    return before.endswith((".", "->")) and not before.endswith("...")
