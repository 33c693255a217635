"""Findings as GitHub Actions annotations."""

import os
from collections.abc import Iterator

from cuhip_analysis.findings import Severity
from cuhip_server.reports.results import Results
from cuhip_server.reports.terminal import display_path, display_place, printable
from cuhip_server.reports.text import trail

_COMMANDS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.INFO: "notice", Severity.HINT: "notice"}


def annotations(results: Results) -> Iterator[str]:
    for finding in results.findings:
        path, start, end = finding.span
        properties: dict[str, object] = {"line": start.line + 1, "endLine": end.line + 1}
        if start.line == end.line:
            properties |= {"col": start.column + 1, "endColumn": end.column + 1}
        lines = [finding.message, *(f"{display_place(span)}: {message}" for span, message in trail(finding))]
        yield _command(_COMMANDS[finding.severity], path, {**properties, "title": f"cuhip ({finding.rule})"}, lines)
    for path, reason in results.failures:
        yield _command("error", path, {"title": "cuhip"}, [reason])


def _command(name: str, path: str, properties: dict[str, object], lines: list[str]) -> str:
    named = {"file": display_path(path).replace(os.sep, "/"), **properties}
    escaped = (f"{key}={_escape(str(value)).replace(':', '%3A').replace(',', '%2C')}" for key, value in named.items())
    return f"::{name} {','.join(escaped)}::{'%0A'.join(map(_escape, lines))}"


def _escape(text: str) -> str:
    return printable(text).replace("%", "%25")
