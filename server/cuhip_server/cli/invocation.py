"""Turns the command line's paths and options into a workspace."""

import os
from argparse import Namespace
from collections.abc import Iterable, Mapping
from functools import partial
from typing import NamedTuple

from cuhip_analysis.options import Compiler
from cuhip_analysis.project import database, disk, tree
from cuhip_analysis.project.builds import Preferences
from cuhip_analysis.sources import UnreadableError
from cuhip_analysis.workspace.session import Workspace
from cuhip_server.cli.status import UsageError
from cuhip_server.reports.terminal import display_path


class Invocation(NamedTuple):
    """All that another process needs to make the same workspace."""

    roots: tuple[str, ...]
    preferences: Preferences
    overlays: Mapping[str, bytes] = {}
    """Contents that stand in for files on disk."""

    def workspace(self) -> Workspace:
        workspace = Workspace(self.roots, self.preferences)
        for path, data in self.overlays.items():
            workspace.files.open_buffer(path, partial(disk.decode, data))
        return workspace


def invocation_for(paths: Iterable[str], arguments: Namespace, compile_commands: str | None) -> Invocation:
    compiler = Compiler(arguments.compiler) if arguments.compiler else None
    preferences = Preferences(compile_commands, compiler, tuple(arguments.flags), os.getcwd(), "the command line")
    folders = {path if os.path.isdir(path) else os.path.dirname(path) for path in paths}
    return Invocation(tuple(sorted(set(filter(None, map(_root_of, folders))))), preferences)


def existing(name: str) -> str:
    if not os.path.exists(name):
        raise UsageError(f"{name}: no such file or folder")
    return os.path.realpath(name)


def require_readable(path: str) -> None:
    try:
        disk.read_text(path)
    except UnreadableError as error:
        raise UsageError(f"{display_path(path)}: {error}") from error


def named_database(name: str | None) -> str | None:
    if name is None:
        return None
    return existing(os.path.join(name, database.FILE_NAME) if os.path.isdir(name) else name)


def _root_of(folder: str) -> str | None:
    if root := tree.guess_root(os.path.join(folder, "")):
        return root
    current = os.path.realpath(os.curdir)
    root = current if disk.is_within(folder, current) else folder
    return None if tree.is_too_broad(root) else root
