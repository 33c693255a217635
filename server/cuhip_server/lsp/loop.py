"""The one thread that does all the work: messages first, then analysis, then whatever can wait."""

import logging
import time
from contextlib import nullcontext
from functools import partial
from queue import Empty
from typing import Any, NamedTuple

from lsprotocol import types

from cuhip_analysis.ide.interruption import Interrupted, interrupted_when
from cuhip_server.lsp.documents import Document
from cuhip_server.lsp.protocol import Json, cancelled_id
from cuhip_server.lsp.server import Server, Wait
from cuhip_server.runtime import Collector

END_OF_INPUT = object()
_JOB_DONE = object()

_FIRST_SLICE_SECONDS = 0.003
_LONGEST_SLICE_SECONDS = 0.024
_PAUSE_SECONDS = 0.4
"""The silence after which the user is taken to have stopped typing."""
_SECONDS_BETWEEN_TIDYINGS = 0.25

logger = logging.getLogger(__name__)


class _Held(NamedTuple):
    request: Json
    document: Document
    version: int
    wait: Wait


class Loop:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._protocol = server.protocol
        self._collector = Collector()
        self._held: list[_Held] = []
        self._slice = _FIRST_SLICE_SECONDS
        self._needs_delivery = False
        self._last_message = time.monotonic()
        self._last_tidying = time.monotonic()
        self._is_over = False

    def run(self) -> int:
        """Returns the exit status."""
        while not self._is_over:
            try:
                self._step()
            except BrokenPipeError:
                break
            except Exception as error:
                self._survive(error)
        return 0 if self._protocol.is_shut_down else 1

    def _step(self) -> None:
        if not self._protocol.inbox.empty():
            self._await_message(0)
        elif self._protocol.is_shut_down or not (self._analyse() or self._deliver()):
            self._rest()

    def _receive(self, message: Any) -> None:
        if message is END_OF_INPUT:
            self._is_over = True
        elif not isinstance(message, dict) or not isinstance(message.get("method", ""), str):
            code = types.ErrorCodes.ParseError if isinstance(message, Exception) else types.ErrorCodes.InvalidRequest
            self._protocol.refuse({"id": None, "method": None}, code, "this is not a JSON-RPC message")
        elif message.get("method") == types.EXIT:
            self._is_over = True
        elif self._protocol.is_shut_down:
            self._protocol.refuse(message, types.ErrorCodes.InvalidRequest, "the server is shut down")
        elif not self._server.is_initialised and message.get("method") != types.INITIALIZE:
            self._protocol.refuse(message, types.ErrorCodes.ServerNotInitialized, "the server is not initialised")
        elif self._server.is_initialised and message.get("method") == types.INITIALIZE:
            self._protocol.refuse(message, types.ErrorCodes.InvalidRequest, "the server is already initialised")
        else:
            self._route(message)
        # The time that the user spends waiting for an answer is no pause.
        self._last_message = time.monotonic()

    def _route(self, message: Json) -> None:
        method = message.get("method")
        if method == types.CANCEL_REQUEST:
            self._cancel([held for held in self._held if self._protocol.is_cancelled(held.request)])
            self._protocol.cancelled_ids.discard(cancelled_id(message))
        elif self._protocol.is_cancelled(message):
            self._refuse_as_cancelled(message)
        elif "id" in message and method in self._server.waits and (document := self._server.document_of(message)):
            wait = self._server.waits[method]
            self._needs_delivery |= wait.checks_disk and self._server.disk.look_if_cheap()
            self._held.append(_Held(message, document, document.version, wait))
            self._answer_held()
        else:
            if method == types.SHUTDOWN:
                self._cancel(self._held)
            self._slice = _FIRST_SLICE_SECONDS
            self._needs_delivery = True
            if not self._dispatch(message):
                self._refuse_as_outdated(message)

    def _dispatch(self, message: Json) -> bool:
        """Tells whether it was handled to the end. A long request gives way to an edit, or to its cancellation."""
        try:
            with interrupted_when(partial(self._protocol.is_overtaken, message)):
                self._protocol.dispatch(message)
        except Interrupted:
            return False
        return True

    def _cancel(self, cancelled: list[_Held]) -> None:
        self._held = [held for held in self._held if held not in cancelled]
        for held in cancelled:
            self._refuse_as_cancelled(held.request)

    def _refuse_as_cancelled(self, request: Json) -> None:
        self._protocol.refuse(request, types.LSPErrorCodes.RequestCancelled, "the request was cancelled")

    def _refuse_as_outdated(self, request: Json) -> None:
        if self._protocol.is_cancelled(request):
            self._refuse_as_cancelled(request)
        else:
            self._protocol.refuse(request, types.LSPErrorCodes.ContentModified, "a document has changed")

    def _answer_held(self) -> None:
        for held in list(self._held):
            is_closed = self._server.documents.at(held.document.path) is not held.document
            if held.document.version != held.version and not held.wait.survives_edits:
                self._held.remove(held)
                self._refuse_as_outdated(held.request)
            elif is_closed or held.wait.is_over(held.document):
                self._held.remove(held)
                if not self._dispatch(held.request):
                    self._held.append(held)

    def _analyse(self) -> bool:
        """Works for one slice. The first after a change is short, so that its findings are out at once."""
        workspace = self._server.analysis
        unfinished = workspace.unfinished()
        if not unfinished:
            return False
        awaited = [
            workspace.open_file(held.document.path).analysis
            for held in self._held
            if self._server.documents.at(held.document.path)
        ]
        analysis = next((each for each in unfinished if each in awaited), unfinished[0])
        with nullcontext() if analysis.is_edited else self._collector.building(analysis):
            workspace.advance(analysis, self._slice)
        self._slice = min(2 * self._slice, _LONGEST_SLICE_SECONDS)
        self._needs_delivery = True
        self._deliver()
        self._tidy(idle_seconds=0)
        return True

    def _deliver(self) -> bool:
        if not self._needs_delivery:
            return False
        self._needs_delivery = False
        self._answer_held()
        self._server.delivery.update()
        return True

    def _rest(self) -> None:
        disk, jobs = self._server.disk, self._server.background_jobs
        idle_seconds = time.monotonic() - self._last_message
        is_paused = idle_seconds >= _PAUSE_SECONDS
        if is_paused and not self._protocol.is_shut_down:
            self._server.refreshes.request_due()
        self._tidy(idle_seconds)
        if disk.seconds_until_due() <= 0:
            self._needs_delivery = disk.look()
            self._is_over = self._server.client_process.has_died()
        elif jobs and is_paused and not self._protocol.is_shut_down:
            job = jobs.popleft()
            if next(job, _JOB_DONE) is not _JOB_DONE:
                jobs.append(job)
        else:
            self._await_message(min(disk.seconds_until_due(), _PAUSE_SECONDS))

    def _await_message(self, seconds: float) -> None:
        try:
            message = self._protocol.take(seconds)
        except Empty:
            return
        self._receive(message)

    def _tidy(self, idle_seconds: float) -> None:
        if time.monotonic() - self._last_tidying >= _SECONDS_BETWEEN_TIDYINGS:
            if self._collector.is_due(idle_seconds):
                self._server.analysis.release_memory()
                self._collector.collect()
            self._last_tidying = time.monotonic()

    def _survive(self, error: Exception) -> None:
        logger.exception("Internal error")
        held, self._held = self._held, []
        for each in held:
            self._protocol.refuse(each.request, types.ErrorCodes.InternalError, repr(error))
        self._server.warn(f"cuhip met an internal error, so its diagnostics may be incomplete: {error!r}")
