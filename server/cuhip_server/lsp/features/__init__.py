"""One module for each group of LSP methods. Each has a `register(server)`, and only translates."""

from cuhip_server.lsp.features import configuration, hover, lifecycle, status, synchronisation
from cuhip_server.lsp.server import Server


def register_all(server: Server) -> None:
    for feature in (lifecycle, configuration, synchronisation, hover, status):
        feature.register(server)
