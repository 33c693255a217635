import re

import pytest

from editors.programs import CALL_OF_SCALE, CALL_OF_SHIFT, CALL_OF_TWICE, HEADER, KERNEL_LINE, LAUNCH_LINE
from editors.waiting import until, until_contains, until_equal
from prerequisites import REPOSITORY
from trees import write


@pytest.fixture
def neovim(start_neovim):
    editor = start_neovim()
    editor.open("main.hip")
    until_equal(editor.errors, 1)
    return editor


def test_hip_has_a_filetype_with_highlighting(neovim):
    assert neovim.session.eval("&filetype") == "hip"
    assert neovim.session.eval(f"synIDattr(synID({KERNEL_LINE}, 1, 1), 'name')") == "cudaStorageClass"


def test_names_are_coloured_by_where_they_run(neovim):
    until_contains(lambda: neovim.highlights(*CALL_OF_SHIFT), "CuhipDevice")
    until_contains(lambda: neovim.highlights(*CALL_OF_SCALE), "CuhipHost")
    until(lambda: neovim.highlights(*CALL_OF_TWICE), lambda seen: {"CuhipHostDevice", "CuhipInferred"} <= seen)


def test_the_lens_on_a_kernel_leads_to_its_launch(neovim):
    until_contains(lambda: [lens["command"]["command"] for lens in neovim.lenses()], "cuhip.showLocations")
    neovim.go_to(KERNEL_LINE)
    neovim.lua("vim.lsp.codelens.run()")
    until_equal(lambda: neovim.session.current.window.cursor[0], LAUNCH_LINE)


def test_a_header_that_changes_on_disk_is_noticed(neovim, project):
    write(project, {"shift.h": HEADER.replace("__device__ ", "")})
    until_equal(neovim.errors, 2)


def test_health_and_doctor_say_how_a_file_is_checked(neovim):
    neovim.session.command("CuhipDoctor")
    assert "Calls resolved" in neovim.floating_text()
    neovim.session.command("checkhealth cuhip")
    assert "ERROR" not in until_contains(neovim.text, "Calls resolved")


def test_health_says_how_to_install_a_missing_server(start_neovim):
    neovim = start_neovim("vim.lsp.config('cuhip', { cmd = { 'no-such-cuhip', 'serve' } })")
    neovim.session.command("checkhealth cuhip")
    assert "`no-such-cuhip`, is not found" in until_contains(neovim.text, "pipx install .")


def test_help_is_found(start_neovim):
    neovim = start_neovim()
    neovim.session.command("help cuhip-settings")
    assert "*cuhip-settings*" in neovim.session.current.line


def test_settings_reach_the_server(start_neovim):
    neovim = start_neovim("""
        vim.lsp.config('cuhip', { settings = { cuhip = { flags = { '-DTILE=16' } } } })
        vim.lsp.enable('cuhip')
    """)
    neovim.open("main.cu")
    until(neovim.errors)
    neovim.session.command("CuhipDoctor")
    assert "-DTILE=16" in neovim.floating_text()


def test_the_documented_lines_work_without_the_plugin(start_neovim, project):
    manual = (REPOSITORY / "docs" / "editors.md").read_text(encoding="utf-8")
    neovim = start_neovim(re.search(r"### Without the plugin.*?```lua\n(.*?)```", manual, re.S)[1], has_plugin=False)
    neovim.open("main.hip")
    until_equal(neovim.errors, 1)
    write(project, {"shift.h": HEADER.replace("__device__ ", "")})
    until_equal(neovim.errors, 2)
