"""The file store: editor buffers over the disk, and the search for included headers."""

import os
from collections.abc import Callable, Collection, Iterable, Sequence

from cuhip_analysis import stubs
from cuhip_analysis.options import CompileOptions
from cuhip_analysis.project import disk
from cuhip_analysis.project.libraries import Libraries, is_system_header_name
from cuhip_analysis.project.probes import Probes
from cuhip_analysis.project.tree import MAX_LISTED_FOLDERS, MAX_LOOSE_FOLDERS, FileTree, guess_root, list_folder
from cuhip_analysis.sources import UnreadableError


class FileStore:
    """Implements `Sources`. What it has seen of the disk stays fixed until `refresh`."""

    def __init__(self, roots: Iterable[str | os.PathLike[str]] = ()) -> None:
        self.roots = tuple(os.path.realpath(root) for root in roots)
        self._trees: dict[str, FileTree] = {}
        self._buffers: dict[str, Callable[[], str]] = {}
        self._texts: dict[str, str] = {}
        self._stamps: dict[str, disk.Stamp] = {}
        self._subfolders: dict[str, tuple[disk.Stamp, list[str]]] = {}
        self._probes = Probes()
        self._libraries = Libraries()
        self._canonical_directories: dict[tuple[str, ...], tuple[str, ...]] = {}

    def open_buffer(self, path: str, text: Callable[[], str]) -> None:
        """Overrides the disk. `text` gives the buffer's current text."""
        self._buffers[path] = text
        self._texts.pop(path, None)

    def buffer_changed(self, path: str) -> None:
        self._texts.pop(path, None)

    def close_buffer(self, path: str) -> None:
        self._buffers.pop(path, None)
        self._texts.pop(path, None)

    def read(self, path: str) -> str:
        if path not in self._texts:
            self._texts[path] = self._load(path)
        return self._texts[path]

    def read_or_empty(self, path: str) -> str:
        """For callers that only look around, and leave it to the analysis to report what cannot be read."""
        try:
            return self.read(path)
        except UnreadableError:
            return ""

    def read_build_file(self, path: str) -> str:
        """Like `read`, for files that may be far larger than source and are not worth keeping."""
        self._stamps[path] = disk.stamp(path)
        return disk.read_text(path, disk.MAX_BUILD_FILE_BYTES)

    def locate(self, path: str) -> str | None:
        """The canonical path of the file, if it exists. `refresh` tells when that changes."""
        return self._probes.find(path)

    def subfolders(self, folder: str) -> list[str]:
        """`refresh` names the folder when they change."""
        if folder not in self._subfolders:
            self._subfolders[folder] = disk.stamp(folder), list_folder(folder)[1]
        return self._subfolders[folder][1]

    def tree_around(self, path: str) -> FileTree:
        """The files of the project that the path belongs to."""
        roots = [root for root in self.roots if disk.is_within(path, root)]
        known = min(roots, key=len) if roots else guess_root(path)
        root = known or os.path.dirname(path)
        if root not in self._trees:
            self._trees[root] = FileTree(root, MAX_LISTED_FOLDERS if known else MAX_LOOSE_FOLDERS)
        return self._trees[root]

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
        for folder, (known, names) in list(self._subfolders.items()):
            if disk.stamp(folder) != known:
                del self._subfolders[folder]
                if self.subfolders(folder) != names:
                    changed.add(folder)
        changed.update(self._probes.refresh(), *(tree.refresh() for tree in self._trees.values()))
        return changed - self._buffers.keys()

    def retain(self, paths: Collection[str]) -> None:
        """Frees the texts of all other files. They are still watched for changes."""
        self._texts = {path: text for path, text in self._texts.items() if path in paths}

    def _load(self, path: str) -> str:
        if path in self._buffers:
            text = self._buffers[path]()
            disk.check_size(len(text))
            return disk.clean(text)
        if not stubs.is_stub(path):
            self._stamps.setdefault(path, disk.stamp(path))
        return disk.read_text(path)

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
        if is_system_header_name(name) or self._libraries.header_name(includer) is not None:
            return None
        for candidate in self.tree_around(includer).ending_with(name, includer):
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
