"""Turns the findings of all open files into each file's diagnostics."""

import os
from typing import NamedTuple

from cuhip_analysis import stubs
from cuhip_analysis.findings import Finding, Note
from cuhip_analysis.workspace.session import Workspace, distinct
from cuhip_server.lsp.documents import Documents
from cuhip_server.lsp.protocol import Json


class Report(NamedTuple):
    path: str
    findings: list[Finding]
    """Those in the file, and those elsewhere whose `lead` is in it."""
    is_complete: bool


def reports(workspace: Workspace) -> dict[str, Report]:
    """For each open file, and for each other file that holds a finding."""
    files = sorted(workspace.open_files(), key=lambda file: file.path)
    own: dict[str, list[Finding]] = {}
    foreign: dict[str, list[list[Finding]]] = {}
    for file in files:
        findings = workspace.findings(file)
        own[file.path] = [finding for finding in findings if finding.span.path == file.path or finding.lead]
        for path in {finding.span.path for finding in findings} - {file.path}:
            if not stubs.is_stub(path):
                foreign.setdefault(path, []).append([finding for finding in findings if finding.span.path == path])
    paths = own.keys() | foreign.keys()
    return {
        path: Report(path, distinct([own.get(path, ()), *foreign.get(path, ())]), is_settled(workspace, path))
        for path in paths
    }


def is_settled(workspace: Workspace, path: str) -> bool:
    """Whether no unfinished analysis is expected to say more about the file."""
    return not any(
        file.analysis and not file.analysis.is_finished and (file.path == path or path in file.analysis.files)
        for file in workspace.open_files()
    )


def diagnostics_of(report: Report, documents: Documents) -> list[Json]:
    return [_diagnostic(finding, report.path, documents) for finding in report.findings]


def _diagnostic(finding: Finding, path: str, documents: Documents) -> Json:
    span, message, related = finding.span, finding.message, [*finding.notes, *finding.chain]
    if finding.span.path != path and finding.lead is not None:
        span = finding.lead
        message = f"{message} (in {os.path.basename(finding.span.path)}:{finding.span.start.line + 1})"
        related.insert(0, Note(finding.span, "the fault is here"))
    data: Json = {"sides": finding.sides}
    if finding.number is not None:
        data["nvccNumber"] = finding.number
    return {
        "range": documents.json_range_of(span),
        "severity": int(finding.severity),
        "code": finding.rule,
        "source": "cuhip",
        "message": message,
        "relatedInformation": [_related(note, documents) for note in related],
        "data": data,
    }


def _related(note: Note, documents: Documents) -> Json:
    location = {"uri": documents.uri_of(note.span.path), "range": documents.json_range_of(note.span)}
    return {"location": location, "message": note.message}
