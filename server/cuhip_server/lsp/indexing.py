"""Builds the workspace index while the user pauses, and shows its progress."""

from collections.abc import Iterator
from concurrent.futures import Future
from uuid import uuid4

from lsprotocol import types

from cuhip_server.lsp.server import Server

_REPORTED_STEP_PERCENT = 5


def schedule(server: Server) -> None:
    """Does nothing if the index already covers the workspace, or is on its way."""
    if not server.is_indexing:
        server.is_indexing = True
        server.background_jobs.append(_job(server))


def _job(server: Server) -> Iterator[None]:
    try:
        is_wanted = not server.settings.companion and any(file.analysis for file in server.analysis.open_files())
        if is_wanted and not server.index.covers_workspace:
            yield from _build(server)
    finally:
        server.is_indexing = False


def _build(server: Server) -> Iterator[None]:
    progress = _Progress(server)
    try:
        for share in server.index.build():
            if server.settings.companion:
                break
            progress.report(int(100 * share))
            yield
    finally:
        progress.end()


class _Progress:
    """Its token may be used only once the client has accepted it, which can be after the work is over."""

    def __init__(self, server: Server) -> None:
        self._progress = server.work_done_progress
        self._token = str(uuid4())
        self._is_shown = self._is_over = False
        self._percent = 0
        window = server.client_capabilities.window
        if window and window.work_done_progress:
            self._progress.create(self._token).add_done_callback(self._begin)

    def _begin(self, answer: Future[None]) -> None:
        if not answer.cancelled() and answer.exception() is None:
            self._is_shown = True
            self._progress.begin(self._token, types.WorkDoneProgressBegin("Indexing", percentage=0))
            if self._is_over:
                self.end()

    def report(self, percent: int) -> None:
        if self._is_shown and percent >= self._percent + _REPORTED_STEP_PERCENT:
            self._percent = percent
            self._progress.report(self._token, types.WorkDoneProgressReport(percentage=percent))

    def end(self) -> None:
        self._is_over = True
        if self._is_shown:
            self._progress.end(self._token, types.WorkDoneProgressEnd())
