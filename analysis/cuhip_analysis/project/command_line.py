"""Turns a command into its arguments, as a shell and a compiler driver would. Nothing is executed."""

import os
import re
import shlex
from collections.abc import Callable, Sequence

from cuhip_analysis.sources import UnreadableError

MAX_RESPONSE_FILES = 64
_WINDOWS_PATH = re.compile(r"""["']?(?:[A-Za-z]:[\\/]|\\\\)""")
_WINDOWS_PIECE = re.compile(r'(?P<slashes>\\*)"|(?P<space>\s+)|\\+|[^\\"\s]+')
_OPTIONS_FILE_FLAGS = ("--options-file", "-optf")


def is_windows_style(command: str, directory: str) -> bool:
    return os.name == "nt" or bool(_WINDOWS_PATH.match(directory) or _WINDOWS_PATH.match(command))


def split(command: str, *, windows: bool) -> list[str]:
    """Raises ValueError on an unclosed quote."""
    return _split_windows(command) if windows else _split_posix(command)


def expand_response_files(
    arguments: Sequence[str], directory: str, read: Callable[[str], str], problems: list[str]
) -> list[str]:
    """Replaces `@file` and `--options-file file` by what the file holds."""
    expanded = []
    pending = list(reversed(arguments))
    files_left = MAX_RESPONSE_FILES
    while pending:
        argument = pending.pop()
        flag, equals, value = argument.partition("=")
        if flag in _OPTIONS_FILE_FLAGS and (equals or pending):
            pending += [f"@{name}" for name in reversed((value if equals else pending.pop()).split(","))]
        elif not argument.startswith("@"):
            expanded.append(argument)
        elif files_left > 0:
            files_left -= 1
            pending += reversed(_read_response_file(argument[1:], directory, read, problems))
        elif files_left == 0:
            files_left -= 1
            problems.append(f"more than {MAX_RESPONSE_FILES} response files are named; does one name itself?")
    return expanded


def _read_response_file(name: str, directory: str, read: Callable[[str], str], problems: list[str]) -> list[str]:
    try:
        return split(read(os.path.join(directory, name)), windows=is_windows_style("", directory))
    except (UnreadableError, ValueError) as error:
        problems.append(f"cannot read the response file `{name}`: {str(error).lower()}")
        return []


def _split_posix(command: str) -> list[str]:
    """Generators quote with apostrophes, but the database format does not make them special, so one may stand alone."""
    try:
        return shlex.split(command)
    except ValueError:
        lexer = shlex.shlex(command, posix=True)
        lexer.whitespace_split, lexer.commenters, lexer.quotes = True, "", '"'
        return list(lexer)


def _split_windows(command: str) -> list[str]:
    """The C runtime's rule: backslashes are literal, except that before a quote each escapes the next."""
    arguments = []
    current: str | None = None
    quoted = False
    for piece in _WINDOWS_PIECE.finditer(command):
        if piece["space"] and not quoted:
            if current is not None:
                arguments.append(current)
            current = None
        elif piece["slashes"] is None:
            current = (current or "") + piece[0]
        else:
            pairs, is_escaped = divmod(len(piece["slashes"]), 2)
            current = (current or "") + "\\" * pairs + '"' * is_escaped
            quoted ^= not is_escaped
    return arguments if current is None else [*arguments, current]
