"""`cuhip/status` and `cuhip/doctor`, which tell an editor how a file is checked. Both take `{uri}`."""

from functools import partial
from typing import Any

from cuhip_analysis.project.planning import Plan
from cuhip_analysis.workspace import doctor
from cuhip_server.lsp.protocol import Json
from cuhip_server.lsp.server import Server, Wait


def register(server: Server) -> None:
    for method, handler in (("cuhip/status", _status), ("cuhip/doctor", _doctor)):
        server.on(method, partial(handler, server))
        server.waits[method] = Wait(server.is_analysed, survives_edits=True, checks_disk=True)


def _status(server: Server, params: Any) -> Json | None:
    document = server.documents.get(params.uri)
    file = document and server.analysis.open_file(document.path)
    if not file or file.analysis is None or not isinstance(file.plan, Plan):
        return None
    coverage = file.analysis.coverage
    return {
        "compiler": doctor.compiler_name(file.plan.options),
        "flagsSource": doctor.flags_source(file.plan),
        "resolvedCalls": coverage.resolved_calls,
        "unresolvedCalls": coverage.unresolved_calls,
        "missingIncludes": file.analysis.missing_includes,
    }


def _doctor(server: Server, params: Any) -> Json:
    document = server.documents.get(params.uri)
    return {"text": doctor.report(server.analysis.open_file(document.path)) if document else "The file is not open.\n"}
