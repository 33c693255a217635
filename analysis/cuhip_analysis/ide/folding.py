"""The ranges of lines that an editor can fold."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from cuhip_analysis.ide.outline import balanced_code
from cuhip_analysis.preprocess.source_file import INCLUDING, SourceFile

_BRACE = re.compile(r"[{}]")
_COMMENT = re.compile(r"^[ \t]*(?:/\*.*?(?:\*/|\Z)|//[^\n]*(?:\n[ \t]*//[^\n]*)+)", re.MULTILINE | re.DOTALL)

FoldKind = Literal["comment", "imports", "region"] | None


class Fold(NamedTuple):
    first_line: int
    last_line: int
    kind: FoldKind


def folds(file: SourceFile) -> list[Fold]:
    """The line of a closing brace or directive stays visible."""
    found = (*_blocks(file), *_comments(file), *_directives(file), *_includes(file))
    return sorted((each for each in found if each.last_line > each.first_line), key=lambda each: each[:2])


def _fold(file: SourceFile, start: int, end: int, kind: FoldKind, *, shows_end: bool = False) -> Fold:
    return Fold(file.position(start).line, file.position(end).line - shows_end, kind)


def _blocks(file: SourceFile) -> Iterator[Fold]:
    openers: list[int] = []
    for brace in _BRACE.finditer(balanced_code(file)):
        if brace[0] == "{":
            openers.append(brace.start())
        elif openers:
            yield _fold(file, openers.pop(), brace.start(), None, shows_end=True)


def _comments(file: SourceFile) -> Iterator[Fold]:
    for comment in _COMMENT.finditer(file.text):
        if file.masked[comment.start() : comment.end()].isspace():
            yield _fold(file, *comment.span(), "comment")


def _directives(file: SourceFile) -> Iterator[Fold]:
    for opener, closer in file.conditionals.next_branch.items():
        if opener or not file.guard:
            yield _fold(file, file.starts[opener], file.starts[closer], "region", shows_end=True)
    regions: list[int] = []
    for directive, start, end in zip(file.directives, file.starts, file.ends, strict=True):
        if directive.kind == "define":
            yield _fold(file, start, end, None)
        elif directive.kind == "pragma" and directive.name == "region":
            regions.append(start)
        elif directive.kind == "pragma" and directive.name == "endregion" and regions:
            yield _fold(file, regions.pop(), start, "region", shows_end=True)


def _includes(file: SourceFile) -> Iterator[Fold]:
    runs: list[list[int]] = []
    for directive, start, end in zip(file.directives, file.starts, file.ends, strict=True):
        if directive.kind in INCLUDING:
            if runs and file.masked[runs[-1][1] : start].isspace():
                runs[-1][1] = end
            else:
                runs.append([start, end])
    return (_fold(file, start, end, "imports") for start, end in runs)
