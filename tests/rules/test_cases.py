"""The programs in tests/cases, against what clang 22.1 and nvcc 13.0 said about each (`CASE.json`)."""

import json
import re
from pathlib import Path

import pytest

from cuhip_analysis.findings import Severity
from cuhip_analysis.project.files import FileStore
from programs import analyse

CASES = Path(__file__).resolve().parents[1] / "cases"
VERDICTS = {
    label.relative_to(CASES).with_suffix("").as_posix(): json.loads(label.read_text())
    for label in sorted(CASES.rglob("*.json"))
}
RUNS = [(case, compiler) for case, verdicts in VERDICTS.items() for compiler in verdicts]
DRIVERS = {"clang": "clang++", "nvcc": "nvcc -arch=sm_80"}

MISPLACED = "nvcc puts a fault in an implicit member on an unrelated line; cuhip puts it on the use"
KNOWN_DIFFERENCES = {
    ("combined/emission_edges.cu", "nvcc"): ({9}, "outside templates, nvcc emits what `if constexpr` discards"),
    ("destructors/implicit_from_host_member.cu", "clang"): ({10}, "clang repeats the fault on the class"),
    ("destructors/implicit_instantiation_reaches_host.cu", "nvcc"): (
        {21},
        "nvcc rejects only some uses of a defaulted virtual destructor, by no rule that could be found",
    ),
    ("destructors/implicit_from_host_member.cu", "nvcc"): ({8}, MISPLACED),
    ("special_members/implicit_copy_ctor.cu", "nvcc"): ({17}, MISPLACED),
    ("special_members/implicit_ctor_from_member.cu", "nvcc"): ({8}, MISPLACED),
    ("special_members/inherited_constructors.cu", "nvcc"): ({4}, MISPLACED),
    ("special_members/move_on_device_copy_on_host.cu", "nvcc"): ({5}, MISPLACED),
}
"""The lines that a compiler reports and cuhip does not."""


def place(span):
    return f"{Path(span.path).name}:{span.start.line + 1}"


def related(finding):
    return {place(finding.span)} | {place(note.span) for note in finding.notes + finding.chain}


def note_places(expected, containing=""):
    notes = (note.split(": ", 1) for note in expected["notes"])
    return {where for where, text in notes if containing in text and not where.startswith("<system>")}


def mentioned(case):
    """Every line that either compiler points at."""
    everything = [each for verdict in VERDICTS[case].values() for each in verdict["findings"]]
    return {each["at"] for each in everything}.union(*map(note_places, everything))


def matches(expected, found, name):
    """A fault outside the main file may also be shown on a line that leads to it."""
    if expected["at"].startswith(f"{name}:"):
        return [each for each in found if place(each.span) == expected["at"]]
    leads = note_places(expected, "called by") | note_places(expected, "instantiat")
    if not leads and expected["at"].startswith("<system>"):
        return found
    return [each for each in found if place(each.span) in leads or expected["at"] in related(each)]


def shortfalls(expected, verdict, matching):
    if expected["severity"] == "error":
        matching = [each for each in matching if each.severity is Severity.ERROR]
    if not matching:
        yield "missed"
        return
    sides = {side for each in verdict["findings"] if each["at"] == expected["at"] for side in each.get("sides", ())}
    is_in_library = expected["at"].startswith("<system>")  # The stubs model a library's calls, not its layers.
    if sides and not is_in_library and sides != {side for each in matching for side in each.sides}:
        yield f"should be on {sorted(sides)}"
    callers = note_places(expected, "called by")
    if callers and not any(callers & related(each) for each in matching):
        yield "lacks its chain"


def alarms(case, command):
    path = CASES / case
    found = analyse(str(path), command, FileStore([path.parent]))
    return [each for each in found if each.severity <= Severity.WARNING]


def command_for(case, compiler):
    flags = re.findall(rf"^// (?:{compiler}-)?flags:(.*)$", (CASES / case).read_text(), re.MULTILINE)
    return " ".join([DRIVERS[compiler], "-std=c++17", *flags])


@pytest.mark.parametrize(("case", "compiler"), RUNS)
def test_agrees_with_the_compiler(case, compiler):
    verdict, name = VERDICTS[case][compiler], Path(case).name
    found = alarms(case, command_for(case, compiler))
    faults, explained = {}, mentioned(case)
    for expected in verdict["findings"]:
        matching = matches(expected, found, name)
        explained |= {place(each.span) for each in matching}
        faults |= (
            dict.fromkeys([expected["at"]], kinds) if (kinds := [*shortfalls(expected, verdict, matching)]) else {}
        )
    for each in found:
        if place(each.span) not in explained or (verdict["accepted"] and each.severity is Severity.ERROR):
            faults[place(each.span)] = ["false", each.message]
    lines, _reason = KNOWN_DIFFERENCES.get((case, compiler), ((), ""))
    assert faults == {f"{name}:{line}": ["missed"] for line in lines}


@pytest.mark.parametrize("case", [each for each in VERDICTS if "flags:" not in (CASES / each).read_text()])
def test_without_a_build_raises_no_false_alarm(case):
    found = alarms(case, "")
    if any(verdict["accepted"] for verdict in VERDICTS[case].values()):
        assert [each.message for each in found if each.severity is Severity.ERROR] == []
    if all(verdict["accepted"] for verdict in VERDICTS[case].values()):
        assert {place(each.span) for each in found} <= mentioned(case)
