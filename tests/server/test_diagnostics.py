import os

import pytest
from lsprotocol import types

from trees import CALLER, CLEAN, DEVICE_HEADER, FAULTY, FAULTY_HEADER, FAULTY_IF_DEFINED, HOST_HEADER, database

INCLUDER = '\n#include "k.cuh"\n'


async def test_open_hover_edit_close(start):
    editor = await start({"a.cu": CLEAN})
    assert editor.capabilities.diagnostic_provider is None
    editor.open("a.cu", FAULTY)
    (diagnostic,) = await editor.pushed("a.cu", [1])
    assert (diagnostic.severity, diagnostic.source) == (types.DiagnosticSeverity.Error, "cuhip")
    assert "`scale`" in diagnostic.message
    assert "device" in diagnostic.data["sides"]
    assert 0 in [note.location.range.start.line for note in diagnostic.related_information]

    editor.edit("a.cu", 0, 0, 0, "__device__ ")
    await editor.pushed("a.cu", [])
    assert "device" in (await editor.hover("a.cu", 0, 16)).contents.value

    editor.edit("a.cu", 0, 0, 11, "")
    await editor.pushed("a.cu", [1])
    editor.close("a.cu")
    await editor.pushed("a.cu", [])


@pytest.mark.parametrize(("encoding", "width"), [("utf-8", 6), ("utf-16", 3), ("utf-32", 2)])
async def test_columns_are_in_the_clients_encoding(start, encoding, width):
    prefix = "/*é😀*/"
    editor = await start({"scale.h": HOST_HEADER.replace("inline", prefix + "inline")}, encoding=encoding)
    editor.open("a.cu", CALLER.replace("__global__", prefix + "__global__").replace("\n", "\r\n"))
    (diagnostic,) = await editor.pushed("a.cu", [1])
    assert diagnostic.range.start.character == 4 + width + CALLER.splitlines()[1].index("scale")
    places = [(note.location.uri, note.location.range.start.character) for note in diagnostic.related_information]
    assert (editor.uri("scale.h"), 4 + width + len("inline int ")) in places


async def test_an_unsaved_header_overrides_the_disk_until_it_is_closed(start):
    editor = await start({"a.cu": CALLER, "scale.h": DEVICE_HEADER})
    editor.open("a.cu")
    editor.open("scale.h", language="cpp")
    await editor.pushed("a.cu", [])
    editor.edit("scale.h", 1, 0, 11, "")
    await editor.pushed("a.cu", [1])
    editor.close("scale.h")
    await editor.pushed("a.cu", [])


async def test_a_headers_fault_shows_there_once_and_on_each_include(start):
    editor = await start({"a.cu": INCLUDER, "b.cu": INCLUDER, "k.cuh": FAULTY_HEADER})
    for name in ("a.cu", "b.cu"):
        editor.open(name)
        (diagnostic,) = await editor.pushed(name, [1])
        place = diagnostic.related_information[0].location
        assert (place.uri, place.range.start.line) == (editor.uri("k.cuh"), 2)
    await editor.pushed("k.cuh", [2])
    editor.close("a.cu")
    editor.close("b.cu")
    await editor.pushed("k.cuh", [])


async def test_a_pulling_client_gets_no_pushes(start):
    editor = await start({"a.cu": INCLUDER, "k.cuh": FAULTY_HEADER}, pull=True, related=True)
    editor.open("a.cu")
    report = await editor.pull("a.cu")
    assert (len(report.items), len(report.related_documents[editor.uri("k.cuh")].items)) == (1, 1)
    editor.edit("a.cu", 1, 0, 99, "")
    report = await editor.pull("a.cu")
    assert (len(report.items), len(report.related_documents[editor.uri("k.cuh")].items)) == (0, 0)
    assert editor.pushes == []


async def test_a_pulling_client_is_asked_to_refresh_only_for_dependent_files(start):
    editor = await start({"a.cu": CALLER, "scale.h": DEVICE_HEADER}, pull=True, refresh=True)
    editor.open("a.cu")
    editor.open("scale.h", language="cpp")
    editor.edit("a.cu", 1, 0, 0, " ")
    assert not (await editor.pull("a.cu")).items
    assert editor.refreshes == 0
    editor.edit("scale.h", 1, 0, 11, "")
    await editor.until(lambda: editor.refreshes)
    assert len((await editor.pull("a.cu")).items) == 1


async def test_changes_on_disk_are_noticed_without_file_events(start):
    editor = await start({"a.cu": CALLER, "scale.h": DEVICE_HEADER})
    editor.open("a.cu")
    await editor.pushed("a.cu", [])
    editor.write({"scale.h": HOST_HEADER})
    await editor.pushed("a.cu", [1])
    editor.write({"cuhip.toml": 'exclude = ["a.cu"]'})
    await editor.pushed("a.cu", [])


async def test_a_database_that_appears_breaks_and_vanishes(start):
    editor = await start({"a.cu": FAULTY_IF_DEFINED}, pull=True)
    editor.open("a.cu")
    commands = database(editor.root, {"a.cu": "clang++ -DBROKEN a.cu"})

    async def faults():
        return [(item.range.start.line, item.code == "configuration") for item in (await editor.pull("a.cu")).items]

    assert await faults() == []
    editor.write({"build/compile_commands.json": commands})
    assert await faults() == [(2, False)]
    editor.write({"build/compile_commands.json": commands[:20]})
    assert await faults() == [(0, True)]
    os.remove(editor.root / "build/compile_commands.json")
    assert await faults() == []


async def test_a_burst_ends_with_the_last_version_and_never_goes_back(start):
    editor = await start()
    editor.open("a.cu", CLEAN)
    for _ in range(500):
        editor.edit("a.cu", 0, 0, 11, "")
        editor.edit("a.cu", 0, 0, 0, "__device__ ")
    editor.edit("a.cu", 0, 0, 11, "")
    await editor.pushed("a.cu", [1])
    versions = [push.version for push in editor.pushes]
    assert versions == sorted(versions)
    assert all(bool(push.diagnostics) == (push.version % 2 == 0) for push in editor.pushes)


async def test_settings_apply_at_once(start):
    editor = await start({"a.cu": FAULTY_IF_DEFINED}, initialization_options={"flags": ["-DBROKEN"]})
    editor.open("a.cu")
    await editor.pushed("a.cu", [2])
    settings = {"cuhip": {"compiler": "nvcc", "flags": []}}
    editor.client.workspace_did_change_configuration(types.DidChangeConfigurationParams(settings))
    await editor.pushed("a.cu", [])
    status = await editor.client.protocol.send_request_async("cuhip/status", {"uri": editor.uri("a.cu")})
    assert (status.compiler, status.flagsSource, status.missingIncludes) == ("nvcc", "the editor's settings", [])
    report = await editor.client.protocol.send_request_async("cuhip/doctor", {"uri": editor.uri("a.cu")})
    assert "nvcc" in report.text


async def test_odd_documents_without_a_root(start):
    editor = await start({"a b/é;#.cu": FAULTY}, roots=())
    for name in ("untitled:Untitled-1", "file:///c%3A/Users/a.cu", "a b/é;#.cu"):
        editor.open(name, FAULTY)
        await editor.pushed(name, [1])
    editor.open("plain.cpp", "int main() {}", language="cpp")
    await editor.pushed("plain.cpp", [])
    assert await editor.hover("plain.cpp", 0, 5) is None
    editor.open("binary.cu", "\0\0")
    assert "binary" in (await editor.pushed("binary.cu", [0]))[0].message


async def test_each_root_has_its_own_build(start):
    files = {"one/a.cu": FAULTY_IF_DEFINED, "two/a.cu": FAULTY_IF_DEFINED, "two/compile_flags.txt": "-DBROKEN"}
    editor = await start(files, roots=("one", "two"))
    for name, lines in (("one/a.cu", []), ("two/a.cu", [2])):
        editor.open(name)
        await editor.pushed(name, lines)


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")
async def test_a_root_behind_a_link_keeps_the_clients_names(start, tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "real", target_is_directory=True)
    editor = await start({"real/a.cu": INCLUDER, "real/k.cuh": FAULTY_HEADER}, roots=("link",))
    editor.open("link/a.cu")
    await editor.pushed("link/k.cuh", [2])
    editor.open("link/k.cuh", "")
    await editor.pushed("link/a.cu", [])
