"""Declarations of one function that disagree about its target."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from cuhip_analysis.findings import Severity
from cuhip_analysis.options import Compiler
from cuhip_analysis.rules.rule import Problem, Rule, Scene, checks, declare
from cuhip_analysis.semantics import classes, invocation, redeclarations
from cuhip_analysis.semantics.entities import Function, Place
from cuhip_analysis.semantics.facts import RUN, Call, FunctionDeclared, Via
from cuhip_analysis.semantics.types import UNKNOWN
from cuhip_analysis.spaces import linkage, wording
from cuhip_analysis.spaces.dialect import Dialect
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
        error if it is marked `override`, or if that leaves the class abstract.""",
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
        "nvcc ignores a specifier on a function.",
        """A function that is defaulted where it is first declared can be called from both sides, whatever it is marked
        (20012). A kernel is never `inline` (20050).""",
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
    if fact.misses is not None and not fact.misses.site.is_stub:
        wanted = dialect.target(fact.misses)
        if wanted in ATTRIBUTES and dialect.target(function) in ATTRIBUTES:
            yield _conflict(fact, dialect.target(function), fact.misses, wanted, f"Repeat `{ATTRIBUTES[wanted]}`.")
    if fact.misses is not None or fact.declaration.node is not function.node:
        return
    if earlier := _clashing_twin(function, dialect):
        yield _conflict(fact, dialect.target(function), earlier, dialect.target(earlier))


def _clashing_twin(function: Function, dialect: Dialect) -> Function | None:
    """Libraries are left out, as what they declare differs between releases. So are twins that clash themselves."""
    accepted: list[Function] = []
    for each in redeclarations.earlier_twins(function):
        if not each.site.is_stub and all(_may_coexist(other, each, dialect) for other in accepted):
            accepted.append(each)
    return next((each for each in accepted if not _may_coexist(each, function, dialect)), None)


def _may_coexist(earlier: Function, later: Function, dialect: Dialect) -> bool:
    mine, theirs = dialect.verdict(later), dialect.verdict(earlier)
    targets = {mine.target, theirs.target}
    return (
        len(targets) == 1
        or not targets.issubset(ATTRIBUTES)
        or (targets == {HOST, DEVICE} and not later.is_destructor)
        or (DEVICE in targets and Why.TEMPLATE_FLAG in (mine.why, theirs.why))
        or (mine.why is Why.CONSTEXPR and theirs.target is DEVICE and earlier.site.chunk.is_system)
    )


@checks(FunctionDeclared, Compiler.NVCC)
def _nvcc_redeclaration(fact: FunctionDeclared, scene: Scene) -> Iterator[Problem]:
    function, node = fact.function, fact.declaration.node
    mine = written_target(node.specifiers)
    if node is function.node:
        for earlier in redeclarations.earlier_twins(function):
            theirs = written_target(earlier.specifiers) or HOST
            if theirs is not (mine or HOST) and not earlier.site.is_stub:
                yield _conflict(fact, mine or HOST, earlier, theirs, "nvcc cannot overload on attributes.")
        return
    if function.is_specialized or function.site.is_stub:
        return
    first = written_target(function.node.specifiers) or HOST
    if (mine is KERNEL) != (first is KERNEL):
        yield _conflict(fact, mine or HOST, function, first)
    elif number := _WIDENINGS.get((first, mine)):
        problem = _conflict(fact, mine or HOST, function, first, "nvcc treats it as host-device.")
        yield problem._replace(severity=Severity.WARNING, number=number)


_WIDENINGS: dict[tuple[Target, Target | None], int] = {
    (DEVICE, HOST): 20035,
    (DEVICE, HOST_DEVICE): 20036,
    (DEVICE, None): 20037,
    (HOST, DEVICE): 20039,
    (HOST, HOST_DEVICE): 20040,
}


@checks(FunctionDeclared)
def _override(fact: FunctionDeclared, scene: Scene) -> Iterable[Problem]:
    function = fact.function
    is_candidate = function.owner is not None and fact.declaration.node is function.node
    return _mismatched_override(function, scene) if is_candidate else ()


@checks(Call)
def _vtable(call: Call, scene: Scene) -> Iterator[Problem]:
    """The members of a class template's instance are met only when an object is made."""
    if call.via is not Via.VTABLE:
        return
    function = call.callees[0]
    if linkage.is_instantiation(function):
        yield from _mismatched_override(function, scene)
    is_whole_object = call.use is RUN and scene.options.compiler is Compiler.CLANG
    if is_whole_object and (pure := _hidden_pure_function(function, scene.dialect)):
        message = (
            f"this class is abstract: {wording.name(function)} is {scene.dialect.target(function).value}, so it "
            f"hides {wording.name(pure)}, which is {scene.dialect.target(pure).value}, instead of overriding it"
        )
        yield Problem(OVERRIDE_TARGET, call.place, message, culprit=function, notes=((pure.place, "it stays pure"),))


def _hidden_pure_function(function: Function, dialect: Dialect) -> Function | None:
    owner = function.owner
    if owner is None or function.is_destructor or not classes.is_fully_known(owner):
        return None
    others = invocation.overridden(function)
    namesakes = (each for cls in classes.lineage(owner) for each in classes.own_entities(cls, function.name))
    defined = {dialect.target(each) for each in namesakes if type(each) is Function and "pure" not in each.specifiers}
    pure = (each for each in others if "pure" in each.specifiers and not each.is_constexpr)
    return None if Target.UNKNOWN in defined else next((e for e in pure if dialect.target(e) not in defined), None)


def _mismatched_override(function: Function, scene: Scene) -> Iterator[Problem]:
    owner, is_nvcc = function.owner, scene.options.compiler is Compiler.NVCC
    if owner is None or not classes.bases(owner) or UNKNOWN in classes.ancestors(owner):
        return
    if not is_nvcc and (
        "override" not in function.specifiers or function.is_destructor or not classes.is_fully_known(owner)
    ):
        return
    others = [each for each in invocation.overridden(function) if not (is_nvcc and each.site.is_stub)]
    if not is_nvcc and any(scene.dialect.verdict(each).why is Why.CONSTEXPR for each in others):
        return  # clang lets a plain function override a `constexpr` one.
    target, *theirs = (_target_as_virtual(each, scene) for each in (function, *others))
    if theirs and target not in theirs and Target.UNKNOWN not in (target, *theirs):
        message = (
            f"{wording.name(function)} is {target.value}, "
            f"but it overrides {wording.name(others[0])}, which is {theirs[0].value}"
        )
        yield Problem(OVERRIDE_TARGET, function.place, message, notes=((others[0].place, "the virtual function"),))


def _target_as_virtual(function: Function, scene: Scene) -> Target:
    if scene.dialect.verdict(function).why is Why.DEFAULTED:
        return written_target(function.specifiers) or HOST
    return scene.dialect.home(function)


@checks(FunctionDeclared, Compiler.NVCC)
def _ignored(fact: FunctionDeclared, _scene: Scene) -> Iterator[Problem]:
    function, node = fact.function, fact.declaration.node
    written = written_target(node.specifiers)
    if written is KERNEL and "inline" in node.specifiers:
        yield Problem(IGNORED_ATTRIBUTE, _place(fact), "nvcc ignores `inline` on a kernel", number=20050, is_quirk=True)
    elif node is function.node and "default" in node.specifiers and written and not invocation.is_virtual(function):
        message = f"nvcc ignores `{ATTRIBUTES[written]}` on a function that is defaulted on its first declaration"
        attribute = min(at for name, at in node.specifiers.items() if name in ("host", "device", "global"))
        yield Problem(IGNORED_ATTRIBUTE, fact.declaration.site.place(attribute), message, number=20012, is_quirk=True)
