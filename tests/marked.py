"""Projects whose sources carry marks: `$` for the cursor, and `«` before each name that an answer should hold."""

import os

from cuhip_analysis.ide.index import Index
from cuhip_analysis.project.builds import Preferences
from cuhip_analysis.source import Position
from cuhip_analysis.workspace.session import Workspace
from trees import write


class Marked:
    def __init__(self, files):
        files = {"main.cu": files} if isinstance(files, str) else files
        self.files = {name: text.replace("$", "").replace("«", "") for name, text in files.items()}
        [(self.name, self.cursor)] = places(files, "$", "«") or [(next(iter(files)), None)]
        self.expected = places(files, "«", "$")


def places(files, mark, other):
    found = []
    for name, text in files.items():
        for number, line in enumerate(text.replace(other, "").split("\n")):
            column = 0
            for part in line.split(mark)[:-1]:
                column += len(part)
                found.append((name, Position(number, column)))
    return sorted(found)


class Project(Marked):
    """With the file that holds the cursor open and analysed."""

    def __init__(self, root, files):
        super().__init__(files)
        self.root = root.resolve()
        write(self.root, self.files)
        self.path = str(self.root / self.name)
        self.text = self.files[self.name]
        self.workspace = Workspace([str(self.root)], Preferences())
        self.workspace.open(self.path, lambda: self.text)
        self.index = Index(self.workspace)

    @property
    def unit(self):
        return self.workspace.finish(self.path).analysis.unit

    @property
    def at_cursor(self):
        return self.unit.compilations[0], self.path, self.cursor

    def edit(self, marked_text):
        edited = Marked({self.name: marked_text})
        self.text, self.cursor, self.expected = edited.files[self.name], edited.cursor, edited.expected
        self.workspace.edit(self.path)

    def places(self, spans):
        return sorted((os.path.relpath(span.path, self.root).replace(os.sep, "/"), span.start) for span in spans)
