"""Watches the editor's process, in case it dies while something else keeps the server's input open."""

import os


class ClientProcess:
    def __init__(self, process_id: int | None = None) -> None:
        # From inside a container the process cannot be seen, and Windows has no harmless signal to ask with.
        is_visible = os.name != "nt" and process_id is not None and process_id > 0 and _exists(process_id)
        self._id = process_id if is_visible else None

    def has_died(self) -> bool:
        return self._id is not None and not _exists(self._id)


def _exists(process_id: int) -> bool:
    try:
        os.kill(process_id, 0)
    except OSError as error:
        return isinstance(error, PermissionError)
    return True
