"""`cuhip.toml`: the compiler, flags, excluded paths and rule severities, with overrides by path."""

import os
import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from cuhip_analysis.findings import Finding, Severity
from cuhip_analysis.options import Compiler
from cuhip_analysis.project import disk
from cuhip_analysis.project.flags import ARCHITECTURE, architecture_name
from cuhip_analysis.project.mistakes import Place, describe_unknown, mistake
from cuhip_analysis.sources import Sources, UnreadableError

FILE_NAME = "cuhip.toml"
_SEVERITIES: dict[str, Severity | None] = {**{level.name.lower(): level for level in Severity}, "off": None}
_SECTION_KEYS = ("compiler", "flags", "architecture", "rules")
_TOP_KEYS = (*_SECTION_KEYS, "compile-commands", "exclude", "overrides")
_OVERRIDE_KEYS = (*_SECTION_KEYS, "paths")
_OVERRIDE_HEADING = re.compile(r"^[ \t]*\[\[\s*overrides\s*\]\]", re.MULTILINE)
_TOML_ERROR_PLACE = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)$")

PathTest = Callable[[str], bool]


class Section(NamedTuple):
    """The top of the file, or one override."""

    applies_to: PathTest
    compiler: Compiler | None
    flags: tuple[str, ...]
    architecture: str | None
    severities: Mapping[str, Severity | None]
    """None turns a rule off."""


class Settings(NamedTuple):
    path: str | None = None
    sections: tuple[Section, ...] = ()
    is_excluded: PathTest = lambda path: False
    compile_commands: str | None = None
    mistakes: tuple[Finding, ...] = ()

    def sections_for(self, path: str) -> list[Section]:
        return [section for section in self.sections if section.applies_to(path)]

    def severity_of(self, finding: Finding) -> Severity | None:
        for section in reversed(self.sections):
            if finding.rule in section.severities and section.applies_to(finding.span.path):
                return section.severities[finding.rule]
        return finding.severity


def load(path: str, sources: Sources, rule_names: Collection[str]) -> Settings:
    """What is mistaken is reported and left out; the rest holds."""
    import tomllib

    try:
        text = sources.read(path)
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        found = _TOML_ERROR_PLACE.search(str(error))
        place = Place.at_offset(path, text, len(text.rstrip()), 0)
        if found and found[1]:
            place = Place(path, int(found[1]) - 1, int(found[2]) - 1, 1)
        cause = f"invalid TOML: {_TOML_ERROR_PLACE.sub('', str(error))}"
    except (UnreadableError, RecursionError, ValueError) as error:
        place, cause = Place(path), str(error)
    else:
        return _Reader(path, text, rule_names).settings(table)
    return Settings(path, mistakes=(mistake(place, f"these settings are not used: {cause}", Severity.ERROR),))


class _Reader:
    def __init__(self, path: str, text: str, rule_names: Collection[str]) -> None:
        self._path = path
        self._folder = os.path.dirname(path)
        self._text = text
        self._rule_names = rule_names
        self._mistakes: list[Finding] = []
        self._section_start = 0

    def settings(self, table: dict[str, Any]) -> Settings:
        sections = [self._section(table, _TOP_KEYS, lambda path: True)]
        is_excluded = self._path_test(table, "exclude")
        database = self._value(table, "compile-commands", str, "a path")
        if database is not None and not os.path.exists(os.path.join(self._folder, database)):
            self._report("compile-commands", f"`{database}` does not exist")

        headings = _OVERRIDE_HEADING.finditer(self._text)
        for override in self._list(table, "overrides", dict, "a list of `[[overrides]]` tables"):
            self._section_start = heading.start() if (heading := next(headings, None)) else 0
            if "paths" not in override:
                self._report("overrides", "an override needs `paths`")
            sections.append(self._section(override, _OVERRIDE_KEYS, self._path_test(override, "paths")))
        database = database and os.path.join(self._folder, database)
        return Settings(self._path, tuple(sections), is_excluded, database, tuple(self._mistakes))

    def _section(self, table: dict[str, Any], keys: tuple[str, ...], applies_to: PathTest) -> Section:
        for key in table:
            if key not in keys:
                self._report(key, describe_unknown("setting", key, list(keys)))
        compiler = self._choice(table, "compiler", [choice.value for choice in Compiler])
        flags = tuple(self._list(table, "flags", str, "a list of strings"))
        return Section(
            applies_to, Compiler(compiler) if compiler else None, flags, self._architecture(table), self._rules(table)
        )

    def _architecture(self, table: dict[str, Any]) -> str | None:
        name = table.get("architecture")
        if isinstance(name, str) and (match := ARCHITECTURE.fullmatch(name)):
            return architecture_name(match)
        if name is not None:
            self._report("architecture", '`architecture` must be a name such as "sm_90" or "gfx90a"')
        return None

    def _rules(self, table: dict[str, Any]) -> dict[str, Severity | None]:
        rules = self._value(table, "rules", dict, "a table of rule names and severities") or {}
        severities = {}
        for name in rules:
            if name not in self._rule_names:
                self._report(name, describe_unknown("rule", name, list(self._rule_names)))
            elif level := self._choice(rules, name, list(_SEVERITIES)):
                severities[name] = _SEVERITIES[level]
        return severities

    def _path_test(self, table: dict[str, Any], key: str) -> PathTest:
        patterns = self._list(table, key, str, "a list of patterns")
        try:
            return path_test(self._folder, patterns)
        except ValueError as error:
            self._report(key, f"`{key}` holds an invalid pattern: {error}")
            return path_test(self._folder, [])

    def _value(self, table: dict[str, Any], key: str, kind: type, description: str) -> Any:
        if key in table and not isinstance(table[key], kind):
            self._report(key, f"`{key}` must be {description}")
            return None
        return table.get(key)

    def _list(self, table: dict[str, Any], key: str, kind: type, description: str) -> list[Any]:
        items = self._value(table, key, list, description) or []
        valid = [item for item in items if isinstance(item, kind)]
        if len(valid) < len(items):
            self._report(key, f"`{key}` must be {description}")
        return valid

    def _choice(self, table: dict[str, Any], key: str, choices: list[str]) -> str | None:
        if table.get(key) in choices:
            return str(table[key])
        if key in table:
            self._report(key, f"`{key}` must be one of " + ", ".join(f'"{choice}"' for choice in choices))
        return None

    def _report(self, key: str, cause: str) -> None:
        # tomllib keeps no positions, so the key is looked up in the text.
        pattern = re.compile(rf"""^[^#\n]*?(?<![\w-])({re.escape(key)})["']?\s*[=.\]]""", re.MULTILINE)
        found = pattern.search(self._text, self._section_start)
        offset = found.start(1) if found else self._section_start
        self._mistakes.append(mistake(Place.at_offset(self._path, self._text, offset, len(key)), cause))


def path_test(folder: str, patterns: list[str]) -> PathTest:
    """Matches as a `.gitignore` in the folder would. Raises ValueError."""
    if not patterns:
        return lambda path: False
    from pathspec import GitIgnoreSpec

    try:
        spec = GitIgnoreSpec.from_lines(patterns)
    except re.error as error:
        raise ValueError(error.msg) from error
    return lambda path: disk.is_within(path, folder) and spec.match_file(path[len(folder) :].lstrip(os.sep))
