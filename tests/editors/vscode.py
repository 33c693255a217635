"""Drives real VS Code, as code-server in headless Chromium."""

import json
import os
import re
import signal
import subprocess
from contextlib import contextmanager
from urllib.parse import quote, urlencode

from editors.waiting import PATIENCE_SECONDS, until, until_contains, until_equal
from trees import write

GLANCE_MS = 10_000
QUIET_BROWSER = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]
QUIET_SERVER = ["--disable-telemetry", "--disable-update-check", "--disable-proxy"]
QUIET_SETTINGS = {
    "chat.disableAIFeatures": True,
    "editor.minimap.enabled": False,
    "extensions.ignoreRecommendations": True,
    "files.autoSave": "off",
    "git.enabled": False,
    "security.workspace.trust.startupPrompt": "never",
    "workbench.editor.enablePreview": False,
    "workbench.editor.useModal": "off",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.startupEditor": "none",
}


class CodeServer:
    def __init__(self, program, extensions):
        self._program = program
        self._extensions = extensions

    def install(self, vsix, home):
        command, environment = self._invocation(home, "--install-extension", vsix)
        subprocess.run(command, env=environment, check=True, timeout=PATIENCE_SECONDS)

    @contextmanager
    def running(self, home, settings, *, is_trusted=True):
        """Yields the address."""
        # In a remote window, the user's choice of an executable is among the machine's settings.
        layers = {"User": QUIET_SETTINGS, "Machine": settings}
        write(home, {f"data/{name}/settings.json": json.dumps(layer) for name, layer in layers.items()})
        options = ["--bind-addr", "127.0.0.1:0", "--auth", "none", *QUIET_SERVER]
        command, environment = self._invocation(home, *options, *["--disable-workspace-trust"] * is_trusted)
        log = home / "code-server.log"
        with log.open("w") as output:
            process = subprocess.Popen(command, env=environment, stdout=output, stderr=output, start_new_session=True)
        try:
            yield re.search(r"listening on http://([\d.:]+)", until_contains(log.read_text, "listening on http"))[1]
        finally:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()

    def _invocation(self, home, *arguments):
        command = [self._program, "--user-data-dir", home / "data", "--extensions-dir", self._extensions, *arguments]
        # code-server needs the Node that lies beside it.
        path = os.pathsep.join([os.path.dirname(self._program), os.environ["PATH"]])
        # Without VSCODE_CLI, extensions would get the PATH of a login shell.
        return command, os.environ | {"HOME": str(home), "PATH": path, "EXTENSIONS_GALLERY": "{}", "VSCODE_CLI": "1"}


class VSCode:
    def __init__(self, page, address, workspace):
        self.page = page
        self._address = address
        self._workspace = workspace
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        page.route(re.compile(rf"^https?://(?!{re.escape(address)}/)"), lambda route: route.abort())

    def load(self, file):
        payload = json.dumps([["openFile", f"vscode-remote://{self._address}{quote(str(file))}"]])
        kind = "folder" if self._workspace.is_dir() else "workspace"
        self.page.goto(f"http://{self._address}/?{urlencode({kind: self._workspace, 'payload': payload})}")
        self._wait_for_editor(file.name)

    def open(self, name):
        if self.page.url == "about:blank":
            self.load(self._workspace / name)
        else:
            self.page.get_by_role("treeitem", name=name, exact=True).click()
            self._wait_for_editor(name)

    def errors(self):
        """How many the editor underlines. Equal ones overlap there, so the Problems count has to agree."""
        underlined = self.page.locator(".editor-instance .squiggly-error").count()
        counts = self.text_of("[id='status.problems']").split()
        if underlined and not counts:
            return None  # The status bar is not drawn yet.
        return underlined and max(underlined, int(counts[0]))

    def go_to(self, line, column=1):
        def attempt():
            self._quick_input(f":{line}:{column}", f"line {line}")
            self._glance("[id='status.editor.selection']", f"Ln {line}, Col {column}")

        self._persist(attempt)

    def run(self, command):
        self._persist(lambda: self._quick_input(f">{command}", command))

    def hover(self, line, column):
        content = ".monaco-hover:not(.hidden) .rendered-markdown"

        def attempt():
            self.go_to(line, column)
            self.run("Show or Focus Hover")
            self._glance(f"{content} p")
            return self.text_of(content)

        text = self._persist(attempt)
        self.page.keyboard.press("Escape")
        return text

    def apply_first_fix(self, line, column):
        def attempt():
            self.go_to(line, column)
            self.page.keyboard.press("Control+.")
            self._glance(".action-widget .monaco-list-row.action.focused")
            self.page.keyboard.press("Enter")

        self._persist(attempt)

    def delete_first_word(self, line):
        self.go_to(line)
        self.page.keyboard.press("Control+Delete")

    def wait_for_text(self, text):
        until_contains(lambda: self.text_of(".editor-instance .view-line"), text)

    def change_settings(self, settings):
        """Types them into the user's settings, since a change on disk is missed until the watcher has started."""
        self.run("Preferences: Open User Settings (JSON)")
        self._wait_for_editor("settings.json")
        self.go_to(1, 2)
        self.page.keyboard.insert_text(json.dumps(settings)[1:-1] + ",")
        self.run("File: Save All")

    def status(self):
        return self.text_of("[id$='cuhip.status']")

    def notifications(self):
        return self.text_of(".notification-list-item-message")

    def style(self, word, property_name):
        """Of a name that is coloured apart from its neighbours."""
        spans = self.page.locator(".editor-instance .view-line span span").filter(has_text=re.compile(rf"^\s*{word}$"))
        styles = spans.evaluate_all("(all, name) => all.map(span => getComputedStyle(span)[name])", property_name)
        return styles[0] if styles else None

    def text_of(self, selector):
        return "\n".join(self.page.locator(selector).all_inner_texts()).replace("\N{NO-BREAK SPACE}", " ")

    def _wait_for_editor(self, name):
        self.page.locator(f".editor-instance .monaco-editor[data-uri$='/{name}'] .view-line").first.wait_for()

    def _quick_input(self, text, choice):
        self.page.keyboard.press("F1")
        self._glance(".quick-input-box input").fill(text, timeout=GLANCE_MS)
        self._glance(".quick-input-list .monaco-list-row.focused", choice)
        self.page.keyboard.press("Enter")
        until_equal(self.page.locator(".quick-input-widget").is_visible, False)

    def _glance(self, selector, text=None):
        element = self.page.locator(selector, has_text=text).first
        element.wait_for(timeout=GLANCE_MS)
        return element

    def _persist(self, action):
        """A pop-up closes when anything else takes the focus, so it may have to be opened again."""
        from playwright.sync_api import TimeoutError as Unseen

        def attempt():
            try:
                return action()
            except Unseen as failure:
                self.page.keyboard.press("Escape")
                return failure

        return until(attempt, lambda outcome: not isinstance(outcome, Unseen))
