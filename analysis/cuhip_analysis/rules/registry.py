"""Every rule, and its documentation."""

from __future__ import annotations

from inspect import cleandoc

from cuhip_analysis.options import Compiler
from cuhip_analysis.rules import calls, constructs, kernels, lambdas, reading, redeclarations, storage, variables
from cuhip_analysis.rules.rule import CHECKS, RULES, Problem, Scene
from cuhip_analysis.semantics.facts import Record

__all__ = ["FAMILIES", "RULES", "explain", "judge", "reference"]

FAMILIES = (calls, constructs, kernels, lambdas, reading, redeclarations, storage, variables)


def judge(record: Record, scene: Scene) -> list[Problem]:
    checks = CHECKS[scene.options.compiler or Compiler.CLANG]
    if scene.function is not None and scene.options.relaxed_constexpr:
        scene = scene._replace(target=scene.dialect.home(scene.function))
    problems: list[Problem] = []
    for fact in record.facts:
        for check in checks[type(fact)]:
            problems += check(fact, scene)
    return problems


def explain(name: str, level: int = 1) -> str:
    """One rule's page, in Markdown."""
    rule = RULES[name]
    parts = [
        f"{'#' * level} {rule.name}",
        f"{rule.summary} Default: {rule.severity.name.lower()}.",
        cleandoc(rule.explanation),
    ]
    for caption, code in ((f"{rule.compiler} objects to this:", rule.faulty), ("It accepts this:", rule.fixed)):
        if code:
            parts += [caption, f"```cuda\n{cleandoc(code)}\n```"]
    return "\n\n".join(parts) + "\n"


def reference() -> str:
    rows = "".join(f"| [`{name}`](#{name}) | {RULES[name].summary} |\n" for name in sorted(RULES))
    pages = "\n".join(explain(name, level=2) for name in sorted(RULES))
    return (
        f"# Rules\n\n`cuhip explain RULE` prints one of these sections.\n\n| Rule | Finds |\n|---|---|\n{rows}\n{pages}"
    )
