import os
import sysconfig
from contextlib import ExitStack

import pytest

from editors.neovim import PLUGIN, Neovim
from editors.programs import FILES
from editors.vscode import QUIET_BROWSER, CodeServer, VSCode
from prerequisites import REPOSITORY, module, program, require
from trees import write

VSIX = REPOSITORY / "editors" / "vscode" / "cuhip.vsix"


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    for kind in ("CACHE", "CONFIG", "DATA", "STATE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path / kind.lower()))
    write(tmp_path / "project", FILES)
    return tmp_path / "project"


@pytest.fixture
def start_neovim(project):
    command = [program("nvim"), "--clean", "-n", "--embed", "--headless"]
    pynvim = module("pynvim")
    with ExitStack() as stack:

        def start(configuration="vim.lsp.enable('cuhip')", *, has_plugin=True):
            add_plugin = ["--cmd", f"lua vim.opt.runtimepath:prepend([[{PLUGIN}]])"] * has_plugin
            session = pynvim.attach("child", argv=command + add_plugin)
            neovim = Neovim(session, project)
            stack.callback(neovim.quit)
            neovim.lua(configuration)
            return neovim

        yield start


@pytest.fixture(scope="session")
def code_server(tmp_path_factory):
    server = CodeServer(program("code-server"), tmp_path_factory.mktemp("extensions"))
    require(VSIX.exists(), "the extension is not built: npm --prefix editors/vscode run package")
    server.install(VSIX, tmp_path_factory.mktemp("home"))
    return server


@pytest.fixture
def start_vscode(code_server, project, tmp_path_factory):
    with ExitStack() as stack:
        executable = program("chromium")
        playwright = stack.enter_context(module("playwright.sync_api").sync_playwright())
        browser = stack.enter_context(playwright.chromium.launch(executable_path=executable, args=QUIET_BROWSER))

        def start(settings=(), *, workspace=project, is_trusted=True):
            home = tmp_path_factory.mktemp("home")
            address = stack.enter_context(code_server.running(home, dict(settings), is_trusted=is_trusted))
            page = browser.new_page(viewport={"width": 1280, "height": 800})
            # What the window last showed explains most failures.
            stack.callback(page.screenshot, path=project.parent / "window.png")
            return VSCode(page, address, workspace)

        yield start
