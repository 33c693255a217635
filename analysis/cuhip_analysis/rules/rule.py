"""What a rule is made of. A module declares its rules and their checks; `registry` collects them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from cuhip_analysis.findings import Severity
from cuhip_analysis.options import CompileOptions, Compiler
from cuhip_analysis.semantics.entities import Function, Place, Variable
from cuhip_analysis.semantics.facts import Fact
from cuhip_analysis.source import Side
from cuhip_analysis.spaces.dialect import Dialect
from cuhip_analysis.spaces.graph import Graph
from cuhip_analysis.spaces.targets import Target


class Rule(NamedTuple):
    name: str
    severity: Severity
    summary: str
    explanation: str
    faulty: str = ""
    """A program that breaks the rule, when built by `compiler`."""
    fixed: str = ""
    compiler: Compiler = Compiler.CLANG


class Problem(NamedTuple):
    """A fault in one piece of code on one side, before it is known whether that side emits the code."""

    rule: Rule
    place: Place
    message: str
    is_deferred: bool = False
    """Counts only if the code is emitted."""
    blames_caller: bool = False
    """The message goes on to say where the surrounding code runs."""
    remark: str = ""
    severity: Severity | None = None
    culprit: Function | Variable | None = None
    """What is declared for the wrong side."""
    notes: tuple[tuple[Place, str], ...] = ()
    number: int | None = None
    remedy: str = ""
    """A usual nvcc flag that allows it."""
    is_quirk: bool = False
    """Everyday nvcc code, which is worth no more than a hint while the compiler is not known."""
    settle: Callable[[Problem, Function, Graph], Problem | None] | None = None
    """Has the last word, for a fault that depends on who uses its function."""


class Scene(NamedTuple):
    """The code that a fact was found in."""

    function: Function | None
    variable: Variable | None
    target: Target | None
    """None outside any function."""
    side: Side
    dialect: Dialect
    options: CompileOptions


_F = TypeVar("_F", bound=Fact)
Check = Callable[[_F, Scene], Iterable[Problem]]

RULES: dict[str, Rule] = {}
CHECKS: dict[Compiler, dict[type[Fact], list[Check[Any]]]] = {each: defaultdict(list) for each in Compiler}


def declare(rule: Rule) -> Rule:
    RULES[rule.name] = rule
    return rule


def checks(kind: type[_F], compiler: Compiler | None = None) -> Callable[[Check[_F]], Check[_F]]:
    """Have a function judge every fact of a kind, for one compiler or for both."""

    def register(check: Check[_F]) -> Check[_F]:
        for each in [compiler] if compiler else Compiler:
            CHECKS[each][kind].append(check)
        return check

    return register
