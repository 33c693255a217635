"""Quick fixes for the findings in a range."""

from functools import partial

from lsprotocol import types

from cuhip_analysis.findings import Finding
from cuhip_analysis.ide.edits import Fix
from cuhip_server.lsp.server import Query, Server

_PATIENCE_SECONDS = 1.0
_KIND = types.CodeActionKind.QuickFix


def register(server: Server) -> None:
    options = types.CodeActionOptions([_KIND])
    server.on_query(types.TEXT_DOCUMENT_CODE_ACTION, partial(_actions, server), options, patience=_PATIENCE_SECONDS)


def _actions(server: Server, query: Query, params: types.CodeActionParams) -> list[types.CodeAction]:
    wishes = server.client_capabilities.text_document
    if wishes and wishes.code_action and not wishes.code_action.code_action_literal_support:
        # Such a client would take each action for a command.
        return []
    if params.context.only and not {_KIND, types.CodeActionKind.Empty}.intersection(params.context.only):
        return []
    first, last = params.range.start.line, params.range.end.line
    start, end = query.position(params.range.start), query.position(params.range.end)
    shown = [
        (finding, span)
        for finding in server.analysis.findings(query.file)
        if (span := finding.span if finding.span.path == query.path else finding.lead)
        if span.start.line <= last and first <= span.end.line
    ]
    # A cursor anywhere on the line will do, but one that is on a finding means that one.
    touched = [(finding, span) for finding, span in shown if span.start <= end and start <= span.end]
    actions: dict[Fix, types.CodeAction] = {}
    for finding, span in touched or shown:
        from cuhip_analysis.ide.fixes import fixes

        solved = _diagnostics(params, finding, query.documents.range_of(span))
        for fix in fixes(query.unit, finding, server.index, query.path):
            actions.setdefault(fix, _action(query, fix, solved))
    return list(actions.values())


def _diagnostics(params: types.CodeActionParams, finding: Finding, where: types.Range) -> list[types.Diagnostic]:
    return [each for each in params.context.diagnostics if (each.code, each.range) == (finding.rule, where)]


def _action(query: Query, fix: Fix, solved: list[types.Diagnostic]) -> types.CodeAction:
    changes: dict[str, list[types.TextEdit]] = {}
    for span, text in fix.edits:
        line_end = (query.documents.at(span.path) or query.document).buffer.line_end
        edit = types.TextEdit(query.documents.range_of(span), text.replace("\n", line_end))
        changes.setdefault(query.documents.uri_of(span.path), []).append(edit)
    workspace_edit = types.WorkspaceEdit(changes=changes)
    return types.CodeAction(fix.title, _KIND, solved or None, is_preferred=fix.is_safe, edit=workspace_edit)
