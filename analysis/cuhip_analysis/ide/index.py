"""What the workspace's files declare and include. It keeps neither texts nor units, and so stays small."""

import os
import re
import zlib
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache
from heapq import nsmallest
from time import monotonic
from typing import NamedTuple

from cuhip_analysis.ide.interruption import checkpoint
from cuhip_analysis.ide.outline import Entry, Kind, scan
from cuhip_analysis.options import CompileOptions
from cuhip_analysis.preprocess.source_file import SourceFile
from cuhip_analysis.project import disk, kinds, tree
from cuhip_analysis.source import Position, Span
from cuhip_analysis.sources import UnreadableError
from cuhip_analysis.unit import Unit
from cuhip_analysis.workspace.session import Workspace

MAX_FILES = 20_000
MAX_OUTLINED_CHARACTERS = 2 * disk.MEGABYTE
MAX_SEARCH_RESULTS = 100
_STEP_SECONDS = 0.002
_LISTING_LIFETIME_SECONDS = 5.0
_SEARCH_SECONDS = 1.0
"""How long a search works on an unfinished index before it answers from what there is."""
_INCLUDE = re.compile(r'#[ \t]*include\w*[ \t]*[<"](?:[^>"\n]*[/\\])?([^>"\n]+)')


class Declared(NamedTuple):
    name: str
    kind: Kind
    container: tuple[str, ...]
    span: Span
    is_definition: bool
    is_internal: bool


class _Summary(NamedTuple):
    names: str
    """Each between line ends, so that one search covers them all."""
    rows: bytes
    """Compressed, since few are ever read."""


class Index:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.is_truncated = False
        """Whether the workspace has more files than are listed."""
        self._versions: dict[str, int] = {}
        self._summaries: dict[str, _Summary] = {}
        self._includes: dict[str, str] = {}
        self._listed_at = -_LISTING_LIFETIME_SECONDS
        self._listed_roots: list[str] = []
        self._built_roots: list[str] | None = None

    def build(self) -> Iterator[float]:
        """Works in steps of a few milliseconds, yielding the share that is done."""
        deadline = monotonic() + _STEP_SECONDS
        for share in self._work():
            if monotonic() > deadline:
                yield share
                deadline = monotonic() + _STEP_SECONDS

    def _work(self) -> Iterator[float]:
        yield from (0.0 for _ in self._list())
        paths, roots = list(self._versions), self._listed_roots
        for number, path in enumerate(paths):
            if path not in self._summaries:
                yield from (number / len(paths) for _ in self._summarise(path, self.text(path)))
        self._built_roots = roots

    @property
    def covers_workspace(self) -> bool:
        return self._built_roots == self._roots()

    @property
    def paths(self) -> Collection[str]:
        return self._versions.keys()

    def text(self, path: str) -> str:
        """An open file's comes from the editor. Empty if it cannot be read."""
        if self.workspace.is_open(path):
            return self.workspace.files.read_or_empty(path)
        checkpoint()
        try:
            return disk.read_text(path)
        except UnreadableError:
            return ""

    def read_unit(self, path: str, options: CompileOptions) -> Unit | None:
        """A unit that is not open, preprocessed but not yet judged. None if it cannot be read."""
        checkpoint()
        unit = Unit(path, options, self.workspace.files)
        try:
            return unit if unit.compilations else None
        except UnreadableError:
            return None

    def source(self, path: str) -> SourceFile:
        return _scanned(path, self.text(path))

    def refresh(self, *, thoroughly: bool = False) -> None:
        """Open files are always caught up with; the disk only now and then, unless `thoroughly`."""
        is_old = monotonic() - self._listed_at > _LISTING_LIFETIME_SECONDS
        if thoroughly or is_old or self._roots() != self._listed_roots:
            deque(self._list(), maxlen=0)
        for file in self.workspace.open_files():
            self._note_version(file.path)

    def declared(self, name: str) -> list[Declared]:
        """Everywhere, except as a field, a member type or a local."""
        self.refresh()
        found: list[Declared] = []
        for path in list(self._versions):
            if path not in self._summaries and name in (text := self.text(path)):
                deque(self._summarise(path, text), maxlen=0)
            if path in self._summaries and f"\n{name}\n" in self._summaries[path].names:
                found += self._rows(path, (name,))
        return found

    def mentioning(self, name: str, paths: Collection[str]) -> list[str]:
        return sorted(path for path in paths if name in self.text(path))

    def seeing(self, declaring: Collection[str]) -> set[str]:
        """At least the files that share a unit with one of these. Headers are told apart by file name alone."""
        by_name: dict[str, list[str]] = {}
        includers: dict[str, list[str]] = {}
        for path in self._versions:
            by_name.setdefault(os.path.basename(path), []).append(path)
            for name in self.included_names(path):
                includers.setdefault(name, []).append(path)
        above = _closure(declaring, lambda path: includers.get(os.path.basename(path), ()))
        return _closure(above, lambda path: [p for name in self.included_names(path) for p in by_name.get(name, ())])

    def search(self, query: str) -> list[Declared]:
        """The names that hold the query's letters in order, the closest first. `Outer::name` narrows by container."""
        self.refresh()
        deadline = monotonic() + _SEARCH_SECONDS
        if len(self._summaries) < len(self._versions):
            any(monotonic() > deadline for _ in self.build())
        *outer, wanted = query.strip().lower().split("::")
        letters = "".join(rf"[^\n{re.escape(letter)}]*+{re.escape(letter)}" for letter in wanted)
        pattern = re.compile(rf"\n({letters}[^\n]*+)", re.IGNORECASE)

        def rank(name: str) -> tuple[object, ...]:
            return not name.lower().startswith(wanted), wanted not in name.lower(), len(name), name

        matches = [
            (name, path) for path, each in self._summaries.items() for name in pattern.findall(each.names) if name
        ]
        if outer and outer[-1]:
            matches = [each for each in matches if outer[-1].encode() in self._unpacked(each[1]).lower()]
        names_by_path: dict[str, list[str]] = {}
        for name, path in nsmallest(MAX_SEARCH_RESULTS, matches, key=lambda match: rank(match[0])):
            names_by_path.setdefault(path, []).append(name)
        rows = [row for path, names in names_by_path.items() for row in self._rows(path, names)]
        rows = [row for row in rows if "::".join(row.container).lower().endswith("::".join(outer))]
        return sorted(rows, key=lambda row: (rank(row.name), not row.is_definition, row.span))[:MAX_SEARCH_RESULTS]

    def _roots(self) -> list[str]:
        files = self.workspace.files
        around = (files.tree_around(file.path).root for file in self.workspace.open_files() if file.analysis)
        return sorted(root for root in {*files.roots, *around} if not tree.is_too_broad(root))

    def _list(self) -> Iterator[None]:
        roots = self._roots()
        present = {file.path for file in self.workspace.open_files() if file.analysis}
        pending, seen = deque(roots), set(roots)
        while pending and len(present) < MAX_FILES and len(seen) < tree.MAX_LISTED_FOLDERS:
            checkpoint()
            folder = pending.popleft()
            names, subfolders = tree.list_folder(folder)
            for path in (os.path.join(folder, name) for name in names if _is_code(name)):
                if not os.path.islink(path):
                    present.add(path)
                    self._note_version(path)
                yield
            fresh = {os.path.join(folder, name) for name in subfolders} - seen
            seen |= fresh
            pending.extend(sorted(fresh))
            yield
        for path in self._versions.keys() - present:
            del self._versions[path]
            self._forget(path)
        self.is_truncated, self._listed_at, self._listed_roots = bool(pending), monotonic(), roots

    def _note_version(self, path: str) -> None:
        version = self._version(path)
        if self._versions.get(path) != version:
            self._versions[path] = version
            self._forget(path)

    def _version(self, path: str) -> int:
        return hash(self.text(path) if self.workspace.is_open(path) else disk.stamp(path))

    def _forget(self, path: str) -> None:
        self._summaries.pop(path, None)
        self._includes.pop(path, None)

    def included_names(self, path: str, text: str | None = None) -> list[str]:
        if path not in self._includes:
            self._includes[path] = "\n".join(_INCLUDE.findall(self.text(path) if text is None else text))
        return self._includes[path].split("\n")

    def _summarise(self, path: str, text: str) -> Iterator[None]:
        version = self._versions.get(path)
        self.included_names(path, text)
        yield
        file = SourceFile(path, text if len(text) <= MAX_OUTLINED_CHARACTERS else "")
        rows, names, classes = [], {"": None}, set()
        for entry in scan(file):
            if entry.kind in (Kind.CLASS, Kind.STRUCT):
                classes.add((*entry.container, entry.name))
            if entry.kind is not Kind.FIELD and not (entry.kind is Kind.ALIAS and entry.container in classes):
                names[entry.name] = None
                rows.append(_row(entry, file.position(entry.at)))
            yield
        # A request may have found a newer text between two steps.
        if version is not None and self._versions.get(path) == version:
            self._summaries[path] = _Summary("\n".join(names) + "\n", zlib.compress("\n".join(rows).encode(), 1))

    def _unpacked(self, path: str) -> bytes:
        return zlib.decompress(self._summaries[path].rows)

    def _rows(self, path: str, names: Collection[str]) -> Iterator[Declared]:
        prefixes = tuple(f"{name}\0" for name in names)
        for row in self._unpacked(path).decode().split("\n"):
            if row.startswith(prefixes):
                name, kind, line, column, is_definition, is_internal, *container = row.split("\0")
                start = Position(int(line), int(column))
                span = Span(path, start, start._replace(column=start.column + len(name)))
                yield Declared(name, Kind(kind), tuple(container), span, is_definition == "1", is_internal == "1")


def analyse_until(unit: Unit, deadline: float) -> bool:
    """Tells whether it was finished in time."""
    while not unit.advance(_STEP_SECONDS):
        checkpoint()
        if monotonic() > deadline:
            return False
    return True


@lru_cache(maxsize=8)
def _scanned(path: str, text: str) -> SourceFile:
    return SourceFile(path, text)


def _row(entry: Entry, position: Position) -> str:
    fields = (entry.name, entry.kind, *position, int(entry.is_definition), int(entry.is_internal), *entry.container)
    return "\0".join(map(str, fields))


def _is_code(name: str) -> bool:
    return kinds.is_source(name) or kinds.is_header(name) or name.endswith(".c")


def _closure(starts: Collection[str], following: Callable[[str], Iterable[str]]) -> set[str]:
    reached, pending = set(starts), list(starts)
    while pending:
        fresh = set(following(pending.pop())) - reached
        reached |= fresh
        pending += fresh
    return reached
