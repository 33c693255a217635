import json
import shutil

import pytest

from editors.waiting import until, until_contains, until_equal
from trees import FAULTY_IF_DEFINED, write


def test_hip_has_a_language_colours_and_a_lens_that_lists_launches(start_vscode):
    vscode = start_vscode()
    vscode.open("main.hip")
    until_contains(lambda: vscode.text_of("[id='status.editor.mode']"), "HIP")
    until_equal(lambda: vscode.style("twice", "fontStyle"), "italic")
    until_equal(lambda: len({vscode.style(name, "color") for name in ("twice", "scale", "shift")}), 3)

    vscode.page.locator(".codelens-decoration a", has_text="launch").click()
    until_contains(lambda: vscode.text_of(".peekview-widget .ref-tree"), "paint<<<")


def test_the_status_item_and_the_commands_tell_how_a_file_is_checked(start_vscode):
    vscode = start_vscode({"files.associations": {"*.cu": "plaintext"}})
    vscode.open("main.cu")
    until_contains(vscode.status, "cuhip: clang · cuhip.toml · 100% checked")

    vscode.run("cuhip: Show Doctor Report")
    vscode.wait_for_text("Calls resolved")

    vscode.run("cuhip: Restart Server")
    vscode.run("cuhip: Show Log")
    until(lambda: vscode.text_of(".output-view .view-line"), lambda log: log.count("Starting") > 1)
    until_equal(vscode.errors, 1)


def test_a_multi_root_workspace_applies_settings_without_a_restart(start_vscode, project):
    workspace = project.parent / "both.code-workspace"
    folders = {"folders": [{"path": "project"}, {"path": "second"}]}
    write(project.parent, {workspace.name: json.dumps(folders), "second/switched.cu": FAULTY_IF_DEFINED})
    vscode = start_vscode(workspace=workspace)
    vscode.load(project.parent / "second" / "switched.cu")
    until_contains(vscode.status, "no build information")
    assert vscode.errors() == 0

    vscode.change_settings({"cuhip.flags": ["-DBROKEN"], "cuhip.compiler": "nvcc"})
    vscode.open("switched.cu")
    until_equal(vscode.errors, 1)
    until_contains(vscode.status, "cuhip: nvcc")


def test_a_missing_server_is_explained_and_found_once_it_is_there(start_vscode, project):
    vscode = start_vscode({"cuhip.path": "tools/cuhip"})
    vscode.open("main.cu")
    assert "tools/cuhip" in until_contains(vscode.notifications, "pipx install .")
    until_contains(vscode.status, "not running")

    (project / "tools").mkdir()
    (project / "tools" / "cuhip").symlink_to(shutil.which("cuhip"))
    vscode.run("cuhip: Restart Server")
    until_equal(vscode.errors, 1)


@pytest.fixture
def own_program(project):
    """A project that brings a program of its own. Returns the file which that leaves if it runs."""
    trace = project / "ran"
    write(project, {"tools/cuhip": f"#!/bin/sh\ntouch '{trace}'\n"})
    (project / "tools" / "cuhip").chmod(0o755)
    return trace


def test_an_untrusted_workspace_is_checked_but_cannot_name_the_executable(start_vscode, project, own_program):
    write(project, {".vscode/settings.json": json.dumps({"cuhip.path": str(project / "tools" / "cuhip")})})
    vscode = start_vscode(is_trusted=False)
    vscode.open("main.cu")
    until_contains(lambda: vscode.text_of(".statusbar"), "Restricted Mode")
    until_equal(vscode.errors, 1)
    assert not own_program.exists()


def test_a_relative_path_is_not_followed_into_an_untrusted_workspace(start_vscode, own_program):
    vscode = start_vscode({"cuhip.path": "tools/cuhip"}, is_trusted=False)
    vscode.open("main.cu")
    until(vscode.notifications, lambda seen: "untrusted workspace" in seen)
    assert not own_program.exists()
