"""The macros by which a project turns its GPU code on, such as `USE_CUDA`. Any build of that code defines them."""

import re
from collections.abc import Iterator

from cuhip_analysis.options import Language
from cuhip_analysis.preprocess.doubt import may_come_from_header
from cuhip_analysis.preprocess.lexer import IDENTIFIER
from cuhip_analysis.preprocess.source_file import SourceFile

_PLATFORMS = {Language.CUDA: "CUDA|GPU", Language.HIP: "HIP|ROCM|GPU"}
_SWITCH = r"""(?x) (?:{0}) | (?:[A-Z\d]+_)*
    (?: (?:USE|WITH|HAVE|HAS|ENABLE|BUILD|GOOGLE)_(?:{0})(?:_MODULE|_SUPPORT)? | (?:{0})_(?:FOUND|ENABLED) )"""
_NEGATIONS = frozenset(("NO", "NOT", "DONT", "NON", "MULTI"))


def tested_at(file: SourceFile, index: int, language: Language) -> Iterator[str]:
    """Those that a conditional directive asks about, unless it gives them a default."""
    condition, platforms = file.directives[index].masked, _PLATFORMS[language]
    for name in IDENTIFIER.findall(condition) if re.search(platforms, condition) else ():
        is_switch = re.fullmatch(_SWITCH.format(platforms), name) and _NEGATIONS.isdisjoint(name.split("_"))
        if is_switch and may_come_from_header(name, file, index):
            yield name
