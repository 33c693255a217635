"""The command line. Each command's module is imported only when it runs, to keep start-up short."""

import gc
import io
import os
import sys
from argparse import Namespace
from typing import NoReturn

from cuhip_server.cli.arguments import parse
from cuhip_server.cli.status import Status, UsageError

_INTERRUPTED = 130


def main() -> NoReturn:
    gc.disable()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status: int = _run_reporting_failures(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = _INTERRUPTED
    except BrokenPipeError:
        status = Status.NOT_CHECKED
    sys.stderr.flush()
    # Freeing the analysis object by object would take a good part of the whole run.
    os._exit(status)


def _run_reporting_failures(argv: list[str]) -> Status:
    try:
        return _run(parse(argv))
    except UsageError as error:
        from cuhip_server.reports.terminal import printable

        print(f"cuhip: {printable(str(error))}", file=sys.stderr)
    except BrokenPipeError:
        raise
    except Exception:
        import logging

        logging.getLogger(__name__).exception("cuhip: internal error")
    return Status.NOT_CHECKED


def _run(arguments: Namespace) -> Status:
    if arguments.command == "serve":
        from cuhip_server.lsp.stdio import serve

        serve()
    if arguments.command == "check":
        from cuhip_server.cli.check import check

        return check(arguments)
    from cuhip_server.cli import inquiries

    commands = {"doctor": inquiries.doctor, "targets": inquiries.targets, "explain": inquiries.explain}
    return commands[arguments.command](arguments)
