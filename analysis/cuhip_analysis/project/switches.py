"""Finds the macro that turns a whole file on, as in `#ifdef USE_CUDA`. Any build of the file must define it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cuhip_analysis.options import Language
from cuhip_analysis.preprocess.lexer import IDENTIFIER, NOT_SPACE
from cuhip_analysis.preprocess.source_file import SourceFile

_ALTERNATIVES = re.compile(r"(?:[\w\s()]|\|\|)+")
_NAMES = {
    Language.CUDA: re.compile(r"(?:[A-Z\d]+_)*(?:CUDA|GPU|NVCC)(?:_[A-Z\d]+)*"),
    Language.HIP: re.compile(r"(?:[A-Z\d]+_)*(?:HIP|ROCM|GPU)(?:_[A-Z\d]+)*"),
}
_NOT_A_SWITCH = re.compile(r"VERSION|ARCH|(?:^|_)(?:NO|NOT|WITHOUT|DISABLED?)(?:_|$)")


class Switches(NamedTuple):
    conditions: tuple[tuple[str, ...], ...]
    """For each conditional around all of the code, the macros of which any one makes it hold."""

    @classmethod
    def of(cls, file: SourceFile) -> "Switches":
        enclosing = (file.directives[index] for index in _enclosing_conditionals(file))
        tests = [each.masked for each in enclosing if each.kind != "ifndef" and _ALTERNATIVES.fullmatch(each.masked)]
        return cls(tuple(tuple(IDENTIFIER.findall(test)) for test in tests))

    def needed_for(self, language: Language) -> Iterator[str]:
        for names in self.conditions:
            yield from [name for name in names if _NAMES[language].fullmatch(name) and not _NOT_A_SWITCH.search(name)][
                :1
            ]


def _enclosing_conditionals(file: SourceFile) -> Iterator[int]:
    """Those whose first branch holds the first line of code, and whose last ends after all of it."""
    following = file.conditionals.next_branch
    first, last = _outer_directives(file, from_end=False), len(file.directives) - _outer_directives(file, from_end=True)
    for index in range(min(first, len(file.directives))):
        if file.directives[index].kind.startswith("if") and following.get(index, 0) >= first:
            closer = index
            while closer in following:
                closer = following[closer]
            if closer >= last:
                yield index


def _outer_directives(file: SourceFile, *, from_end: bool) -> int:
    """How many directives stand before the first line of code, or after the last."""
    stretches = list(zip([0, *file.ends], [*file.starts, len(file.text)], strict=True))
    ordered = reversed(stretches) if from_end else stretches
    return next((n for n, each in enumerate(ordered) if NOT_SPACE.search(file.masked, *each)), len(stretches))
