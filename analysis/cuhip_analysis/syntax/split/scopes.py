"""Namespace definitions and linkage blocks, which hold declarations without being one."""

from typing import NamedTuple

from cuhip_analysis.preprocess.lexer import is_identifier, skip_group
from cuhip_analysis.syntax.chunks import NamespacePath
from cuhip_analysis.syntax.split.keywords import WITH_OPERAND

_LONGEST_HEADER = 200


class Opening(NamedTuple):
    names: tuple[tuple[str, bool], ...]
    """The namespaces that it enters, and whether each is inline."""
    brace: int
    """The index of its `{`."""

    def enter(self, path: NamespacePath, namespaces: dict[NamespacePath, bool]) -> NamespacePath:
        """The namespace inside. It is recorded, with those on the way to it."""
        for name, is_inline in self.names:
            path = (*path, name)
            namespaces[path] = is_inline or namespaces.get(path, False)
        return path


def opening_at(texts: list[str], index: int) -> Opening | None:
    if texts[index] == "extern":
        is_block = texts[index + 2 : index + 3] == ["{"] and texts[index + 1].startswith('"')
        return Opening((), index + 2) if is_block else None
    is_inline = texts[index] == "inline"
    index += is_inline
    if texts[index : index + 1] != ["namespace"]:
        return None
    names: list[tuple[str, bool]] = []
    wants_name = True
    index, stop = index + 1, min(len(texts), index + _LONGEST_HEADER)
    while index < stop and (text := texts[index]) not in (";", "=", "}"):
        if text == "{":
            return Opening(tuple(names) or (("", is_inline),), index)
        if text in ("(", "["):
            index = skip_group(texts, index, ")" if text == "(" else "]")
            continue
        if text == "::":
            wants_name, is_inline = True, False
        elif text == "inline":
            is_inline = True
        elif wants_name and is_identifier(text) and text not in WITH_OPERAND:
            names.append((text, is_inline))
            wants_name = False
        index += 1
    return None


def scope_steps(texts: list[str]) -> list[Opening | None] | None:
    """The scopes that the tokens leave open, after a None for each that they close. None if they open other braces."""
    steps: list[Opening | None] = []
    other_braces = index = 0
    while index < len(texts):
        if not other_braces and (opening := opening_at(texts, index)):
            steps.append(opening)
            index = opening.brace
        elif texts[index] == "{":
            other_braces += 1
        elif texts[index] == "}" and other_braces:
            other_braces -= 1
        elif texts[index] == "}":
            steps.append(None)
        index += 1
    return None if other_braces else steps
