"""The file store: editor buffers over the disk, and the search for included headers."""

import os
from collections.abc import Callable, Collection, Iterable, Sequence

from cuhip_analysis import stubs
from cuhip_analysis.options import CompileOptions
from cuhip_analysis.project import disk
from cuhip_analysis.project.libraries import Libraries, is_system_header_name
from cuhip_analysis.project.probes import Probes
from cuhip_analysis.project.tree import FileTree


class FileStore:
    """Implements `Sources`. What it has seen of the disk stays fixed until `refresh`."""

    def __init__(self, roots: Iterable[str | os.PathLike[str]] = ()) -> None:
        self.roots = tuple(os.path.realpath(root) for root in roots)
        self.tree = FileTree(self.roots)
        self._buffers: dict[str, Callable[[], str]] = {}
        self._texts: dict[str, str] = {}
        self._stamps: dict[str, disk.Stamp] = {}
        self._probes = Probes()
        self._libraries = Libraries()
        self._canonical_directories: dict[tuple[str, ...], tuple[str, ...]] = {}

    def open_buffer(self, path: str, text: Callable[[], str]) -> None:
        """Overrides the disk. `text` gives the buffer's current text, with LF line ends and no BOM."""
        self._buffers[path] = text

    def close_buffer(self, path: str) -> None:
        self._buffers.pop(path, None)

    def read(self, path: str) -> str:
        if path in self._buffers:
            return self._buffers[path]()
        if path not in self._texts:
            if not stubs.is_stub(path):
                self._stamps[path] = disk.stamp(path)
            self._texts[path] = disk.read_text(path)
        return self._texts[path]

    def find_include(
        self, name: str, includer: str, options: CompileOptions, *, angled: bool, after_includer: bool = False
    ) -> str | None:
        stub_directories = stubs.directories(options.language)
        directories: Sequence[str]
        if stubs.is_stub(includer):
            directories = stub_directories
        else:
            quoted = () if angled else options.quote_directories
            directories = (*quoted, *options.include_directories, *options.system_directories, *stub_directories)
        if after_includer:
            directories = self._directories_after(includer, directories)
        elif not angled:
            directories = (os.path.dirname(includer), *directories)

        found = self._first(name, directories, skip=includer if after_includer else None)
        if found is None:
            searchable = options.search_workspace and not after_includer and not stubs.is_stub(includer)
            return self._search_workspace(name, includer) if searchable else None
        if not stubs.is_stub(found) and (library_name := self._libraries.header_name(found)):
            return self._first(library_name, stub_directories) or self._first(name, stub_directories) or found
        return found

    def is_system(self, path: str, options: CompileOptions) -> bool:
        if stubs.is_stub(path) or self._libraries.header_name(path) is not None:
            return True
        system = _innermost(path, self._canonical(options.system_directories))
        return system > 0 and system >= _innermost(path, self._canonical(options.include_directories))

    def refresh(self) -> set[str]:
        """Looks at the disk again. Returns the paths whose text has changed, appeared or vanished."""
        changed = {path for path, known in self._stamps.items() if disk.stamp(path) != known}
        for path in changed:
            del self._stamps[path]
            self._texts.pop(path, None)
        changed |= self._probes.refresh() | self.tree.refresh()
        return changed - self._buffers.keys()

    def retain(self, paths: Collection[str]) -> None:
        """Frees the texts of all other files. They are still watched for changes."""
        self._texts = {path: text for path, text in self._texts.items() if path in paths}

    def _first(self, name: str, directories: Iterable[str], skip: str | None = None) -> str | None:
        for directory in directories:
            candidate = os.path.join(directory, name)
            found = self._probes.find(candidate)
            if found is None and self._buffers and os.path.normpath(candidate) in self._buffers:
                found = os.path.normpath(candidate)
            if found is not None and found != skip:
                return found
        return None

    def _directories_after(self, includer: str, directories: Sequence[str]) -> Sequence[str]:
        for index, directory in enumerate(self._canonical(tuple(directories))):
            if disk.is_within(includer, directory):
                return directories[index + 1 :]
        return directories

    def _search_workspace(self, name: str, includer: str) -> str | None:
        if is_system_header_name(name):
            return None
        for candidate in self.tree.ending_with(name, includer):
            found = self._probes.find(candidate)
            if found not in (None, includer) and self._libraries.header_name(candidate) is None:
                return found
        return None

    def _canonical(self, directories: tuple[str, ...]) -> tuple[str, ...]:
        if directories not in self._canonical_directories:
            self._canonical_directories[directories] = tuple(map(os.path.realpath, directories))
        return self._canonical_directories[directories]


def _innermost(path: str, directories: Iterable[str]) -> int:
    """The length of the longest of the directories that holds the path; 0 if none does."""
    return max((len(directory) for directory in directories if disk.is_within(path, directory)), default=0)
