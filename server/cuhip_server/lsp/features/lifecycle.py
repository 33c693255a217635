"""The handshake: position encoding, roots, first settings, and pull or push."""

from collections.abc import Iterator
from functools import partial

from lsprotocol import types

from cuhip_server.lsp.client_process import ClientProcess
from cuhip_server.lsp.delivery import Pull
from cuhip_server.lsp.encoding import Encoding
from cuhip_server.lsp.features import configuration
from cuhip_server.lsp.server import Server, Wait
from cuhip_server.lsp.settings import SECTION


def register(server: Server) -> None:
    server.on(types.INITIALIZE, partial(_initialise, server))


def _initialise(server: Server, params: types.InitializeParams) -> None:
    server.documents.encoding = Encoding.named(server.workspace.position_encoding or "utf-16")
    options = params.initialization_options
    configuration.apply(server, options.get(SECTION, options) if isinstance(options, dict) else None)
    server.refreshes.offer(params.capabilities.workspace)
    text_document = params.capabilities.text_document
    if text_document and text_document.diagnostic:
        _offer_pull(server, text_document.diagnostic, params.capabilities.workspace)
    for method in (types.INITIALIZED, types.TEXT_DOCUMENT_DID_OPEN, types.TEXT_DOCUMENT_DID_CHANGE):
        server.protocol.prepare(method)
    server.background_jobs.append(_prepare_requests(server))
    server.client_process = ClientProcess(params.process_id)
    server.is_initialised = True


def _prepare_requests(server: Server) -> Iterator[None]:
    for method in server.waits:
        server.protocol.prepare(method)
        yield


def _offer_pull(
    server: Server, wishes: types.DiagnosticClientCapabilities, workspace: types.WorkspaceClientCapabilities | None
) -> None:
    pull = server.delivery = Pull(
        server.protocol,
        server.analysis,
        server.documents,
        takes_related=bool(wishes.related_document_support),
        takes_refresh=bool(workspace and workspace.diagnostics and workspace.diagnostics.refresh_support),
    )
    options = types.DiagnosticOptions(identifier="cuhip", inter_file_dependencies=True, workspace_diagnostics=False)
    server.on(types.TEXT_DOCUMENT_DIAGNOSTIC, lambda params: pull.answer(params.text_document.uri), options)
    server.waits[types.TEXT_DOCUMENT_DIAGNOSTIC] = Wait(pull.is_ready, survives_edits=True, checks_disk=True)
