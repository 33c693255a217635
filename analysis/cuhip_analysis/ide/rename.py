"""Renaming. It changes every use or nothing, and says why not."""

import os
from collections.abc import Sequence

from cuhip_analysis.compilation import Compilation
from cuhip_analysis.ide import references
from cuhip_analysis.ide.guesses import is_name
from cuhip_analysis.ide.index import MAX_FILES, Index
from cuhip_analysis.ide.outline import Kind
from cuhip_analysis.ide.reading import watching
from cuhip_analysis.ide.references import Mention, Search, Target
from cuhip_analysis.ide.symbols import Symbol, TemplateParameter
from cuhip_analysis.project import disk
from cuhip_analysis.semantics import classes
from cuhip_analysis.semantics.entities import Class, Function, Namespace
from cuhip_analysis.source import Position, Span
from cuhip_analysis.syntax.file_view import follows_object

RENAME_SECONDS = 20.0
_CALLED_BY_THE_LANGUAGE = frozenset(("begin", "end"))


class RefusedError(Exception):
    """The message is the reason, for the user."""


def prepare(compilation: Compilation, path: str, position: Position, index: Index) -> Target:
    """Raises RefusedError for what can never be renamed."""
    target = references.target_at(compilation, path, position)
    if target is None:
        raise RefusedError("There is no name here whose declaration is known.")
    if reason := _objection(target, compilation, index):
        raise RefusedError(f"`{target.name}` cannot be renamed: {reason}.")
    return target


def rename(compilation: Compilation, path: str, position: Position, new_name: str, index: Index) -> list[Span]:
    """The spans to replace. Raises RefusedError."""
    target = prepare(compilation, path, position, index)
    if not is_name(new_name):
        raise RefusedError(f"`{new_name}` is not an identifier, or is a keyword.")
    if new_name == target.name:
        return []
    if not target.chunks:
        index.refresh(thoroughly=True)
        if index.is_truncated:
            raise RefusedError(f"The workspace is too large to be sure of every use: over {MAX_FILES:,} files.")
    mentions = []
    for mention in Search(target, compilation, index, RENAME_SECONDS).all_mentions():
        if mention.doubt is not None:
            where = _where(mention.span)
            raise RefusedError(f"`{target.name}` was not renamed: its mention at {where} {mention.doubt.value}.")
        mentions.append(mention)
    if clash := _clash(target, new_name, mentions, compilation, index):
        raise RefusedError(f"`{target.name}` was not renamed: `{new_name}` {clash}.")
    return sorted({mention.span for mention in mentions})


def _where(span: Span) -> str:
    return f"{os.path.basename(span.path)}:{span.start.line + 1}"


def _objection(target: Target, compilation: Compilation, index: Index) -> str | None:
    files = index.workspace.files
    if any(isinstance(symbol, Namespace) for symbol in target.symbols):
        return "a namespace can be opened in any file, a library's included"
    if not target.declarations:
        return "the compiler or its command line defines it"
    if any(files.is_system(span.path, compilation.options) for span in target.declarations):
        return "a library declares it"
    project = files.tree_around(target.span.path).root
    if not all(
        any(disk.is_within(span.path, root) for root in (project, *files.roots)) for span in target.declarations
    ):
        return "it is declared outside the workspace"
    functions = [symbol for symbol in target.symbols if isinstance(symbol, Function)]
    if any(each.name == "main" or (each.owner and each.name in _CALLED_BY_THE_LANGUAGE) for each in functions):
        return "the language calls it by that name"
    return None


def _clash(
    target: Target, name: str, mentions: Sequence[Mention], compilation: Compilation, index: Index
) -> str | None:
    view = compilation.translation.view(target.span.path)
    if view is not None and any(known == name for known, _ in view.visible_macros(len(view.file.text), name)):
        return "is a macro"
    if not target.symbols:
        for path in {mention.span.path for mention in mentions} | set(compilation.translation.files):
            if name in index.text(path) and next(references.words_in(index.source(path), name), None) is not None:
                return f"is already used in {os.path.basename(path)}"
    if not target.chunks and any(_is_taken(name, symbol, compilation, index) for symbol in target.symbols):
        return "is already declared in its scope"
    for mention in mentions:
        file = index.source(mention.span.path)
        at = file.offset(mention.span.start)
        if name in file.masked and not follows_object(file, at):
            for other in references.words_in(file, name, *references.enclosing_declaration(file, at)):
                if not follows_object(file, other):
                    return f"is already used at {_where(file.span(other, other))}, where one would hide the other"
    return None


def _is_taken(name: str, symbol: Symbol, compilation: Compilation, index: Index) -> bool:
    assert not isinstance(symbol, (Namespace, TemplateParameter))
    owner = symbol.owner if isinstance(symbol, Function) else symbol.site.scope.owner
    if isinstance(owner, Class):
        with watching(owner.site.model, set()):
            return any(classes.written_members(each, name) for each in classes.lineage(owner))
    namespace = symbol.site.chunk.namespace
    enclosing = [namespace[:length] for length in range(len(namespace) + 1)]
    if any(known == name for known, _ in compilation.translation.browse(name, enclosing)):
        return True
    seeing = index.seeing([symbol.site.fragment.path])
    return any(
        each.span.path in seeing and (each.container in enclosing or each.kind is Kind.MACRO)
        for each in index.declared(name)
    )
