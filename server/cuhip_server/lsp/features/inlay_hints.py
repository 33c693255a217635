"""Inlay hints."""

from lsprotocol import types

from cuhip_server.lsp.features.hover import PATIENCE_SECONDS
from cuhip_server.lsp.server import Query, Server


def register(server: Server) -> None:
    server.on_query(types.TEXT_DOCUMENT_INLAY_HINT, _hints, patience=PATIENCE_SECONDS)


def _hints(query: Query, params: types.InlayHintParams) -> list[types.InlayHint]:
    from cuhip_analysis.ide.inlay_hints import inlay_hints

    start, end = query.position(params.range.start), query.position(params.range.end)
    return [
        types.InlayHint(
            types.Position(*query.document.buffer.to_client(hint.position)),
            hint.label,
            kind=types.InlayHintKind.Type if hint.is_attribute else types.InlayHintKind.Parameter,
            tooltip=hint.tooltip,
            padding_left=hint.follows_text,
            padding_right=True,
        )
        for hint in inlay_hints(query.unit, query.path)
        if start <= hint.position <= end
    ]
