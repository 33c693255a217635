"""The files under a project's root, listed once and on demand."""

import os
from collections import deque
from collections.abc import Iterable

from cuhip_analysis.project import kinds
from cuhip_analysis.project.disk import Stamp, ancestors, distance, stamp

MAX_LISTED_FILES = 200_000
MAX_LISTED_FOLDERS = 20_000
MAX_LOOSE_FOLDERS = 200
"""For a file that belongs to no project: its folder may be as broad as a home directory."""
_FOREIGN_FOLDERS = frozenset({"node_modules", "__pycache__", "site-packages", "CMakeFiles"})
_ENVIRONMENT_MARKERS = frozenset({"pyvenv.cfg", "conda-meta"})
_REPOSITORY_MARKERS = (".git", ".hg", "cuhip.toml")
_PROJECT_MARKERS = ("CMakeLists.txt", "Makefile", "meson.build", "MODULE.bazel", "setup.py", "pyproject.toml")


def guess_root(path: str) -> str | None:
    """The nearest repository that holds the file, or else the outermost folder with a build file."""
    folders = [folder for folder in ancestors(path) if not is_too_broad(folder)]
    for markers, order in ((_REPOSITORY_MARKERS, folders), (_PROJECT_MARKERS, folders[::-1])):
        for folder in order:
            if any(os.path.exists(os.path.join(folder, marker)) for marker in markers):
                return folder
    return None


def is_too_broad(folder: str) -> bool:
    return folder in (os.path.dirname(folder), os.path.expanduser("~"))


def list_folder(folder: str) -> tuple[list[str], list[str]]:
    """The sorted names of the files, and of the subfolders that may hold the project's own code."""
    files, folders = [], []
    try:
        with os.scandir(folder) as entries:
            for entry in entries:
                if entry.name in _ENVIRONMENT_MARKERS:
                    return [], []
                if not entry.is_dir(follow_symlinks=False):
                    files.append(entry.name)
                elif not entry.name.startswith(".") and entry.name not in _FOREIGN_FOLDERS:
                    folders.append(entry.name)
    except OSError:
        pass
    return sorted(files), sorted(folders)


class FileTree:
    def __init__(self, root: str, max_folders: int) -> None:
        self.root = root
        self._max_folders = max_folders
        self._stamps: dict[str, Stamp] = {}
        self._listings: dict[str, tuple[list[str], list[str]]] = {}
        self._folders_by_name: dict[str, list[str]] | None = None
        self._sources: list[str] | None = None
        self._sought_names: set[str] = set()

    def sources(self) -> list[str]:
        if self._sources is None:
            self._sources = self._paths_named(filter(kinds.is_source, self._index()))
        return self._sources

    def ending_with(self, name: str, near: str) -> list[str]:
        """The files whose path ends with the relative `name`, nearest to the file `near` first."""
        parts = [part for part in os.path.normpath(name).split(os.sep) if part != os.pardir]
        if not parts:
            return []
        suffix = os.sep + os.sep.join(parts)
        self._sought_names.add(parts[-1])
        paths = self._paths_named(parts[-1:])
        return sorted((path for path in paths if path.endswith(suffix)), key=lambda path: (distance(near, path), path))

    def refresh(self) -> set[str]:
        """Looks at the disk again. Returns the sources and sought files that have appeared or vanished."""
        stale = [folder for folder, known in self._stamps.items() if stamp(folder) != known]
        if not stale:
            return set()
        before = self._paths_of_interest()
        for folder in stale:
            del self._stamps[folder], self._listings[folder]
        self._folders_by_name = self._sources = None
        return before ^ self._paths_of_interest()

    def _paths_of_interest(self) -> set[str]:
        return {*self.sources(), *self._paths_named(self._sought_names)}

    def _paths_named(self, names: Iterable[str]) -> list[str]:
        return [os.path.join(folder, name) for name in names for folder in self._index().get(name, ())]

    def _index(self) -> dict[str, list[str]]:
        if self._folders_by_name is None:
            self._folders_by_name = self._walk()
        return self._folders_by_name

    def _walk(self) -> dict[str, list[str]]:
        """Breadth first, so that a tree past the limits loses its most remote files."""
        index: dict[str, list[str]] = {}
        pending = deque([self.root])
        file_count = folder_count = 0
        while pending and file_count < MAX_LISTED_FILES and folder_count < self._max_folders:
            folder = pending.popleft()
            if folder not in self._listings:
                self._stamps[folder] = stamp(folder)
                self._listings[folder] = list_folder(folder)
            files, subfolders = self._listings[folder]
            for name in files:
                index.setdefault(name, []).append(folder)
            file_count += len(files)
            folder_count += 1
            pending.extend(os.path.join(folder, name) for name in subfolders)
        return index
