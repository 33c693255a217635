"""Runs the server on standard input and output."""

import logging
import os
import sys
import threading
from typing import BinaryIO, NoReturn

from pygls import io_

from cuhip_server.lsp import features
from cuhip_server.lsp.loop import END_OF_INPUT, Loop
from cuhip_server.lsp.server import Server
from cuhip_server.runtime import start_deep_thread

_SWITCH_INTERVAL_SECONDS = 0.001
"""How long a busy analysis can keep a message from being read."""
_GRACE_SECONDS = 3


def serve() -> NoReturn:
    logging.basicConfig(stream=sys.stderr, level=logging.WARNING, format="%(levelname)s %(name)s: %(message)s")
    sys.setswitchinterval(_SWITCH_INTERVAL_SECONDS)
    server = Server()
    features.register_all(server)
    protocol = server.protocol
    protocol.set_writer(io_.StdoutWriter(_reserve_stdout()))

    # The process ends without unwinding: one thread or the other is blocked, and freeing a large heap takes long.
    worker = start_deep_thread(lambda: os._exit(Loop(server).run()))
    io_.run(threading.Event(), sys.stdin.buffer, protocol, error_handler=lambda error, _: protocol.inbox.put(error))
    protocol.inbox.put(END_OF_INPUT)
    worker.join(_GRACE_SECONDS)
    os._exit(1)


def _reserve_stdout() -> BinaryIO:
    """From here on, anything printed goes to standard error."""
    reserved = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    return reserved
