"""Notices changes on disk by looking, since not every editor sends file events."""

import time

from cuhip_analysis.workspace.session import Workspace

_POLL_SECONDS = 0.5
_CHEAP_SECONDS = 0.002
_REST_PER_SECOND_SPENT = 50


class DiskWatch:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._last_look = time.monotonic()
        self._cost = 0.0

    def look(self) -> bool:
        """Returns whether anything has changed."""
        start = time.thread_time()
        has_changed = self._workspace.refresh()
        self._cost = time.thread_time() - start
        self._last_look = time.monotonic()
        return has_changed

    def look_if_cheap(self) -> bool:
        return (self._cost < _CHEAP_SECONDS or self.seconds_until_due() <= 0) and self.look()

    def seconds_until_due(self) -> float:
        return self._last_look + max(_POLL_SECONDS, self._cost * _REST_PER_SECOND_SPENT) - time.monotonic()
