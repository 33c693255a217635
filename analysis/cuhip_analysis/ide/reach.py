"""What really runs on one side, which is not quite what the compiler's diagnostics assume.

nvcc's device pass also keeps what only host code uses, and clang's walk leaves out some real calls.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property

from cuhip_analysis.semantics import lambdas
from cuhip_analysis.semantics.entities import Function, Variable
from cuhip_analysis.semantics.facts import CONSTANT, Call
from cuhip_analysis.semantics.model import Subject
from cuhip_analysis.source import Side
from cuhip_analysis.spaces import linkage
from cuhip_analysis.spaces.graph import Graph
from cuhip_analysis.spaces.targets import HOST, KERNEL, Target, belongs_to
from cuhip_analysis.syntax.nodes import Node


class Reach:
    """Holds only for the state that the graph is in when it is made."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self._target = graph.dialect.target

    def versions(self, node: Node) -> list[Function]:
        """The functions that exist under one first declaration: itself, or a template and its instantiations."""
        return self._by_node.get(node, [])

    @cached_property
    def _by_node(self) -> dict[Node, list[Function]]:
        found: dict[Node, list[Function]] = {}
        for subject in self.graph.existing:
            if type(subject) is Function:
                found.setdefault(subject.node, []).append(subject)
        return found

    def members_of_instances(self, template: Node) -> list[Function]:
        """The member functions that exist for the instantiations of a class template."""
        return [
            each
            for group in self._by_node.values()
            if (owner := group[0].owner) and owner.template and owner.template.node is template
            for each in group
            if not linkage.is_pattern(each)
        ]

    def path_to(self, function: Function) -> list[Subject] | None:
        """From a root to the function, if it is certainly emitted."""
        if function not in self._callers:
            return None
        path: list[Subject] = [function]
        while (caller := self._callers[path[-1]]) is not None:
            path.append(caller)
        return path[::-1]

    def is_emitted(self, function: Function) -> bool:
        return function in self._callers

    def may_be_emitted(self, function: Function) -> bool:
        return function in self._possible

    def _runs_here(self, subject: Subject) -> bool:
        if isinstance(subject, Function):
            return belongs_to(self._target(subject), self.graph.side)
        is_device = self.graph.side is Side.DEVICE
        return isinstance(subject, Variable) and bool(self.graph.dialect.memory_space(subject)) is is_device

    @cached_property
    def _callers(self) -> dict[Subject, Subject | None]:
        vertices = self.graph.vertices
        roots = [
            each
            for each in self.graph.existing
            if (vertex := vertices.get(each)) and vertex.is_root and self._runs_here(each)
        ]
        # A path from `main`, a kernel or host-only code says more than a function's linkage does.
        entries = [each for each in roots if isinstance(each, Function) and self._target(each) in (KERNEL, HOST)]
        main = [each for each in entries if each.name == "main"]
        callers: dict[Subject, Subject | None] = {}
        for group in (main, entries, roots):
            self.graph.search(group, lambda vertex: filter(self._runs_here, vertex.emits), callers)
        return callers

    @cached_property
    def _possible(self) -> set[Subject]:
        variables = [each for each in self.graph.existing if type(each) is Variable and self._runs_here(each)]
        pending: list[Subject] = [*self._callers, *variables]
        found = set(pending)
        while pending:
            for callee in self._possible_callees(pending.pop()):
                if callee not in found and (self._runs_here(callee) or self._target(callee) is Target.UNKNOWN):
                    found.add(callee)
                    pending.append(callee)
        return found

    def _possible_callees(self, caller: Subject) -> Iterator[Function]:
        vertex = self.graph.vertices.get(caller)
        if vertex is None:
            return
        record = vertex.record
        for fact in record.facts:
            if type(fact) is Call and fact.use < CONSTANT and not fact.is_rejected:
                yield from fact.callees
        if record.unresolved or record.unparsed:
            body = record.body and record.body[0].body(record.body[1], self.graph.side)
            for name in self._by_mention.keys() & (body.tokens if body else record.names):
                yield from self._by_mention[name]

    @cached_property
    def _by_mention(self) -> dict[str, list[Function]]:
        """What a call that was not resolved could mean, by a token that its caller would have to contain."""
        found: dict[str, list[Function]] = {}
        for group in self._by_node.values():
            for name in _mentions(group[0]):
                found.setdefault(name, []).extend(group)
        return found

    def handed_over(self, function: Function) -> bool:
        """Whether it is a lambda that may have gone to a call that was not resolved, and so could run anywhere."""
        enclosing = lambdas.enclosing_function(function) if function.is_lambda else None
        is_device = self.graph.side is Side.DEVICE
        vertex = self.graph.vertices.get(enclosing) if enclosing else None
        return vertex is not None and vertex.record.unresolved > 0 and (is_device or enclosing in self._possible)


def _mentions(function: Function) -> Iterable[str]:
    if function.name.isidentifier() and function.name != "operator":
        return (function.name,)
    return (function.owner.name,) if function.owner else (function.name.removeprefix("operator"),)
