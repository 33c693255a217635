"""Chooses among the formats of `cuhip check`."""

import json
import sys

from cuhip_server.reports import github, plain_json, sarif, text
from cuhip_server.reports.results import Results
from cuhip_server.reports.terminal import Style


def write(results: Results, format_name: str, colour: str) -> None:
    """Standard output carries only the chosen format; beside one that programs read, the summary goes elsewhere."""
    if format_name == "text":
        style = Style.for_stream(sys.stdout, colour)
        print(*text.findings(results, style), text.summary(results, style), sep="\n")
        return
    if format_name == "github":
        sys.stdout.writelines(f"{line}\n" for line in github.annotations(results))
    else:
        print(json.dumps(sarif.log(results) if format_name == "sarif" else plain_json.document(results), indent=2))
    print(text.summary(results, Style.for_stream(sys.stderr, colour)), file=sys.stderr)
