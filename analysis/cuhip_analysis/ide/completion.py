"""Completion. Declarations are judged by their syntax, so that offering them never loads them into the model."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from itertools import chain, islice
from math import inf
from typing import NamedTuple

from cuhip_analysis.compilation import Compilation
from cuhip_analysis.ide.cursor import PROBE, Cursor, cursor_at
from cuhip_analysis.ide.guesses import innermost, is_name
from cuhip_analysis.ide.outline import Kind
from cuhip_analysis.ide.prototypes import prototype, spelled
from cuhip_analysis.ide.reading import ACCESSORS, watching
from cuhip_analysis.preprocess.macros import Macro
from cuhip_analysis.semantics import classes, lookup, members, spelling, trees, variables
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.entities import Class, Enumeration, Namespace, Scope, Variable
from cuhip_analysis.semantics.types import UNKNOWN, Pack, Type
from cuhip_analysis.source import Position, Span
from cuhip_analysis.spaces.targets import DEVICE, HOST, HOST_DEVICE, KERNEL, ON_DEVICE, Target, written_target
from cuhip_analysis.syntax import nodes, vocabulary
from cuhip_analysis.syntax.chunks import Chunk, Fragment
from cuhip_analysis.syntax.file_view import FileView, defines_macro, directive_at

MAX_ITEMS = 100
"""Of the names at namespace scope, and again of the macros. The editor asks again as the prefix grows."""
_MAX_OVERLOADS = 6
_MAX_DETAIL_LENGTH = 120
_MAX_NUMBER_LENGTH = 40
_NUMBER = re.compile(r"\b\d[\w.]*\Z")
_DIRECTIVES = vocabulary.words("include define undef if ifdef ifndef elif else endif pragma error")
_KEYWORDS = (
    vocabulary.STATEMENT_KEYWORDS
    | vocabulary.SPECIFIERS
    | vocabulary.CASTS
    | vocabulary.CLASS_KEYS
    | vocabulary.ACCESS
    | vocabulary.words(
        """auto bool char const decltype delete double false float int long namespace new noexcept nullptr operator
        short signed sizeof static_assert template this true typedef typename unsigned using void volatile
        __restrict__"""
    )
)


class Rank(IntEnum):
    LOCAL = 0
    MEMBER = 1
    OWN = 2
    LIBRARY = 3
    KEYWORD = 4
    MACRO = 5
    WRONG_SIDE = 6


class Item(NamedTuple):
    name: str
    kind: Kind
    rank: Rank
    detail: str = ""


class Completions(NamedTuple):
    items: Sequence[Item]
    """The best first."""
    replaced: Span
    is_complete: bool


def complete(
    compilation: Compilation, path: str, position: Position, *, members_only: bool = False
) -> Completions | None:
    """With `members_only`, there is an answer only after `.`, `->` or `::`."""
    view = compilation.translation.view(path)
    if view is None:
        return None
    file = view.file
    start = end = file.offset(position)
    while start and (file.text[start - 1].isalnum() or file.text[start - 1] == "_"):
        start -= 1
    prefix = file.text[start:end]
    is_in_number = _NUMBER.search(file.text, max(start - _MAX_NUMBER_LENGTH, 0), end)
    if is_in_number or not view.is_code(start, end) or defines_macro(file, start):
        return None
    if members_only and not file.masked.endswith(tuple(ACCESSORS), 0, start):
        return None
    groups = [
        list(islice(_matching(group, prefix), MAX_ITEMS + 1)) for group in _groups(compilation, view, start, prefix)
    ]
    items: dict[str, Item] = {}
    for item in chain.from_iterable(groups):
        items.setdefault(item.name, item)
    ranked = sorted(items.values(), key=lambda item: (item.rank, not item.name.startswith(prefix), item.name[0] == "_"))
    return Completions(ranked, file.span(start, end), all(len(group) <= MAX_ITEMS for group in groups))


def _matching(items: Iterable[Item], prefix: str) -> Iterator[Item]:
    return (item for item in items if item.name.lower().startswith(prefix.lower()))


def _groups(compilation: Compilation, view: FileView, start: int, prefix: str) -> Iterator[Iterable[Item]]:
    """Inner scopes first, since their names hide those of outer ones."""
    directive = directive_at(view.file, start)
    if directive is not None and view.file.masked[view.file.starts[directive] : start].strip() == "#":
        yield (Item(name, Kind.KEYWORD, Rank.KEYWORD) for name in sorted(_DIRECTIVES))
        return
    is_condition = directive is not None and view.file.directives[directive].kind != "define"
    cursor = None if is_condition else cursor_at(compilation, view, start)
    if cursor is not None:
        found: list[Iterable[Item]] = []
        is_accessed = bool(cursor.tokens) and cursor.tokens[-1] in ACCESSORS
        with watching(cursor.context.model, cursor.context.frame.names):
            found += _accessed(cursor, prefix) if is_accessed else _visible(cursor, prefix)
        yield from found
        if is_accessed:
            return
        yield (Item(name, Kind.KEYWORD, Rank.KEYWORD) for name in sorted(_KEYWORDS))
    macros = view.visible_macros(start, prefix)
    yield (_macro(*each) for each in sorted(macros, key=lambda each: (each[0][0] == "_", len(each[0]))))


def _macro(name: str, macro: Macro) -> Item:
    if macro.is_identity:
        return Item(name, Kind.KEYWORD, Rank.KEYWORD)
    return Item(name, Kind.MACRO, Rank.MACRO, " ".join(["#define", *macro.masked.split()])[:_MAX_DETAIL_LENGTH])


def _accessed(cursor: Cursor, prefix: str) -> Iterator[Iterable[Item]]:
    node, context = cursor.operand(len(cursor.tokens) - 1, PROBE), cursor.context
    holder: Type | Namespace | None = None
    if type(node) is nodes.Member and not node.name.qualifiers:
        holder = members.receiver(node, context).type.bare
        if type(holder) is not Class:
            holder = _dependent_receiver(node, context)
    elif isinstance(node, (nodes.Member, nodes.Name)):
        holder = lookup.qualifier(node.name if isinstance(node, nodes.Member) else node, context)
    if type(holder) is Class:
        yield _members(holder, cursor, with_types=cursor.tokens[-1] == "::")
    elif type(holder) is Enumeration:
        yield [Item(each.name, Kind.ENUMERATOR, Rank.MEMBER) for each in holder.node.enumerators or ()]
    elif type(holder) is Namespace:
        yield from _in_namespaces(holder.transparent, cursor, prefix)


def _dependent_receiver(node: nodes.Member, context: Context) -> Type | None:
    """In a template, the checker leaves even a field of a known class open."""
    base, found = node.base, None
    while type(base) is nodes.Subscript:
        base = base.base
    if type(base) is nodes.Name:
        found = lookup.resolve(base, context)
    elif type(base) is nodes.Member:
        cls = lookup.enclosing_class(context) if type(base.base) is nodes.This else _dependent_receiver(base, context)
        found = classes.member(cls, base.name.last.identifier) if type(cls) is Class else None
    elif type(base) is nodes.This:
        return lookup.enclosing_class(context)
    return innermost(variables.type_of(found)) if type(found) is Variable else None


def _visible(cursor: Cursor, prefix: str) -> Iterator[Iterable[Item]]:
    scope: Scope | None = cursor.context.scope
    directives: tuple[Namespace, ...] = ()
    while scope is not None and not isinstance(scope.owner, Namespace):
        if scope.owner is None:
            yield [_local(name, entity) for name, entity in reversed(scope.names.items()) if is_name(name)]
        else:
            yield _members(scope.owner, cursor, with_types=True)
        directives += scope.directives
        scope = scope.parent
    yield [Item(name, Kind.ALIAS, Rank.LOCAL, "template parameter") for name in cursor.parameters]
    if scope is not None and isinstance(scope.owner, Namespace):
        yield from _in_namespaces(_searched(scope.owner, directives, cursor.context), cursor, prefix)


def _searched(start: Namespace, local: Sequence[Namespace], context: Context) -> list[Namespace]:
    """The namespaces whose names can be used without qualification."""
    model, path = context.model, start.path
    starts = (*(model.namespaces[path[:length]] for length in range(len(path) + 1)), *local)
    found = [inner for namespace in starts for inner in namespace.transparent]
    for chunk in model.translation.using_directives:
        if chunk.order <= context.chunk.order and model.namespaces[chunk.namespace] in found:
            site = model.site(chunk).running(context.frame, context.use)
            for node in model.trees.head(chunk):
                nominee = lookup.resolve(node.name, site, types_only=True) if type(node) is nodes.Using else None
                found += nominee.transparent if type(nominee) is Namespace else ()
    return found


def _local(name: str, entity: object) -> Item:
    if type(entity) is Variable:
        detail = spelling.of(entity.type) if entity.type else ""
        return Item(name, Kind.VARIABLE, Rank.LOCAL, "" if "?" in detail else detail)
    is_value = type(entity) is Pack or entity is UNKNOWN or getattr(entity, "kind", None) == "value"
    return Item(name, Kind.FUNCTION if type(entity) is tuple else Kind.VARIABLE if is_value else Kind.ALIAS, Rank.LOCAL)


def _members(cls: Class, cursor: Cursor, *, with_types: bool) -> list[Item]:
    user = lookup.enclosing_class(cursor.context)
    while user is not None and user.closure is not None:
        user = lookup.enclosing_class(user.site)
    is_outside_definition = cursor.target is None and with_types
    items = []
    for holder in classes.lineage(cls):
        is_trusted = is_outside_definition or (user is not None and holder in classes.lineage(user))
        for name, group in holder.table.items() if classes.inside(holder) else ():
            usable = [node for node in group if is_trusted or getattr(node, "access", "public") == "public"]
            if usable and is_name(name) and name != holder.name:
                declared = [(node, holder.site.fragment) for node in usable]
                items.append(_item(name, declared, Rank.MEMBER, cursor.target))
    values = (Kind.METHOD, Kind.FIELD)
    return [item for item in items if with_types or item.kind in values]


def _in_namespaces(searched: Sequence[Namespace], cursor: Cursor, prefix: str) -> Iterator[Iterable[Item]]:
    children = {name for namespace in searched for name in namespace.children if name}
    yield [Item(name, Kind.NAMESPACE, Rank.LIBRARY) for name in sorted(children)]
    context = cursor.context
    horizon = inf if cursor.target is None else context.chunk.order
    found = context.model.translation.browse(prefix, {namespace.path for namespace in searched})
    visible = ((name, [chunk for chunk in chunks if chunk.order <= horizon]) for name, chunks in found)
    yield filter(None, (_global(name, chunks, cursor) for name, chunks in visible))


def _global(name: str, chunks: Sequence[Chunk], cursor: Cursor) -> Item | None:
    rank = Rank.LIBRARY if all(chunk.is_system for chunk in chunks) else Rank.OWN
    for tokens in (chunk.head.tokens for chunk in chunks):
        # A class is not worth parsing just to learn that it is one.
        if name in tokens and (key := tokens[tokens.index(name) - 1]) in vocabulary.CLASS_KEYS:
            return Item(name, Kind.ENUM if key == "enum" else Kind.STRUCT, rank)
    declared = [
        (node, chunk.head)
        for chunk in chunks[:_MAX_OVERLOADS]
        for node in trees.ungrouped(trees.shared_head(tuple(chunk.head.tokens)))
        if name in trees.declared_names(node) and type(node) is not nodes.Broken and not _is_out_of_line(node)
    ]
    return _item(name, declared, rank, cursor.target) if declared else None


def _is_out_of_line(node: nodes.Node) -> bool:
    return isinstance(node, (nodes.FunctionDeclaration, nodes.VariableDeclaration)) and bool(node.name.qualifiers)


def _item(name: str, declared: Sequence[tuple[nodes.Node, Fragment]], rank: Rank, caller: Target | None) -> Item:
    node, fragment = min(declared, key=lambda each: fit(each[0], each[1], caller))
    is_member = rank is Rank.MEMBER
    rank = Rank.WRONG_SIDE if fit(node, fragment, caller) else rank
    node = node.otherwise if type(node) is nodes.Ambiguous else node
    if type(node) is nodes.FunctionDeclaration:
        return Item(name, Kind.METHOD if is_member else Kind.FUNCTION, rank, prototype(node, fragment.tokens).label)
    if type(node) is nodes.VariableDeclaration:
        return Item(name, Kind.FIELD if is_member else Kind.VARIABLE, rank, _written_type(node, fragment.tokens))
    if type(node) is nodes.EnumDeclaration:
        return Item(name, Kind.ENUM if name == node.name.last.identifier else Kind.ENUMERATOR, rank)
    if type(node) is nodes.ClassDeclaration:
        return Item(name, Kind.FIELD if node.is_anonymous else Kind.STRUCT, rank)
    return Item(
        name, Kind.ALIAS if type(node) is nodes.AliasDeclaration else Kind.METHOD if is_member else Kind.FUNCTION, rank
    )


def _written_type(node: nodes.VariableDeclaration, tokens: Sequence[str]) -> str:
    end = start = node.name.last.at
    while start and tokens[start - 1] not in (";", "{", "}", ":"):
        start -= 1
    written = list(tokens[start:end])
    return spelled(written[: written.index(",") - 1] if "," in written and "<" not in written else written)


def fit(node: nodes.Node, fragment: Fragment, caller: Target | None, specifiers: nodes.Specifiers | None = None) -> int:
    """0 if code of the caller's target can use the declaration, 1 if not."""
    specifiers = specifiers or getattr(node, "specifiers", None) or {}
    if caller is None:
        return 0
    if type(node) is nodes.VariableDeclaration:
        is_on_device = not {"device", "constant", "shared"}.isdisjoint(specifiers) and "managed" not in specifiers
        return int(is_on_device and caller is HOST)
    if (
        type(node) is not nodes.FunctionDeclaration
        or "constexpr" in specifiers
        or fragment.is_forced(node.name.last.at)
    ):
        return 0
    callee = written_target(specifiers) or HOST
    if callee is KERNEL:
        return int(caller is not HOST)
    return int(callee is not HOST_DEVICE and callee is not (DEVICE if caller in ON_DEVICE else caller))
