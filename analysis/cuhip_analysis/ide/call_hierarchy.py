"""Who calls a function and what it calls, on which sides, implicit calls and launches included."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from cuhip_analysis import stubs
from cuhip_analysis.ide import occurrences
from cuhip_analysis.ide.insight import UNWRITTEN, Insight, insights
from cuhip_analysis.ide.targets import plain_name
from cuhip_analysis.reporting import span_of
from cuhip_analysis.semantics import bodies, redeclarations, special_members, spelling
from cuhip_analysis.semantics.entities import Function, Variable
from cuhip_analysis.semantics.facts import UNEVALUATED, Call, Record, Via
from cuhip_analysis.semantics.model import Subject
from cuhip_analysis.source import BOTH_SIDES, Position, Side, Span
from cuhip_analysis.spaces import linkage
from cuhip_analysis.unit import Unit

if TYPE_CHECKING:
    from cuhip_analysis.ide.neighbours import Neighbours


class Key(NamedTuple):
    """Picks out a function in any unit that shares a declaration with this one."""

    name: str
    variant: str
    """Tells apart the implicit members, which all stand at their class's name."""
    declarations: tuple[Span, ...]

    @property
    def word(self) -> str:
        """What a file that calls it is likely to contain."""
        return self.name.removeprefix("~") if self.name.removeprefix("~").isidentifier() else ""


class Item(NamedTuple):
    """A function as it is written, for all its instantiations; or a variable, for its initialiser."""

    name: str
    span: Span
    """The name, in the definition if the unit has it."""
    target: str
    is_method: bool
    key: Key | None
    """None for a variable."""


class Link(NamedTuple):
    """The calls between an item and the function that was asked about."""

    item: Item
    spans: list[Span]
    sides: set[Side]
    manners: set[str]

    @property
    def detail(self) -> str:
        sides = " and ".join(side for side in BOTH_SIDES if side in self.sides)
        manners = ", ".join(sorted(self.manners))
        return " · ".join(filter(None, (f"{manners} on {sides}", self.item.target)))


class Edge(NamedTuple):
    caller: Function | Variable
    callee: Function
    call: Call
    side: Side

    @property
    def manner(self) -> str:
        if self.call.is_launch:
            return "launch"
        if self.call.via is Via.ADDRESS:
            return "address taken"
        place, callee = self.call.place, self.callee
        is_special = callee.is_constructor or callee.is_destructor or callee.name == "operator"
        is_written = callee.name.startswith(place.fragment.tokens[place.last]) and not _is_own_name(self)
        return "implicit call" if is_special and not is_written else "call"


def _is_own_name(edge: Edge) -> bool:
    return edge.call.place == edge.caller.place


def prepare(unit: Unit, path: str, position: Position) -> list[Item]:
    insight = insights(unit)[0]
    declared = insight.declared_at(path, position)
    if declared is not None:
        return [item_of(insight, declared.function)]
    functions = [
        symbol
        for each in occurrences.at(insight.compilation, path, position)
        for symbol in each.symbols
        if isinstance(symbol, Function)
    ]
    facts = (fact for token in insight.translation.tokens_at(path, position) for fact in insight.facts_at(token))
    called = (each for fact in facts if type(fact) is Call and fact.via not in UNWRITTEN for each in fact.callees)
    return list(dict.fromkeys(item_of(insight, each) for each in functions or called))


def key_of(function: Function) -> Key:
    kind = special_members.kind_of(function) if function.is_implicit else None
    declarations = redeclarations.gather(function)[function.is_specialized :] or function.declarations
    spans = tuple(span_of(site.place(node.name.last.at)) for node, site in declarations)
    return Key(function.name, kind.value if kind else "", spans)


def item_of(insight: Insight, subject: Function | Variable) -> Item:
    if isinstance(subject, Variable):
        return Item(subject.name, span_of(subject.place), "initialiser", False, None)
    key, definition = key_of(subject), redeclarations.definition(subject)
    span = span_of(definition.site.place(definition.node.name.last.at)) if definition else key.declarations[0]
    target = insight.dialect.target(subject).value.removeprefix("a ")
    target += f", implicit {key.variant}" if key.variant else ""
    return Item(_written_name(subject), span, target, subject.owner is not None, key)


def _written_name(function: Function) -> str:
    if function.is_lambda:
        enclosing = function.site.frame.function
        return f"lambda in {_written_name(enclosing)}" if enclosing else "lambda"
    if function.is_specialized:
        return plain_name(function)
    name = spelling.function_name(function).rpartition("::operator ")[2] if function.name == "operator" else ""
    own = f"operator {name}" if name else function.name
    return f"{function.owner.name}::{own}" if function.owner else own


def _is_meant(insight: Insight, function: Function, key: Key) -> bool:
    identity = function if function.is_specialized else function.node
    own = insight.remember(("key", identity), lambda: key_of(function))
    return own[:2] == key[:2] and not set(own.declarations).isdisjoint(key.declarations)


def _edges_from(insight: Insight, caller: Subject, record: Record, side: Side) -> Iterator[Edge]:
    if isinstance(caller, (Function, Variable)) and insight.is_compiled(caller, side):
        for fact in record.facts:
            if type(fact) is Call and fact.use is not UNEVALUATED and fact.via not in UNWRITTEN:
                yield from (Edge(caller, callee, fact, side) for callee in fact.callees)


def _by_callee(insight: Insight) -> dict[str, list[Edge]]:
    found: dict[str, list[Edge]] = {}
    for side, reach in insight.reach.items():
        for caller in filter(reach.graph.vertices.__contains__, reach.graph.existing):
            for edge in _edges_from(insight, caller, reach.graph.vertices[caller].record, side):
                found.setdefault(edge.callee.name, []).append(edge)
    return found


def edges_named(insight: Insight, name: str) -> list[Edge]:
    """From the code that the analysis has read."""
    return insight.remember("edges", lambda: _by_callee(insight)).get(name, [])


def _unread_edges(insight: Insight, word: str) -> Iterator[Edge]:
    """The analysis passes over bodies in headers that nothing uses and that cannot hold a fault."""
    translation = insight.translation
    views = (translation.view(path) for path in translation.files if not stubs.is_stub(path))
    for chunk in (
        c for view in views if view and word in view.file.text for c in translation.chunks_in(view.file.path)
    ):
        braces = set() if chunk.is_system else {brace for brace, text in chunk.body_texts() if word in text}
        for side in chunk.sides if braces else ():
            for caller, record in insight.code_in(chunk, side, braces).items():
                if caller not in insight.reach[side].graph.existing:
                    yield from _edges_from(insight, caller, record, side)


def edges_into(insight: Insight, key: Key, *, is_thorough: bool = False) -> list[Edge]:
    edges = chain(edges_named(insight, key.name), _unread_edges(insight, key.word) if is_thorough and key.word else ())
    return [edge for edge in edges if edge.callee.name == key.name and _is_meant(insight, edge.callee, key)]


def linked(key: Key, neighbours: Neighbours) -> Key:
    """With the declarations that only other units have."""
    found = neighbours.declared_at(key.declarations[0]) if key.declarations and not key.variant else None
    others = neighbours.other_declarations(found[1]) if found else []
    return key._replace(declarations=(*key.declarations, *others))


def incoming(units: Iterable[Unit], key: Key) -> list[Link]:
    views = (insights(unit)[0] for unit in units)
    edges = ((each, edge) for each in views for edge in edges_into(each, key, is_thorough=True))
    return _links((item_of(insight, edge.caller), edge, None) for insight, edge in edges)


def outgoing(units: Iterable[Unit], key: Key) -> list[Link]:
    """As the first of the units that defines the function has them."""
    for insight in (insights(unit)[0] for unit in units):
        if callers := [(caller, side) for side in BOTH_SIDES for caller in _definitions(insight, key, side)]:
            home = item_of(insight, callers[0][0]).span
            edges = (e for each, side in callers for e in _edges_from(insight, each, bodies.record(each, side), side))
            return _links((item_of(insight, edge.callee), edge, home) for edge in edges)
    return []


def _definitions(insight: Insight, key: Key, side: Side) -> list[Function]:
    facts = (insight.declared_at(span.path, span.start) for span in key.declarations)
    written = (insight.counterpart(fact.function, side) for fact in facts if fact)
    return [
        each
        for each in dict.fromkeys((*insight.reach[side].graph.existing, *written))
        if type(each) is Function and each.name == key.name
        if _is_meant(insight, each, key) and linkage.is_defined_here(each)
    ]


def _links(found: Iterable[tuple[Item, Edge, Span | None]]) -> list[Link]:
    """A call that is written in another file than its caller, as a default argument's is, stands at the caller."""
    links: dict[tuple[Span, str, str], Link] = {}
    for item, edge, home in found:
        link = links.setdefault(
            (item.span, item.name, item.key.variant if item.key else ""), Link(item, [], set(), set())
        )
        caller, span = home or item.span, span_of(edge.call.place)
        if (span := span if span.path == caller.path else caller) not in link.spans:
            link.spans.append(span)
        link.sides.add(edge.side)
        link.manners.add(edge.manner)
    for link in links.values():
        link.spans.sort()
    return sorted(links.values(), key=lambda each: (each.spans[0], each.item.name, each.item.span))
