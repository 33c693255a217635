"""Which conditionals a header that was not read could have decided otherwise, and how far that doubt reaches."""

import re
from functools import lru_cache

from cuhip_analysis import stubs
from cuhip_analysis.preprocess.source_file import Directive, SourceFile

_SET_BY_THE_BUILD = re.compile(r"_[_A-Z].*|N?DEBUG|WIN(32|64)|UNIX|LINUX|APPLE|unix|linux|.*_H(PP)?_*")
"""Macros that come from the compiler, the platform or an include guard rather than from a header's contents."""
_CONFIGURATION = re.compile(
    r"conf|version|feature|platform|compat|common|macro|def|export|option|setting", re.IGNORECASE
)
_PYTORCH = {"AT", "C1", "TO"}
"""ATen, c10 and torch include one another."""
_ATTRIBUTE = re.compile(r"__(device|global)__")
_ERASED_ATTRIBUTE = re.compile(r"__(device|host|global|shared|constant|managed)__\s*")
_CODE_LINE = re.compile(r"\n[ \t]*[^\s#][^\n]*")


def prefix_of(name: str) -> str:
    return name[:2].upper()


def macro_prefixes(header: str) -> set[str] | None:
    """How the macros of a missing header may start. None if it could define any.

    A library names its macros after itself: `<GL/glut.h>` has GL_*. The project's own headers, and configuration
    headers, make no such promise.
    """
    if header.startswith('"') or _CONFIGURATION.search(header):
        return None
    prefixes = {prefix_of(word) for word in re.findall(r"[A-Za-z]\w*", header.rpartition(".")[0] or header)}
    return prefixes | _PYTORCH if prefixes & _PYTORCH else prefixes


def may_come_from_header(name: str, file: SourceFile, test: int) -> bool:
    """For a macro that the directive at index `test` finds undefined. One that is given a default does not count."""
    if _SET_BY_THE_BUILD.fullmatch(name) or stubs.is_stub(file.path):
        return False
    branch = file.directives[test + 1 : file.conditionals.next_branch[test]]
    return file.absence_tested(test) != name or not any(d.kind == "define" and d.name == name for d in branch)


def withholds_device(definition: Directive, file: SourceFile) -> bool:
    """Whether a macro is defined without `__device__` where another branch has it, or erases an attribute.

    In GPU code, that means that a switch such as `-DUSE_CUDA` is not known, and the attributes cannot be trusted.
    """
    if definition.name.startswith("__") and stubs.is_stub(file.path):
        return False
    if _ERASED_ATTRIBUTE.fullmatch(definition.masked):
        return True
    return definition.name in _device_macros(file) and not _ATTRIBUTE.search(definition.masked)


@lru_cache(maxsize=1)
def _device_macros(file: SourceFile) -> set[str]:
    return {each.name for each in file.directives if each.kind == "define" and "__device__" in each.masked}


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
