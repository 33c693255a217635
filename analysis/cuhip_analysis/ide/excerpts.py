"""Declarations as a reader wants them: on one line, with macros expanded and without a body."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Sequence

from cuhip_analysis.semantics import functions, spelling
from cuhip_analysis.semantics.entities import Declaration, Function, Place
from cuhip_analysis.syntax import nodes
from cuhip_analysis.syntax.vocabulary import KEYWORDS

LINE_LENGTH = 88
MAX_LENGTH = 700

_OPENERS, _CLOSERS = frozenset("([{"), frozenset(")]}")
_HUG_LEFT = frozenset((",", ")", "]", ";", "...", ".", "[", "++", "--", "<<<", ">>>"))
_HUG_RIGHT = frozenset(("(", "[", "::", "~", "!", ".", "<<<", "++", "--"))
_SPACED_KEYWORDS = frozenset(("template", "if", "for", "while", "switch", "return", "requires"))
_POINTERS = frozenset(("*", "&", "&&"))
_PREFIXES = frozenset("&*-+")
_BEFORE_OPERAND = frozenset(("", "(", "[", "{", "}", ",", ";", "=", "?", ":", "return"))
_UNINFORMATIVE = frozenset(("__builtin__", "__nv_exec_check_disable__"))


def joined(tokens: Sequence[str], *, is_declaration: bool = True) -> str:
    """In a declaration, `<`, `>`, `*` and `&` are taken to be parts of types."""
    text, previous, is_prefix = [], "", False
    for token in tokens[:MAX_LENGTH]:
        if token not in _UNINFORMATIVE:
            text.append(token if not previous or is_prefix or _hugs(previous, token, is_declaration) else f" {token}")
            is_prefix = token in _PREFIXES and previous in _BEFORE_OPERAND
            previous = token
    return shortened("".join(text))


def _hugs(left: str, right: str, is_declaration: bool) -> bool:
    follows_name = left.isidentifier() and left not in _SPACED_KEYWORDS
    if left in _HUG_RIGHT or (right in _HUG_LEFT and left not in (",", ";")) or left + right == "{}":
        return True
    if right == "(":
        return (
            follows_name
            or left in (")", "]", ">>>")
            or (is_declaration and not left.isidentifier() and left not in ",=")
        )
    if right == "::":
        return (follows_name and left not in KEYWORDS) or left in (">", ">>")
    if left == "operator":
        return not right.isidentifier()
    if not is_declaration:
        return "->" in (left, right)
    return left == "<" or right in (">", ">>") or (right == "<" and follows_name) or left in _POINTERS


def shortened(text: str, limit: int = MAX_LENGTH) -> str:
    return text if len(text) <= limit else text[:limit].rsplit(" ", 1)[0] + " …"


def wrapped(text: str) -> str:
    """Long lines break after a comma or a semicolon if they can, and else at any space."""
    phrases = re.split(r"(?<=[,;]) ", text)
    glued = " ".join(each.replace(" ", "\0") if len(each) < LINE_LENGTH // 2 else each for each in phrases)
    lines = textwrap.wrap(glued, LINE_LENGTH, subsequent_indent="    ", break_long_words=False, break_on_hyphens=False)
    return "\n".join(lines).replace("\0", " ")


def start_of(place: Place) -> int:
    """The first token of the declaration, or of the declarator after a comma, whose name is at `place`."""
    tokens, index, depth = place.fragment.tokens, place.first, 0
    while index:
        token = tokens[index - 1]
        if token in (";", "{", "}") or (not depth and token in ("(", "[", "<", ",", ":")):
            break
        depth += (token in (")", "]", ">")) + 2 * (token == ">>") - (token in ("(", "[", "<"))
        index -= 1
    return index


def _end(tokens: Sequence[str], index: int, stops: Sequence[str]) -> int:
    depth = 0
    while index < len(tokens) and (depth > 0 or (tokens[index] not in stops and tokens[index] not in _CLOSERS)):
        depth += (tokens[index] in _OPENERS) - (tokens[index] in _CLOSERS)
        index += 1
    return index


def _with_template_heads(tokens: Sequence[str], start: int, end: int) -> str:
    """A template head gets a line of its own."""
    index = start
    while tuple(tokens[index : index + 2]) == ("template", "<"):
        depth, index = 1, index + 2
        while depth > 0 and index < end:
            depth += (tokens[index] == "<") - (tokens[index] == ">") - 2 * (tokens[index] == ">>")
            index = _end(tokens, index + 1, ()) + 1 if tokens[index] == "(" else index + 1
    parts = (tokens[start:index], tokens[index:end])
    return "\n".join(wrapped(joined(part)) for part in parts if part)


def function_start(declaration: Declaration[nodes.FunctionDeclaration]) -> int:
    node, site = declaration
    tokens = site.fragment.tokens
    if not node.templates or tokens[node.start] == "[" != tokens[node.start + 1]:
        return node.start
    index = min([node.start, *(parameter.at for head in node.templates for parameter in head.parameters)])
    while index and (tokens[index] != "template" or tokens[index - 1] in ("<", ",", "::")):
        index -= 1
    return index


def function_text(function: Function, declaration: Declaration[nodes.FunctionDeclaration]) -> str:
    if function.is_implicit:
        parameters = ", ".join(map(spelling.of, functions.signature(function).parameters))
        return f"{spelling.function_name(function)}({parameters})"
    node, site = declaration
    tokens = site.fragment.tokens
    opener = next((index for index in range(node.start, node.name.last.at) if tokens[index] == "("), None)
    is_nested = opener is not None and _end(tokens, opener + 1, ()) > node.name.last.at
    end = _end(tokens, node.start if is_nested else node.name.last.at, ("{", ";", ":", "try"))
    return _with_template_heads(tokens, function_start(declaration), end)


def declaration_text(place: Place, stops: Sequence[str]) -> str:
    """Of a class, an enumeration, an alias or a template."""
    tokens = place.fragment.tokens
    return _with_template_heads(tokens, start_of(place), _end(tokens, place.first, stops))


def variable_text(place: Place) -> str | None:
    """Without its initialiser. None if no type stands before the name, as in `int a, b`."""
    tokens, start = place.fragment.tokens, start_of(place)
    if not any(token.isidentifier() for token in tokens[start : place.first]):
        return None
    return joined(tokens[start : _end(tokens, place.first, ("=", "{", "(", ";", ",", ":", ">"))])
