import gc
import weakref

import pytest

from cuhip_analysis.findings import Severity
from cuhip_analysis.project.builds import Preferences
from cuhip_analysis.unit import Unit
from cuhip_analysis.workspace.session import Workspace
from trees import CALLER, DEVICE_HEADER, FAULTY, FAULTY_HEADER, HOST_HEADER, write


@pytest.fixture
def workspace(tmp_path):
    return Workspace([str(tmp_path)], Preferences())


@pytest.fixture
def check(workspace, tmp_path):
    def findings(name, files):
        write(tmp_path, files)
        workspace.refresh()
        workspace.open(str(tmp_path / name))
        return workspace.findings(workspace.finish(str(tmp_path / name)))

    return findings


@pytest.fixture
def rule(check):
    (finding,) = check("a.cu", {"a.cu": FAULTY})
    return finding.rule


@pytest.mark.parametrize("layout", ["{0}\n{1} // cuhip: ignore[{2}]", "{0}\n/* cuhip: ignore[{2}] */\n{1}"])
def test_a_comment_silences_its_line_or_the_next(check, rule, layout):
    assert check("b.cu", {"b.cu": layout.format(*FAULTY.splitlines(), rule)}) == []


def test_a_comment_after_code_does_not_reach_the_next_line(check, rule):
    text = FAULTY.replace("\n", f" // cuhip: ignore[{rule}]\n", 1)
    assert [finding.rule for finding in check("b.cu", {"b.cu": text})] == [rule]


@pytest.mark.parametrize("comment", ["ignore[no-such-rule]", "ignore[unclosed", "ignored"])
def test_a_mistaken_comment_is_reported_and_silences_nothing(check, rule, comment):
    findings = check("b.cu", {"b.cu": f"{FAULTY.rstrip()} // cuhip: {comment}"})
    assert {(finding.rule, finding.span.start.line) for finding in findings} == {("configuration", 1), (rule, 1)}


def test_severities_by_path(check, rule):
    settings = f'[rules]\n{rule} = "hint"\n[[overrides]]\npaths = ["old/"]\nrules = {{ {rule} = "off" }}'
    assert [finding.severity for finding in check("a.cu", {"cuhip.toml": settings})] == [Severity.HINT]
    assert check("old/a.cu", {"old/a.cu": FAULTY}) == []


def test_a_fault_within_excluded_code_is_not_reported(check):
    files = {"a.cu": '#include "vendor/k.cuh"', "vendor/k.cuh": FAULTY_HEADER}
    assert len(check("a.cu", files)) == 1
    assert check("a.cu", {"cuhip.toml": 'exclude = ["vendor"]'}) == []


def test_a_header_is_not_blamed_for_its_includers_faults(check):
    assert check("scale.h", {"scale.h": HOST_HEADER, "a.cu": CALLER}) == []


def test_a_header_that_its_seeming_includer_skips_is_judged_alone(check):
    assert len(check("k.cuh", {"k.cuh": FAULTY_HEADER, "a.cu": '#ifdef NEVER\n#include "k.cuh"\n#endif'})) == 1


def test_a_header_joins_an_open_unit(check, workspace, tmp_path):
    check("z.cu", {"scale.h": DEVICE_HEADER, "scale.cu": CALLER, "z.cu": CALLER})
    check("scale.h", {})
    assert workspace.open_file(str(tmp_path / "scale.h")).analysis.path == str(tmp_path / "z.cu")


def test_a_crash_is_not_a_clean_file_and_is_not_for_ever(check, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Unit, "advance", lambda *_: 1 / 0)
        assert [finding.rule for finding in check("a.cu", {"a.cu": FAULTY})] == ["internal-error"]
    assert [finding.span.start.line for finding in check("a.cu", {"a.cu": "\n" + FAULTY})] == [2]


def test_a_closed_file_is_freed(check, workspace, tmp_path):
    check("a.cu", {"a.cu": FAULTY})
    analysis = weakref.ref(workspace.open_file(str(tmp_path / "a.cu")).analysis)
    workspace.close(str(tmp_path / "a.cu"))
    assert workspace.unfinished() == []
    gc.collect()
    assert analysis() is None
