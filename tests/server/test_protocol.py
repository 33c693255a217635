"""What a well-behaved client library would not send."""

import json
import subprocess
import sys

import pytest

from trees import CALLER, DEVICE_HEADER, FAULTY, HOST_HEADER, write

PULLING = {"capabilities": {"textDocument": {"diagnostic": {}}}, "processId": None, "rootUri": None}
DOCUMENT = {"uri": "untitled:a"}
SLOW = FAULTY + "".join(f"__global__ void k{n}(int* p) {{ *p = {n}; }}\n" for n in range(5000))


class RawServer:
    def __init__(self, process):
        self.process = process

    def send(self, *messages):
        bodies = [m if isinstance(m, bytes) else json.dumps({"jsonrpc": "2.0", **m}).encode() for m in messages]
        self.process.stdin.write(b"".join(b"Content-Length: %d\r\n\r\n%s" % (len(body), body) for body in bodies))
        self.process.stdin.flush()

    def receive(self):
        length = int(self.process.stdout.readline().split(b":")[1])
        while self.process.stdout.readline().strip():
            pass
        return json.loads(self.process.stdout.read(length))

    def ask(self, method, params=None):
        self.send({"id": 1, "method": method, "params": params})
        return self.receive()


@pytest.fixture
def server(tmp_path):
    command = [sys.executable, "-m", "cuhip_server", "serve"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=tmp_path) as process:
        yield RawServer(process)
        process.kill()


def opening(text):
    document = {**DOCUMENT, "languageId": "cuda", "version": 1, "text": text}
    return {"method": "textDocument/didOpen", "params": {"textDocument": document}}


def test_every_bad_request_is_answered_and_the_server_goes_on(server):
    assert server.ask("shutdown")["error"]["code"] == -32002
    assert "diagnosticProvider" in server.ask("initialize", PULLING)["result"]["capabilities"]
    assert server.ask("initialize", PULLING)["error"]["code"] == -32600
    server.send(b"{not json")
    assert server.receive()["error"]["code"] == -32700
    assert server.ask("no/such", {})["error"]["code"] == -32601
    assert server.ask("textDocument/hover", {"position": 1})["error"]["code"] == -32602
    assert server.ask("textDocument/diagnostic", {"textDocument": DOCUMENT})["result"]["items"] == []
    assert server.ask("shutdown")["result"] is None
    assert server.ask("shutdown")["error"]["code"] == -32600
    server.send({"method": "exit"})
    assert server.process.wait(30) == 0


def test_positions_beyond_all_bounds_and_lone_surrogates(server):
    server.ask("initialize", PULLING)
    everything = {"start": {"line": -1, "character": -1}, "end": {"line": 2**53, "character": 2**53}}
    changes = [{"range": everything, "text": FAULTY + "// \ud83d"}]
    edit = {"textDocument": {**DOCUMENT, "version": 2}, "contentChanges": changes}
    server.send(opening("\n\n"), {"method": "textDocument/didChange", "params": edit})
    (item,) = server.ask("textDocument/diagnostic", {"textDocument": DOCUMENT})["result"]["items"]
    assert item["range"]["start"]["line"] == 1
    assert "result" in server.ask("textDocument/hover", {"textDocument": DOCUMENT, "position": everything["end"]})


def test_a_waiting_request_can_be_cancelled(server):
    server.ask("initialize", PULLING)
    pull = {"id": "slow", "method": "textDocument/diagnostic", "params": {"textDocument": DOCUMENT}}
    server.send(opening(SLOW), pull, {"method": "$/cancelRequest", "params": {"id": "slow"}})
    answer = server.receive()
    assert (answer["id"], answer["error"]["code"]) == ("slow", -32800)


def test_a_long_request_gives_way_to_an_edit(server):
    server.ask("initialize", PULLING)
    server.send(opening(SLOW))
    server.ask("textDocument/diagnostic", {"textDocument": DOCUMENT})
    tokens = {"id": "slow", "method": "textDocument/semanticTokens/full", "params": {"textDocument": DOCUMENT}}
    change = {"textDocument": DOCUMENT | {"version": 2}, "contentChanges": [{"text": FAULTY}]}
    server.send(tokens, {"method": "textDocument/didChange", "params": change})
    answer = server.receive()
    assert (answer["id"], answer["error"]["code"]) == ("slow", -32801)
    assert server.ask("textDocument/semanticTokens/full", {"textDocument": DOCUMENT})["result"]["data"]


def test_the_server_ends_when_its_input_does(server):
    server.ask("initialize", PULLING)
    server.send(opening(SLOW))
    server.process.stdin.close()
    assert server.process.wait(30) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="there the end of input is the only sign")
def test_the_server_ends_with_its_clients_process(server):
    with subprocess.Popen([sys.executable, "-c", "import sys; sys.stdin.read()"], stdin=subprocess.PIPE) as client:
        server.ask("initialize", {**PULLING, "processId": client.pid})
    assert server.process.wait(30) == 1


def test_a_request_that_is_cancelled_in_the_queue_is_never_started(server):
    symbols = {"method": "textDocument/documentSymbol", "params": {"textDocument": DOCUMENT}}
    server.ask("initialize", PULLING)
    cancellation = {"method": "$/cancelRequest", "params": {"id": 3}}
    server.send(opening(SLOW), symbols | {"id": 2}, symbols | {"id": 3}, cancellation)
    assert server.receive()["result"]
    assert server.receive()["error"]["code"] == -32800


def test_tokens_are_refreshed_when_only_a_header_changes(server, tmp_path):
    write(tmp_path, {"scale.h": HOST_HEADER})
    capabilities = PULLING["capabilities"] | {"workspace": {"semanticTokens": {"refreshSupport": True}}}
    server.ask("initialize", PULLING | {"capabilities": capabilities})
    server.send(opening(CALLER))
    before = server.ask("textDocument/semanticTokens/full", {"textDocument": DOCUMENT})["result"]
    write(tmp_path, {"scale.h": DEVICE_HEADER})
    assert server.receive()["method"] == "workspace/semanticTokens/refresh"
    assert server.ask("textDocument/semanticTokens/full", {"textDocument": DOCUMENT})["result"] != before


def initialise(server, **text_document):
    capabilities = {"textDocument": {"diagnostic": {}, **text_document}}
    assert "result" in server.ask("initialize", PULLING | {"capabilities": capabilities})


def test_values_from_a_newer_protocol_are_tolerated(server):
    initialise(server, documentSymbol={"symbolKind": {"valueSet": [1, 99]}}, hover={"contentFormat": ["html"]})


@pytest.mark.parametrize(("listed", "kinds"), [({}, (5, 7)), ({"valueSet": list(range(1, 26))}, (23, 22))])
def test_newer_kinds_go_only_to_a_client_that_lists_its_kinds(server, listed, kinds):
    initialise(server, documentSymbol={"symbolKind": listed}, completion={"completionItemKind": listed})
    server.send(opening("struct Sunray {};\nvoid f() { Sunr }\n"))
    server.ask("textDocument/diagnostic", {"textDocument": DOCUMENT})
    symbol = server.ask("textDocument/documentSymbol", {"textDocument": DOCUMENT})["result"][0]
    place = {"textDocument": DOCUMENT, "position": {"line": 1, "character": 15}}
    item = server.ask("textDocument/completion", place)["result"]["items"][0]
    assert (symbol["kind"], item["kind"]) == kinds


@pytest.mark.parametrize("wishes", [{}, {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix"]}}}])
def test_a_client_that_takes_only_commands_gets_no_action_literals(server, wishes):
    initialise(server, codeAction=wishes)
    server.send(opening(FAULTY))
    (item,) = server.ask("textDocument/diagnostic", {"textDocument": DOCUMENT})["result"]["items"]
    question = {"textDocument": DOCUMENT, "range": item["range"], "context": {"diagnostics": [item]}}
    assert bool(server.ask("textDocument/codeAction", question)["result"]) == bool(wishes)
