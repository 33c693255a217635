"""Masks comments and literals, so that plain searches find structure, and cuts masked text into tokens.

Masked text has the length of the original, so an offset means the same in both.
"""

import re
from itertools import accumulate

from cuhip_analysis.preprocess.limits import MAX_RECOVERIES

# Control characters that stand, in masked text, for something that is not there.
UNCLOSED_QUOTE = "\x01"
UNCLOSED_BLOCK = "\x02"
INCLUDED = "\x03"
CHECK_DISABLED = "\x04"
BRACE_MACRO = "\x05"
HOLE = "\x06"

OPERATOR_WORDS = {
    "and": "&&", "or": "||", "not": "!", "not_eq": "!=", "bitand": "&", "bitor": "|", "xor": "^", "compl": "~",
    "and_eq": "&=", "or_eq": "|=", "xor_eq": "^=",
}  # fmt: skip

IDENTIFIER = re.compile(r"\b[^\W\d]\w*")
NOT_SPACE = re.compile(r"\S")
BLANK_LINE = re.compile(r"\n[ \t]*\n")

# Every alternative starts with a literal, which lets the engine skip the text between matches.
_MASKED = re.compile(
    r"""//[^\n]*(?:(?<=\\)\n[^\n]*)*
      | /\*(?:[^*]*\*+(?:[^/*][^*]*\*+)*+/|(?P<comment>.*))
      | "(?:(?<=\bR")|(?<=\b[uUL]R")|(?<=\bu8R"))(?P<tag>[^\s()\\]{0,16})\((?:.*?\)(?P=tag)"|(?P<raw>.*))
      | "[^"\\\n]*(?:\\.[^"\\\n]*)*+(?:"|(?P<string>))
      | '(?:(?<![0-9a-fA-F]')|(?<=case')|(?<=u8'))[^'\\\n]*(?:\\.[^'\\\n]*)*+(?:'|(?P<character>))
      | \\\n(?P<joined>(?:(?<=\w..)[\w(]|(?<=[-+<>=&|:\#]..)[-+<>=&|:\#])(?:[^\s"'/\\\x00-\x06]|\\\n)*)
      | \\[ \t]*\n | \x00 | \x01 | \x02 | \x03 | \x04 | \x05 | \x06""",
    re.VERBOSE | re.DOTALL,
)
_TOKEN = re.compile(
    r"""([(),;{}\[\]]
      | (?:u8|[uUL])?R?"[ ]*"(?:_[^\W_]\w*|sv?\b)?
      | \.?\d(?:[eEpP][+-]|'\w|[\w.])*
      | [\w$]+
      | <<[<=]? | >>[>=]? | <=> | ->\*? | \.\.\. | \.\* | :: | \+\+ | -- | && | \|\| | \#\# | [-+*/%&|^<>=!]=
      | \S)""",
    re.VERBOSE,
)


class Tokens:
    """Spellings, and in parallel lists the range of text that each stands for."""

    __slots__ = ("ends", "starts", "texts")

    def __init__(self, texts: list[str], starts: list[int], ends: list[int]) -> None:
        self.texts = texts
        self.starts = starts
        self.ends = ends

    @classmethod
    def empty(cls) -> "Tokens":
        return cls([], [], [])

    def append(self, text: str, start: int, end: int) -> None:
        self.texts.append(text)
        self.starts.append(start)
        self.ends.append(end)

    def extend(self, other: "Tokens", first: int = 0, stop: int | None = None) -> None:
        self.texts += other.texts[first:stop]
        self.starts += other.starts[first:stop]
        self.ends += other.ends[first:stop]

    def slice(self, first: int, stop: int) -> "Tokens":
        return Tokens(self.texts[first:stop], self.starts[first:stop], self.ends[first:stop])


def mask(text: str, recoveries: int = MAX_RECOVERIES) -> str:
    """Blanks comments, splices and the inside of literals. Each newline that is left ends a logical line."""
    masked = _MASKED.sub(_mask_one, text)
    # An unclosed comment or raw string has swallowed the rest, but is more likely meant to end with its line.
    if recoveries and UNCLOSED_BLOCK in masked and (end := text.find("\n", masked.index(UNCLOSED_BLOCK))) > 0:
        return masked[:end] + mask(text[end:], recoveries - 1)
    return masked


def _mask_one(match: re.Match[str]) -> str:
    found = match[0]
    kind = match.lastgroup
    if kind is None or kind == "tag":
        return '"'.ljust(len(found) - 1) + '"' if found[0] in "\"'" else " " * len(found)
    if kind == "joined":
        return found.replace("\\\n", "").ljust(len(found))
    return (UNCLOSED_BLOCK if kind in ("comment", "raw") else UNCLOSED_QUOTE).ljust(len(found))


def tokenize(masked: str, text: str, base: int = 0) -> Tokens:
    """The tokens of `masked`, with their literals restored from `text`. Offsets count from `base`."""
    parts = _TOKEN.split(masked)
    offsets = list(accumulate(map(len, parts), initial=base))
    texts, starts, ends = parts[1::2], offsets[1:-1:2], offsets[2::2]
    if '"' in masked:
        for index in [index for index, token in enumerate(texts) if '"' in token]:
            literal = text[starts[index] - base : ends[index] - base]
            texts[index] = literal if 'R"' in literal[:4] else literal.replace("\\\n", "")
    return Tokens(texts, starts, ends)


def is_one_token(text: str) -> bool:
    return _TOKEN.fullmatch(mask(text)) is not None


def is_identifier(token: str) -> bool:
    return token.isidentifier() or ("$" in token and token.replace("$", "_").isidentifier())


def find_closer(masked: str, opener: int, pair: str) -> int:
    """The offset of the bracket that matches the one at `opener`, or -1. `pair` is `()` or `{}`."""
    opening, closing = pair[0], pair[1]
    depth, position = 1, opener
    while depth:
        closer = masked.find(closing, position + 1)
        if closer < 0:
            return -1
        depth += masked.count(opening, position + 1, closer) - 1
        position = closer
    return position


def skip_group(texts: list[str], opener: int, closing: str) -> int:
    """The index after the token that closes the bracket at `opener`, or the length if none does."""
    opening = texts[opener]
    depth, position = 1, opener + 1
    try:
        while depth:
            closer = texts.index(closing, position)
            depth += texts[position:closer].count(opening) - 1
            position = closer + 1
    except ValueError:
        return len(texts)
    return position
