"""The comment that documents a declaration."""

from __future__ import annotations

import re

from cuhip_analysis.ide import excerpts, markdown
from cuhip_analysis.preprocess.source_file import SourceFile
from cuhip_analysis.source import Position

MAX_LENGTH = 480
MAX_LINES = 60

_DECORATION = re.compile(r"^\s*(?://[/!]*<?|/\*[*!]*<?|\*(?!/))|\*+/\s*$")
_RULER = re.compile(r"[-=*/#_~+\s]*")
_BRIEF = re.compile(r"[@\\]brief\b")
_CODE_WORD = re.compile(r"[@\\][pc] +([\w:]*\w)")
_COMMAND = re.compile(r"[@\\](\w+)(?:\[[\w, ]*\])?")
_FOR_TOOLS = re.compile(r"cuhip:|NOLINT|clang-format|SPDX-")


def documentation(file: SourceFile, start: Position, name: Position) -> str:
    """As Markdown: the comment directly above a declaration that starts its line, or else the one after its name."""
    lines = _above(file, file.offset(start)) or _after(file, file.offset(name))
    paragraphs = [""]
    for line in lines:
        line = _CODE_WORD.sub(r"`\1`", _BRIEF.sub("", _DECORATION.sub("", line))).strip()
        command = _COMMAND.match(line)
        if _RULER.fullmatch(line) or _FOR_TOOLS.match(line):
            paragraphs.append("")
        elif command:
            word, _, rest = line[command.end() :].strip().partition(" ")
            is_parameter = command[1] in ("param", "tparam")
            paragraphs.append(f"`{word}`: {rest}" if is_parameter else f"{command[1].capitalize()}: {word} {rest}")
        else:
            paragraphs[-1] += f" {line}"
    text = excerpts.shortened("\n".join(filter(None, paragraphs)), MAX_LENGTH)
    return markdown.document(*map(markdown.prose, text.split("\n")))


def _above(file: SourceFile, offset: int) -> list[str]:
    text, masked = file.text, file.masked
    end = text.rfind("\n", 0, offset)
    if masked[end + 1 : offset].strip() not in ("", "#define"):
        return []
    lines: list[str] = []
    while end > 0 and len(lines) < MAX_LINES:
        start = text.rfind("\n", 0, end)
        is_inside_comment = masked[end] != "\n"
        if masked[start + 1 : end].strip():
            # The end of a comment that began after other code belongs to that code.
            return [] if is_inside_comment else lines
        if not text[start + 1 : end].strip() and not is_inside_comment:
            break
        lines.insert(0, text[start + 1 : end])
        end = start
    return lines


def _after(file: SourceFile, offset: int) -> list[str]:
    end = file.text.find("\n", offset)
    end = len(file.text) if end < 0 else end
    code = file.masked[offset:end].rstrip()
    rest = file.text[offset + len(code) : end].strip()
    is_one_declaration = code.count(";") + code.count("{") <= 1 and code.count(")") <= code.count("(")
    return [rest] if is_one_declaration and "{" not in code and rest.startswith(("//", "/*")) else []
