"""Call hierarchy. An item carries its key, since its file need not be open when it is expanded."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from lsprotocol import types

from cuhip_analysis.source import Position, Span
from cuhip_server.lsp.documents import Documents
from cuhip_server.lsp.server import Query, Server, Wait

if TYPE_CHECKING:
    from cuhip_analysis.ide.call_hierarchy import Item, Key, Link


def register(server: Server) -> None:
    server.on_query(types.TEXT_DOCUMENT_PREPARE_CALL_HIERARCHY, _prepare)
    server.on(types.CALL_HIERARCHY_INCOMING_CALLS, partial(_incoming, server))
    server.on(types.CALL_HIERARCHY_OUTGOING_CALLS, partial(_outgoing, server))
    for method in (types.CALL_HIERARCHY_INCOMING_CALLS, types.CALL_HIERARCHY_OUTGOING_CALLS):
        server.waits[method] = Wait(server.is_analysed)


def _prepare(query: Query, params: types.CallHierarchyPrepareParams) -> list[types.CallHierarchyItem] | None:
    from cuhip_analysis.ide.call_hierarchy import prepare

    items = prepare(query.unit, query.path, query.position(params.position))
    return [_item(query.documents, each, each.target) for each in items] or None


def _incoming(server: Server, params: types.CallHierarchyIncomingCallsParams) -> list[types.CallHierarchyIncomingCall]:
    links = _links(server, params.item, is_incoming=True)
    return [types.CallHierarchyIncomingCall(*_parts(server.documents, each)) for each in links]


def _outgoing(server: Server, params: types.CallHierarchyOutgoingCallsParams) -> list[types.CallHierarchyOutgoingCall]:
    links = _links(server, params.item, is_incoming=False)
    return [types.CallHierarchyOutgoingCall(*_parts(server.documents, each)) for each in links]


def _links(server: Server, item: types.CallHierarchyItem, *, is_incoming: bool) -> list[Link]:
    from cuhip_analysis.ide.call_hierarchy import incoming, linked, outgoing
    from cuhip_analysis.ide.neighbours import Neighbours

    key, neighbours = _key(item), Neighbours(server.index)
    if key is None:
        return []
    key = linked(key, neighbours)
    if is_incoming:
        links = incoming(neighbours.possible_users(key.word, key.declarations), key)
    else:
        links = outgoing(neighbours.analysed(each.path for each in key.declarations), key)
    if neighbours.unsearched_files:
        server.warn(f"The calls may be incomplete: time ran out with {neighbours.unsearched_files} files to search.")
    return links


def _parts(documents: Documents, link: Link) -> tuple[types.CallHierarchyItem, list[types.Range]]:
    return _item(documents, link.item, link.detail), [documents.range_of(each) for each in link.spans]


def _item(documents: Documents, item: Item, detail: str) -> types.CallHierarchyItem:
    kind = types.SymbolKind.Method if item.is_method else types.SymbolKind.Function
    where = documents.range_of(item.span)
    data = item.key and [
        item.key.name,
        item.key.variant,
        [[path, *start, *end] for path, start, end in item.key.declarations],
    ]
    return types.CallHierarchyItem(
        item.name,
        kind if item.key else types.SymbolKind.Variable,
        documents.uri_of(item.span.path),
        where,
        where,
        detail=detail,
        data=data,
    )


def _key(item: types.CallHierarchyItem) -> Key | None:
    from cuhip_analysis.ide.call_hierarchy import Key

    match item.data:
        case [str(name), str(variant), list(declarations)]:
            return Key(name, variant, tuple(filter(None, map(_span, declarations))))
    return None


def _span(data: object) -> Span | None:
    match data:
        case [str(path), int(line), int(column), int(last_line), int(last_column)]:
            return Span(path, Position(line, column), Position(last_line, last_column))
    return None
