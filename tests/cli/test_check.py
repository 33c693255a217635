import json
import multiprocessing
import os
from importlib.metadata import version

import pytest

from trees import CLEAN, FAULTY, FAULTY_HEADER, FAULTY_IF_DEFINED, database


def places(result):
    return [
        (finding["path"].replace(os.sep, "/"), finding["line"]) for finding in json.loads(result.stdout)["findings"]
    ]


def test_a_fault_is_shown_with_excerpt_caret_and_notes(cuhip):
    result = cuhip("check a.cu", {"a.cu": FAULTY.replace("__global__", "\t/* 漢 */ __global__")})
    heading, excerpt, caret, *rest = result.stdout.splitlines()
    assert result.returncode == 1
    assert heading.startswith("a.cu:2:47: error: ")
    assert caret.index("^") == excerpt.index("scale") + 1, "the wide character takes two cells"
    assert rest[0].startswith("  a.cu:1:")
    assert "Checked 1 file: 1 error, 0 warnings." in rest


def test_a_clean_file(cuhip):
    result = cuhip("check a.cu", {"a.cu": CLEAN})
    assert (result.returncode, result.stdout, result.stderr) == (0, "Checked 1 file: 0 errors, 0 warnings.\n", "")


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("", "required"),
        ("check gone.cu", "no such file"),
        ("check wide.cu", "UTF-16"),
        ("check a.cu -DA", "after `--`"),
        ("check a.cu --compiler gcc", "invalid choice"),
        ("check a.cu -p empty", "compile_commands.json: no such file"),
        ("check broken.json", "broken.json:2: "),
        ("check empty", "no CUDA or HIP files"),
        ("explain nonsense", "unknown rule"),
    ],
)
def test_a_bad_call_gives_status_2_and_one_line(cuhip, command, reason):
    files = {"a.cu": CLEAN, "wide.cu": CLEAN.encode("utf-16"), "broken.json": "[\n{", "empty/notes.txt": ""}
    result = cuhip(command, files)
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (2, "", 1)
    assert reason in result.stderr


def test_an_internal_error_is_never_a_success(cuhip):
    sabotage = "from cuhip_analysis.unit import Unit; Unit.advance = None; from cuhip_server.cli import main; main()"
    result = cuhip("check a.cu", {"a.cu": CLEAN}, python=("-c", sabotage))
    assert result.returncode == 2
    assert "Failed: a.cu" in result.stdout


def test_an_unreadable_file_in_a_folder_does_not_stop_the_rest(cuhip):
    result = cuhip("check --format json", {"a.cu": b"\0\1", "b.cu": FAULTY})
    assert (result.returncode, places(result)) == (2, [("b.cu", 2)])
    assert "binary" in json.loads(result.stdout)["summary"]["failed"][0]["reason"]


def test_an_unreadable_header_is_told_on_its_include(cuhip):
    result = cuhip("check a.cu --format json", {"a.cu": '\n#include "blob.h"', "blob.h": b"\0"})
    assert places(result) == [("a.cu", 2)]


def test_flags_and_databases(cuhip, tmp_path):
    files = {
        "a.cu": FAULTY_IF_DEFINED,
        "b.cu": FAULTY,
        "x/compile_commands.json": database(tmp_path, {"a.cu": "nvcc -DBROKEN"}),
    }
    assert cuhip("check a.cu", files).returncode == 0
    assert cuhip("check a.cu --compiler clang -- -DBROKEN").returncode == 1
    for arguments in ("a.cu -p x", "-p x", "x/compile_commands.json"):
        assert places(cuhip(f"check --format json {arguments}")) == [("a.cu", 3)]


def test_a_folder_gives_the_same_on_any_number_of_cores(cuhip):
    files = {
        ".gitignore": "generated/\n*.tmp.cu\n",
        "src/.gitignore": "!kept.tmp.cu\n",
        **dict.fromkeys(["generated/a.cu", "b.tmp.cu", "src/kept.tmp.cu", "alone.cuh"], FAULTY),
        **dict.fromkeys(["src/one.cu", "src/two.cu"], '#include "shared.cuh"'),
        "src/shared.cuh": FAULTY_HEADER,
        "plain.cpp": "int main() {}",
    }
    serial, parallel = (cuhip(f"check . --format json -j {jobs}", files) for jobs in (1, 2))
    assert places(serial) == [("alone.cuh", 2), ("src/kept.tmp.cu", 2), ("src/shared.cuh", 3)]
    assert serial.stdout == parallel.stdout


def altered(*lines):
    """Arguments for Python that run the command after those lines. Forked workers inherit what they do."""
    return "-c", "\n".join(["from cuhip_server.cli import checker, main", *lines, "main()"])


needs_fork = pytest.mark.skipif(multiprocessing.get_start_method() != "fork", reason="workers are not forked here")


@needs_fork
@pytest.mark.parametrize("jobs", [1, 3])
def test_every_file_is_checked_when_processes_make_way_for_new_ones(cuhip, jobs):
    files = {f"{n}.cu": FAULTY for n in range(7)}
    result = cuhip(f"check --format json -j {jobs}", files, altered("checker.Checker.is_full = True"))
    assert places(result) == [(name, 2) for name in files]


@needs_fork
def test_a_process_that_dies_costs_one_file(cuhip):
    dying = altered(
        "import os; check = checker.Checker.check",
        "checker.Checker.check = lambda self, path: os._exit(9) if path.endswith('b.cu') else check(self, path)",
    )
    result = cuhip("check --format json -j 1", dict.fromkeys(["a.cu", "b.cu", "c.cu"], FAULTY), dying)
    assert (result.returncode, places(result)) == (2, [("a.cu", 2), ("c.cu", 2)])
    assert json.loads(result.stdout)["summary"]["failed"] == [
        {"path": "b.cu", "reason": "its process ended with status 9"}
    ]


def test_warnings_fail_only_on_request(cuhip):
    files = {"a.cu": CLEAN, "cuhip.toml": "unheard-of = 1"}
    assert cuhip("check a.cu", files).returncode == 0
    assert cuhip("check a.cu --fail-on warning").returncode == 1


def test_the_summary_says_what_was_not_checked(cuhip):
    output = cuhip("check a.cu b.cpp", {"a.cu": '#include "lost.h"', "b.cpp": ""}).stdout
    assert "Headers not found: lost.h" in output
    assert "Left alone: b.cpp" in output


def test_source_text_cannot_drive_the_terminal(cuhip):
    files = {"a.cu": FAULTY.rstrip() + " // \x1b[2J\x9b\u202e"}
    assert "<U+001B>[2J<U+009B><U+202E>" in cuhip("check a.cu", files).stdout
    assert "\x1b[1;31merror" in cuhip("check a.cu --color always").stdout


def test_github_annotations(cuhip):
    (line,) = cuhip(["check", "a,b%.cu", "--format", "github"], {"a,b%.cu": FAULTY}).stdout.splitlines()
    assert line.startswith("::error file=a%2Cb%25.cu,line=2,")


def test_sarif_carries_the_chain_as_a_code_flow(cuhip):
    text = """int scale(int x) { return x; }
        template <class T> __host__ __device__ T blend(T x) { return scale(x); }
        __global__ void paint(int* p) { *p = blend(1); }"""
    (run,) = json.loads(cuhip(["check", "a b.cu", "--compiler=clang", "--format=sarif"], {"a b.cu": text}).stdout)[
        "runs"
    ]
    (result,) = run["results"]
    assert run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"]
    assert result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "a%20b.cu"
    steps = [step["location"]["physicalLocation"] for step in result["codeFlows"][0]["threadFlows"][0]["locations"]]
    assert (steps[0]["region"]["startLine"], steps[-1]["region"]["startLine"]) == (3, 2)


def test_check_does_not_load_the_protocol_libraries(cuhip):
    imports = cuhip("check a.cu", {"a.cu": CLEAN}, python=("-X", "importtime", "-m", "cuhip_server")).stderr
    assert "cuhip_analysis" in imports
    assert "pygls" not in imports
    assert "lsprotocol" not in imports


def test_version(cuhip):
    assert cuhip("--version").stdout.split() == ["cuhip", version("cuhip")]
