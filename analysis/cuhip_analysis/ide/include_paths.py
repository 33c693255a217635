"""Completion of the header's name in an `#include`."""

import os
import re

from cuhip_analysis import stubs
from cuhip_analysis.compilation import Compilation
from cuhip_analysis.ide.completion import Completions, Item, Rank
from cuhip_analysis.ide.outline import Kind
from cuhip_analysis.project import kinds, tree
from cuhip_analysis.source import Position, Span

_UNFINISHED = re.compile(r'\s*#\s*include\w*\s*([<"])([^>"]*/)?([^>"/]*)')


def complete_include(compilation: Compilation, path: str, position: Position) -> Completions | None:
    """None unless the position is inside a header's name."""
    view, options = compilation.translation.view(path), compilation.options
    end = view.file.offset(position) if view else 0
    found = _UNFINISHED.fullmatch(view.file.text[end - position.column : end] if view else "")
    if found is None:
        return None
    near = (os.path.dirname(path), *options.quote_directories) if found[1] == '"' else ()
    own = (*near, *options.include_directories)
    items: dict[str, Item] = {}
    for directory in (*own, *options.system_directories, *stubs.directories(options.language)):
        rank, is_stub = Rank.OWN if directory in own else Rank.LIBRARY, stubs.is_stub(directory)
        files, folders = tree.list_folder(os.path.join(directory, found[2] or ""))
        headers = [name for name in files if kinds.is_header(name) or (rank is Rank.LIBRARY and "." not in name)]
        for name in (*headers, *(f"{folder}/" for folder in folders)):
            is_hidden = (is_stub and name.startswith("__")) or os.path.join(directory, name) == path
            if name.lower().startswith(found[3].lower()) and not is_hidden:
                items.setdefault(name, Item(name, Kind.FOLDER if name.endswith("/") else Kind.FILE, rank))
    return Completions(list(items.values()), Span(path, position._replace(column=found.start(3)), position), True)
