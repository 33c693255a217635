"""Finds the build information that applies to a file, and combines it into flags."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from cuhip_analysis.findings import Finding, Severity
from cuhip_analysis.options import CompileOptions, Compiler
from cuhip_analysis.project import command_line, database, disk, settings
from cuhip_analysis.project.database import Command, Database
from cuhip_analysis.project.files import FileStore
from cuhip_analysis.project.flags import Flags, read_flags
from cuhip_analysis.project.mistakes import Place, mistake
from cuhip_analysis.project.settings import Settings
from cuhip_analysis.sources import UnreadableError

FLAGS_FILE_NAME = "compile_flags.txt"
_BUILD_FOLDER = re.compile(r"_?build.*|cmake-build.*|out|debug|release", re.IGNORECASE)
_BUILD_FOLDER_DEPTH = 3
_FLAG_THEN_VALUE = re.compile(r"(-(?:I|D|U|x|isystem|iquote|include|arch|gencode|Werror))\s+(.+)")


class Preferences(NamedTuple):
    """What the command line or the editor asks for. It outranks every file."""

    compile_commands: str | None = None
    compiler: Compiler | None = None
    flags: tuple[str, ...] = ()
    directory: str | None = None
    """Where relative paths start. None stands for the root of the file's project."""
    origin: str = "the editor's settings"


class Build(NamedTuple):
    flags: Flags = Flags()
    origins: tuple[str, ...] = ()
    """Where the flags came from, in words."""
    command: Command | None = None
    """The file's own entry in a compilation database."""
    mistakes: tuple[Finding, ...] = ()
    is_borrowed: bool = False


class Builds:
    def __init__(self, files: FileStore, preferences: Preferences, rule_names: Collection[str]) -> None:
        self._files = files
        self._preferences = preferences
        self._rule_names = rule_names
        self._settings: dict[str, Settings] = {}
        self._settings_by_folder: dict[str, Settings] = {}
        self._databases: dict[str, Database] = {}
        self._builds: dict[str, Build] = {}

    def forget(self, paths: Collection[str]) -> None:
        self._settings.clear()
        self._settings_by_folder.clear()
        self._builds.clear()
        self._databases = {path: known for path, known in self._databases.items() if known.inputs.isdisjoint(paths)}

    def settings_for(self, path: str) -> Settings:
        """From the nearest `cuhip.toml` above the file."""
        folder = os.path.dirname(path)
        if folder not in self._settings_by_folder:
            candidates = (os.path.join(parent, settings.FILE_NAME) for parent in disk.ancestors(path))
            found = next(filter(self._files.locate, candidates), None)
            if found is not None and found not in self._settings:
                self._settings[found] = settings.load(found, self._files, self._rule_names)
            self._settings_by_folder[folder] = Settings() if found is None else self._settings[found]
        return self._settings_by_folder[folder]

    def build_of(self, path: str) -> Build:
        if path not in self._builds:
            self._builds[path] = self._with_preferences(self._with_settings(self._recorded_build(path), path), path)
        return self._builds[path]

    def databases_for(self, path: str) -> Iterator[Database]:
        """The one that is named, or else those in the usual places, nearest first."""
        for found in self._database_paths(path):
            if found not in self._databases:
                self._databases[found] = Database(found, self._files)
            yield self._databases[found]

    def _database_paths(self, path: str) -> Iterator[str]:
        root = self._root_of(path)
        preferred = self._preferences.compile_commands
        named = preferred and os.path.join(self._preferences.directory or root, preferred)
        if named := named or self.settings_for(path).compile_commands:
            file = os.path.normpath(named if named.endswith(".json") else os.path.join(named, database.FILE_NAME))
            if (found := self._files.locate(file)) or preferred:
                yield found or file
            return
        for parent in disk.ancestors(path):
            # Only the project's own folders are listed, and a listing leaves out a `build` that is a link.
            listed = self._build_folders_in(parent) if disk.is_within(parent, root) else []
            for folder in dict.fromkeys([parent, os.path.join(parent, "build"), *listed]):
                if found := self._files.locate(os.path.join(folder, database.FILE_NAME)):
                    yield found

    def _build_folders_in(self, parent: str, depth: int = _BUILD_FOLDER_DEPTH) -> list[str]:
        """The folder itself, then such as `build`, `build/Debug` and `out/build/preset`."""
        folders = [parent]
        for name in self._files.subfolders(parent) if depth else ():
            if _BUILD_FOLDER.fullmatch(name):
                folders += self._build_folders_in(os.path.join(parent, name), depth - 1)
            elif depth < _BUILD_FOLDER_DEPTH:
                folders.append(os.path.join(parent, name))
        return folders

    def _recorded_build(self, path: str) -> Build:
        """The file's own entry, else a `compile_flags.txt`, else the entry of a file nearby."""
        root = self._root_of(path)
        own_databases = []
        for candidate in self.databases_for(path):
            if command := candidate.command_for(path):
                origin = self._describe(candidate.path, path)
                return Build(command.flags, (origin,), command, (*candidate.mistakes, *command.mistakes))
            is_named = self._preferences.compile_commands or self.settings_for(path).compile_commands
            if is_named or disk.is_within(candidate.path, root):
                own_databases.append(candidate)
        build = self._from_flags_file(path) or self._borrowed(path, own_databases) or Build()
        mistakes = [found for candidate in own_databases for found in candidate.mistakes]
        return build._replace(mistakes=(*mistakes, *build.mistakes))

    def _from_flags_file(self, path: str) -> Build | None:
        candidates = (os.path.join(folder, FLAGS_FILE_NAME) for folder in disk.ancestors(path))
        found = next(filter(self._files.locate, candidates), None)
        if found is None:
            return None
        try:
            lines = [line.strip() for line in self._files.read(found).split("\n")]
        except UnreadableError as error:
            return Build(mistakes=(mistake(Place(found), f"these flags are not used: {error}", Severity.ERROR),))
        arguments: list[str] = []
        mistakes = []
        for number, line in enumerate(lines):
            if pair := _FLAG_THEN_VALUE.fullmatch(line):
                arguments += pair.groups()
            elif line and not line.startswith("#"):
                arguments.append(line)
            if line.startswith("-") and re.search(r"\s--?[A-Za-z]", line) and '"' not in line:
                mistakes.append(mistake(Place(found, number, 0, len(line)), "write each flag on a line of its own"))
        origin = self._describe(found, path)
        return self._add_flags(Build(mistakes=tuple(mistakes)), arguments, os.path.dirname(found), origin, found)

    def _borrowed(self, path: str, databases: Sequence[Database]) -> Build | None:
        for candidate in databases:
            if command := candidate.nearest_command(path):
                flags = command.flags
                if not command.is_for_gpu or (path.endswith(".hip") and flags.options.compiler is Compiler.NVCC):
                    flags = Flags(_without_compiler(flags.options))
                origin = f"{self._describe(candidate.path, path)}, borrowed from {self._describe(command.file, path)}"
                return Build(flags, (origin,), None, command.mistakes, is_borrowed=True)
        return None

    def _with_settings(self, build: Build, path: str) -> Build:
        found = self.settings_for(path)
        if found.path is None:
            return build
        origin = self._describe(found.path, path)
        for section in found.sections_for(path):
            build = _choose(build, origin, compiler=section.compiler)
            build = self._add_flags(build, section.flags, os.path.dirname(found.path), origin, found.path)
            build = _choose(build, origin, architecture=section.architecture)
        return build._replace(mistakes=(*build.mistakes, *found.mistakes))

    def _with_preferences(self, build: Build, path: str) -> Build:
        preferences = self._preferences
        build = _choose(build, preferences.origin, compiler=preferences.compiler)
        directory = preferences.directory or self._root_of(path)
        return self._add_flags(build, preferences.flags, directory, preferences.origin, path)

    def _add_flags(self, build: Build, arguments: Sequence[str], directory: str, origin: str, file: str) -> Build:
        if not arguments:
            return build
        problems: list[str] = []
        arguments = command_line.expand_response_files(arguments, directory, self._files.read_build_file, problems)
        return build._replace(
            flags=read_flags(arguments, directory, build.flags),
            origins=tuple(dict.fromkeys((*build.origins, origin))),
            mistakes=(*build.mistakes, *(mistake(Place(file), problem) for problem in problems)),
        )

    def _root_of(self, path: str) -> str:
        return self._files.tree_around(path).root

    def _describe(self, file: str, path: str) -> str:
        root = self._root_of(path)
        return os.path.relpath(file, root) if disk.is_within(file, root) else file


def _choose(build: Build, origin: str, *, compiler: Compiler | None = None, architecture: str | None = None) -> Build:
    if compiler is None and architecture is None:
        return build
    options = build.flags.options
    options = options._replace(compiler=compiler or options.compiler, architecture=architecture or options.architecture)
    origins = tuple(dict.fromkeys((*build.origins, origin)))
    return build._replace(flags=build.flags._replace(options=options), origins=origins)


def _without_compiler(options: CompileOptions) -> CompileOptions:
    """Another language's command still names the project's macros and directories."""
    return options._replace(compiler=None, architecture=None, standard=max(options.standard, CompileOptions().standard))
