"""All that is known about one translation unit, worked out on demand and kept across edits."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from cuhip_analysis.options import CompileOptions
from cuhip_analysis.semantics import limits
from cuhip_analysis.semantics.context import Context, Frame
from cuhip_analysis.semantics.entities import Entity, Function, Namespace, Variable
from cuhip_analysis.semantics.facts import Record
from cuhip_analysis.source import Side
from cuhip_analysis.syntax import nodes
from cuhip_analysis.syntax.chunks import Change, Chunk, NamespacePath, Translation

if TYPE_CHECKING:
    from cuhip_analysis.semantics.policy import Policy
    from cuhip_analysis.semantics.trees import Trees

MAX_GARBAGE = 5000
"""Edits leave dead records and specialisations behind; past this many, starting afresh frees them."""

Observer = Callable[[Context, nodes.NamePart, Entity | None], None]


class Model:
    """Declarations are read as `side` sees them.

    Bodies can be resolved for either side, so one model serves both until `is_side_specific` is set.
    """

    def __init__(
        self, translation: Translation, trees: Trees, options: CompileOptions, policy: Policy, side: Side
    ) -> None:
        self.translation = translation
        self.trees = trees
        self.options = options
        self.policy = policy
        self.side = side
        self.is_side_specific = False
        self.side_choices = 0
        """Counts the overload resolutions that the other side would decide differently."""

        self.structural_names: set[str] = set()
        """Names that something other than a body depends on."""
        self.structural_bodies: set[tuple[Chunk, int]] = set()
        """Bodies that other code depends on, for a deduced type or a constant."""
        self.frame = Frame(None, side, self.structural_names)
        self.by_name: dict[str, dict[object, Any]] = {}
        """Memo tables that hold for as long as the declarations of their name do."""
        self.memo: dict[object, Any] = {}
        self.records: dict[tuple[Function | Variable | Chunk, Side], Record] = {}
        self.outdated: list[tuple[Function | Variable | Chunk, Side]] = []
        """The records that the last edit took away."""
        self.observer: Observer | None = None
        """Told what each name is found to mean."""

        self.depth = 0
        self.instantiations = 0
        self.evaluation_depth = 0
        self.steps = 0
        self.is_exhausted = False
        self.internal_errors = 0
        self._discarded = 0
        self._live = 0
        self._namespace_layout = dict(translation.namespaces)
        self._directives = tuple(translation.using_directives)

    @cached_property
    def namespaces(self) -> dict[NamespacePath, Namespace]:
        made: dict[NamespacePath, Namespace] = {(): Namespace((), None)}
        layout = self._namespace_layout
        for path in sorted({each[: n + 1] for each in layout for n in range(len(each))}):
            parent = made[path[:-1]]
            namespace = made[path] = parent.children[path[-1]] = Namespace(path, parent)
            outer = path
            while outer and (not outer[-1] or layout.get(outer)):
                outer = outer[:-1]
                made[outer].transparent.append(namespace)
        return made

    def site(self, chunk: Chunk) -> Context:
        return Context(self, self.namespaces[chunk.namespace].scope, chunk, chunk.head, self.frame)

    def tables(self, name: str) -> dict[object, Any]:
        tables = self.by_name.get(name)
        if tables is None:
            tables = self.by_name[name] = {}
        return tables

    def declaring(self, name: str) -> list[Chunk]:
        tables = self.tables(name)
        chunks: list[Chunk] | None = tables.get("chunks")
        if chunks is None:
            everywhere = self.translation.declaring(name)
            if any(len(chunk.sides) == 1 for chunk in everywhere):
                self.is_side_specific = True
            chunks = tables["chunks"] = [chunk for chunk in everywhere if self.side in chunk.sides]
        return chunks

    def may_instantiate(self, siblings: int = 0) -> bool:
        """`siblings` counts the specialisations that the same template has already."""
        self.instantiations += 1
        if (
            self.depth > limits.INSTANTIATION_DEPTH
            or self.instantiations > limits.INSTANTIATIONS
            or siblings > limits.SPECIALIZATIONS
        ):
            self.is_exhausted = True
            return False
        return True

    def absorb(self, change: Change) -> bool:
        """Forget what an edit outdates. False if that reaches so far that a new model is needed."""
        names = {name for chunk in (*change.removed, *change.added) for name in chunk.names}
        bodies = set(change.bodies)
        self._live = self._live or self.instantiations + len(self.records)
        garbage = self._discarded + self.instantiations + len(self.records) - 2 * self._live
        if (
            not names.isdisjoint(self.structural_names)
            or not bodies.isdisjoint(self.structural_bodies)
            or garbage > MAX_GARBAGE
        ):
            return False
        if (change.removed or change.added) and (
            self._directives != tuple(self.translation.using_directives)
            or self._namespace_layout != self.translation.namespaces
        ):
            return False
        for name in names:
            self.by_name.pop(name, None)
        removed = set(change.removed)
        self.outdated = [
            key
            for key, record in self.records.items()
            if record.body in bodies
            or (names and not names.isdisjoint(record.names))
            or (removed and key[0] in removed)
        ]
        for key in self.outdated:
            del self.records[key]
        self._discarded += len(self.outdated)
        return True
