"""Small projects in memory, built by a given compiler, in which each `§` marks a cursor."""

import os
from inspect import cleandoc

from cuhip_analysis.project.files import FileStore
from cuhip_analysis.unit import Unit
from marked import places
from programs import options_for

ROOT = os.path.realpath("no_such_folder")


class Project:
    def __init__(self, text, command="clang++", name="main.cu", headers=(), is_finished=True):
        self.path = os.path.join(ROOT, name)
        files = {name: text, **dict(headers)}
        marked = {os.path.join(ROOT, *each.split("/")): cleandoc(files[each]) + "\n" for each in files}
        self.texts = {path: content.replace("§", "") for path, content in marked.items()}
        self.cursors = places(marked, "§", "")
        self._store = FileStore()
        for path in self.texts:
            self._store.open_buffer(path, lambda path=path: self.texts[path])
        self.unit = Unit(self.path, options_for(command, self.path), self._store)
        if is_finished:
            self.unit.advance()

    @property
    def text(self):
        return self.texts[self.path]

    def change(self, path, text):
        self.texts[path] = text
        self._store.buffer_changed(path)
        self.unit.update([path])
        self.unit.advance()

    def apply(self, edits):
        for (path, start, end), new in sorted(edits, reverse=True):
            text = self.texts[path]
            self.change(path, text[: _offset(text, start)] + new + text[_offset(text, end) :])

    def spelling(self, span):
        text = self.texts[span.path]
        return text[_offset(text, span.start) : _offset(text, span.end)]


def _offset(text, position):
    return sum(len(line) + 1 for line in text.split("\n")[: position.line]) + position.column
