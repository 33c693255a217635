"""The files under the workspace's roots, listed once and on demand."""

import os
from collections import deque
from collections.abc import Iterable, Sequence

from cuhip_analysis.project.disk import Stamp, distance, stamp

MAX_LISTED_FILES = 200_000
MAX_LISTED_FOLDERS = 20_000
_FOREIGN_FOLDERS = frozenset({"node_modules", "__pycache__", "site-packages", "CMakeFiles"})
_ENVIRONMENT_MARKERS = frozenset({"pyvenv.cfg", "conda-meta"})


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
    def __init__(self, roots: Sequence[str]) -> None:
        self._roots = roots
        self._stamps: dict[str, Stamp] = {}
        self._listings: dict[str, tuple[list[str], list[str]]] = {}
        self._folders_by_name: dict[str, list[str]] | None = None

    def paths(self) -> Iterable[str]:
        return (os.path.join(folder, name) for name, folders in self._index().items() for folder in folders)

    def ending_with(self, name: str, near: str) -> list[str]:
        """The files whose path ends with the relative `name`, nearest to the file `near` first."""
        parts = [part for part in os.path.normpath(name).split(os.sep) if part != os.pardir]
        if not parts:
            return []
        suffix = os.sep + os.sep.join(parts)
        paths = (os.path.join(folder, parts[-1]) for folder in self._index().get(parts[-1], ()))
        return sorted((path for path in paths if path.endswith(suffix)), key=lambda path: (distance(near, path), path))

    def refresh(self) -> set[str]:
        """Looks at the disk again. Returns the files that have appeared or vanished."""
        stale = [folder for folder, known in self._stamps.items() if stamp(folder) != known]
        if not stale:
            return set()
        before = set(self.paths())
        for folder in stale:
            del self._stamps[folder], self._listings[folder]
        self._folders_by_name = None
        return before.symmetric_difference(self.paths())

    def _index(self) -> dict[str, list[str]]:
        if self._folders_by_name is None:
            self._folders_by_name = self._walk()
        return self._folders_by_name

    def _walk(self) -> dict[str, list[str]]:
        """Breadth first, so that a tree past the limits loses its most remote files."""
        index: dict[str, list[str]] = {}
        pending = deque(self._roots)
        visited: set[str] = set()
        count = 0
        while pending and count < MAX_LISTED_FILES and len(visited) < MAX_LISTED_FOLDERS:
            folder = pending.popleft()
            if folder in visited:
                continue
            visited.add(folder)
            if folder not in self._listings:
                self._stamps[folder] = stamp(folder)
                self._listings[folder] = list_folder(folder)
            files, subfolders = self._listings[folder]
            for name in files:
                index.setdefault(name, []).append(folder)
            count += len(files)
            pending.extend(os.path.join(folder, name) for name in subfolders)
        return index
