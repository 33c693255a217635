import json

from trees import CALLER, CLEAN, DEVICE_HEADER, FAULTY, database


def test_doctor_says_what_was_used_and_what_is_missing(cuhip, tmp_path):
    commands = database(tmp_path, {"a.cu": "nvcc -DA=2 -Inowhere"})
    files = {"a.cu": CALLER + '#include "lost.h"', "scale.h": DEVICE_HEADER, "compile_commands.json": commands}
    report = cuhip("doctor scale.h", files).stdout
    for fact in ("a.cu, which includes it", "nvcc (as told by compile_commands.json)", "-DA=2", "lost.h", "(100%)"):
        assert fact in report
    assert "nowhere (does not exist)" in report


def test_doctor_lists_the_macros_that_it_assumed(cuhip):
    files = {"a.cu": f"#ifdef USE_CUDA\n{FAULTY}#endif"}
    assert "Assumed macros:   -DUSE_CUDA=1" in cuhip("doctor a.cu", files).stdout
    assert cuhip("check a.cu").returncode == 1


def test_targets(cuhip):
    output = cuhip("targets a.cu", {"a.cu": CLEAN}).stdout
    assert "paint" in output
    assert "    target: " in output
    assert "    device: " in output


def test_every_reported_rule_can_be_explained(cuhip):
    (finding,) = json.loads(cuhip("check a.cu --format json", {"a.cu": FAULTY}).stdout)["findings"]
    assert finding["rule"] in cuhip(f"explain {finding['rule']}").stdout
    assert finding["rule"] in cuhip("explain").stdout
