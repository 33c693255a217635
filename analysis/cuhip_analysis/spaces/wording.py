"""Targets, reasons and emission in the user's terms. Diagnostics and hover both speak through here."""

from __future__ import annotations

from collections.abc import Sequence

from cuhip_analysis.semantics import lambdas, special_members, spelling
from cuhip_analysis.semantics.entities import Function, Variable
from cuhip_analysis.semantics.facts import Via
from cuhip_analysis.semantics.model import Subject
from cuhip_analysis.source import Side
from cuhip_analysis.spaces.dialect import Dialect
from cuhip_analysis.spaces.graph import Step
from cuhip_analysis.spaces.targets import ATTRIBUTES, HOST_DEVICE, KERNEL, Target, Verdict, Why

_REASONS = {
    Why.UNANNOTATED: "it has no `__device__` attribute",
    Why.CONSTEXPR: "it is `constexpr`",
    Why.CONSTEVAL: "it is `consteval`, so it runs only while compiling",
    Why.PRAGMA: "it stands inside `#pragma clang force_cuda_host_device`",
    Why.TEMPLATE_FLAG: "it is a template, under `-foffload-implicit-host-device-templates`",
    Why.LAMBDA: "it is a lambda",
    Why.DEFAULTED: "the compiler defines it, for whichever side uses it",
    Why.MERGED: "one of its declarations is `__device__`",
    Why.REPLACEMENT: "it replaces a library function on one side only",
    Why.UNREAD_MACRO: "its declaration may use a macro from a header that was not found",
}


def name(subject: Subject) -> str:
    """A noun phrase for a function or for the code around a fault."""
    if isinstance(subject, Variable):
        return f"the initialiser of `{subject.name}`"
    if not isinstance(subject, Function):
        return "this declaration"
    if subject.is_lambda:
        return _lambda_name(subject)
    kind = special_members.kind_of(subject)
    if subject.owner is not None and kind is not None and subject.is_implicit:
        return f"the implicit {kind.value} of `{spelling.of(subject.owner)}`"
    if subject.owner is not None and subject.is_constructor:
        adjective = "inherited " if subject.inherited else ""
        return f"the {adjective}{kind.value if kind else 'constructor'} of `{spelling.of(subject.owner)}`"
    return f"`{spelling.function_name(subject)}`"


def _lambda_name(function: Function) -> str:
    enclosing, noun = lambdas.enclosing_function(function), "the lambda"
    while enclosing is not None and enclosing.is_lambda:
        enclosing, noun = lambdas.enclosing_function(enclosing), "the nested lambda"
    return f"{noun} in {name(enclosing)}" if enclosing else noun


def library_name(function: Function) -> str:
    """With its namespace, but without template arguments, which would show the library's inner types."""
    if function.owner is not None:
        return name(function)
    public = [each for each in function.site.chunk.namespace if each and not each.startswith("_")]
    return f"`{'::'.join((*public, function.name))}`"


def titled(subject: Subject, dialect: Dialect) -> str:
    is_kernel = isinstance(subject, Function) and dialect.target(subject) is KERNEL
    return f"kernel {name(subject)}" if is_kernel else name(subject)


def sentence(text: str) -> str:
    return text if text.startswith(("nvcc", "clang")) else text[0].upper() + text[1:]


def reason(function: Function, dialect: Dialect) -> str:
    """Completes "It is host-only because ..."."""
    verdict = dialect.verdict(function)
    if verdict.why is Why.WRITTEN:
        is_builtin = "builtin" in function.specifiers
        return "it is a compiler built-in" if is_builtin else f"it is declared `{ATTRIBUTES[verdict.target]}`"
    if verdict.why is Why.UNANNOTATED and function.site.is_stub:
        return "the library has no device version of it"
    if verdict.why is Why.ENCLOSING and (enclosing := lambdas.enclosing_function(function)):
        return f"it is written inside {titled(enclosing, dialect)}"
    return _REASONS.get(verdict.why) or _from_subobjects(verdict, dialect)


def _from_subobjects(verdict: Verdict, dialect: Dialect) -> str:
    if not verdict.causes:
        return "no base or member restricts it"
    parts = []
    for subobject, member in verdict.causes:
        holder = f"member `{subobject.field.name}`" if subobject.field else f"base `{spelling.of(subobject.type)}`"
        kind, target = special_members.kind_of(member), dialect.target(member)
        adjective = {HOST_DEVICE: "an only implicitly host-device", Target.CONFLICT: "an uncallable"}.get(target)
        parts.append(f"{holder} has {adjective or f'a {target.value}'} {kind.value if kind else 'constructor'}")
    text = " and ".join(parts)
    if verdict.why is Why.EXPLICIT_INSTANTIATION:
        return f"it is always emitted, as the virtual destructor of an explicit instantiation, and {text}"
    return text


def runs_on(subject: Subject, side: Side, chain: Sequence[Step], dialect: Dialect) -> str:
    """Completes "`f` is host-only, but ..."."""
    if not isinstance(subject, Function):
        return f"{name(subject)} runs on the {side}"
    target = dialect.target(subject)
    if target is not HOST_DEVICE:
        return f"{titled(subject, dialect)} runs on the {'device' if target is not Target.HOST else 'host'}"
    if not chain:
        return f"{name(subject)} is also compiled for the {side}"
    root = chain[-1].caller
    if side is Side.DEVICE and not (isinstance(root, Function) and dialect.target(root) is not Target.HOST):
        return f"{name(subject)} is also compiled for the device, since {name(root)} uses it"
    return f"{name(subject)} runs on the {side} when called from {titled(root, dialect)}"


def step(link: Step, dialect: Dialect) -> str:
    callee, caller = name(link.callee), titled(link.caller, dialect)
    if link.call is None:
        return f"{callee} is instantiated here"
    if link.call.is_launch:
        return f"{callee} is launched by {caller}"
    verbs = {Via.ADDRESS: "has its address taken", Via.VTABLE: "is needed, as a virtual function,"}
    return f"{callee} {verbs.get(link.call.via, 'is called')} by {caller}"
