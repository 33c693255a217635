"""The `cuhip` section of the editor's settings."""

from typing import Any, NamedTuple

from cuhip_analysis.options import Compiler
from cuhip_analysis.project.builds import Preferences

SECTION = "cuhip"
_UNSET: tuple[object, ...] = (None, "", "auto", [], {})


class EditorSettings(NamedTuple):
    preferences: Preferences = Preferences()
    companion: bool = False
    """Another server provides the everyday features."""


def read(section: Any) -> tuple[EditorSettings, list[str]]:
    """The settings, and a complaint about each value that had to be left out."""
    given = {key: value for key, value in section.items() if value not in _UNSET} if isinstance(section, dict) else {}
    complaints = []

    def take(key: str, is_valid: bool, description: str) -> Any:
        if key in given and not is_valid:
            complaints.append(f"The setting {SECTION}.{key} is ignored: it must be {description}.")
        return given.get(key) if is_valid else None

    flags = given.get("flags")
    flags = take("flags", isinstance(flags, list) and all(isinstance(flag, str) for flag in flags), "a list of strings")
    compiler = take("compiler", given.get("compiler") in list(Compiler), '"auto", "clang" or "nvcc"')
    database = take("compileCommands", isinstance(given.get("compileCommands"), str), "a path")
    companion = take("companion", isinstance(given.get("companion"), bool), "true or false")
    preferences = Preferences(database, Compiler(compiler) if compiler else None, tuple(flags or ()))
    return EditorSettings(preferences, bool(companion)), complaints
