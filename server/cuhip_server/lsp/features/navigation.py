"""Go to definition and declaration, references and highlights."""

from functools import partial

from lsprotocol import types

from cuhip_server.lsp.server import Query, Server

_PATIENCE = 0.25
"""Seconds. Only the names that a template leaves open need a finished analysis."""


def register(server: Server) -> None:
    server.on_query(types.TEXT_DOCUMENT_DEFINITION, partial(_definition, server), is_everyday=True, patience=_PATIENCE)
    server.on_query(
        types.TEXT_DOCUMENT_DECLARATION, partial(_declaration, server), is_everyday=True, patience=_PATIENCE
    )
    server.on_query(types.TEXT_DOCUMENT_REFERENCES, partial(_references, server), is_everyday=True)
    server.on_query(types.TEXT_DOCUMENT_DOCUMENT_HIGHLIGHT, _highlights, is_everyday=True, patience=_PATIENCE)


def _definition(server: Server, query: Query, params: types.DefinitionParams) -> list[types.Location]:
    from cuhip_analysis.ide.definitions import definitions

    spans = definitions(query.compilation, query.path, query.position(params.position), server.index)
    return [query.documents.location_of(span) for span in spans]


def _declaration(server: Server, query: Query, params: types.DeclarationParams) -> list[types.Location]:
    from cuhip_analysis.ide.definitions import declarations

    spans = declarations(query.compilation, query.path, query.position(params.position), server.index)
    return [query.documents.location_of(span) for span in spans]


def _references(server: Server, query: Query, params: types.ReferenceParams) -> list[types.Location]:
    from cuhip_analysis.ide.references import references

    position, with_declarations = query.position(params.position), params.context.include_declaration
    found = references(query.compilation, query.path, position, server.index, with_declarations=with_declarations)
    if found.unsearched_files:
        server.warn(f"The references may be incomplete: time ran out with {found.unsearched_files} files to search.")
    return [query.documents.location_of(span) for span in found.spans]


def _highlights(query: Query, params: types.DocumentHighlightParams) -> list[types.DocumentHighlight]:
    from cuhip_analysis.ide.references import highlights

    kinds = types.DocumentHighlightKind
    return [
        types.DocumentHighlight(query.documents.range_of(each.span), kinds.Write if each.is_write else kinds.Read)
        for each in highlights(query.compilation, query.path, query.position(params.position))
    ]
