"""The declarations of a file, found from its text alone: quickly, without a unit, and in every `#if` branch."""

import re
from collections.abc import Generator, Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from cuhip_analysis.preprocess.lexer import IDENTIFIER, NOT_SPACE, find_closer
from cuhip_analysis.preprocess.limits import MAX_NESTING
from cuhip_analysis.preprocess.source_file import ALTERNATIVE, SourceFile
from cuhip_analysis.syntax.vocabulary import KEYWORDS

_STOP = re.compile(r"[;{}(]")
_OPENER = re.compile(r"[({\[]")
_PAIRS = {"(": "()", "{": "{}", "[": "[]"}
_OPERATOR = re.compile(r"\boperator\b(?:\s*\(\s*\)|[^(;]*[^(;\s])?")
_ANGLES = re.compile(r"<[^<>]*>")
_MAX_ANGLE_DEPTH = 8
_MAX_NAME_LENGTH = 1000
_MAX_HEAD_LENGTH = 8000
_LABELS = re.compile(r"(?:\s*(?:public|protected|private)\s*:(?!:)|\s*[A-Z_][A-Z\d_]+\([^\n]*\)[ ]*\n(?=\s*\n))*\s*")
_NOISE = re.compile(
    r"\b(?:__(?:attribute__|declspec|align__|launch_bounds__|cluster_dims__|maxnreg__)|alignas|requires)\s*\(\s*\)"
    r"|\b[A-Z_][A-Z\d_]+\s*\(\s*\)(?=\s*(?!const\b|noexcept\b|override\b)[A-Za-z_])|\btemplate\b|(?<=\bdecltype)\(\s*\)"
)
_NAMESPACE = re.compile(r"\bnamespace\b\s*([\w:]*)[^=]*$")
_LINKAGE = re.compile(r'\bextern\s*" *"\s*$')
_CLASS = re.compile(r"\b(struct|class|union|enum)\b(?:\s+(?:class|struct)\b)?((?:[\w\s\[\]]|::)*)(?::[^=]*)?$")
_QUALIFIED_NAME = re.compile(r"(?<![\w~])((?:\w+\s*::\s*)*)(~?\w+)\s*$")
_POINTER_TO_FUNCTION = re.compile(r"\(\s*(?:\w+\s*)?[*&]\s*(\w+)\s*\)\s*[(\[]")
_DECLARATOR = re.compile(r"(?:^|,)((?:[^,=\[{:(]|::)*)[^,]*")
_ALIAS = re.compile(r"\b(?:using|concept|namespace)\s+(\w+)\s*=")
_DECLARES_NOTHING = re.compile(r"\b(?:using|friend|static_assert|return)\b|^\s*(?:extern\s+)?template\s*[^<\s]")
_IN_INITIALIZERS = re.compile(r"\)[^:]*:(?!:).*[\w>]\s*$", re.DOTALL)
_SPACES = re.compile(r"\b__(?:host|device|global)__\b")
_LITERAL = re.compile(r"\(\s*[-\d\"]")


class Kind(StrEnum):
    NAMESPACE = auto()
    CLASS = auto()
    STRUCT = auto()
    ENUM = auto()
    ENUMERATOR = auto()
    FUNCTION = auto()
    METHOD = auto()
    CONSTRUCTOR = auto()
    FIELD = auto()
    VARIABLE = auto()
    ALIAS = auto()
    MACRO = auto()
    KEYWORD = auto()
    FILE = auto()
    FOLDER = auto()


SCOPES = (Kind.NAMESPACE, Kind.CLASS, Kind.STRUCT, Kind.ENUM)
CALLABLE = (Kind.FUNCTION, Kind.METHOD, Kind.CONSTRUCTOR)


class Entry(NamedTuple):
    """Its places are offsets into the file."""

    name: str
    kind: Kind
    container: tuple[str, ...]
    at: int
    start: int
    end: int
    is_definition: bool = True
    is_internal: bool = False
    """Other units cannot link to it."""
    parameters: str = ""
    attributes: str = ""
    """The execution spaces written on a function."""


class Branch(NamedTuple):
    entry: Entry
    label: str
    """With the qualifiers of a member that is defined outside its class."""
    children: list["Branch"]


class _Scope(NamedTuple):
    path: tuple[str, ...] = ()
    is_class: bool = False
    depth: int = 0

    def entered(self, *names: str, is_class: bool = False) -> "_Scope":
        return _Scope((*self.path, *names), is_class, self.depth + 1)


def outline(file: SourceFile) -> list[Entry]:
    """In order, each before those that it holds."""
    if Entry not in file.derived:
        file.derived[Entry] = sorted(scan(file), key=lambda entry: (entry.start, -entry.end))
    entries: list[Entry] = file.derived[Entry]
    return entries


def branches(file: SourceFile) -> list[Branch]:
    """The outline as a tree."""
    roots: list[Branch] = []
    holders: list[Branch] = []
    for entry in outline(file):
        while holders and entry.end > holders[-1].entry.end:
            holders.pop()
        depth = len(holders[-1].entry.container) + 1 if holders else 0
        branch = Branch(entry, "::".join((*entry.container[depth:], entry.name)), [])
        (holders[-1].children if holders else roots).append(branch)
        if entry.kind in SCOPES:
            holders.append(branch)
    return roots


def scan(file: SourceFile) -> Iterator[Entry]:
    for index, directive in enumerate(file.directives):
        if directive.kind == "define" and directive.name and directive.name != file.guard:
            at = file.ends[index] - len(directive.text)
            yield Entry(directive.name, Kind.MACRO, (), at, *file.directive_range(index))
    code = balanced_code(file)
    yield from _Scanner(file.text, code).declarations(0, len(code), _Scope())


def balanced_code(file: SourceFile) -> str:
    """The masked text without directives, and without the later branches that repeat an unmatched bracket."""
    masked, parts, position = file.masked, [], 0
    for index, directive in enumerate(file.directives):
        start, end = file.starts[index], file.ends[index]
        closer = file.conditionals.next_branch.get(index) if directive.kind in ALTERNATIVE else None
        if closer is not None:
            branch = masked[end : file.starts[closer]]
            if branch.count("{") != branch.count("}") or branch.count("(") != branch.count(")"):
                end = file.starts[closer]
        if start >= position:
            parts += [masked[position:start], " " * (end - start)]
            position = end
    return "".join(parts) + masked[position:]


def _blanked(found: re.Match[str]) -> str:
    return " " * len(found[0])


def flattened(head: str) -> str:
    """Of the same length, with empty brackets, no template arguments or attributes, and operators as words."""
    if "operator" in head:
        head = _OPERATOR.sub(lambda found: "operator".ljust(len(found[0]), "_"), head)
    parts, position = [], 0
    while opener := _OPENER.search(head, position):
        closer = find_closer(head, opener.start(), _PAIRS[opener[0]])
        closer = len(head) if closer < 0 else closer
        parts += [head[position : opener.end()], " " * (closer - opener.end())]
        position = closer
    head = "".join(parts) + head[position:]
    for _ in range(_MAX_ANGLE_DEPTH):
        head, count = _ANGLES.subn(_blanked, head)
        if not count:
            break
    return _NOISE.sub(_blanked, head)


class _Scanner:
    def __init__(self, text: str, code: str) -> None:
        self._text = text
        self._code = code
        self._lacks_brace = code.count("{") > code.count("}")
        self._last_parenthesis = code.rfind(")")

    def declarations(self, start: int, end: int, scope: _Scope) -> Iterator[Entry]:
        code, position = self._code, start
        while scope.depth < MAX_NESTING and (stop := _STOP.search(code, position, end)):
            at, position = stop.span()
            if stop[0] == "(":
                closer = find_closer(code, at, "()") if at < self._last_parenthesis else -1
                position = closer + 1 if 0 <= closer < end else position
                continue
            labels = _LABELS.match(code, start, at)
            start = labels.end() if labels else start
            if stop[0] == ";":
                yield from self._simple(start, at, scope)
            elif stop[0] == "{":
                position = self._closer(start, at, end) + 1
                flat = flattened(code[start:at]) if at - start < _MAX_HEAD_LENGTH else ""
                if _is_initializer(flat, code[start:at]):
                    continue
                if found := None if "(" in flat else _CLASS.search(flat):
                    position = yield from self._class(found, start, at, position, scope)
                else:
                    yield from self._block(flat, start, at, position, scope)
            start = position

    def _closer(self, start: int, opener: int, end: int) -> int:
        """While a brace is missing somewhere, indentation says more than counting."""
        code = self._code
        if self._lacks_brace and code[opener + 1 : code.find("\n", opener)].strip() == "":
            indent = code[code.rfind("\n", 0, start) + 1 : start]
            aligned = code.find(f"\n{indent}}}", opener, end)
            if aligned >= 0 and not _NAMESPACE.search(code, start, opener):
                return aligned + len(indent) + 1
        closer = find_closer(code, opener, "{}")
        return closer if 0 <= closer < end else end - 1

    def _block(self, flat: str, start: int, opener: int, end: int, scope: _Scope) -> Iterator[Entry]:
        if found := _NAMESPACE.search(flat):
            *outer, name = found[1].split("::")
            at = start + (found.end(1) - len(name) if name else found.start())
            yield Entry(name, Kind.NAMESPACE, (*scope.path, *outer), at, start + found.start(), end)
            yield from self.declarations(opener + 1, end, scope.entered(*outer, name))
        elif _LINKAGE.search(flat):
            yield from self.declarations(opener + 1, end, scope.entered())
        elif function := self._function(flat, start, end, scope):
            yield function

    def _class(
        self, found: re.Match[str], start: int, opener: int, end: int, scope: _Scope
    ) -> Generator[Entry, None, int]:
        """Returns where the declaration ends, which is after any declarators."""
        kind = {"enum": Kind.ENUM, "class": Kind.CLASS}.get(found[1], Kind.STRUCT)
        stop = _STOP.search(self._code, end)
        last = stop.start() if stop and stop[0] == ";" else end
        is_typedef = "typedef" in found.string[: found.start()]
        trailing = list(self._declarators(flattened(self._code[end:last]), end, has_type=False))
        names = [(w[0], start + found.start(2) + w.start()) for w in IDENTIFIER.finditer(found[2]) if w[0] != "final"]
        name, at = names[-1] if names else trailing.pop(0) if is_typedef and trailing else ("", start + found.start())
        yield Entry(name, kind, scope.path, at, start, max(end, last))
        if kind is Kind.ENUM:
            for word, place in self._declarators(flattened(self._code[opener + 1 : end - 1]), opener + 1, False):
                yield Entry(word, Kind.ENUMERATOR, (*scope.path, name), place, place, place + len(word))
        else:
            yield from self.declarations(opener + 1, end, scope.entered(name, is_class=True))
        kind = Kind.ALIAS if is_typedef else Kind.FIELD if scope.is_class else Kind.VARIABLE
        for word, place in trailing:
            if word != name:
                yield Entry(word, kind, scope.path, place, place, place + len(word))
        return max(end, last)

    def _simple(self, start: int, end: int, scope: _Scope) -> Iterator[Entry]:
        head = self._code[start:end]
        flat = flattened(head)
        if alias := _ALIAS.search(flat):
            yield Entry(alias[1], Kind.ALIAS, scope.path, start + alias.start(1), start, end + 1)
            return
        if _DECLARES_NOTHING.search(flat) or _DECLARES_NOTHING.match(head):
            return
        words = IDENTIFIER.findall(flat)
        kind = Kind.ALIAS if "typedef" in words else Kind.FIELD if scope.is_class else Kind.VARIABLE
        opener = flat.partition("=")[0].find("(")
        if pointer := opener >= 0 and _POINTER_TO_FUNCTION.match(head, opener):
            names = [(pointer[1], start + pointer.start(1))]
        elif opener >= 0 and kind is not Kind.ALIAS and not _LITERAL.match(head, opener):
            function = self._function(flat, start, end + 1, scope)
            if function and (scope.is_class or function.at > start + len(flat) - len(flat.lstrip())):
                yield function._replace(is_definition="default" in words)
            return
        elif len(words) == 2 and words[0] in ("struct", "class", "union", "enum"):
            return
        else:
            names = list(self._declarators(flat, start, has_type=True))
        is_internal = "static" in words or "" in scope.path
        for name, at in names:
            yield Entry(name, kind, scope.path, at, start, end + 1, "extern" not in words or "=" in flat, is_internal)

    @staticmethod
    def _declarators(flat: str, offset: int, has_type: bool) -> Iterator[tuple[str, int]]:
        for index, found in enumerate(_DECLARATOR.finditer(flat)):
            words = list(IDENTIFIER.finditer(found[1]))
            if len(words) > (has_type and not index) and words[-1][0] not in KEYWORDS:
                yield words[-1][0], offset + found.start(1) + words[-1].start()

    def _function(self, flat: str, start: int, end: int, scope: _Scope) -> Entry | None:
        opener = flat.find("(")
        found = _QUALIFIED_NAME.search(flat, max(opener - _MAX_NAME_LENGTH, 0), opener) if opener > 0 else None
        if found is None or (found[2] in KEYWORDS and found[2] != "operator"):
            return None
        name = self._text[start + found.start(2) : start + found.end(2)]
        container = (*scope.path, *IDENTIFIER.findall(found[1]))
        is_constructor = container[-1:] == (name.removeprefix("~"),)
        kind = Kind.CONSTRUCTOR if is_constructor else Kind.METHOD if scope.is_class or found[1] else Kind.FUNCTION
        is_internal = "" in scope.path or (not scope.is_class and "static" in flat[: found.start()].split())
        parameters = " ".join(self._code[start + opener + 1 : start + max(flat.find(")", opener), opener)].split())
        at, spaces = start + found.start(2), " ".join(_SPACES.findall(flat, 0, opener))
        return Entry(name, kind, container, at, start, end, True, is_internal, parameters, spaces)


def _is_initializer(flat: str, head: str) -> bool:
    """Whether the `{` after this text opens a list of values, so that the declaration goes on."""
    if "(" in flat.partition("=")[0]:
        return bool(_IN_INITIALIZERS.search(flat) and "->" not in flat) or flat.rstrip().endswith("=")
    is_scope = _CLASS.search(flat) or _NAMESPACE.search(flat) or _LINKAGE.search(head)
    return not is_scope and bool(NOT_SPACE.search(flat))
