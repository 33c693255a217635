import pytest
from lsprotocol import types
from pygls.exceptions import JsonRpcException

HEADER = "#pragma once\nstruct Ray {\n  float length;\n};\n/* 🙂 */ __device__ float scale(Ray ray, int by);\n"
MAIN = """#include "ray.h"
__global__ void paint(Ray* rays) {
  rays->length = scale(rays[0], 2);
}
void run() { paint<<<1, 2>>>(nullptr); }
"""
FILES = {"main.cu": MAIN, "ray.h": HEADER, "ray.cu": '#include "ray.h"\r\n__device__ float scale(Ray r, int n) {}\r\n'}
SCALE = types.Position(2, 18)


@pytest.fixture
async def editor(start):
    editor = await start(FILES)
    editor.open("main.cu")
    return editor


def place(uri, span):
    return uri.rpartition("/")[2], span.start.line, span.start.character


def places(locations):
    return [place(each.uri, each.range) for each in locations]


async def definition(editor, position):
    params = types.DefinitionParams(editor.identifier("main.cu"), position)
    return await editor.client.text_document_definition_async(params)


async def test_definition_declaration_and_include(editor):
    assert places(await definition(editor, SCALE)) == [("ray.cu", 1, 17)]
    assert places(await definition(editor, types.Position(0, 12))) == [("ray.h", 0, 0)]
    params = types.DeclarationParams(editor.identifier("main.cu"), SCALE)
    assert places(await editor.client.text_document_declaration_async(params)) == [("ray.h", 4, 26)]


async def test_references_and_highlights(editor):
    main = editor.identifier("main.cu")
    params = types.ReferenceParams(types.ReferenceContext(include_declaration=True), main, SCALE)
    found = await editor.client.text_document_references_async(params)
    assert places(found) == [("main.cu", 2, 17), ("ray.cu", 1, 17), ("ray.h", 4, 26)]
    params = types.DocumentHighlightParams(main, types.Position(2, 3))
    found = await editor.client.text_document_document_highlight_async(params)
    assert sorted(each.range.start.character for each in found) == [2, 23, 27]


async def test_rename_and_its_refusal(editor):
    main = editor.identifier("main.cu")
    span = await editor.client.text_document_prepare_rename_async(types.PrepareRenameParams(main, SCALE))
    assert (span.start.character, span.end.character) == (17, 22)
    edit = await editor.client.text_document_rename_async(types.RenameParams(main, SCALE, "stretch"))
    changed = [(*place(uri, each.range), each.new_text) for uri, edits in edit.changes.items() for each in edits]
    assert changed == [("main.cu", 2, 17, "stretch"), ("ray.cu", 1, 17, "stretch"), ("ray.h", 4, 26, "stretch")]
    with pytest.raises(JsonRpcException, match="`paint` is already declared"):
        await editor.client.text_document_rename_async(types.RenameParams(main, SCALE, "paint"))


async def test_symbols_and_folding(editor):
    main = editor.identifier("main.cu")
    found = await editor.client.text_document_document_symbol_async(types.DocumentSymbolParams(main))
    assert [each.name for each in found] == ["paint", "run"]
    found = await editor.client.workspace_symbol_async(types.WorkspaceSymbolParams("scale"))
    assert places(each.location for each in found) == [("ray.cu", 1, 17), ("ray.h", 4, 26)]
    found = await editor.client.text_document_folding_range_async(types.FoldingRangeParams(main))
    assert [(each.start_line, each.end_line) for each in found] == [(1, 2)]


async def test_symbols_nest_for_a_client_that_can_show_it(start):
    editor = await start(FILES, nested_symbols=True)
    editor.open("ray.h")
    params = types.DocumentSymbolParams(editor.identifier("ray.h"))
    ray, scale = await editor.client.text_document_document_symbol_async(params)
    assert ([each.name for each in ray.children], scale.detail) == (["length"], "__device__")


async def test_completion_while_typing(editor):
    async def complete(column, trigger):
        context = types.CompletionContext(types.CompletionTriggerKind.TriggerCharacter, trigger)
        params = types.CompletionParams(editor.identifier("main.cu"), types.Position(2, column), context)
        return await editor.client.text_document_completion_async(params)

    editor.edit("main.cu", 2, 0, 99, "  if (1 > rays->")
    assert [(each.label, each.detail) for each in (await complete(16, ">")).items] == [("length", "float")]
    assert await complete(9, ">") is None


async def test_signature_help_in_a_launch(editor):
    params = types.SignatureHelpParams(editor.identifier("main.cu"), types.Position(4, 24))
    found = await editor.client.text_document_signature_help_async(params)
    [signature] = found.signatures
    assert signature.parameters[found.active_parameter].label == "dim3 block"


async def test_indexing_shows_its_progress(start):
    editor = await start(FILES, progress=True)
    editor.open("main.cu")
    await editor.until(lambda: "end" in editor.progress)
    assert editor.progress[0] == "begin"


async def test_companion_turns_only_the_everyday_features_off(start):
    editor = await start(FILES, initialization_options={"companion": True})
    editor.open("main.cu")
    main = editor.identifier("main.cu")
    assert await definition(editor, SCALE) is None
    assert await editor.client.text_document_completion_async(types.CompletionParams(main, SCALE)) is None
    assert await editor.client.text_document_document_symbol_async(types.DocumentSymbolParams(main)) is None
    assert await editor.client.workspace_symbol_async(types.WorkspaceSymbolParams("scale")) is None
    assert await editor.hover("main.cu", 2, 18) is not None
    editor.client.workspace_did_change_configuration(types.DidChangeConfigurationParams({"cuhip": {}}))
    assert places(await definition(editor, SCALE)) == [("ray.cu", 1, 17)]
