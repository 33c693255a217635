"""A blocking LSP client that adds as little as possible to what it times."""

import json
import shlex
import subprocess
import time
from pathlib import Path

CAPABILITIES = {
    "textDocument": {
        "publishDiagnostics": {"versionSupport": True},
        "hover": {"contentFormat": ["markdown"]},
        "documentSymbol": {"hierarchicalDocumentSymbolSupport": True},
        "semanticTokens": {"requests": {"full": True}, "tokenTypes": [], "tokenModifiers": [], "formats": ["relative"]},
    }
}


def milliseconds(action):
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


class Client:
    def __init__(self, command, root):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self._process = subprocess.Popen(shlex.split(command), cwd=root, **pipes)
        self._versions, self._published, self._last_id = {}, {}, 0
        self.request("initialize", {"processId": None, "rootUri": root.as_uri(), "capabilities": CAPABILITIES})
        self._send({"method": "initialized", "params": {}})

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.communicate()

    def open(self, path):
        self._versions[path] = 1
        document = {"uri": path.as_uri(), "languageId": "cuda-cpp", "version": 1, "text": path.read_text()}
        self._send({"method": "textDocument/didOpen", "params": {"textDocument": document}})

    def replace_line(self, path, line, text):
        self._versions[path] += 1
        span = {"start": {"line": line, "character": 0}, "end": {"line": line + 1, "character": 0}}
        parameters = {
            "textDocument": {"uri": path.as_uri(), "version": self._versions[path]},
            "contentChanges": [{"range": span, "text": f"{text}\n"}],
            "wantDiagnostics": True,  # Turns off clangd's debounce.
        }
        self._send({"method": "textDocument/didChange", "params": parameters})

    def await_diagnostics(self, path, has_error=None):
        """For the newest version, and with or without an error if `has_error` says which."""
        while True:
            push = self._published.get(path.as_uri(), {})
            is_current = push.get("version") == self._versions[path]
            if is_current and has_error in (None, any(each["severity"] == 1 for each in push["diagnostics"])):
                return
            self._receive()

    def request(self, method, parameters):
        self._last_id += 1
        self._send({"id": self._last_id, "method": method, "params": parameters})
        while (message := self._receive()).get("id") != self._last_id or "method" in message:
            pass
        return message.get("result")

    def peak_megabytes(self):
        """Linux only."""
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024

    def _send(self, message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self._process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self._process.stdin.flush()

    def _receive(self):
        headers = dict(line.split(b":", 1) for line in iter(lambda: self._process.stdout.readline().strip(), b""))
        message = json.loads(self._process.stdout.read(int(headers[b"Content-Length"])))
        if message.get("method") == "textDocument/publishDiagnostics":
            self._published[message["params"]["uri"]] = message["params"]
        elif "method" in message and "id" in message:
            self._send({"id": message["id"], "result": None})
        return message
