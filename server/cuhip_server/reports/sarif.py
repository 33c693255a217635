"""Findings as SARIF 2.1.0, with call chains as code flows."""

import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

from cuhip_analysis.findings import Finding, Note, Severity
from cuhip_analysis.rules import registry
from cuhip_analysis.source import Span
from cuhip_server import __version__
from cuhip_server.reports.results import Results
from cuhip_server.reports.terminal import display_path

Json = dict[str, Any]

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_ROOT = "SRCROOT"
_LEVELS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.INFO: "note", Severity.HINT: "note"}


def log(results: Results) -> Json:
    rules = sorted({finding.rule for finding in results.findings})
    failures = [
        {"level": "error", "message": _message(reason), "locations": [{"physicalLocation": _artifact(path)}]}
        for path, reason in results.failures
    ]
    run = {
        "tool": {"driver": {"name": "cuhip", "version": __version__, "rules": [_rule(name) for name in rules]}},
        "originalUriBaseIds": {_ROOT: {"uri": Path.cwd().as_uri().removesuffix("/") + "/"}},
        "columnKind": "unicodeCodePoints",
        "invocations": [{"executionSuccessful": not failures, "toolExecutionNotifications": failures}],
        "results": [_result(finding, rules.index(finding.rule)) for finding in results.findings],
    }
    return {"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}


def _rule(name: str) -> Json:
    rule = registry.RULES.get(name)
    if rule is None:
        return {"id": name}
    return {
        "id": name,
        "shortDescription": {"text": rule.summary},
        "help": {"text": rule.summary, "markdown": registry.explain(name)},
        "defaultConfiguration": {"level": _LEVELS[rule.severity]},
    }


def _result(finding: Finding, rule_index: int) -> Json:
    result: Json = {
        "ruleId": finding.rule,
        "ruleIndex": rule_index,
        "level": _LEVELS[finding.severity],
        "message": _message(finding.message),
        "locations": [_location(finding.span)],
        "relatedLocations": [{"id": index, **_noted_location(note)} for index, note in enumerate(finding.notes)],
        "properties": {"sides": finding.sides},
    }
    if finding.chain:
        steps = [*reversed(finding.chain), Note(finding.span, finding.message)]
        locations = [{"location": _noted_location(step), "nestingLevel": depth} for depth, step in enumerate(steps)]
        result["codeFlows"] = [{"threadFlows": [{"locations": locations}]}]
    return result


def _message(text: str) -> Json:
    """In SARIF, square brackets make links."""
    return {"text": re.sub(r"[\[\]\\]", r"\\\g<0>", text) if "](" in text else text}


def _noted_location(note: Note) -> Json:
    return {**_location(note.span), "message": _message(note.message)}


def _location(span: Span) -> Json:
    region = {
        "startLine": span.start.line + 1,
        "startColumn": span.start.column + 1,
        "endLine": span.end.line + 1,
        "endColumn": span.end.column + 1,
    }
    return {"physicalLocation": {**_artifact(span.path), "region": region}}


def _artifact(path: str) -> Json:
    shown = display_path(path)
    if os.path.isabs(shown):
        return {"artifactLocation": {"uri": Path(shown).as_uri()}}
    return {"artifactLocation": {"uri": quote(os.fsencode(shown.replace(os.sep, "/"))), "uriBaseId": _ROOT}}
