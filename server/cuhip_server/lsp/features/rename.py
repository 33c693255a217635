"""Rename. A refusal is an error response, whose message editors show."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from cuhip_server.lsp.server import Query, Server


def register(server: Server) -> None:
    options = types.RenameOptions(prepare_provider=True)
    server.on_query(types.TEXT_DOCUMENT_PREPARE_RENAME, partial(_prepare, server), is_everyday=True)
    server.on_query(types.TEXT_DOCUMENT_RENAME, partial(_rename, server), options, is_everyday=True)


@contextmanager
def _refusing() -> Iterator[None]:
    from cuhip_analysis.ide.rename import RefusedError

    try:
        yield
    except RefusedError as refusal:
        raise JsonRpcException(str(refusal), int(types.LSPErrorCodes.RequestFailed)) from None


def _prepare(server: Server, query: Query, params: types.PrepareRenameParams) -> types.Range:
    from cuhip_analysis.ide.rename import prepare

    with _refusing():
        target = prepare(query.compilation, query.path, query.position(params.position), server.index)
    return query.documents.range_of(target.span)


def _rename(server: Server, query: Query, params: types.RenameParams) -> types.WorkspaceEdit:
    from cuhip_analysis.ide.rename import rename

    position, name = query.position(params.position), params.new_name
    with _refusing():
        spans = rename(query.compilation, query.path, position, name, server.index)
    changes: dict[str, list[types.TextEdit]] = {}
    for span in spans:
        edit = types.TextEdit(query.documents.range_of(span), name)
        changes.setdefault(query.documents.uri_of(span.path), []).append(edit)
    return types.WorkspaceEdit(changes)
