"""Preprocesses and splits a unit for both sides, and keeps it up to date."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from cuhip_analysis import stubs
from cuhip_analysis.findings import Finding
from cuhip_analysis.options import CompileOptions
from cuhip_analysis.preprocess.environment import Environment
from cuhip_analysis.preprocess.preprocessor import Preprocessor
from cuhip_analysis.preprocess.reader import GUEST
from cuhip_analysis.preprocess.source_file import SourceFile, source_file
from cuhip_analysis.source import Position, Span
from cuhip_analysis.sources import Sources, UnreadableError
from cuhip_analysis.syntax.chunks import Change, Chunk, NamespacePath, TokenAt, Translation
from cuhip_analysis.syntax.file_view import FileView
from cuhip_analysis.syntax.split.editing import Replacement, edit
from cuhip_analysis.syntax.split.faults import split_findings
from cuhip_analysis.syntax.split.fragments import SplitChunk
from cuhip_analysis.syntax.split.index import in_order
from cuhip_analysis.syntax.split.layout import lay_out
from cuhip_analysis.syntax.split.piece import Piece
from cuhip_analysis.syntax.split.salvage import Salvage
from cuhip_analysis.syntax.split.succession import succeed


def translate(path: str, options: CompileOptions, sources: Sources) -> Translation:
    """Raises UnreadableError, as `update` does, if the main file cannot be read."""
    return _Translation(path, options, sources)


class _Translation:
    def __init__(self, path: str, options: CompileOptions, sources: Sources) -> None:
        self._path = path
        self._options = options
        self._sources = sources
        self._layout = lay_out(self._preprocess())
        # What was asked for is what an update must report on. An answer of None is out of date.
        self._by_name: dict[str, list[SplitChunk] | None] = {}
        self._by_file: dict[str, list[SplitChunk] | None] = {path: None}
        self._directives: list[SplitChunk] | None = None
        self._cut_files: set[str] = set()

    def _preprocess(self) -> Preprocessor:
        return Preprocessor(Environment(self._path, self._options, self._sources))

    @property
    def _unit(self) -> Preprocessor:
        return self._layout.preprocessor

    def declaring(self, name: str) -> list[SplitChunk]:
        chunks = self._by_name.get(name)
        if chunks is None:
            chunks = self._by_name[name] = self._layout.index.declaring(name)
        return chunks

    def browse(self, prefix: str, namespaces: Collection[NamespacePath]) -> Iterator[tuple[str, Sequence[Chunk]]]:
        holders = {
            name: inside
            for name, pieces in self._layout.index.starting(prefix)
            if (inside := [piece for piece in pieces if piece.setting.namespace in namespaces])
        }
        own = {name for name, pieces in holders.items() for piece in pieces if not piece.inclusion.is_system}
        for name in sorted(holders, key=lambda name: (name not in own, name[0] == "_", len(name), name)):
            pieces = (piece for piece in holders[name] if piece.may_declare(name))
            if chunks := in_order(chunk for piece in pieces for chunk in piece.chunks() if name in chunk.names):
                yield name, chunks

    def chunks_in(self, path: str) -> list[SplitChunk]:
        chunks = self._by_file.get(path)
        if chunks is None:
            sections = filter(None, map(self._layout.sections.get, self._unit.inclusions.get(path, ())))
            found = (chunk for section in sections for piece in section.pieces() for chunk in piece.chunks())
            chunks = self._by_file[path] = in_order(found)
        return chunks

    def tokens_at(self, path: str, position: Position) -> Sequence[TokenAt]:
        found = [
            token
            for piece, place in self._places(path, position)
            for chunk in piece.chunks()
            for token in chunk.tokens_at(place)
        ]
        for token in found:
            for name in token.chunk.names:
                self._by_name.setdefault(name, None)
            if not stubs.is_stub(path):
                self._by_file.setdefault(path, None)
        return found

    def _places(self, path: str, position: Position) -> Iterator[tuple[Piece, int]]:
        sections = self._layout.sections
        for inclusion in self._unit.inclusions.get(path, ()):
            offset = inclusion.file.offset(position)
            if inclusion in sections:
                yield from ((piece, offset - piece.start) for piece in sections[inclusion].pieces_at(offset))
            else:
                hosts = (piece for piece in self._layout.pieces() if inclusion in piece.guests)
                yield from ((piece, (piece.guests.index(inclusion) + 1) * GUEST + offset) for piece in hosts)

    def view(self, path: str) -> FileView | None:
        return FileView(self._unit, path) if path in self._unit.inclusions else None

    def is_suppressed(self, number: int, span: Span) -> bool:
        return any(
            number in inclusion.run_at(inclusion.file.offset(span.start)).pragmas.suppressed
            for inclusion in self._unit.inclusions.get(span.path, ())
        )

    def inclusion(self, path: str) -> Span | None:
        leads = (inclusion.lead for inclusion in self._unit.inclusions.get(path, ()) if inclusion.lead is not None)
        lead = next(leads, None)
        return None if lead is None or path == self._path else self._unit.main.file.directive_span(lead)

    @property
    def files(self) -> Sequence[str]:
        return list(self._unit.files)

    @property
    def namespaces(self) -> Mapping[NamespacePath, bool]:
        namespaces = self._layout.namespaces
        for piece in self._layout.index.with_namespaces():
            namespaces = namespaces | {
                path: is_inline or namespaces.get(path, False) for path, is_inline in piece.namespaces.items()
            }
        return namespaces

    @property
    def using_directives(self) -> list[SplitChunk]:
        if self._directives is None:
            self._directives = self._layout.index.using_directives()
        return self._directives

    @property
    def missing_includes(self) -> Sequence[str]:
        return list(self._unit.missing)

    @property
    def assumed_switches(self) -> Sequence[str]:
        return self._unit.assumed_switches

    @property
    def findings(self) -> Sequence[Finding]:
        return [*self._unit.findings(), *split_findings(self._layout)]

    def update(self, changed: Collection[str], main_file: str | None = None) -> Change:
        if main_file is not None:
            self._path = main_file
            return self._start_again(changed)
        unit = self._unit
        try:
            edited = self._new_versions(changed)
        except UnreadableError:
            return self._start_again(changed)
        others = set(changed) - {file.path for file in edited}
        if not unit.unreadable.isdisjoint(changed) or unit.environment.headers_moved(others):
            return self._start_again(changed)
        if not edited:
            return Change()
        self._cut_once(edited)
        replacement = edit(self._layout, edited)
        return self._replace(replacement, edited) if replacement else self._start_again(changed)

    def _new_versions(self, changed: Collection[str]) -> list[SourceFile]:
        files = self._unit.files
        texts = {path: self._sources.read(path) for path in changed if path in files}
        return [source_file(path, text) for path, text in texts.items() if text != files[path].text]

    def _cut_once(self, edited: list[SourceFile]) -> None:
        """Cuts the chunks of edited files while their old text is still there to be compared with."""
        for file in edited:
            if file.path not in self._cut_files:
                self.chunks_in(file.path)
                self._cut_files.add(file.path)

    def _watched(self) -> list[SplitChunk]:
        answers = [*map(self.declaring, self._by_name), *map(self.chunks_in, self._by_file), self.using_directives]
        return in_order(set[SplitChunk]().union(*answers))

    def _replace(self, replacement: Replacement, edited: list[SourceFile]) -> Change:
        old, new = ([chunk for piece in pieces for chunk in piece.chunks()] for pieces in replacement)
        change = succeed(old, new, same_directives=True)
        if change.removed or change.added:
            self._forget([*change.removed, *change.added], [file.path for file in edited])
        return change

    def _forget(self, chunks: Iterable[Chunk], paths: Iterable[str]) -> None:
        self._by_name.update((name, None) for chunk in chunks for name in chunk.names if name in self._by_name)
        self._by_file.update(dict.fromkeys(paths))
        self._directives = None

    def _start_again(self, changed: Collection[str]) -> Change:
        old, old_index, unit = self._watched(), self._layout.index, self._preprocess()
        salvage = Salvage(self._layout.pieces(), changed, self._unit.environment.macros, unit.environment.macros)
        self._layout = lay_out(unit, salvage)
        index = self._layout.index
        self._by_name.update((name, None) for name in self._by_name if not index.agrees_on(name, old_index))
        self._forget((), (*self._by_file, self._path))
        new = self._watched()
        change = succeed(old, new, same_directives=False)
        self._forget((*change.removed, *change.added, *set(new).difference(old)), list(self._by_file))
        return change
