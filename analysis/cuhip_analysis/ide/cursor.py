"""The scope at a place where the code is still being typed, and the meaning of what stands just before it."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from cuhip_analysis.compilation import Compilation
from cuhip_analysis.ide import occurrences
from cuhip_analysis.ide.guesses import is_name
from cuhip_analysis.ide.outline import SCOPES, outline
from cuhip_analysis.ide.reading import ACCESSORS, Definition, watching
from cuhip_analysis.ide.unbalanced import CLOSERS, is_block, is_control, open_brackets, opener_of, template_opener
from cuhip_analysis.preprocess.lexer import skip_group
from cuhip_analysis.semantics import bodies, classes, lookup, statements
from cuhip_analysis.semantics.context import Context, Frame
from cuhip_analysis.semantics.entities import Class, Entity, Function, Namespace, Place, Variable
from cuhip_analysis.semantics.facts import UNEVALUATED, FunctionDeclared, Record
from cuhip_analysis.source import Side
from cuhip_analysis.spaces.targets import DEVICE, HOST, HOST_DEVICE, Target, written_target
from cuhip_analysis.syntax import nodes
from cuhip_analysis.syntax.chunks import Chunk, Fragment
from cuhip_analysis.syntax.file_view import FileView
from cuhip_analysis.syntax.parse import parse_body
from cuhip_analysis.syntax.vocabulary import CASTS, CONTROL

PROBE = "__cuhip_cursor"
"""Stands for the name that is being typed."""
_MAX_DECLARATION_LENGTH = 2000


class Cursor(NamedTuple):
    context: Context
    tokens: Sequence[str]
    """Those of the enclosing body or declaration that come before it, with macros expanded."""
    target: Target | None
    """That of the code there. None outside functions."""
    parameters: Sequence[str] = ()
    """The template parameters in scope."""
    origins: Sequence[int] = ()
    """For each token of the abridged body that `context` comes from, its index in the real one."""

    def place_of(self, local: Variable) -> Place:
        if local.site.fragment is not self.context.fragment or local.at >= len(self.origins):
            return local.place
        return self.context.place(self.origins[local.at])

    def operand(self, end: int, *suffix: str) -> nodes.Node | None:
        """The postfix expression whose last token is at `end`, continued by `suffix`."""
        written = self.tokens[operand_start(self.tokens, end) : end + 1]
        parsed = parse_body(("{", "return", *written, *suffix, ";", "}")).block.statements
        node = parsed[0].value if parsed and type(parsed[0]) is nodes.Return else None
        while type(node) is nodes.Ambiguous:
            node = node.if_type if lookup.names_type(node.name, self.context) else node.otherwise
        return node


def cursor_at(compilation: Compilation, view: FileView, offset: int) -> Cursor | None:
    """Look names up through it only inside `watching`."""
    sides = view.sides_at(offset)
    side = sides[0] if len(sides) == 1 else Side.DEVICE
    position = view.file.position(offset)
    chunks = [chunk for chunk in compilation.translation.chunks_in(view.file.path) if side in chunk.sides]
    earlier = chunks[: bisect_right(chunks, position, key=lambda chunk: chunk.head.locate(0, 0).start)]
    for brace in reversed(occurrences.braces(earlier[-1])) if earlier else ():
        fragment = earlier[-1].body(brace, side)
        if fragment is not None and (start := fragment.locate(0, 0).start) < position:
            tokens = view.tokens(view.file.offset(start), offset, side).texts
            head = occurrences.reading(compilation, earlier[-1], None, side)
            definition = head and head.reader.definitions.get(brace)
            if definition and open_brackets(tokens):
                origins = _abridged(tokens)
                tokens = [tokens[index] for index in origins]
                if context := _context_after(tokens, definition, fragment, side):
                    target = _target(context.frame.function or definition.function, sides, compilation)
                    return Cursor(context.quiet(), tokens, target, list(definition.parameters), origins)
            break
    return _outside_functions(compilation, view, offset, side, earlier or chunks[:1])


def _abridged(tokens: Sequence[str]) -> list[int]:
    """The indexes of the tokens that can bear on the scope after them: not those inside finished statements' blocks."""
    kept: list[int] = []
    blocks: list[int | None] = []
    for index, token in enumerate(tokens):
        if token == "}" and blocks and (inside := blocks.pop()) is not None:
            del kept[inside:]
        kept.append(index)
        if token == "{":
            blocks.append(len(kept) if _opens_statement(tokens, index) else None)
    return kept


def _opens_statement(tokens: Sequence[str], brace: int) -> bool:
    before = tokens[brace - 1] if brace else ""
    if before == ")":
        return is_control(tokens, opener_of(tokens, brace - 1))
    return before in (";", "}", "else", "do", "try")


def _target(function: Function, sides: Sequence[Side], compilation: Compilation) -> Target:
    """Code that only one side compiles runs there; a lambda without attributes runs where it is written."""
    while function.is_lambda and not written_target(function.specifiers) and function.site.frame.function:
        function = function.site.frame.function
    target = compilation.dialect.target(function)
    if target is HOST_DEVICE and len(sides) == 1:
        return HOST if sides[0] is Side.HOST else DEVICE
    return target


def _outside_functions(
    compilation: Compilation, view: FileView, offset: int, side: Side, chunks: Sequence[Chunk]
) -> Cursor | None:
    translation, model = compilation.translation, compilation.passes[side].graph.model
    # A file without declarations still sees its headers, and any chunk of the last of them marks how far.
    others = (chunk for path in reversed(translation.files) for chunk in reversed(translation.chunks_in(path)))
    chunk = chunks[-1] if chunks else next(others, None)
    if chunk is None:
        return None
    names: set[str] = set()
    context = model.site(chunk).running(Frame(None, side, names), UNEVALUATED).within(model.namespaces[()].scope)
    around = [each for each in outline(view.file) if each.kind in SCOPES and each.at < offset < each.end]
    with watching(model, names):
        for name in (*around[-1].container, around[-1].name) if around else ():
            owner = context.scope.owner
            child = owner.children.get(name) if isinstance(owner, Namespace) else None
            found = child or lookup.unqualified(name, context, types_only=True)
            inside = classes.inside(found) if type(found) is Class else found if type(found) is Namespace else None
            context = context.within(inside.scope) if inside else context
    file = view.file
    # The tokens of an `#include` would be those of the whole header.
    directive_ends = file.ends[: bisect_right(file.starts, offset)]
    limit = min(max(offset - _MAX_DECLARATION_LENGTH, 0, *directive_ends[-1:]), offset)
    start = max(limit, *(file.masked.rfind(mark, limit, offset) + 1 for mark in ";}"))
    return Cursor(context, view.tokens(start, offset, side).texts, None)


def _context_after(tokens: Sequence[str], definition: Definition, fragment: Fragment, side: Side) -> Context | None:
    """Resolves the body as far as it is written, and then each lambda that the cursor is in."""
    names: set[str] = set()
    reached: list[Context] = []

    def observe(context: Context, part: nodes.NamePart, _found: Entity | None) -> None:
        if part.identifier == PROBE:
            reached.append(context)

    function, declaration, _ = definition
    body: nodes.Body | int | None = parse_body(_finished(tokens))
    context = None
    with watching(declaration.site.model, names, observe):
        while isinstance(body, nodes.Body) and not reached:
            record = Record(function, names)
            context = bodies.inside(function, declaration, fragment, Frame(function, side, names, record)).nested({})
            statements.resolve_all(body.block.statements, context)
            inner = [fact for fact in record.facts if type(fact) is FunctionDeclared]
            if not inner:
                break
            function, declaration = inner[-1].function, inner[-1].declaration
            body = declaration.node.body
    return reached[-1] if reached else context


def _finished(tokens: Sequence[str]) -> list[str]:
    """A whole body, in which the probe replaces the unfinished statement."""
    stack = open_brackets(tokens)
    blocks = [index for index in stack if is_block(tokens, index)]
    if not blocks:
        return ["{", PROBE, ";", "}"]
    start = _statement_start(tokens, blocks[-1], stack)
    # An unfinished `do` or `try` becomes an empty statement before a plain block.
    result = [";" if token in ("do", "try") and at + 1 in blocks else token for at, token in enumerate(tokens[:start])]
    result += [*_control_headers(tokens[start:]), PROBE]
    for opener in reversed(stack[: stack.index(blocks[-1]) + 1]):
        result += [";", "}"] if opener in blocks else [CLOSERS[tokens[opener]]]
    return result


def _statement_start(tokens: Sequence[str], block: int, stack: Sequence[int]) -> int:
    index = next((opener for opener in stack if opener > block), len(tokens)) - 1
    while index > block and tokens[index] != ";":
        if tokens[index] in (")", "]", "}"):
            opener = opener_of(tokens, index)
            if tokens[index] == "}" and is_block(tokens, opener):
                break
            index = max(opener, block + 1)
        index -= 1
    return index + 1


def _control_headers(statement: Sequence[str]) -> list[str]:
    """The `for (...)` and `if (...)` that an unfinished statement starts with, since they can declare names."""
    headers: list[str] = []
    rest = [token for token in statement if token not in ("else", "constexpr")]
    while rest[1:2] == ["("] and rest[0] in CONTROL:
        end = skip_group(rest, 1, ")")
        if open_brackets(rest[:end]):
            return [*headers, "for", *rest[1 : rest.index(";")], ";", ";", ")"] if ";" in rest else headers
        headers, rest = headers + rest[:end], rest[end:]
    return headers


def operand_start(tokens: Sequence[str], end: int) -> int:
    """The first token of the postfix expression, or qualified name, whose last token is at `end`."""
    index = end
    while index >= 0:
        token, before = tokens[index], tokens[index - 1] if index else ""
        if token in ACCESSORS or token == "template":
            if not _ends_operand(tokens, index - 1) and before not in ACCESSORS:
                return index
            index -= 1
        elif token in (")", "]", "}", ">", ">>"):
            opener = template_opener(tokens, index) if token[0] == ">" else opener_of(tokens, index)
            if opener < 0 or not _ends_operand(tokens, opener - 1):
                return opener if opener >= 0 else index + 1
            index = opener - 1
        elif before in ACCESSORS or before == "template":
            index -= 1
        else:
            return index
    return 0


def _ends_operand(tokens: Sequence[str], index: int) -> bool:
    token = tokens[index] if index >= 0 else ""
    if token == ")":
        return not is_control(tokens, opener_of(tokens, index))
    if token in (">", ">>"):
        return template_opener(tokens, index) > 0
    return token in ("]", "this") or token in CASTS or is_name(token)
