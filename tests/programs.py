"""Checking small programs in-process, for tests that read like bug reports."""

import os
import re
import shlex
from inspect import cleandoc

from cuhip_analysis.findings import Severity
from cuhip_analysis.options import Language
from cuhip_analysis.project.files import FileStore
from cuhip_analysis.project.flags import read_command
from cuhip_analysis.unit import Unit

_MARK = re.compile(r"\s*//\s*(\^+) (error|warning|info|hint): ([\w-]+)(?: on (host|device|both))?(?: \((.+)\))?$")


def options_for(command, path):
    """`command` is a compiler with its flags, or empty if nothing is known about the build."""
    options = read_command(shlex.split(command), os.path.dirname(path)).options
    language = Language.HIP if path.endswith(".hip") else Language.CUDA
    return options._replace(language=language, search_workspace=not command)


def analyse(path, command, store):
    unit = Unit(path, options_for(command, path), store)
    unit.advance()
    return unit.findings()


def findings(text, command="clang++", name="main.cu"):
    store, path = FileStore(), os.path.realpath(os.path.join("no_such_folder", name))
    store.open_buffer(path, lambda: cleandoc(text) + "\n")
    return analyse(path, command, store)


def check(text, command="clang++", name="main.cu"):
    """Assert that the findings are exactly those that comments mark, and return them.

        __global__ void paint(int *p) { *p = scale(1); }
        //                                   ^^^^^ error: wrong-side-call on device (host-only)

    The sides and the words from the message are optional. Carets right after `//` match any column.
    """
    found = findings(text, command, name)
    unexplained, marked = list(found), None
    for number, line in enumerate(cleandoc(text).splitlines()):
        mark = _MARK.match(line)
        if mark is None:
            marked = number
            continue
        match = next((each for each in unexplained if _is_marked(each, marked, mark)), None)
        assert match, f"nothing matches line {number + 1}, `{line.strip()}`, among:\n{_listing(found)}"
        unexplained.remove(match)
    assert not unexplained, f"not marked:\n{_listing(unexplained)}"
    return found


def _is_marked(finding, line, mark):
    _, severity, rule, sides, words = mark.groups()
    start, end = finding.span.start, finding.span.end
    return (
        (start.line, finding.severity, finding.rule) == (line, Severity[severity.upper()], rule)
        and ("//^" in mark.string or (start.column, end.column) == mark.span(1))
        and sides in (None, _sides(finding))
        and (words or "") in finding.message
    )


def _sides(finding):
    return "both" if len(finding.sides) == 2 else str(finding.sides[0])


def _listing(found):
    return "\n".join(
        f"  {each.span.start.line + 1}:{each.span.start.column + 1} {each.severity.name.lower()}: "
        f"{each.rule} on {_sides(each)} ({each.message})"
        for each in found
    )
