"""Document symbols, workspace symbols and folding. They read text alone, and so never wait for an analysis."""

from functools import partial
from typing import TYPE_CHECKING

from lsprotocol import types

from cuhip_analysis import stubs
from cuhip_server.lsp.server import Server

if TYPE_CHECKING:
    from cuhip_analysis.preprocess.source_file import SourceFile

_KINDS = {
    "namespace": types.SymbolKind.Namespace,
    "class": types.SymbolKind.Class,
    "struct": types.SymbolKind.Struct,
    "enum": types.SymbolKind.Enum,
    "enumerator": types.SymbolKind.EnumMember,
    "function": types.SymbolKind.Function,
    "method": types.SymbolKind.Method,
    "constructor": types.SymbolKind.Constructor,
    "field": types.SymbolKind.Field,
    "variable": types.SymbolKind.Variable,
    "alias": types.SymbolKind.Class,
    "macro": types.SymbolKind.Constant,
}
_BASIC_KINDS = _KINDS | {"struct": types.SymbolKind.Class, "enumerator": types.SymbolKind.Constant}
"""A client that lists no kinds knows only those up to `Array`."""
_UNNAMED = "(unnamed)"


def register(server: Server) -> None:
    server.on(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL, partial(_document_symbols, server))
    server.on(types.TEXT_DOCUMENT_FOLDING_RANGE, partial(_folding_ranges, server))
    server.on(types.WORKSPACE_SYMBOL, partial(_workspace_symbols, server))


def _source(server: Server, uri: str) -> "SourceFile | None":
    from cuhip_analysis.preprocess.source_file import source_file

    document = None if server.settings.companion else server.documents.get(uri)
    if document is None or not (stubs.is_stub(document.path) or server.analysis.open_file(document.path).analysis):
        return None
    return source_file(document.path, server.analysis.files.read_or_empty(document.path))


def _kinds(
    wishes: types.DocumentSymbolClientCapabilities | types.WorkspaceSymbolClientCapabilities | None,
) -> dict[str, types.SymbolKind]:
    return _KINDS if wishes and wishes.symbol_kind and wishes.symbol_kind.value_set else _BASIC_KINDS


def _document_symbols(
    server: Server, params: types.DocumentSymbolParams
) -> list[types.DocumentSymbol] | list[types.SymbolInformation] | None:
    from cuhip_analysis.ide.outline import Branch, branches, outline

    file, documents = _source(server, params.text_document.uri), server.documents
    if file is None:
        return None
    wishes = server.client_capabilities.text_document
    kinds = _kinds(wishes.document_symbol if wishes else None)

    def symbol(branch: Branch) -> types.DocumentSymbol:
        entry = branch.entry
        return types.DocumentSymbol(
            branch.label or _UNNAMED,
            kinds[entry.kind],
            documents.range_of(file.span(entry.start, entry.end)),
            documents.range_of(file.span(entry.at, entry.at + len(entry.name))),
            detail=entry.attributes or None,
            children=[symbol(child) for child in branch.children] or None,
        )

    if wishes and wishes.document_symbol and wishes.document_symbol.hierarchical_document_symbol_support:
        return [symbol(branch) for branch in branches(file)]
    return [
        types.SymbolInformation(
            location=documents.location_of(file.span(entry.start, entry.end)),
            name=entry.name or _UNNAMED,
            kind=kinds[entry.kind],
            container_name="::".join(entry.container),
        )
        for entry in outline(file)
    ]


def _folding_ranges(server: Server, params: types.FoldingRangeParams) -> list[types.FoldingRange] | None:
    from cuhip_analysis.ide.folding import folds

    file = _source(server, params.text_document.uri)
    return [types.FoldingRange(first, last, kind=kind) for first, last, kind in folds(file)] if file else None


def _workspace_symbols(server: Server, params: types.WorkspaceSymbolParams) -> list[types.SymbolInformation] | None:
    if server.settings.companion:
        return None
    wishes = server.client_capabilities.workspace
    kinds = _kinds(wishes.symbol if wishes else None)
    return [
        types.SymbolInformation(
            location=server.documents.location_of(each.span),
            name=each.name,
            kind=kinds[each.kind],
            container_name="::".join(each.container),
        )
        for each in server.index.search(params.query)
    ]
