"""Settings and workspace folders, applied as they change."""

import os
from functools import partial
from typing import Any

from lsprotocol import types

from cuhip_server.lsp import indexing, settings
from cuhip_server.lsp.documents import path_of
from cuhip_server.lsp.server import Server


def register(server: Server) -> None:
    server.on(types.WORKSPACE_DID_CHANGE_CONFIGURATION, partial(_settings_changed, server))
    server.on(types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS, partial(_folders_changed, server))


def apply(server: Server, section: Any) -> None:
    server.settings, complaints = settings.read(section)
    for complaint in complaints:
        server.warn(complaint)
    _configure(server)


def _settings_changed(server: Server, params: types.DidChangeConfigurationParams) -> None:
    workspace = server.client_capabilities.workspace
    if isinstance(params.settings, dict) and settings.SECTION in params.settings:
        apply(server, params.settings[settings.SECTION])
    elif workspace and workspace.configuration:
        question = types.ConfigurationParams([types.ConfigurationItem(section=settings.SECTION)])
        server.workspace_configuration(question, partial(_settings_arrived, server))


def _settings_arrived(server: Server, sections: Any) -> None:
    if sections and sections[0] is not None:
        apply(server, sections[0])


def _folders_changed(server: Server, params: types.DidChangeWorkspaceFoldersParams) -> None:
    _configure(server)


def _configure(server: Server) -> None:
    uris = list(server.workspace.folders) or [server.workspace.root_uri or ""]
    roots = [os.path.normpath(path) for path in map(path_of, uris) if path]
    server.documents.spelled_roots = {os.path.realpath(root): root for root in roots}
    server.analysis.configure(roots, server.settings.preferences)
    indexing.schedule(server)
