"""Which conditionals a header that was not read could have decided otherwise, and how far that doubt reaches."""

import re

from cuhip_analysis import stubs
from cuhip_analysis.preprocess.source_file import SourceFile

_SET_BY_THE_BUILD = re.compile(r"_[_A-Z].*|N?DEBUG|WIN(32|64)|UNIX|LINUX|APPLE|unix|linux|.*_H(PP)?_*")
"""Macros that come from the compiler, the platform or an include guard rather than from a header's contents."""
_CODE_LINE = re.compile(r"\n[ \t]*[^\s#][^\n]*")


def may_come_from_header(name: str, file: SourceFile, test: int) -> bool:
    """For a macro that the directive at index `test` finds undefined. One that is given a default does not count."""
    if _SET_BY_THE_BUILD.fullmatch(name) or stubs.is_stub(file.path):
        return False
    branch = file.directives[test + 1 : file.conditionals.next_branch[test]]
    return file.absence_tested(test) != name or not any(d.kind == "define" and d.name == name for d in branch)


def continuation_end(file: SourceFile, branch: int) -> int | None:
    """If a skipped branch stops in the middle of a declaration, the end of the first line after its `#endif`."""
    following = file.conditionals.next_branch
    skipped = file.masked[file.ends[branch] : file.starts[following[branch]]]
    lines = [line for line in map(str.strip, skipped.split("\n")) if line and line[0] != "#"]
    if not lines or lines[-1][-1] in ";{}":
        return None
    while branch in following:
        branch = following[branch]
    code = _CODE_LINE.search(file.masked, file.ends[branch])
    return code.end() if code else len(file.text)
