"""The two ways in which diagnostics reach a client. Each client gets one of them."""

from abc import ABC, abstractmethod
from collections import Counter
from typing import NamedTuple

from lsprotocol import types

from cuhip_analysis.findings import Finding
from cuhip_analysis.workspace.session import Workspace
from cuhip_server.lsp import diagnostics
from cuhip_server.lsp.diagnostics import Report
from cuhip_server.lsp.documents import Document, Documents
from cuhip_server.lsp.protocol import Json, QueuedProtocol


class _Sent(NamedTuple):
    path: str
    document: Document | None
    version: int | None
    findings: list[Finding]


class Delivery(ABC):
    def __init__(self, protocol: QueuedProtocol, workspace: Workspace, documents: Documents) -> None:
        self._protocol = protocol
        self._workspace = workspace
        self._documents = documents
        self._sent: dict[str, _Sent] = {}
        """What the client shows, by URI."""

    @abstractmethod
    def update(self) -> None:
        """Called whenever the findings may have changed."""

    def _reports(self) -> dict[str, Report]:
        """By URI, with an empty one wherever the client still shows what is gone."""
        reports = {self._documents.uri_of(path): each for path, each in diagnostics.reports(self._workspace).items()}
        for uri, sent in self._sent.items():
            if uri not in reports:
                reports[uri] = Report(sent.path, [], diagnostics.is_settled(self._workspace, sent.path))
        return reports

    def _state(self, uri: str, report: Report) -> _Sent:
        document = self._documents.at(report.path)
        if document is None or document.uri != uri:
            return _Sent(report.path, None, None, report.findings)
        return _Sent(report.path, document, document.version, report.findings)

    def _hand_over(self, uri: str, report: Report) -> list[Json]:
        state = self._sent[uri] = self._state(uri, report)
        if state.document is None and not state.findings:
            del self._sent[uri]
        return diagnostics.diagnostics_of(report, self._documents)


class Push(Delivery):
    def update(self) -> None:
        # Open documents go last: a client that sees their new version has all the rest.
        for uri, report in sorted(self._reports().items(), key=lambda item: bool(self._documents.at(item[1].path))):
            state, sent = self._state(uri, report), self._sent.get(uri)
            if state != sent and (report.is_complete or _only_adds(report.findings, sent.findings if sent else [])):
                params: Json = {"uri": uri, "diagnostics": self._hand_over(uri, report)}
                if state.version is not None:
                    params["version"] = state.version
                self._protocol.send_json({"method": types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, "params": params})


class Pull(Delivery):
    def __init__(
        self,
        protocol: QueuedProtocol,
        workspace: Workspace,
        documents: Documents,
        *,
        takes_related: bool,
        takes_refresh: bool,
    ) -> None:
        super().__init__(protocol, workspace, documents)
        self._takes_related = takes_related
        self._takes_refresh = takes_refresh
        self._announced: dict[str, _Sent] = {}

    def is_ready(self, document: Document) -> bool:
        if self._takes_related and not self._takes_refresh:
            # This answer is the only chance to update the files that depend on this one.
            return not self._workspace.unfinished()
        return diagnostics.is_settled(self._workspace, document.path)

    def answer(self, uri: str) -> Json:
        reports = self._reports()
        document = self._documents.get(uri)
        own_uri = document.uri if document else uri
        own = reports.pop(own_uri, None)
        answer: Json = {"kind": "full", "items": self._hand_over(own_uri, own) if own else []}
        if self._takes_related:
            answer["relatedDocuments"] = {
                other: {"kind": "full", "items": self._hand_over(other, report)}
                for other, report in reports.items()
                if report.is_complete and (report.findings or self._shows_something(other))
            }
        return answer

    def update(self) -> None:
        """Asks the client to pull again if what it has pulled is stale, and it has no reason to know."""
        if not self._takes_refresh or self._workspace.unfinished():
            return
        reports = self._reports()
        stale = {}
        for uri, sent in list(self._sent.items()):
            state = self._state(uri, reports[uri])
            if state.document is None and not (self._takes_related and sent.findings):
                del self._sent[uri]
            elif state.findings != sent.findings and state.version in (sent.version, None):
                stale[uri] = state
        if not stale.items() <= self._announced.items():
            self._protocol.send_request(types.WORKSPACE_DIAGNOSTIC_REFRESH)
        self._announced = stale

    def _shows_something(self, uri: str) -> bool:
        return uri in self._sent and bool(self._sent[uri].findings)


def _only_adds(early: list[Finding], shown: list[Finding]) -> bool:
    """An early list that lacks something on display would make it flicker. Edits move findings, so places are moot."""
    return bool(early) and Counter((f.rule, f.message) for f in shown) <= Counter((f.rule, f.message) for f in early)
