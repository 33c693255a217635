"""Which functions need an attribute so that a call becomes legal, and where to write it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from copy import copy
from typing import NamedTuple

from cuhip_analysis.ide.edits import Edit, insertion, is_spelled
from cuhip_analysis.ide.insight import Insight
from cuhip_analysis.options import Compiler
from cuhip_analysis.preprocess.lexer import skip_group
from cuhip_analysis.rules import registry
from cuhip_analysis.rules.rule import Problem, Scene
from cuhip_analysis.semantics import bodies, invocation, namespaces, redeclarations
from cuhip_analysis.semantics.entities import Declaration, Function
from cuhip_analysis.semantics.facts import CONSTANT, Call, Record, VariableUse
from cuhip_analysis.source import BOTH_SIDES, Side, Span
from cuhip_analysis.spaces import linkage
from cuhip_analysis.spaces.targets import DEVICE, HOST, HOST_DEVICE, Verdict, Why
from cuhip_analysis.syntax import nodes
from cuhip_analysis.syntax.chunks import Chunk, Fragment

MAX_BODIES = 400
"""A chain that needs more bodies than this to be looked at is not offered."""

Editable = Callable[[str], bool]


class Chain(NamedTuple):
    functions: list[Function]
    """Those to be made host-device, in the order in which they are reached."""
    is_possible: bool
    """Nothing else in them stands in the way."""
    is_certain: bool
    """All of their code was seen and understood."""


def written_causes(insight: Insight, function: Function) -> list[Function]:
    """The function itself or, if its target is inferred from subobjects, the members that decide it."""
    causes = insight.dialect.verdict(function).causes
    return [each for _, member in causes for each in written_causes(insight, member)] if causes else [function]


def chain(insight: Insight, starts: list[Function], side: Side) -> Chain:
    """Tries the functions out as host-device on `side`, and follows what the rules then object to."""
    needed: dict[nodes.Node, Function] = {}
    pending, seen = list(starts), set(starts)
    is_possible = is_certain = True
    for function in pending:
        if len(seen) > MAX_BODIES:
            return Chain(list(needed.values()), False, False)
        following = []
        if insight.dialect.target(function) in (HOST, DEVICE):
            needed.setdefault(function.node, function)
            is_certain &= redeclarations.definition(function) is not None and not invocation.is_virtual(function)
            following += _other_instantiations(insight, function, side)
        record, problems = _trial(insight, function, side)
        is_certain &= record.is_complete and not (record.unresolved or record.unparsed)
        is_possible &= side is Side.DEVICE or not _uses_built_in_variable(record)
        for problem in problems:
            if isinstance(problem.culprit, Function) and problem.blames_caller:
                following += written_causes(insight, problem.culprit)
            else:
                is_possible = False
        following += _host_device_callees(insight, record)
        pending += [each for each in dict.fromkeys(following) if each not in seen]
        seen.update(following)
    return Chain(list(needed.values()), is_possible, is_certain)


def _uses_built_in_variable(record: Record) -> bool:
    """nvcc lets host code name `threadIdx` and its kin, but they mean nothing there."""
    return any(type(fact) is VariableUse and "builtin" in fact.variable.specifiers for fact in record.facts)


def _other_instantiations(insight: Insight, function: Function, side: Side) -> list[Function]:
    """nvcc checks a host-device template for the device even where only host code instantiates it."""
    versions = insight.reach[side].versions(function.node)
    is_nvcc = insight.compilation.options.compiler is Compiler.NVCC
    return [each for each in versions if not linkage.is_pattern(each) and (is_nvcc or linkage.is_kept(each))]


def _trial(insight: Insight, function: Function, side: Side) -> tuple[Record, list[Problem]]:
    model, dialect = function.site.model, insight.dialect
    if dialect.target(function) is HOST_DEVICE:
        record = bodies.record(function, side)
    else:
        function = copy(function)
        function.verdict = Verdict(HOST_DEVICE, Why.WRITTEN)
        record = bodies.record(function, side)
        for each in BOTH_SIDES:
            model.records.pop((function, each), None)
    return record, registry.judge(record, Scene(function, None, HOST_DEVICE, side, dialect, model.options))


def _host_device_callees(insight: Insight, record: Record) -> Iterator[Function]:
    for fact in record.facts:
        if type(fact) is Call and fact.use < CONSTANT and len(fact.callees) == 1:
            callee = fact.callees[0]
            if insight.dialect.target(callee) is HOST_DEVICE and linkage.is_defined_here(callee):
                yield callee


def is_used_on(insight: Insight, function: Function, side: Side) -> bool:
    """Whether code that may run on that side calls any version of it."""
    graph = insight.reach[side].graph
    return any(
        type(fact) is Call and any(each.node is function.node for each in fact.callees)
        for subject in graph.existing
        if insight.is_compiled(subject, side)
        for fact in (graph.vertices[subject].record.facts if subject in graph.vertices else ())
    )


def edits(insight: Insight, function: Function, wanted: tuple[str, ...], may_edit: Editable) -> list[Edit] | None:
    """Gives every declaration the `wanted` attributes. None if one is a library's, or is out of reach in a macro."""
    if function.is_implicit or function.name == "main":
        return None
    found = []
    for declaration in _all_declarations(function):
        missing = [each for each in wanted if each not in declaration.node.specifiers]
        edit = _annotation(insight, declaration, missing, is_lambda=function.is_lambda) if missing else None
        if missing and (edit is None or declaration.site.chunk.is_system or not may_edit(edit.span.path)):
            return None
        found += [edit] if edit else []
    return found


def _all_declarations(function: Function) -> Iterator[Declaration[nodes.FunctionDeclaration]]:
    """Explicit specialisations and instantiations must repeat the attributes of their template."""
    yield from redeclarations.gather(function.template or function)
    model = function.site.model
    attached = {} if function.is_lambda else redeclarations.attachments(model, function.name)
    for node, site in namespaces.everywhere(model, function.name) if attached else ():
        inner = node.declaration if type(node) is nodes.ExplicitInstantiation else node
        if node in attached and attached[node].function.node is function.node:
            assert type(inner) is nodes.FunctionDeclaration
            yield Declaration(inner, site)


def _annotation(
    insight: Insight, declaration: Declaration[nodes.FunctionDeclaration], missing: list[str], *, is_lambda: bool
) -> Edit | None:
    node, site = declaration
    fragment, text = site.fragment, " ".join(f"__{each}__" for each in missing)
    host = node.specifiers.get("host")
    if host is not None and fragment.tokens[host] == "__host__" and is_spelled(fragment, host):
        return insertion(fragment.locate(host, host), f" {text}", after=True)
    spot = attribute_spot(insight, declaration, is_lambda=is_lambda)
    if spot is None or not is_lambda:
        return spot and Edit(spot, f"{text} ")
    following = _after_brackets(fragment, node.start)
    return Edit(spot, f" {text} " if fragment.locate(following, following).start == spot.start else f" {text}")


def attribute_spot(
    insight: Insight, declaration: Declaration[nodes.FunctionDeclaration], *, is_lambda: bool
) -> Span | None:
    """The empty span where an attribute belongs. None if that is inside a macro's replacement."""
    node, site = declaration
    fragment = site.fragment
    if is_lambda:
        closer = _after_brackets(fragment, node.start) - 1
        return insertion(fragment.locate(closer, closer), "", after=True).span if is_spelled(fragment, closer) else None
    start = _after_prefixes(fragment, node.start)
    spans = [fragment.locate(index, index) for index in range(start, node.name.last.at + 2)]
    # Where a macro supplies the first token, the attribute can only go before the whole invocation.
    outer = min((each for each in spans if each.start <= spans[0].start < each.end), default=spans[0])
    is_macro = outer != spans[0] or not is_spelled(fragment, start)
    previous = (fragment, start - 1) if start else _last_token_before(insight, site.chunk) if is_macro else None
    if is_macro and previous is not None:
        before = previous[0].locate(previous[1], previous[1])
        if before.path == outer.path and outer.start < before.end <= outer.end:
            return None
    return insertion(outer, "").span


def _after_brackets(fragment: Fragment, opener: int) -> int:
    return skip_group(list(fragment.tokens), opener, "]")


def _after_prefixes(fragment: Fragment, index: int) -> int:
    """A linkage specification and standard attributes must stay in front."""
    tokens = fragment.tokens
    while True:
        if tokens[index] == "extern" and tokens[index + 1].startswith('"'):
            index += 2
        elif tokens[index] == tokens[index + 1] == "[":
            index = _after_brackets(fragment, index)
        elif tokens[index] == "template" and tokens[index + 1] != "<":
            index += 1
        else:
            return index


def _last_token_before(insight: Insight, chunk: Chunk) -> tuple[Fragment, int] | None:
    earlier = [each for each in insight.translation.chunks_in(chunk.head.path) if each.order < chunk.order]
    return (earlier[-1].head, len(earlier[-1].head.tokens) - 1) if earlier else None
