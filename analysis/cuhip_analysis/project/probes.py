"""Remembers which files exist, in a way that is cheap to check again."""

import os
from typing import NamedTuple

from cuhip_analysis.project.disk import Stamp, stamp


class _Folder(NamedTuple):
    stamp: Stamp
    canonical: str
    files: dict[str, str | None]


class Probes:
    """A miss is as much a dependency as a hit. Misses far outnumber folders, so folders are what is watched."""

    def __init__(self) -> None:
        self._folders: dict[str, _Folder] = {}

    def find(self, path: str) -> str | None:
        """The canonical path, if something other than a folder is there."""
        parent, name = os.path.split(path)
        folder = self._folders.get(parent)
        if folder is None:
            folder = self._folders[parent] = _look_at_folder(parent)
        if name not in folder.files:
            folder.files[name] = _look_at_file(folder, name)
        return folder.files[name]

    def refresh(self) -> set[str]:
        """Looks at the disk again. Returns the files that have appeared or vanished."""
        changed: set[str] = set()
        for path, old in self._folders.items():
            if stamp(path) == old.stamp:
                continue
            new = self._folders[path] = _look_at_folder(path)
            for name, before in old.files.items():
                after = new.files[name] = _look_at_file(new, name)
                if after != before:
                    changed.update(filter(None, (before, after)))
        return changed


def _look_at_folder(path: str) -> _Folder:
    current = stamp(path)
    return _Folder(current, path if current is None else os.path.realpath(path), {})


def _look_at_file(folder: _Folder, name: str) -> str | None:
    path = os.path.join(folder.canonical, name)
    if folder.stamp is None or not os.path.exists(path) or os.path.isdir(path):
        return None
    return os.path.realpath(path) if os.path.islink(path) else path
