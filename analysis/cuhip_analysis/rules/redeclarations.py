"""Declarations of one function that disagree about its target."""

from __future__ import annotations

from collections.abc import Iterator

from cuhip_analysis.findings import Severity
from cuhip_analysis.options import Compiler
from cuhip_analysis.rules.rule import Problem, Rule, Scene, checks, declare
from cuhip_analysis.semantics import classes, invocation, redeclarations, special_members
from cuhip_analysis.semantics.entities import Function, Place
from cuhip_analysis.semantics.facts import FunctionDeclared
from cuhip_analysis.semantics.types import UNKNOWN
from cuhip_analysis.spaces import linkage, wording
from cuhip_analysis.spaces.targets import ATTRIBUTES, DEVICE, HOST, HOST_DEVICE, KERNEL, Target, Why, written_target

CONFLICTING_REDECLARATION = declare(
    Rule(
        "conflicting-redeclaration",
        Severity.ERROR,
        "A function is declared again with another target.",
        """For clang, attributes are part of the signature. A host-only and a device-only function may share one;
        a host-device function, a kernel or a destructor may not. So a definition or an explicit specialisation has
        to repeat the attributes of its declaration.

        nvcc merges the attributes of all declarations, warns when that widens the target, and cannot overload on
        them.""",
        """
        struct Spring { __device__ float force(float x) const; };
        float Spring::force(float x) const { return -x; }
        """,
        """
        struct Spring { __device__ float force(float x) const; };
        __device__ float Spring::force(float x) const { return -x; }
        """,
    )
)
OVERRIDE_TARGET = declare(
    Rule(
        "override-target",
        Severity.ERROR,
        "A virtual function is overridden with another target.",
        """nvcc rejects this. For clang the function hides the virtual one instead of overriding it, which is an
        error only if it is marked `override`.""",
        """
        struct Filter { __device__ virtual int gain() const; };
        struct Boost : Filter { int gain() const override; };
        """,
        """
        struct Filter { __device__ virtual int gain() const; };
        struct Boost : Filter { __device__ int gain() const override; };
        """,
    )
)
IGNORED_ATTRIBUTE = declare(
    Rule(
        "ignored-attribute",
        Severity.WARNING,
        "nvcc ignores the attributes of a function that is defaulted where it is first declared.",
        "Such a function can be called from both sides whatever it is marked, and nvcc warns (20012).",
        "struct Pair { __host__ __device__ Pair() = default; };",
        "struct Pair { Pair() = default; };",
        Compiler.NVCC,
    )
)


def _place(fact: FunctionDeclared) -> Place:
    return fact.declaration.site.place(fact.declaration.node.name.last.at)


def _conflict(fact: FunctionDeclared, target: Target, earlier: Function, theirs: Target, remark: str = "") -> Problem:
    message = f"`{fact.function.name}` is {target.value} here, but an earlier declaration makes it {theirs.value}"
    notes = ((earlier.place, f"declared {theirs.value} here"),)
    return Problem(CONFLICTING_REDECLARATION, _place(fact), message, remark=remark, notes=notes)


@checks(FunctionDeclared, Compiler.CLANG)
def _clang_redeclaration(fact: FunctionDeclared, scene: Scene) -> Iterator[Problem]:
    function, dialect = fact.function, scene.dialect
    if fact.misses is not None:
        wanted = dialect.target(fact.misses)
        if wanted in ATTRIBUTES and dialect.target(function) in ATTRIBUTES:
            yield _conflict(fact, dialect.target(function), fact.misses, wanted, f"Repeat `{ATTRIBUTES[wanted]}`.")
    if fact.misses is not None or fact.declaration.node is not function.node:
        return
    for earlier in redeclarations.earlier_twins(function):
        mine, theirs = dialect.verdict(function), dialect.verdict(earlier)
        targets = {mine.target, theirs.target}
        is_allowed = (
            (targets == {HOST, DEVICE} and not function.is_destructor)
            or (DEVICE in targets and Why.TEMPLATE_FLAG in (mine.why, theirs.why))
            or (mine.why is Why.CONSTEXPR and theirs.target is DEVICE and earlier.site.chunk.is_system)
            or (redeclarations.is_stub(earlier) and theirs.target is HOST_DEVICE)
        )
        if len(targets) == 2 and targets <= set(ATTRIBUTES) and not is_allowed:
            yield _conflict(fact, mine.target, earlier, theirs.target)
            return


@checks(FunctionDeclared, Compiler.NVCC)
def _nvcc_redeclaration(fact: FunctionDeclared, scene: Scene) -> Iterator[Problem]:
    function, node = fact.function, fact.declaration.node
    mine = written_target(node.specifiers)
    if node is function.node:
        for earlier in redeclarations.earlier_twins(function):
            theirs = written_target(earlier.specifiers) or HOST
            if theirs is not (mine or HOST) and not redeclarations.is_stub(earlier):
                yield _conflict(fact, mine or HOST, earlier, theirs, "nvcc cannot overload on attributes.")
        return
    if function.is_specialized or redeclarations.is_stub(function):
        return
    first = written_target(function.node.specifiers)
    if mine is not None and first is not None and (mine is KERNEL) != (first is KERNEL):
        yield _conflict(fact, mine, function, first)
    elif number := _WIDENINGS.get((first or HOST, mine)):
        problem = _conflict(fact, mine or HOST, function, first or HOST, "nvcc treats it as host-device.")
        yield problem._replace(severity=Severity.WARNING, number=number)


_WIDENINGS: dict[tuple[Target, Target | None], int] = {
    (DEVICE, HOST): 20035,
    (DEVICE, HOST_DEVICE): 20036,
    (DEVICE, None): 20037,
    (HOST, DEVICE): 20039,
    (HOST, HOST_DEVICE): 20040,
}


@checks(FunctionDeclared)
def _override(fact: FunctionDeclared, scene: Scene) -> Iterator[Problem]:
    function, dialect = fact.function, scene.dialect
    is_nvcc = scene.options.compiler is Compiler.NVCC
    owner = function.owner
    if owner is None or fact.declaration.node is not function.node or not classes.bases(owner):
        return
    if not is_nvcc and (
        "override" not in function.specifiers or function.is_destructor or not classes.is_fully_known(owner)
    ):
        return
    target = dialect.target(function)
    others = [each for each in invocation.overridden(function) if not special_members.is_defaulted(each)]
    targets = {dialect.target(each) for each in others}
    is_doubtful = Target.UNKNOWN in (target, *targets) or UNKNOWN in classes.ancestors(owner)
    if others and target not in targets and not is_doubtful and not special_members.is_defaulted(function):
        if not is_nvcc or not (linkage.is_pattern(function) or redeclarations.is_stub(others[0])):
            theirs = dialect.target(others[0])
            message = f"{wording.name(function)} is {target.value}, but it overrides {wording.name(others[0])}, which is {theirs.value}"
            yield Problem(OVERRIDE_TARGET, _place(fact), message, notes=((others[0].place, "the virtual function"),))


@checks(FunctionDeclared, Compiler.NVCC)
def _ignored(fact: FunctionDeclared, _scene: Scene) -> Iterator[Problem]:
    function, node = fact.function, fact.declaration.node
    written = written_target(node.specifiers)
    if node is function.node and "default" in node.specifiers and written and not invocation.is_virtual(function):
        message = f"nvcc ignores `{ATTRIBUTES[written]}` on a function that is defaulted on its first declaration"
        yield Problem(IGNORED_ATTRIBUTE, _place(fact), message, number=20012)
