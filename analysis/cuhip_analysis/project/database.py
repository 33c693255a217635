"""A compilation database, `compile_commands.json`. An entry's command is read only when its file is asked for."""

import contextlib
import json
import os
import re
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from cuhip_analysis.findings import Finding, Severity
from cuhip_analysis.project import command_line, disk, kinds
from cuhip_analysis.project.files import FileStore
from cuhip_analysis.project.flags import Driver, Flags, read_command
from cuhip_analysis.project.mistakes import Place, mistake
from cuhip_analysis.sources import UnreadableError

FILE_NAME = "compile_commands.json"
_MAX_REPORTED_ENTRIES = 5
_BORROWING_REACH = 100
_SIGNS_OF_GPU_COMMAND = ("hipcc", "-x cu", "-x hip", "-x=cu", "-xcu", "-xhip")
_BETWEEN_ENTRIES = re.compile(r"\s*[\[,]\s*")
_LAST_COMMA = re.compile(r",(?=\s*+\]\s*+\Z)")
"""Left by joining the fragments of `clang -MJ` between brackets."""


class Entry(NamedTuple):
    number: int
    directory: str
    file: str
    command: str | list[str]


class Command(NamedTuple):
    file: str
    flags: Flags
    mistakes: tuple[Finding, ...]

    @property
    def is_for_gpu(self) -> bool:
        if self.flags.source_kind is not None:
            return self.flags.compiles_any_suffix
        if kinds.language_by_suffix(self.file):
            return self.flags.driver is not Driver.HOST or self.flags.options.compiler is not None
        return self.flags.compiles_any_suffix and not self.file.endswith(".c")


class Database:
    def __init__(self, path: str, files: FileStore) -> None:
        self.path = path
        self.inputs = {path}
        """The files whose change makes this object stale."""
        self.mistakes: list[Finding] = []
        self._files = files
        self._commands: dict[int, Command] = {}
        self._canonical_folders: dict[str, str] = {}
        self._entries_by_name: dict[str, list[Entry]] = {}
        for number, fields in enumerate(self._load()):
            if entry := _entry(number, fields):
                name = entry.file.rpartition("/")[2].rpartition("\\")[2]
                self._entries_by_name.setdefault(os.path.normcase(name), []).append(entry)
            elif len(self.mistakes) < _MAX_REPORTED_ENTRIES:
                cause = "an entry needs a `directory`, a `file`, and a `command` string or an `arguments` list"
                self.mistakes.append(mistake(self._place_of(number), cause))

    def command_for(self, path: str) -> Command | None:
        """Of several entries for the file, the first that compiles it for a GPU. Bear also records sub-commands."""
        entries = self._entries_by_name.get(os.path.normcase(os.path.basename(path)), ())
        commands = [self._command(entry) for entry in entries if self._is_for(entry, path)]
        return next((command for command in commands if command.is_for_gpu), commands[0] if commands else None)

    def nearest_command(self, path: str) -> Command | None:
        """The command to borrow for a file that has none: a GPU file's if possible, and of those the nearest."""
        files = disk.neighbours(path, self.gpu_files or self._all_files, _BORROWING_REACH)
        suffix = os.path.splitext(path)[1]
        nearest = min(files, key=lambda file: (not file.endswith(suffix), disk.distance(path, file)), default=None)
        return None if nearest is None else self.command_for(nearest)

    @cached_property
    def gpu_files(self) -> Sequence[str]:
        """The files that may be compiled for a GPU, judged without reading their commands closely."""
        return self._files_where(_may_compile_for_gpu)

    @cached_property
    def _all_files(self) -> Sequence[str]:
        return self._files_where(lambda entry: True)

    def _files_where(self, is_wanted: Callable[[Entry], bool]) -> list[str]:
        entries = (entry for group in self._entries_by_name.values() for entry in group)
        return sorted({self._file_of(entry) for entry in entries if is_wanted(entry)})

    def _load(self) -> list[Any]:
        place = Place(self.path)
        try:
            entries = json.loads(_LAST_COMMA.sub(" ", self._files.read_build_file(self.path)))
        except json.JSONDecodeError as error:
            place, cause = Place(self.path, error.lineno - 1, error.colno - 1, 1), f"invalid JSON: {error.msg}"
        except (UnreadableError, RecursionError, ValueError) as error:
            cause = str(error)
        else:
            if isinstance(entries, list):
                return entries
            cause = "it must be a JSON array of entries"
        self.mistakes.append(mistake(place, f"the compilation database is not used: {cause}", Severity.ERROR))
        return []

    def _is_for(self, entry: Entry, path: str) -> bool:
        file = self._file_of(entry)
        target = os.path.realpath(file) if os.path.islink(file) else file
        return os.path.normcase(path) in map(os.path.normcase, (file, target))

    def _directory_of(self, entry: Entry) -> str:
        return os.path.join(os.path.dirname(self.path), entry.directory)

    def _file_of(self, entry: Entry) -> str:
        folder, name = os.path.split(os.path.join(self._directory_of(entry), entry.file))
        if folder not in self._canonical_folders:
            self._canonical_folders[folder] = os.path.realpath(folder)
        return os.path.join(self._canonical_folders[folder], name)

    def _command(self, entry: Entry) -> Command:
        if entry.number not in self._commands:
            problems: list[str] = []
            directory = self._directory_of(entry)
            arguments = _arguments(entry, problems)
            if len(arguments) < 2:
                problems.append("the command needs a compiler and its arguments, separated by spaces")
            arguments = command_line.expand_response_files(arguments, directory, self._read_input, problems)
            mistakes = tuple(mistake(self._place_of(entry.number), problem) for problem in problems)
            self._commands[entry.number] = Command(self._file_of(entry), read_command(arguments, directory), mistakes)
        return self._commands[entry.number]

    def _read_input(self, path: str) -> str:
        self.inputs.add(path)
        return self._files.read_build_file(path)

    def _place_of(self, number: int) -> Place:
        places = self._entry_places
        return places[number] if number < len(places) else Place(self.path)

    @cached_property
    def _entry_places(self) -> list[Place]:
        """Found by reading the file again, since only a mistake needs them."""
        places = []
        decoder = json.JSONDecoder()
        line = counted = end = 0
        with contextlib.suppress(UnreadableError, ValueError):
            text = disk.read_text(self.path, disk.MAX_BUILD_FILE_BYTES)
            while separator := _BETWEEN_ENTRIES.match(text, end):
                start = separator.end()
                line += text.count("\n", counted, start)
                counted = start
                places.append(Place(self.path, line))
                end = decoder.raw_decode(text, start)[1]
        return places


def _entry(number: int, fields: Any) -> Entry | None:
    if not isinstance(fields, dict):
        return None
    directory, file = fields.get("directory", "."), fields.get("file")
    command = fields.get("arguments") or fields.get("command")
    if isinstance(directory, str) and isinstance(file, str) and isinstance(command, (str, list)):
        return None if "\0" in directory or "\0" in file else Entry(number, directory, file, command)
    return None


def _arguments(entry: Entry, problems: list[str]) -> list[str]:
    if isinstance(entry.command, list):
        return [str(argument) for argument in entry.command]
    try:
        return command_line.split(entry.command, windows=command_line.is_windows_style(entry.command, entry.directory))
    except ValueError as error:
        problems.append(f"cannot split the command: {str(error).lower()}")
        return entry.command.split()


def _may_compile_for_gpu(entry: Entry) -> bool:
    if kinds.language_by_suffix(entry.file):
        return True
    command = entry.command if isinstance(entry.command, str) else " ".join(map(str, entry.command))
    return any(sign in command for sign in _SIGNS_OF_GPU_COMMAND)
