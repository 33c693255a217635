"""Finds the files in a folder that may hold GPU code, leaving out what git ignores."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress

from pathspec import GitIgnoreSpec

from cuhip_analysis.project import disk, kinds, tree
from cuhip_analysis.sources import UnreadableError
from cuhip_server.cli.status import UsageError
from cuhip_server.reports.terminal import display_path

_Ignores = list[tuple[str, GitIgnoreSpec]]


def files_in(folder: str) -> Iterator[str]:
    """The folder itself is searched even if git ignores it, since it was asked for."""
    inherited = [ignore for parent in _parents_in_repository(folder) for ignore in _ignores_in(parent)]
    pending = [(folder, [] if _is_ignored(folder + os.sep, inherited) else inherited)]
    while pending:
        current, ignores = pending.pop()
        if not os.access(current, os.R_OK | os.X_OK):
            raise UsageError(f"{display_path(current)}: permission denied")
        ignores = ignores + _ignores_in(current)
        names, subfolders = tree.list_folder(current)
        for path in (os.path.join(current, name) for name in names):
            if (kinds.is_source(path) or kinds.is_header(path)) and not _is_ignored(path, ignores):
                yield os.path.realpath(path) if os.path.islink(path) else path
        paths = (os.path.join(current, name) for name in subfolders)
        pending += [(path, ignores) for path in paths if not _is_ignored(path + os.sep, ignores)]


def _parents_in_repository(folder: str) -> list[str]:
    """Outermost first."""
    folders = [folder, *disk.ancestors(folder)]
    top = next((index for index, each in enumerate(folders) if os.path.exists(os.path.join(each, ".git"))), 0)
    return folders[top:0:-1]


def _ignores_in(folder: str) -> _Ignores:
    patterns: list[str] = []
    for name in (os.path.join(".git", "info", "exclude"), ".gitignore"):
        with suppress(UnreadableError):
            patterns += filter(_is_valid, disk.read_text(os.path.join(folder, name)).split("\n"))
    return [(folder, GitIgnoreSpec.from_lines(patterns))] if patterns else []


def _is_valid(pattern: str) -> bool:
    """git passes over a malformed pattern."""
    try:
        GitIgnoreSpec.from_lines([pattern])
    except (ValueError, re.error):
        return False
    return True


def _is_ignored(path: str, ignores: _Ignores) -> bool:
    for folder, spec in reversed(ignores):
        verdict = spec.check_file(path[len(folder) :].lstrip(os.sep)).include
        if verdict is not None:
            return verdict
    return False
