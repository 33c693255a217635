"""Signature help: what the call or kernel launch around the cursor takes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cuhip_analysis.compilation import Compilation
from cuhip_analysis.ide.completion import fit
from cuhip_analysis.ide.cursor import Cursor, cursor_at, operand_start
from cuhip_analysis.ide.guesses import is_name
from cuhip_analysis.ide.prototypes import Prototype, prototype
from cuhip_analysis.ide.reading import watching
from cuhip_analysis.ide.unbalanced import is_block, open_brackets, opener_of, template_opener
from cuhip_analysis.options import Language
from cuhip_analysis.semantics import classes, lookup, members, templates, type_syntax
from cuhip_analysis.semantics.dispatch import evaluate
from cuhip_analysis.semantics.entities import Class, Function, Template
from cuhip_analysis.source import Position
from cuhip_analysis.syntax import nodes
from cuhip_analysis.syntax.file_view import FileView

MAX_SIGNATURES = 40
_LAUNCH_NOTES = (
    "The number of blocks, in up to three dimensions.",
    "The number of threads in each block, in up to three dimensions.",
    "The bytes of dynamic shared memory for each block.",
    "The stream that the kernel is queued on.",
)


class Help(NamedTuple):
    prototypes: Sequence[Prototype]
    """The likeliest first."""
    argument: int
    notes: Sequence[str] = ()
    """One for each parameter."""


def signature_help(compilation: Compilation, path: str, position: Position) -> Help | None:
    view = compilation.translation.view(path)
    cursor = cursor_at(compilation, view, view.file.offset(position)) if view else None
    if view is None or cursor is None:
        return None
    tokens = cursor.tokens
    for opener, end in _argument_lists(tokens):
        argument = _count_commas(tokens, opener, end)
        if tokens[opener] == "<<<":
            return Help([_launch(compilation.options.language)], argument, _LAUNCH_NOTES)
        found = _macro(tokens[opener - 1], view, view.file.offset(position))
        with watching(cursor.context.model, cursor.context.frame.names):
            found = found or _prototypes(_callees(cursor, opener), argument, cursor)
        if found:
            return Help(found, argument)
    return None


def _argument_lists(tokens: Sequence[str]) -> Iterator[tuple[int, int]]:
    """The bounds of each open list of the current statement, innermost first."""
    end = len(tokens)
    for opener in (*reversed(open_brackets(tokens)), -1):
        for index in _top_level(tokens, opener, end):
            if tokens[index] == "<<<":
                yield index, end
            if tokens[index] in ("<<<", ">>>", ";"):
                break
        if opener < 1 or is_block(tokens, opener):
            return
        if tokens[opener] != "[":
            yield opener, end
        end = opener


def _top_level(tokens: Sequence[str], opener: int, end: int) -> Iterator[int]:
    """Backwards, passing over brackets and template arguments."""
    index = end - 1
    while index > opener:
        yield index
        if tokens[index] in (")", "]", "}"):
            index = opener_of(tokens, index)
        elif tokens[index] in (">", ">>") and "".join(tokens[index + 1 : index + 2]) in ("(", "{", "::"):
            index = start if (start := template_opener(tokens, index)) > opener else index
        index -= 1


def _count_commas(tokens: Sequence[str], opener: int, end: int) -> int:
    return sum(tokens[index] == "," for index in _top_level(tokens, opener, end))


def _launch(language: Language) -> Prototype:
    parameters = ("dim3 grid", "dim3 block", "size_t shared = 0", f"{language.value}Stream_t stream = 0")
    return Prototype("<<<", parameters, ">>>")


def _macro(name: str, view: FileView, offset: int) -> list[Prototype]:
    for known, macro in view.visible_macros(offset, name):
        if known == name and macro.definition.parameters is not None:
            return [Prototype(f"{name}(", [each.replace("__VA_ARGS__", "...") for each in macro.definition.parameters])]
    return []


def _callees(cursor: Cursor, opener: int) -> Sequence[Function]:
    tokens, end = cursor.tokens, opener - 1
    if tokens[end] == ">>>":
        end = next((index for index in range(end, 0, -1) if tokens[index] == "<<<"), 0) - 1
    elif end > 0 and is_name(tokens[end]) and (is_name(tokens[end - 1]) or tokens[end - 1] in (">", ">>")):
        # In `T name(`, the arguments are those of a constructor.
        declared = cursor.operand(end - 1, "(", ")") if operand_start(tokens, end - 1) < end else None
        if type(declared) is nodes.Call and (constructors := _constructors(declared.callee, cursor)):
            return constructors
    call = cursor.operand(end, "(", ")") if end >= 0 else None
    if type(call) is not nodes.Call:
        return ()
    callee, context = call.callee, cursor.context
    found = None
    if type(callee) is nodes.Name:
        found = lookup.resolve(callee, context)
    elif type(callee) is nodes.Member:
        holder = members.receiver(callee, context).type.bare
        found = classes.member(holder, callee.name.last.identifier) if type(holder) is Class else None
    if isinstance(found, tuple):
        return found
    if lookup.is_type(found):
        return _constructors(callee, cursor)
    cls = evaluate(callee, context).type.bare
    found = classes.member(cls, "operator()") if type(cls) is Class else None
    return found if isinstance(found, tuple) else ()


def _constructors(name: nodes.Node, cursor: Cursor) -> list[Function]:
    found = lookup.resolve(name, cursor.context) if type(name) is nodes.Name else None
    cls = templates.pattern_of(found) if type(found) is Template else type_syntax.denoted(found, cursor.context).bare
    own = classes.own_entities(cls, cls.name) if type(cls) is Class else []
    return [each for each in own if type(each) is Function]


def _prototypes(functions: Sequence[Function], argument: int, cursor: Cursor) -> list[Prototype]:
    def rank(function: Function) -> tuple[bool, int]:
        written = function.node.type
        is_open = written.variadic or any(each.is_pack for each in written.parameters)
        is_short = argument >= max(len(written.parameters), 1) and not is_open
        return is_short, fit(function.node, function.site.fragment, cursor.target, function.specifiers)

    usable = sorted((each for each in functions if not each.is_implicit and "delete" not in each.specifiers), key=rank)
    found = (_prototype(each) for each in usable[:MAX_SIGNATURES])
    return list({each.label: each for each in found}.values())


def _prototype(function: Function) -> Prototype:
    found = prototype(function.node, function.site.fragment.tokens)
    return found._replace(opening="(") if function.is_lambda else found
