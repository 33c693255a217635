"""All that is known about one translation unit, worked out on demand and kept across edits."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeAlias

from cuhip_analysis.options import CompileOptions
from cuhip_analysis.semantics import limits
from cuhip_analysis.semantics.context import Context, Frame
from cuhip_analysis.semantics.entities import Entity, Function, Namespace, Variable
from cuhip_analysis.semantics.facts import Record
from cuhip_analysis.source import Side
from cuhip_analysis.syntax import nodes
from cuhip_analysis.syntax.chunks import Chunk, NamespacePath, Translation

if TYPE_CHECKING:
    from cuhip_analysis.semantics.policy import Policy
    from cuhip_analysis.semantics.replay import Replay
    from cuhip_analysis.semantics.trees import Trees

Subject: TypeAlias = Function | Variable | Chunk
"""Code that has a record: a body, an initialiser or a declaration."""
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

        self.lacks_headers = bool(translation.missing_includes)
        self.sites: dict[Chunk, Context] = {}
        """The frame of each gathers the names on which the chunk's declarations depend."""
        self.directives_before: dict[Chunk, int] = {}
        self.consulted_bodies: set[tuple[Chunk, int]] = set()
        """Bodies that other code depends on, for a deduced type or a constant."""
        self.by_name: dict[str, dict[object, Any]] = {}
        """Memo tables that hold for as long as the declarations of their name do."""
        self.memo: dict[object, Any] = {}
        self.records: dict[tuple[Subject, Side], Record] = {}
        self.replays: dict[Function, Replay] = {}
        self.observer: Observer | None = None
        """Told what each name is found to mean."""

        self.depth = 0
        self.instantiations = 0
        self.evaluation_depth = 0
        self.steps = 0
        self.is_exhausted = False
        self.internal_errors = 0
        self.first_size = 0
        """Its records and instantiations before the first edit."""
        self.discarded = 0
        self.namespaces: dict[NamespacePath, Namespace] = {(): Namespace((), None)}
        self.namespace_layout: dict[NamespacePath, bool] = {}
        self.directives: list[Chunk] = []
        self.search_orders: dict[object, Any] = {}
        """Memoised results that hold for as long as the namespaces and using-directives do."""
        self.lay_out_namespaces()

    def lay_out_namespaces(self) -> None:
        """A namespace that is still there keeps its identity."""
        self.directives, self.search_orders = list(self.translation.using_directives), {}
        layout = self.translation.namespaces
        if layout == self.namespace_layout:
            return
        self.namespace_layout, known = dict(layout), self.namespaces
        made = self.namespaces = {(): known[()]}
        for namespace in known.values():
            namespace.children, namespace.transparent = {}, [namespace]
        for path in sorted({each[: n + 1] for each in layout for n in range(len(each))}):
            parent = made[path[:-1]]
            namespace = made[path] = parent.children[path[-1]] = known.get(path) or Namespace(path, parent)
            outer = path
            while outer and (not outer[-1] or layout.get(outer)):
                outer = outer[:-1]
                made[outer].transparent.append(namespace)

    def site(self, chunk: Chunk) -> Context:
        site = self.sites.get(chunk)
        if site is None:
            frame = Frame(None, self.side, set(), is_declaration=True)
            site = self.sites[chunk] = Context(self, self.namespaces[chunk.namespace].scope, chunk, chunk.head, frame)
            self.directives_before[chunk] = bisect_left(self.directives, chunk.order, key=lambda each: each.order)
        return site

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
