"""Call hierarchy. An item carries its key, since its file need not be open when it is expanded."""

from collections.abc import Iterator
from functools import partial

from lsprotocol import types

from cuhip_analysis.ide import call_hierarchy
from cuhip_analysis.ide.call_hierarchy import Item, Key, Link
from cuhip_analysis.source import Position, Span
from cuhip_analysis.unit import Unit
from cuhip_server.lsp.documents import Documents
from cuhip_server.lsp.server import Query, Server


def register(server: Server) -> None:
    server.on_query(types.TEXT_DOCUMENT_PREPARE_CALL_HIERARCHY, _prepare)
    server.on(types.CALL_HIERARCHY_INCOMING_CALLS, partial(_incoming, server))
    server.on(types.CALL_HIERARCHY_OUTGOING_CALLS, partial(_outgoing, server))


def _prepare(query: Query, params: types.CallHierarchyPrepareParams) -> list[types.CallHierarchyItem] | None:
    items = call_hierarchy.prepare(query.unit, query.path, query.position(params.position))
    return [_item(query.documents, each, each.target) for each in items] or None


def _incoming(server: Server, params: types.CallHierarchyIncomingCallsParams) -> list[types.CallHierarchyIncomingCall]:
    key = _key(params.item)
    links = call_hierarchy.incoming(_units(server, key), key) if key else []
    return [types.CallHierarchyIncomingCall(*_parts(server.documents, each)) for each in links]


def _outgoing(server: Server, params: types.CallHierarchyOutgoingCallsParams) -> list[types.CallHierarchyOutgoingCall]:
    key = _key(params.item)
    links = call_hierarchy.outgoing(_units(server, key), key) if key else []
    return [types.CallHierarchyOutgoingCall(*_parts(server.documents, each)) for each in links]


def _units(server: Server, key: Key) -> Iterator[Unit]:
    workspace = server.analysis
    for analysis in dict.fromkeys(workspace.finish(file.path).analysis for file in list(workspace.open_files())):
        if analysis and analysis.unit:
            yield analysis.unit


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
    match item.data:
        case [str(name), str(variant), list(declarations)]:
            return Key(name, variant, tuple(filter(None, map(_span, declarations))))
    return None


def _span(data: object) -> Span | None:
    match data:
        case [str(path), int(line), int(column), int(last_line), int(last_column)]:
            return Span(path, Position(line, column), Position(last_line, last_column))
    return None
