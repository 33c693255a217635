"""Markdown in which a user's text stays text: no links, HTML, images or control characters."""

import re

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_CODE_SPAN = re.compile(r"`([^`\n]+)`")
_MARKUP = re.compile(r"[\\`*\[\]<>&#|~$@]|(?<![^\W_])_|_(?![^\W_])|:(?=\S)|(?<=[wW]{3})\.|^[-+=]")


def prose(text: str) -> str:
    """One paragraph. What stands in backticks becomes code, and nothing else has any meaning."""
    parts = _CODE_SPAN.split(" ".join(_CONTROL.sub(" ", text).split()))
    # Two code spans that touch would be read as one with a longer delimiter.
    parts[2:-1:2] = [part or " " for part in parts[2:-1:2]]
    return "".join(f"`{part}`" if index % 2 else _MARKUP.sub(r"\\\g<0>", part) for index, part in enumerate(parts))


def code_block(code: str) -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", code)), default=0))
    return f"{fence}cpp\n{_CONTROL.sub(' ', code)}\n{fence}"


def bullets(lines: list[str]) -> str:
    return "\n".join(f"- {prose(line)}" for line in lines)


def document(*blocks: str) -> str:
    return "\n\n".join(filter(None, blocks))
