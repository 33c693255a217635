"""One module for each group of LSP methods. Each has a `register(server)`, and only translates."""

from cuhip_server.lsp.features import (
    call_hierarchy,
    code_actions,
    code_lenses,
    completion,
    configuration,
    hover,
    inlay_hints,
    lifecycle,
    navigation,
    rename,
    semantic_tokens,
    status,
    symbols,
    synchronisation,
)
from cuhip_server.lsp.server import Server


def register_all(server: Server) -> None:
    for feature in (lifecycle, configuration, synchronisation, hover, status):
        feature.register(server)
    for feature in (inlay_hints, semantic_tokens, code_lenses, call_hierarchy, code_actions):
        feature.register(server)
    for feature in (navigation, rename, symbols, completion):
        feature.register(server)
