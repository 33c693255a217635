"""Finds the few macros that cannot wait to be expanded, because they affect the text after them.

They leave a brace unmatched, as `BEGIN_NAMESPACE` does, or they spell a pragma with a lasting effect.
"""

import re
from collections.abc import Iterator

from cuhip_analysis.preprocess.lexer import NOT_SPACE, find_closer
from cuhip_analysis.preprocess.macros import Macro, MacroTable
from cuhip_analysis.preprocess.pragmas import LASTING
from cuhip_analysis.preprocess.source_file import SourceFile


class FarReachingMacros:
    def __init__(self, table: MacroTable) -> None:
        self.unbalanced_parentheses = False
        """Whether some macro leaves a parenthesis unmatched, so that counting them in the text proves nothing."""
        self._table = table
        self._names: set[str] = set()
        self._pattern: re.Pattern[str] | None = None

    def consider(self, name: str, macro: Macro) -> None:
        masked = macro.masked
        self.unbalanced_parentheses |= masked.count("(") != masked.count(")")
        if (
            masked.count("{") != masked.count("}")
            or (("(" in masked or "#" in masked) and LASTING.search(macro.text))
            or (self._names and not self._names.isdisjoint(macro.words))
        ):
            self._add(name)

    def _add(self, name: str) -> None:
        pending = [name]
        while pending:
            added = pending.pop()
            if added not in self._names:
                self._names.add(added)
                self._pattern = None
                pending += (
                    user
                    for user, history in self._table.histories.items()
                    for macro in history[-1][1:]
                    if macro and added in macro.masked and added in macro.words
                )

    def are_named_in(self, masked: str) -> bool:
        return "_Pragma" in masked or any(name in masked for name in self._names)

    def invocations(self, file: SourceFile, start: int, end: int) -> Iterator[tuple[int, int]]:
        """The range of each name, with any arguments."""
        masked = file.masked
        if not self._names and masked.find("_Pragma", start, end) < 0:
            return
        if self._pattern is None:
            self._pattern = re.compile(rf"(?:{'|'.join(sorted({*self._names, '_Pragma'}))})\b")
        while found := self._pattern.search(masked, start, end):
            first, start = found.span()
            if masked[first - 1 : first].isalnum() or masked[first - 1 : first] == "_":
                continue
            following = NOT_SPACE.search(masked, start, end)
            if (
                following
                and following[0] == "("
                and 0 <= (closer := find_closer(masked, following.start(), "()")) < end
            ):
                start = closer + 1
            if found[0] != "_Pragma" or LASTING.search(file.text, first, start):
                yield first, start
