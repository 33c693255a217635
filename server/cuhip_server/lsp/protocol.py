"""pygls' protocol, with reading apart from handling, so that the server chooses when to handle each message."""

import logging
from enum import Enum
from queue import SimpleQueue
from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.protocol import LanguageServerProtocol
from pygls.protocol.json_rpc import MsgId

Json = dict[str, Any]

_MAX_POSITION = 2**31 - 1
_DOCUMENT_SYNC = (types.TEXT_DOCUMENT_DID_OPEN, types.TEXT_DOCUMENT_DID_CHANGE, types.TEXT_DOCUMENT_DID_CLOSE)

logger = logging.getLogger(__name__)


def cancelled_id(message: object) -> int | str | None:
    match message:
        case {"method": types.CANCEL_REQUEST, "params": {"id": int() | str() as identifier}}:
            return identifier
    return None


def _is_edit(message: object) -> bool:
    return isinstance(message, dict) and message.get("method") == types.TEXT_DOCUMENT_DID_CHANGE


def _member_or_value(value: object, enumeration: type[Enum]) -> object:
    """A newer client may send values that this version of the protocol lacks, and they must not fail the message."""
    try:
        return enumeration(value)
    except ValueError:
        return value


class QueuedProtocol(LanguageServerProtocol):
    """The reading thread only fills `inbox`. Everything else happens on the one thread that calls `dispatch`."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.inbox: SimpleQueue[Any] = SimpleQueue()
        self.cancelled_ids: set[int | str | None] = set()
        """Of the cancellations in the inbox, so that a request that is queued before one is never started."""
        self._edits_read = 0
        self._edits_taken = 0
        """Two counts, so that each has one thread that writes it."""
        for kind in vars(types).values():
            if isinstance(kind, type) and issubclass(kind, Enum):
                self._converter.register_structure_hook(kind, _member_or_value)
        for method in _DOCUMENT_SYNC:
            del self.fm.builtin_features[method]

    @property
    def is_shut_down(self) -> bool:
        return self._shutdown

    def structure_message(self, data: Json) -> Json:
        """Called for each JSON object read. lsprotocol would refuse a whole edit for one position out of range."""
        if "character" in data:
            for key in ("line", "character"):
                if isinstance(data.get(key), int | float):
                    data[key] = int(max(0, min(data[key], _MAX_POSITION)))
        return data

    def handle_message(self, message: Any) -> None:
        if (identifier := cancelled_id(message)) is not None:
            self.cancelled_ids.add(identifier)
        self._edits_read += _is_edit(message)
        self.inbox.put(message)

    def is_overtaken(self, request: Json) -> bool:
        """Whether the inbox holds an edit, or the request's cancellation."""
        return self._edits_read > self._edits_taken or self.is_cancelled(request)

    def take(self, seconds: float) -> Any:
        """The next message. Raises Empty."""
        message = self.inbox.get(timeout=max(seconds, 0))
        self._edits_taken += _is_edit(message)
        return message

    def is_cancelled(self, request: Json) -> bool:
        identifier = request.get("id")
        return "method" in request and isinstance(identifier, int | str) and identifier in self.cancelled_ids

    def dispatch(self, message: Json) -> None:
        implied = {"jsonrpc": self.VERSION, "params": None} if "method" in message else {"jsonrpc": self.VERSION}
        try:
            structured = super().structure_message(implied | message)
        except JsonRpcException:
            self.refuse(message, types.ErrorCodes.InvalidParams, "the parameters do not fit the method")
            return
        # pygls' own routing tests against runtime protocols, which costs more than handling an edit.
        if "method" not in message:
            super().handle_message(structured)
        elif "id" in message:
            self._handle_request(structured.id, structured.method, structured.params)
        else:
            self._handle_notification(structured.method, structured.params)

    def prepare(self, method: str) -> None:
        """Has the method's decoder generated now, rather than while the user waits."""
        if message_type := self.get_message_type(method):
            self._converter.get_structure_hook(message_type)

    def refuse(self, message: Json, code: int, reason: str) -> None:
        """Answers a request with an error. Any other message is dropped."""
        if "id" in message and "method" in message:
            self.send_json({"id": message["id"], "error": {"code": int(code), "message": reason}})
        else:
            logger.warning("Dropped %r: %s", message.get("method"), reason)

    def _send_response(self, msg_id: MsgId, result: Any = None, error: types.ResponseError | None = None) -> None:
        """A handler whose answer is large gives it as plain JSON."""
        if isinstance(result, dict):
            self._result_types.pop(msg_id, None)
            self.send_json({"id": msg_id, "result": result})
        else:
            super()._send_response(msg_id, result, error)

    def send_json(self, message: Json) -> None:
        """For what is sent on every keystroke, and cannot afford the detour through lsprotocol's classes."""
        self._send_data({"jsonrpc": self.VERSION, **message})
