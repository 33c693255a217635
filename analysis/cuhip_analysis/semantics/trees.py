"""Parsed fragments, kept for as long as the fragments are."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from cuhip_analysis.syntax import nodes
from cuhip_analysis.syntax.chunks import Change, Chunk, Fragment
from cuhip_analysis.syntax.parse import parse_body, parse_head

# Trees depend on tokens alone, so the units that include a header share its trees.
shared_head = lru_cache(maxsize=20_000)(parse_head)
_shared_body = lru_cache(maxsize=10_000)(parse_body)


class Trees:
    def __init__(self, path: str) -> None:
        self._path = path
        self._heads: dict[Chunk, tuple[nodes.Node, ...]] = {}
        self._bodies: dict[tuple[Chunk, int], dict[Fragment, nodes.Body]] = {}
        self._edited: set[tuple[Chunk, int]] = set()

    def head(self, chunk: Chunk) -> tuple[nodes.Node, ...]:
        parsed = self._heads.get(chunk)
        if parsed is None:
            head = chunk.head
            parsed = () if head.doubtful else self._parse_head(chunk)
            if head.doubtful or any(type(node) is nodes.Broken for node in parsed):
                parsed = (nodes.Broken(0, frozenset(chunk.names)),)
            self._heads[chunk] = parsed
        return parsed

    def body(self, chunk: Chunk, brace: int, fragment: Fragment) -> nodes.Body:
        key = (chunk, brace)
        versions = self._bodies.setdefault(key, {})
        parsed = versions.get(fragment)
        if parsed is None:
            if key in self._edited:
                parsed = parse_body(fragment.tokens, (id(chunk), brace))
            else:
                parsed = (parse_body if fragment.path == self._path else _shared_body)(tuple(fragment.tokens))
            versions[fragment] = parsed
        return parsed

    def _parse_head(self, chunk: Chunk) -> tuple[nodes.Node, ...]:
        parse = parse_head if chunk.head.path == self._path else shared_head
        return tuple(ungrouped(parse(tuple(chunk.head.tokens))))

    def absorb(self, change: Change, path: str) -> None:
        self._path = path
        self._edited = set(change.bodies)
        for key in change.bodies:
            self._bodies.pop(key, None)
        if change.removed:
            removed = set(change.removed)
            for chunk in removed:
                self._heads.pop(chunk, None)
            for key in [key for key in self._bodies if key[0] in removed]:
                del self._bodies[key]


def ungrouped(declarations: tuple[nodes.Node, ...]) -> Iterator[nodes.Node]:
    for node in declarations:
        if type(node) is nodes.Group:
            yield from ungrouped(node.declarations)
        else:
            yield node


def children(node: nodes.Node) -> Iterator[nodes.Node]:
    fields: tuple[str, ...] = type(node).__slots__
    for field in fields:
        value = getattr(node, field)
        if isinstance(value, nodes.Node):
            yield value
        elif type(value) is tuple:
            yield from (item for item in value if isinstance(item, nodes.Node))


@lru_cache(maxsize=8192)
def leading_names(node: nodes.Node, through_expansions: bool = False) -> tuple[str, ...]:
    """The names in a node that unqualified lookup resolves, `auto` among them."""
    found: dict[str, None] = {}
    pending = [node]
    while pending:
        current = pending.pop()
        if type(current) is nodes.Name:
            first = current.qualifiers[0] if current.qualifiers else current.last
            if type(first) is nodes.NamePart and not current.rooted:
                found[first.identifier] = None
        elif type(current) is nodes.AutoType:
            found["auto"] = None
        elif not through_expansions and _expands(current):
            continue
        pending.extend(children(current))
    return tuple(found)


def _expands(node: nodes.Node) -> bool:
    return (
        isinstance(node, (nodes.Expansion, nodes.Fold))
        or (type(node) is nodes.Query and node.keyword == "sizeof...")
        or (type(node) is nodes.Parameter and node.is_pack)
    )


def base_type(node: nodes.Node | None) -> nodes.Node | None:
    """What a declared type is built on."""
    while isinstance(node, _WRAPPING):
        node = node.inner
    return node


def placeholder(node: nodes.Node | None) -> nodes.AutoType | None:
    base = base_type(node)
    return base if type(base) is nodes.AutoType else None


def declared_names(node: nodes.Node) -> Iterator[str]:
    """What a declaration adds to its scope."""
    if type(node) is nodes.Ambiguous:
        yield from declared_names(node.otherwise)
    elif type(node) is nodes.Broken:
        yield from node.names
    elif type(node) is nodes.ClassDeclaration and node.is_anonymous:
        for member in ungrouped(node.members or ()):
            yield from declared_names(member)
    elif type(node) is nodes.Using:
        if node.kind == "declaration":
            yield node.name.last.identifier
    elif isinstance(node, _NAMED):
        yield node.name.last.identifier
        if type(node) is nodes.EnumDeclaration and not node.is_scoped:
            yield from (enumerator.name for enumerator in node.enumerators or ())
        elif type(node) is nodes.VariableDeclaration:
            yield from (binding.identifier for binding in node.bindings)


_WRAPPING = (nodes.QualifiedType, nodes.PointerType, nodes.ReferenceType)
_NAMED = (
    nodes.FunctionDeclaration,
    nodes.VariableDeclaration,
    nodes.ClassDeclaration,
    nodes.EnumDeclaration,
    nodes.AliasDeclaration,
    nodes.ConceptDeclaration,
    nodes.NamespaceAlias,
)


def first_token(node: nodes.Node) -> int:
    """Where an expression or type starts, as nearly as the tree tells."""
    if type(node) is nodes.Name:
        head = node.qualifiers[0] if node.qualifiers else node.last
        return head.at if isinstance(head, nodes.NamePart) else node.last.at
    if isinstance(node, (nodes.Call, nodes.Member, nodes.Subscript, nodes.Binary, nodes.Conditional)):
        leftmost = next(children(node))
        return first_token(leftmost) if type(leftmost) is not nodes.BuiltinType else getattr(node, "at", 0)
    at: int | None = getattr(node, "at", None)
    return at if at is not None else next((first_token(child) for child in children(node)), 0)
