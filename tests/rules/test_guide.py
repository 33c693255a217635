"""The examples in docs/targets-and-emission.md give the errors that their comments claim, and no others."""

import re
from pathlib import Path

import pytest

from programs import findings

PAGE = (Path(__file__).resolve().parents[2] / "docs" / "targets-and-emission.md").read_text(encoding="utf-8")
SIDES = {"host": ["host"], "device": ["device"], "both": ["host", "device"]}


@pytest.mark.parametrize("example", re.findall(r"```cuda\n(.*?)```", PAGE, re.DOTALL), ids=lambda text: text[:24])
def test_example(example):
    claimed = {
        number: SIDES[claim[1]]
        for number, line in enumerate(example.splitlines())
        if (claim := re.search(r"// error on (\w+)", line))
    }
    found = findings(example, "clang++ -std=c++20 -fdeclspec")
    assert {each.span.start.line: list(each.sides) for each in found} == claimed
