"""A quick look at a file's includes and GPU code, without preprocessing it."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from cuhip_analysis.options import CompileOptions
from cuhip_analysis.project.files import FileStore

_DIRECTIVE = re.compile(
    r'#[ \t]*(?:include[ \t]*([<"])([^>"\n]+)|(ifndef[ \t]+(\w+)\s+#[ \t]*define[ \t]+\4\b|if|endif))'
)
_NOT_CODE = re.compile(
    r"//[^\n]*|/\*.*?(?:\*/|\Z)"
    r'|R"(\w{0,16})\(.*?(?:\)\1"|\Z)|"(?:[^"\\\n]|\\.)*+"?'
    r"|#[ \t]*(?:if|undef|define[ \t]+__)[^\n]*",
    re.DOTALL,
)
_KERNEL_SIGNS = ("__global__", "<<<")
_DEVICE_SIGNS = (*_KERNEL_SIGNS, "__device__")
_HIP_SEARCH_DEPTH = 2


class Include(NamedTuple):
    name: str
    angled: bool
    is_conditional: bool


class Outlines:
    def __init__(self, files: FileStore) -> None:
        self._files = files
        self._includes: dict[str, tuple[Include, ...]] = {}
        self._signs: dict[str, frozenset[str]] = {}
        self._headers: dict[CompileOptions, dict[str, list[str]]] = {}

    def has_device_code(self, path: str) -> bool:
        return bool(self._signs_in(path))

    def has_kernels(self, path: str) -> bool:
        return not self._signs_in(path).isdisjoint(_KERNEL_SIGNS)

    def includes_hip(self, path: str, options: CompileOptions, depth: int = _HIP_SEARCH_DEPTH) -> bool:
        """Only an include outside every `#if` counts: portable code names HIP's headers too."""
        certain = [include for include in self._includes_of(path) if not include.is_conditional]
        if any(include.name.startswith("hip/") for include in certain):
            return True
        headers = self._find(certain, path, options) if depth else ()
        return any(self.includes_hip(header, options, depth - 1) for header in headers)

    def reaches(self, starts: Sequence[str], header: str, options: CompileOptions, visited: set[str]) -> bool:
        """Whether includes lead to the header, taking every branch. `visited` gathers the files that do not."""
        headers_by_file = self._headers.setdefault(options, {})
        pending = list(starts)
        while pending:
            path = pending.pop()
            if path == header:
                return True
            if path not in visited:
                visited.add(path)
                if path not in headers_by_file:
                    headers_by_file[path] = list(self._find(self._includes_of(path), path, options))
                pending += [header] if header in headers_by_file[path] else headers_by_file[path]
        return False

    def forget(self, paths: Collection[str]) -> None:
        """For changes on disk, after which any include may be found elsewhere."""
        self._headers.clear()
        for path in paths:
            self._includes.pop(path, None)
            self._signs.pop(path, None)

    def rescan(self, path: str) -> bool:
        """For an edit. Returns whether anything that has been asked about the file now has another answer."""
        includes, signs = self._includes.pop(path, None), self._signs.pop(path, None)
        if includes is not None and includes != self._includes_of(path):
            self._headers.clear()
            return True
        return signs is not None and signs != self._signs_in(path)

    def _find(self, includes: Collection[Include], path: str, options: CompileOptions) -> Iterator[str]:
        for include in includes:
            found = self._files.find_include(include.name, path, options, angled=include.angled)
            if found is not None and not self._files.is_system(found, options):
                yield found

    def _includes_of(self, path: str) -> tuple[Include, ...]:
        if path not in self._includes:
            self._includes[path] = tuple(_scan_includes(self._files.read_or_empty(path)))
        return self._includes[path]

    def _signs_in(self, path: str) -> frozenset[str]:
        if path not in self._signs:
            text = self._files.read_or_empty(path)
            code = _NOT_CODE.sub(" ", text) if any(sign in text for sign in _DEVICE_SIGNS) else ""
            self._signs[path] = frozenset(sign for sign in _DEVICE_SIGNS if sign in code)
        return self._signs[path]


def _scan_includes(text: str) -> Iterator[Include]:
    are_guards: list[bool] = []
    for directive in _DIRECTIVE.finditer(text):
        start = directive.start()
        if text[text.rfind("\n", 0, start) + 1 : start].strip():
            continue
        delimiter, name, conditional, guard = directive.groups()
        if name:
            yield Include(name, angled=delimiter == "<", is_conditional=not all(are_guards))
        elif conditional != "endif":
            are_guards.append(guard is not None)
        elif are_guards:
            are_guards.pop()
