"""Completion and signature help."""

from functools import partial

from lsprotocol import types

from cuhip_server.lsp.protocol import Json
from cuhip_server.lsp.server import Query, Server

_PATIENCE = 0.01
"""Seconds: enough for the diagnostics of an edit inside a body to go out first."""
_KINDS = {
    "namespace": types.CompletionItemKind.Module,
    "class": types.CompletionItemKind.Class,
    "struct": types.CompletionItemKind.Struct,
    "enum": types.CompletionItemKind.Enum,
    "enumerator": types.CompletionItemKind.EnumMember,
    "function": types.CompletionItemKind.Function,
    "method": types.CompletionItemKind.Method,
    "field": types.CompletionItemKind.Field,
    "variable": types.CompletionItemKind.Variable,
    "alias": types.CompletionItemKind.Class,
    "macro": types.CompletionItemKind.Constant,
    "keyword": types.CompletionItemKind.Keyword,
    "file": types.CompletionItemKind.File,
    "folder": types.CompletionItemKind.Folder,
}
_BASIC_KINDS = _KINDS | {
    "struct": types.CompletionItemKind.Class,
    "enumerator": types.CompletionItemKind.Value,
    "macro": types.CompletionItemKind.Value,
    "folder": types.CompletionItemKind.File,
}
"""A client that lists no kinds knows only those up to `Reference`."""


def register(server: Server) -> None:
    completion = types.CompletionOptions(trigger_characters=[".", ">", ":", "<", '"', "/"])
    signatures = types.SignatureHelpOptions(trigger_characters=["(", ",", "<"], retrigger_characters=[")", ">"])
    server.on_query(
        types.TEXT_DOCUMENT_COMPLETION, partial(_completion, server), completion, is_everyday=True, patience=_PATIENCE
    )
    server.on_query(
        types.TEXT_DOCUMENT_SIGNATURE_HELP,
        partial(_signature_help, server),
        signatures,
        is_everyday=True,
        patience=_PATIENCE,
    )


def _kinds(wishes: types.TextDocumentClientCapabilities | None) -> dict[str, types.CompletionItemKind]:
    listed = wishes.completion.completion_item_kind if wishes and wishes.completion else None
    return _KINDS if listed and listed.value_set else _BASIC_KINDS


def _completion(server: Server, query: Query, params: types.CompletionParams) -> Json | None:
    from cuhip_analysis.ide.completion import complete
    from cuhip_analysis.ide.include_paths import complete_include

    position = query.position(params.position)
    is_triggered = bool(params.context and params.context.trigger_kind == types.CompletionTriggerKind.TriggerCharacter)
    found = complete_include(query.compilation, query.path, position) or complete(
        query.compilation, query.path, position, members_only=is_triggered
    )
    if found is None:
        return None
    replaced = query.documents.json_range_of(found.replaced)
    kinds = _kinds(server.client_capabilities.text_document)
    items = [
        {
            "label": item.name,
            "kind": kinds[item.kind].value,
            "sortText": f"{number:04}",
            "textEdit": {"range": replaced, "newText": item.name},
        }
        | ({"detail": item.detail} if item.detail else {})
        for number, item in enumerate(found.items)
    ]
    return {"isIncomplete": not found.is_complete, "items": items}


def _takes_label_offsets(wishes: types.TextDocumentClientCapabilities | None) -> bool:
    signatures = wishes.signature_help.signature_information if wishes and wishes.signature_help else None
    parameters = signatures.parameter_information if signatures else None
    return bool(parameters and parameters.label_offset_support)


def _signature_help(server: Server, query: Query, params: types.SignatureHelpParams) -> types.SignatureHelp | None:
    from cuhip_analysis.ide.signatures import signature_help

    found = signature_help(query.compilation, query.path, query.position(params.position))
    if found is None:
        return None
    notes, to_units = dict(enumerate(found.notes)), query.documents.encoding.to_units
    takes_offsets = _takes_label_offsets(server.client_capabilities.text_document)

    def label(prototype: str, start: int, end: int) -> str | tuple[int, int]:
        return (to_units(prototype, start), to_units(prototype, end)) if takes_offsets else prototype[start:end]

    signatures = [
        types.SignatureInformation(
            each.label,
            parameters=[
                types.ParameterInformation(label(each.label, start, end), notes.get(number))
                for number, (start, end) in enumerate(each.parameter_bounds)
            ],
            active_parameter=each.parameter_for(found.argument),
        )
        for each in found.prototypes
    ]
    return types.SignatureHelp(signatures, active_signature=0, active_parameter=signatures[0].active_parameter)
