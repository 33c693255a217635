"""Drives a real, headless Neovim."""

from contextlib import closing, suppress

from editors.waiting import until, until_contains
from prerequisites import REPOSITORY

PLUGIN = REPOSITORY / "editors" / "nvim"


class Neovim:
    def __init__(self, session, root):
        self.session = session
        self.root = root
        self.lua = session.exec_lua

    def quit(self):
        with closing(self.session), suppress(EOFError):
            self.session.quit()

    def open(self, name):
        self.lua("vim.cmd.edit(vim.fn.fnameescape(...))", str(self.root / name))

    def errors(self):
        """How many the current buffer shows."""
        return self.lua("return #vim.diagnostic.get(0, { severity = 'ERROR' })")

    def go_to(self, line, column=1):
        self.session.current.window.cursor = (line, column - 1)

    def hover(self, line, column):
        self.go_to(line, column)
        self.lua("vim.lsp.buf.hover()")
        return until(self.floating_text)

    def floating_text(self):
        floats = [window for window in self.session.windows if window.api.get_config()["relative"]]
        return "\n".join(line for window in floats for line in window.buffer)

    def apply_first_fix(self, line, column):
        self.go_to(line, column)
        self.lua("vim.ui.select = function(items, _, choose) choose(items[1], 1) end")
        self.lua("vim.lsp.buf.code_action({ context = { only = { 'quickfix' } } })")

    def delete_first_word(self, line):
        self.go_to(line)
        self.session.command("normal! dw")

    def text(self):
        return "\n".join(self.session.current.buffer)

    def wait_for_text(self, text):
        until_contains(self.text, text)

    def highlights(self, line, column):
        marks = self.lua("return vim.inspect_pos(0, ...).semantic_tokens", line - 1, column - 1)
        return {mark["opts"]["hl_group"] for mark in marks}

    def lenses(self):
        get = "vim.fn.has('nvim-0.12') == 1 and vim.lsp.codelens.get({ bufnr = 0 }) or vim.lsp.codelens.get(0)"
        return [each.get("lens", each) for each in self.lua(f"return {get}")]
