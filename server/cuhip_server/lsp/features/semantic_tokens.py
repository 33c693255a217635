"""Semantic tokens, for a whole document or a range of it."""

from lsprotocol import types

from cuhip_analysis.ide.legend import Kind, Modifier
from cuhip_analysis.source import Position
from cuhip_server.lsp.protocol import Json
from cuhip_server.lsp.server import Query, Server

_PATIENCE_SECONDS = 2.0
"""An early answer lacks only the names that take an instantiation to resolve."""
_INDEXES = {kind: index for index, kind in enumerate(Kind)}


def register(server: Server) -> None:
    legend = types.SemanticTokensLegend([kind.value for kind in Kind], [name.lower() for name in Modifier.__members__])
    server.on_query(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, _full, legend, patience=_PATIENCE_SECONDS)
    server.on_query(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_RANGE, _range, legend, patience=_PATIENCE_SECONDS)


def _full(query: Query, params: types.SemanticTokensParams) -> Json:
    return _encoded(query, None)


def _range(query: Query, params: types.SemanticTokensRangeParams) -> Json:
    lines = range(params.range.start.line, params.range.end.line + 1)
    return _encoded(query, lines)


def _encoded(query: Query, lines: range | None) -> Json:
    from cuhip_analysis.ide.semantic_tokens import semantic_tokens

    data: list[int] = []
    is_ascii = query.document.buffer.text().isascii()
    to_client, last_line, last_start = query.document.buffer.to_client, 0, 0
    for line, start, end, kind, modifiers in semantic_tokens(query.unit, query.path, lines):
        if not is_ascii:
            start, end = to_client(Position(line, start))[1], to_client(Position(line, end))[1]
        data += (
            line - last_line,
            start - (last_start if line == last_line else 0),
            end - start,
            _INDEXES[kind],
            modifiers,
        )
        last_line, last_start = line, start
    return {"data": data}
