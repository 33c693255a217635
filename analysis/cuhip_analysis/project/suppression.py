"""`// cuhip: ignore[rule]` comments."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from cuhip_analysis.findings import Finding
from cuhip_analysis.project.mistakes import Place, describe_unknown, mistake

_MARKER = "cuhip:"
_COMMENT = re.compile(r"(?://|/\*)[ \t]*cuhip:[ \t]*(?P<word>[\w-]*)(?:[ \t]*\[(?P<rules>[^\]\n]*)(?P<close>\])?)?")
_RULE_NAME = re.compile(r"[^,\s]+")
_ANY_RULE = "*"


class Suppressions(NamedTuple):
    silenced: frozenset[tuple[int, str]] = frozenset()
    """Pairs of line and rule."""
    mistakes: tuple[Finding, ...] = ()

    def silences(self, line: int, rule: str) -> bool:
        return (line, rule) in self.silenced or (line, _ANY_RULE) in self.silenced


def read(path: str, text: str, rule_names: Collection[str]) -> Suppressions:
    """A comment silences its own line or, if it stands alone, the next one."""
    if _MARKER not in text:
        return Suppressions()
    silenced, mistakes = set(), []
    for comment, place in _comments(path, text):
        if not comment["word"].startswith("ignor"):
            continue
        if comment["word"] != "ignore" or (comment["rules"] is not None and not comment["close"]):
            mistakes.append(mistake(place, "write this comment as `// cuhip: ignore[rule]`"))
            continue
        stands_alone = not text[comment.start() - place.column : comment.start()].strip()
        lines = (place.line, place.line + 1) if stands_alone else (place.line,)
        for name in [_ANY_RULE] if comment["rules"] is None else _RULE_NAME.findall(comment["rules"]):
            if name == _ANY_RULE or name in rule_names:
                silenced.update([(line, name) for line in lines])
            else:
                mistakes.append(mistake(place, describe_unknown("rule", name, list(rule_names))))
    return Suppressions(frozenset(silenced), tuple(mistakes))


def _comments(path: str, text: str) -> Iterator[tuple[re.Match[str], Place]]:
    line = counted = 0
    for comment in _COMMENT.finditer(text):
        start = comment.start()
        line += text.count("\n", counted, start)
        counted = start
        yield comment, Place(path, line, start - text.rfind("\n", 0, start) - 1, len(comment[0]))
