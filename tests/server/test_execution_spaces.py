"""Hover, hints, tokens, lenses, call hierarchy and quick fixes, over standard input and output."""

import asyncio

from lsprotocol import types

from trees import CALLER, HOST_HEADER

PROGRAM = """/* 🚀 */ constexpr int twice(int x) { return 2 * x; }
__global__ void grow(int *n) { *n = twice(*n); }
void run(int *n) { grow<<<1, 32>>>(n); }
#if 0
int never;
#endif
"""
EVERYTHING = types.Range(types.Position(0, 0), types.Position(99, 0))


async def opened(start):
    editor = await start({"a.cu": PROGRAM}, initialization_options={"compiler": "clang", "companion": True})
    editor.open("a.cu")
    await editor.pushed("a.cu", [])
    return editor, editor.identifier("a.cu")


async def test_hover_shows_an_inferred_target(start):
    editor, _ = await opened(start)
    found = await editor.hover("a.cu", 0, 24)
    assert "**Host-device**, inferred because it is `constexpr`" in found.contents.value
    assert (found.range.start.character, found.range.end.character) == (23, 28)


async def test_inlay_hints(start):
    editor, document = await opened(start)
    hints = await editor.client.text_document_inlay_hint_async(types.InlayHintParams(document, EVERYTHING))
    assert [(each.position.line, each.position.character, each.label) for each in hints] == [
        (0, 9, "__host__ __device__"),
        (2, 26, "grid:"),
        (2, 29, "block:"),
    ]


async def test_semantic_tokens(start):
    editor, document = await opened(start)
    legend = editor.capabilities.semantic_tokens_provider.legend

    def decoded(data):
        *place, kind, bits = data
        return (
            *place,
            legend.token_types[kind],
            [name for n, name in enumerate(legend.token_modifiers) if bits >> n & 1],
        )

    whole = await editor.client.text_document_semantic_tokens_full_async(types.SemanticTokensParams(document))
    assert decoded(whole.data[:5]) == (0, 23, 5, "function", ["host", "device", "inferred"])
    lines = types.Range(types.Position(3, 0), types.Position(5, 0))
    part = await editor.client.text_document_semantic_tokens_range_async(
        types.SemanticTokensRangeParams(document, lines)
    )
    assert decoded(part.data) == (4, 0, 10, "comment", ["inactive"])


async def test_code_lenses(start):
    editor, document = await opened(start)
    emitted, launches = await editor.client.text_document_code_lens_async(types.CodeLensParams(document))
    assert (emitted.command.title, emitted.command.command) == ("emitted on device only", "")
    assert (launches.command.title, launches.command.command) == ("1 launch", "cuhip.showLocations")
    uri, position, (location,) = launches.command.arguments
    assert (uri, position["line"], location["range"]["start"]) == (document.uri, 1, {"line": 2, "character": 19})


async def test_call_hierarchy(start):
    editor, document = await opened(start)
    client = editor.client
    question = types.CallHierarchyPrepareParams(document, types.Position(1, 17))
    (item,) = await client.text_document_prepare_call_hierarchy_async(question)
    (caller,) = await client.call_hierarchy_incoming_calls_async(types.CallHierarchyIncomingCallsParams(item))
    (callee,) = await client.call_hierarchy_outgoing_calls_async(types.CallHierarchyOutgoingCallsParams(item))
    assert (caller.from_.name, caller.from_.detail) == ("run", "launch on host · host-only")
    assert (callee.to.name, callee.to.detail) == ("twice", "call on device · host-device")


async def test_a_quick_fix_in_a_header_clears_the_diagnostic(start):
    editor = await start({"a.cu": CALLER, "scale.h": HOST_HEADER})
    editor.open("a.cu")
    (diagnostic,) = await editor.pushed("a.cu", [1])
    question = types.CodeActionParams(
        editor.identifier("a.cu"), diagnostic.range, types.CodeActionContext([diagnostic])
    )
    best, *others = await editor.client.text_document_code_action_async(question)
    assert (best.title, best.is_preferred) == ("Add `__host__ __device__` to `scale`", True)
    assert [each.code for each in best.diagnostics] == ["wrong-side-call"]
    assert [each.title for each in others] == ["Add `__device__` to `scale`", "Ignore `wrong-side-call` on this line"]
    (edit,) = best.edit.changes[editor.uri("scale.h")]
    editor.open("scale.h")
    editor.edit("scale.h", edit.range.start.line, edit.range.start.character, edit.range.end.character, edit.new_text)
    await editor.pushed("a.cu", [])


async def actions(editor, name):
    editor.open(name)
    (diagnostic,) = await editor.pushed(name, [1])
    question = types.CodeActionParams(editor.identifier(name), diagnostic.range, types.CodeActionContext([]))
    return await editor.client.text_document_code_action_async(question)


async def test_a_fix_keeps_the_line_ends_of_its_document(start):
    editor = await start({"a.cu": CALLER, "scale.h": HOST_HEADER})
    editor.open("a.cu", CALLER.replace("\n", "\r\n"))
    (diagnostic,) = await editor.pushed("a.cu", [1])
    question = types.CodeActionParams(editor.identifier("a.cu"), diagnostic.range, types.CodeActionContext([]))
    *_, ignore = await editor.client.text_document_code_action_async(question)
    assert [each.new_text for each in ignore.edit.changes[editor.uri("a.cu")]] == [
        "// cuhip: ignore[wrong-side-call]\r\n"
    ]


async def test_a_fix_reaches_a_definition_in_another_unit(start):
    definition = '#include "scale.h"\nint scale(int x) { return x; }\n'
    editor = await start({"a.cu": CALLER, "scale.h": "int scale(int);\n", "scale.cu": definition})
    best, *_ = await actions(editor, "a.cu")
    assert set(best.edit.changes) == {editor.uri("scale.h"), editor.uri("scale.cu")}


async def test_no_attribute_goes_outside_the_workspace_or_into_plain_cpp(start):
    files = {"app/a.cu": CALLER.replace("scale.h", "../scale.h"), "scale.h": HOST_HEADER}
    files |= {"app/b.cu": CALLER.replace("scale.h", "b.h"), "app/b.h": "int scale(int);\n"}
    editor = await start(files | {"app/b.cpp": '#include "b.h"\nint scale(int x) { return x; }\n'}, roots=("app",))
    for name in ("app/a.cu", "app/b.cu"):
        assert [each.title.split()[0] for each in await actions(editor, name)] == ["Ignore"]


async def test_calls_and_launches_are_found_in_files_that_are_not_open(start):
    files = {
        "k.cuh": "__global__ void k();\nvoid helper();\n",
        "k.cu": '#include "k.cuh"\n__global__ void k() {}\n',
        "run.cu": '#include "k.cuh"\nvoid run() { k<<<1, 1>>>(); helper(); }\n',
    }
    editor = await start(files)
    editor.open("k.cu")
    client, document = editor.client, editor.identifier("k.cu")
    question = types.CallHierarchyPrepareParams(document, types.Position(1, 16))
    (item,) = await client.text_document_prepare_call_hierarchy_async(question)
    (caller,) = await client.call_hierarchy_incoming_calls_async(types.CallHierarchyIncomingCallsParams(item))
    callees = await client.call_hierarchy_outgoing_calls_async(types.CallHierarchyOutgoingCallsParams(caller.from_))
    assert (caller.from_.uri, [each.to.name for each in callees]) == (editor.uri("run.cu"), ["k", "helper"])
    async with asyncio.timeout(20):
        while not (
            lens := (await client.text_document_code_lens_async(types.CodeLensParams(document)))[0]
        ).command.command:
            await asyncio.sleep(0.6)  # The workspace is indexed only while the editor is quiet.
    assert [each["uri"] for each in lens.command.arguments[2]] == [editor.uri("run.cu")]
