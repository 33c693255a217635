"""Runs a unit's directives for both sides in one pass. The text between them is only marked, never read."""

import os
from typing import NamedTuple

from cuhip_analysis import stubs
from cuhip_analysis.findings import Finding, Severity
from cuhip_analysis.preprocess import switches
from cuhip_analysis.preprocess.conditions import Verdict, evaluate, without_defined
from cuhip_analysis.preprocess.doubt import (
    continuation_end,
    macro_prefixes,
    may_come_from_header,
    prefix_of,
    withholds_device,
)
from cuhip_analysis.preprocess.environment import HEADER_NAME, DirectiveSite, Environment
from cuhip_analysis.preprocess.expansion import Expander, MalformedCallError, spell
from cuhip_analysis.preprocess.far_reaching import FarReachingMacros
from cuhip_analysis.preprocess.inclusion import Inclusion, Run
from cuhip_analysis.preprocess.lexer import BLANK_LINE, CHECK_DISABLED, INCLUDED, Tokens, tokenize
from cuhip_analysis.preprocess.limits import MAX_INCLUDE_DEPTH, MAX_INCLUSIONS, LimitError
from cuhip_analysis.preprocess.macros import BOTH, DEVICE, EACH_SIDE, HOST, SIDES, Macro
from cuhip_analysis.preprocess.pragmas import CHECK_DISABLING, PragmaState, pragma_words
from cuhip_analysis.preprocess.source_file import ALTERNATIVE, INCLUDING, OPENING, SourceFile, source_file
from cuhip_analysis.sources import UnreadableError


class Report(NamedTuple):
    """A finding, tied to a directive so that it follows edits. Without a directive it stands atop the main file."""

    rule: str
    inclusion: Inclusion
    directive: int | None
    message: str
    severity: Severity = Severity.INFO


class _Conditional:
    __slots__ = ("outer_doubt", "outer_sides", "undecided")

    def __init__(self, sides: int, doubt: bool) -> None:
        self.outer_sides = sides
        self.outer_doubt = doubt
        self.undecided = sides


class _Cursor:
    """The state of the walk through one file."""

    __slots__ = ("conditionals", "doubt", "guess_until", "inclusion", "index", "sides")

    def __init__(self, inclusion: Inclusion, doubt: bool) -> None:
        self.inclusion = inclusion
        self.index = 0
        self.sides = inclusion.sides
        self.doubt = doubt
        self.guess_until = 0
        self.conditionals: list[_Conditional] = []

    def guess(self, until: int) -> None:
        self.guess_until = max(self.guess_until, until)
        self.inclusion.has_guesses = True


class Preprocessor:
    def __init__(self, environment: Environment) -> None:
        """Raises UnreadableError if the main file cannot be read."""
        self.environment = environment
        self.files: dict[str, SourceFile] = {}
        self.inclusions: dict[str, list[Inclusion]] = {}
        self.unreadable: set[str] = set()
        self.missing: dict[str, None] = {}
        self.assumed_switches: list[str] = []
        self.far_reaching = FarReachingMacros(environment.macros)
        self._reports: dict[tuple[str, str, int | None, str], tuple[Report, int]] = {}
        self._macros = environment.macros
        self._time = 0
        self._entered = 0
        self._pragmas = PragmaState()
        self._once: dict[str, int] = {}
        self._pushed: dict[tuple[str, int], list[Macro | None]] = {}
        self.header_unread = False
        self._is_anything_possible = False
        self._unread_prefixes: set[str] = set()
        main = source_file(environment.path, environment.sources.read(environment.path))
        self.main = Inclusion(main, BOTH, is_system=stubs.is_stub(main.path), lead=None, depth=0)
        self.roots = [*self._read_implicit_headers(), self.main]
        self.files[main.path] = main
        self._walk(self.main, doubt=False)

    def findings(self) -> list[Finding]:
        return [
            self.finding(
                report.rule,
                report.severity,
                report.inclusion,
                (0, 0) if report.directive is None else report.inclusion.file.directive_range(report.directive),
                report.message,
                sides,
            )
            for report, sides in self._reports.values()
        ]

    def finding(
        self, rule: str, severity: Severity, inclusion: Inclusion, at: tuple[int, int], message: str, sides: int
    ) -> Finding:
        lead = None if inclusion.lead is None else self.main.file.directive_span(inclusion.lead)
        severity = Severity.INFO if inclusion.is_system else severity
        return Finding(rule, severity, inclusion.file.span(*at), message, SIDES[sides], lead=lead)

    def _read_implicit_headers(self) -> list[Inclusion]:
        options = self.environment.options
        cursor = _Cursor(self.main, doubt=False)
        headers = [self._enter(stubs.prelude(options.language), cursor, None)]
        headers += [self._include_header(f'"{name}"', cursor, None) for name in options.forced_includes]
        return [header for header in headers if header]

    def _report(self, rule: str, cursor: _Cursor, at: int | None, message: str, *, is_error: bool = False) -> None:
        report = Report(rule, cursor.inclusion, at, message, Severity.ERROR if is_error else Severity.INFO)
        key = (rule, cursor.inclusion.file.path, at, message)
        first, sides = self._reports.get(key, (report, 0))
        self._reports[key] = (first, sides | (cursor.sides or BOTH))

    def _walk(self, inclusion: Inclusion, *, doubt: bool) -> None:
        file = inclusion.file
        self.inclusions.setdefault(file.path, []).append(inclusion)
        cursor = _Cursor(inclusion, doubt)
        mark = self._add_run if stubs.is_stub(file.path) else self._add_text
        for index in file.conditionals.unclosed:
            message = f"`#{file.directives[index].kind}` has no `#endif`"
            self._report("unclosed-construct", cursor, index, message, is_error=True)
        position = 0
        while cursor.index < len(file.directives):
            index = cursor.index
            if cursor.sides:
                mark(cursor, position, file.starts[index])
            self._execute(cursor)
            position = file.ends[index]
            cursor.index = index + 1 if cursor.sides else file.conditionals.next_branch[index]
        mark(cursor, position, len(file.text))

    def _add_run(self, cursor: _Cursor, start: int, end: int) -> Run:
        self._time += 1
        run = Run(start, end, cursor.sides, self._time, self._pragmas, cursor.doubt or start < cursor.guess_until)
        cursor.inclusion.runs.append(run)
        return run

    def _add_trace(self, cursor: _Cursor, marker: str) -> Run:
        file = cursor.inclusion.file
        run = self._add_run(cursor, file.starts[cursor.index], file.ends[cursor.index])
        run.marker = marker
        return run

    def _add_text(self, cursor: _Cursor, start: int, end: int) -> None:
        file = cursor.inclusion.file
        if start < cursor.guess_until < end:
            self._add_run(cursor, start, cursor.guess_until)
            start = cursor.guess_until
        if end - start > 2:
            for first, last in self.far_reaching.invocations(file, start, end):
                self._add_run(cursor, start, first)
                self._expand_now(cursor, self._add_run(cursor, first, last))
                start = last
        self._add_run(cursor, start, end)

    def _expand_now(self, cursor: _Cursor, run: Run) -> None:
        file = cursor.inclusion.file
        tokens = tokenize(file.masked[run.start : run.end], file.text[run.start : run.end])
        run.expansion = {}
        pragmas: dict[int, list[str]] = {}
        for side in EACH_SIDE[run.sides]:
            site = DirectiveSite(self.environment, cursor.inclusion, run.start, self._time)
            run.expansion[side] = Expander(self._macros, side, site).expand(tokens).texts
            pragmas[side] = site.pragmas
        for pragma in max(pragmas.values(), key=len):
            self._pragma(cursor, pragma_words(pragma))

    def _execute(self, cursor: _Cursor) -> None:
        directive = cursor.inclusion.file.directives[cursor.index]
        kind = directive.kind
        if kind == "define":
            self._define(cursor)
        elif kind in OPENING:
            cursor.conditionals.append(_Conditional(cursor.sides, cursor.doubt))
            self._branch(cursor)
        elif kind in ALTERNATIVE and cursor.conditionals:
            self._branch(cursor)
        elif kind == "endif" and cursor.conditionals:
            self._close_conditional(cursor)
        elif kind in ALTERNATIVE or kind == "endif":
            self._report("unclosed-construct", cursor, cursor.index, f"`#{kind}` has no `#if`", is_error=True)
            self._add_trace(cursor, " ").doubtful = True
        elif kind in INCLUDING:
            self._include(cursor)
        elif kind == "undef":
            self._macros.define(directive.name, None, cursor.sides, self._time + 1)
        elif kind == "pragma":
            words = pragma_words(directive.text if "_macro" in directive.masked else directive.masked)
            if words and words[0] in CHECK_DISABLING:
                self._add_trace(cursor, CHECK_DISABLED)
            self._pragma(cursor, words)
        elif kind == "error":
            message = " ".join(["#error", *directive.text.replace("\\\n", "").split()])
            self._report("error-directive", cursor, cursor.index, message)

    def _define(self, cursor: _Cursor) -> None:
        file = cursor.inclusion.file
        directive = file.directives[cursor.index]
        if name := directive.name:
            is_users = not stubs.is_stub(file.path)
            lacks_switches = self.header_unread or self.environment.options.search_workspace
            is_by_side = cursor.sides != cursor.inclusion.sides
            is_fallback = lacks_switches and not is_by_side and withholds_device(directive, file)
            macro = Macro(directive.masked, directive.text, doubtful=cursor.doubt or is_fallback, is_users=is_users)
            self._macros.define(name, macro, cursor.sides, self._time + 1)
            self.far_reaching.consider(name, macro)

    def _pragma(self, cursor: _Cursor, words: list[str]) -> None:
        match words:
            case ["once"]:
                path = cursor.inclusion.file.path
                self._once[path] = self._once.get(path, 0) | cursor.sides
            case ["push_macro", name, *_]:
                for side in EACH_SIDE[cursor.sides]:
                    self._pushed.setdefault((name, side), []).append(self._macros.macro(name, side, self._time))
            case ["pop_macro", name, *_]:
                for side in EACH_SIDE[cursor.sides]:
                    if pushed := self._pushed.get((name, side)):
                        self._macros.define(name, pushed.pop(), side, self._time + 1)
            case _:
                self._pragmas = self._pragmas.after(words)

    def _branch(self, cursor: _Cursor) -> None:
        conditional, file = cursor.conditionals[-1], cursor.inclusion.file
        cursor.sides = conditional.outer_sides
        if cursor.index not in file.conditionals.next_branch:
            # Its `#endif` is not typed yet. Both sides read on, and the paragraph that follows is a guess.
            paragraph = BLANK_LINE.search(file.masked, file.ends[cursor.index])
            cursor.guess(paragraph.start() + 1 if paragraph else len(file.text))
            self._close_conditional(cursor)
            return
        taken = conditional.undecided
        if taken and file.directives[cursor.index].kind != "else":
            taken, doubt = self._test(cursor, conditional.undecided)
            if doubt:
                cursor.doubt = True
                self._add_trace(cursor, " ")
        conditional.undecided &= ~taken
        cursor.sides = taken
        if not taken and cursor.doubt and not conditional.outer_doubt and (end := continuation_end(file, cursor.index)):
            cursor.guess(end)

    def _close_conditional(self, cursor: _Cursor) -> None:
        conditional = cursor.conditionals.pop()
        cursor.sides, cursor.doubt = conditional.outer_sides, conditional.outer_doubt

    def _test(self, cursor: _Cursor, sides: int) -> tuple[int, bool]:
        """The sides on which the condition holds, and whether an unread header could change that."""
        directive = cursor.inclusion.file.directives[cursor.index]
        if self.environment.options.search_workspace:
            self._assume_switches(cursor)
        if test := directive.existence_test:
            name, wants_defined = test
            _, host, device = self._macros.version(name, self._time)
            defined = (HOST if host else 0) | (DEVICE if device else 0)
            macro = host or device
            doubt = macro.doubtful if macro else self._could_be_defined(name, cursor)
            return sides & (defined if wants_defined else ~defined), doubt
        tokens = tokenize(directive.masked, directive.text)
        holds, doubt = 0, False
        for side in EACH_SIDE[sides]:
            expander = self._expander(cursor, side)
            verdict = self._evaluate(cursor, tokens, expander)
            holds |= verdict.holds * (side if expander.sided else sides)
            doubt |= verdict.malformed or bool(expander.doubts)
            doubt |= any(self._could_be_defined(name, cursor) for name in verdict.undefined)
            if not expander.sided:
                break
        return holds, doubt

    def _assume_switches(self, cursor: _Cursor) -> None:
        for name in switches.tested_at(cursor.inclusion.file, cursor.index, self.environment.options.language):
            if name not in self._macros.histories:
                self.assumed_switches.append(name)
                self._macros.define(name, Macro(f"{name} 1", f"{name} 1", is_users=True), BOTH, self._time)

    def _expander(self, cursor: _Cursor, side: int) -> Expander:
        offset = cursor.inclusion.file.starts[cursor.index]
        return Expander(self._macros, side, DirectiveSite(self.environment, cursor.inclusion, offset, self._time))

    def _evaluate(self, cursor: _Cursor, tokens: Tokens, expander: Expander) -> Verdict:
        try:
            texts = [token[0] for token in expander.expand_directive(tokens, is_condition=True)]
            return evaluate(without_defined(texts, expander))
        except LimitError as error:
            self._report("limit-exceeded", cursor, cursor.index, f"not evaluated: {error}")
        except MalformedCallError:
            pass
        return Verdict(holds=False, malformed=True)

    def _note_unread(self, prefixes: set[str] | None) -> None:
        """`prefixes` are those that the header's macros can have; None allows any."""
        self.header_unread = True
        self._is_anything_possible |= prefixes is None
        self._unread_prefixes |= prefixes or set()

    def _could_be_defined(self, name: str, cursor: _Cursor) -> bool:
        could_be_theirs = self._is_anything_possible or prefix_of(name) in self._unread_prefixes
        return (
            could_be_theirs
            and name not in self._macros.histories
            and may_come_from_header(name, cursor.inclusion.file, cursor.index)
        )

    def _include(self, cursor: _Cursor) -> None:
        directive = cursor.inclusion.file.directives[cursor.index]
        written = HEADER_NAME.match(directive.text)
        headers = {written[0]: cursor.sides} if written else self._computed_headers(cursor)
        sides = cursor.sides
        for header, cursor.sides in headers.items():
            time = self._time
            child = self._include_header(header, cursor, cursor.index, is_next=directive.kind == "include_next")
            run = self._add_trace(cursor, INCLUDED if child else " ")
            run.child, run.time = child, time
            # A header that is missing from the middle of a declaration leaves that declaration incomplete.
            run.doubtful |= child is None and header[1:-1] in self.missing
        cursor.sides = sides

    def _computed_headers(self, cursor: _Cursor) -> dict[str, int]:
        directive = cursor.inclusion.file.directives[cursor.index]
        tokens = tokenize(directive.masked, directive.text)
        headers: dict[str, int] = {}
        for side in EACH_SIDE[cursor.sides]:
            try:
                header = spell(self._expander(cursor, side).expand_directive(tokens))
            except (LimitError, MalformedCallError):
                header = ""
            if not HEADER_NAME.fullmatch(header):
                header = f"<{directive.text.strip()}>"
            headers[header] = headers.get(header, 0) | side
        return headers

    def _include_header(
        self, header: str, cursor: _Cursor, directive: int | None, *, is_next: bool = False
    ) -> Inclusion | None:
        path = self.environment.find_header(header, cursor.inclusion.file.path, after_includer=is_next)
        if path is not None:
            return self._enter(path, cursor, directive)
        if not stubs.is_stub(cursor.inclusion.file.path):
            self.missing[header[1:-1]] = None
            self._note_unread(macro_prefixes(header))
            message = f"`{header[1:-1]}` was not found, so code that depends on it is not checked"
            self._report("missing-include", cursor, directive, message)
        return None

    def _enter(self, path: str, cursor: _Cursor, directive: int | None) -> Inclusion | None:
        sides = cursor.sides & ~self._once.get(path, 0)
        file = self._read(path, cursor, directive) if sides else None
        if file and file.guard:
            _, host, device = self._macros.version(file.guard, self._time)
            sides &= (0 if host else HOST) | (0 if device else DEVICE)
        if not file or not sides:
            return None
        parent = cursor.inclusion
        self._entered += 1
        if parent.depth >= MAX_INCLUDE_DEPTH or self._entered > MAX_INCLUSIONS:
            limit = f"headers nest at most {MAX_INCLUDE_DEPTH} deep, and a unit has at most {MAX_INCLUSIONS:,}"
            self._report("limit-exceeded", cursor, directive, f"`{os.path.basename(path)}` was not read: {limit}")
            self._once[path] = BOTH
            self._note_unread(None)
            return None
        is_system = self.environment.sources.is_system(path, self.environment.options)
        lead = directive if parent is self.main else parent.lead
        inclusion = Inclusion(file, sides, is_system=is_system, lead=lead, depth=parent.depth + 1)
        self._walk(inclusion, doubt=cursor.doubt and not stubs.is_stub(path))
        return inclusion

    def _read(self, path: str, cursor: _Cursor, directive: int | None) -> SourceFile | None:
        if path not in self.files:
            try:
                self.files[path] = source_file(path, self.environment.sources.read(path))
            except UnreadableError as error:
                self.unreadable.add(path)
                self._note_unread(None)
                self._report("unreadable-file", cursor, directive, f"`{os.path.basename(path)}` was not read: {error}")
        return self.files.get(path)
