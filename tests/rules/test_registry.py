from pathlib import Path

import pytest

from cuhip_analysis.rules import registry
from programs import findings

DRIVERS = {"clang": "clang++", "nvcc": "nvcc"}


def rules_with(example):
    return [pytest.param(rule, id=name) for name, rule in registry.RULES.items() if getattr(rule, example)]


@pytest.mark.parametrize("rule", rules_with("faulty"))
def test_the_faulty_example_breaks_its_rule_and_no_other(rule):
    found = findings(rule.faulty, DRIVERS[rule.compiler])
    assert {(each.rule, each.severity) for each in found} == {(rule.name, rule.severity)}


@pytest.mark.parametrize("rule", rules_with("fixed"))
def test_the_fixed_example_is_clean(rule):
    assert findings(rule.fixed, DRIVERS[rule.compiler]) == []


def test_the_reference_page_is_up_to_date():
    page = Path(__file__).resolve().parents[2] / "docs" / "rules.md"
    assert page.read_text(encoding="utf-8") == registry.reference(), "write `registry.reference()` to it"
