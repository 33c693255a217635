"""Functions, classes and variables, described in Markdown."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence

from cuhip_analysis import stubs
from cuhip_analysis.ide import doc_comments, emission, excerpts, markdown
from cuhip_analysis.ide.glossary import BUILT_INS
from cuhip_analysis.ide.insight import Insight
from cuhip_analysis.ide.symbols import Symbol, TemplateParameter, own_place
from cuhip_analysis.ide.targets import Opinion, opinions, shown_opinion
from cuhip_analysis.preprocess.lexer import IDENTIFIER
from cuhip_analysis.reporting import span_of
from cuhip_analysis.semantics import classes, namespaces, redeclarations, special_members, spelling, variables
from cuhip_analysis.semantics.entities import (
    Alias,
    Class,
    Declaration,
    Function,
    Namespace,
    Place,
    Storage,
    Template,
    Variable,
)
from cuhip_analysis.semantics.types import BOOL, DEPENDENT, Type, element, referee
from cuhip_analysis.source import BOTH_SIDES, Side
from cuhip_analysis.spaces import linkage, wording
from cuhip_analysis.spaces.targets import DEVICE, HOST, HOST_DEVICE, KERNEL, ON_DEVICE, Target, Why, belongs_to
from cuhip_analysis.syntax import nodes

MAX_LISTED = 6

_HEADLINES = {KERNEL: "Kernel", Target.UNKNOWN: "Target unknown"}
_SPACES = {
    "shared": "**Shared memory**: one for each block",
    "constant": "**Constant memory**: the host sets it, and device code only reads it",
    "managed": "**Managed memory**: both the host and the device can use it",
    "device": "**Device global memory**",
}
_LOCALS: dict[Target | None, str] = {
    HOST: "Local, on the host",
    **dict.fromkeys(ON_DEVICE, "Local to each device thread"),
}


def describe(views: Sequence[Insight], symbol: Symbol) -> str:
    if isinstance(symbol, Function):
        return function(views, symbol)
    if isinstance(symbol, Variable):
        return _variable(views, symbol)
    if isinstance(symbol, Namespace):
        return markdown.code_block(f"namespace {'::'.join(filter(None, symbol.path))}")
    place = own_place(symbol)
    if place is None:
        return ""
    if isinstance(symbol, TemplateParameter):
        return markdown.document(
            markdown.code_block(excerpts.variable_text(place) or symbol.name), "Template parameter"
        )
    stops = ("{", ";", ":") if stubs.is_stub(place.fragment.path) else ("{", ";")  # A stub's bases are made up.
    text = markdown.code_block(excerpts.declaration_text(place, stops))
    return markdown.document(text, *_type_details(views[0], symbol, text), _documentation(views[0], place))


def function(
    views: Sequence[Insight], subject: Function, declaration: Declaration[nodes.FunctionDeclaration] | None = None
) -> str:
    declarations = redeclarations.gather(subject)
    shown = declaration or (declarations[-1] if subject.is_specialized else declarations[0])
    comments = (
        _documentation(views[0], each.site.place(each.node.name.last.at), excerpts.function_start(each))
        for each in (() if subject.is_implicit else (shown, *declarations))
    )
    return markdown.document(
        markdown.code_block(_scope_comment(subject) + excerpts.function_text(subject, shown)),
        *_targets(views, subject),
        markdown.bullets(_emission(*shown_opinion(views, subject))),
        next(filter(None, comments), "") or _built_in(subject),
    )


def _scope_comment(subject: Function) -> str:
    if subject.site.is_stub:
        return f"// in {subject.owner.name}\n" if subject.owner and not subject.owner.name.startswith("__") else ""
    if linkage.is_instantiation(subject) and not (linkage.is_pattern(subject) or subject.is_lambda):
        return "" if subject.is_implicit else f"// {spelling.function_name(subject)}\n"
    return f"// in {spelling.of(subject.owner)}\n" if subject.owner and not subject.is_lambda else ""


def _built_in(symbol: Function | Variable) -> str:
    return markdown.prose(BUILT_INS.get(symbol.name, "")) if symbol.site.is_stub else ""


def _targets(views: Sequence[Insight], subject: Function) -> list[str]:
    found = opinions(views, subject)
    lines = [_target(each, names_compiler=len(found) > 1) for each in found]
    twin = next(_twins(views[0], subject), None)
    return [*lines, f"It has a {views[0].dialect.target(twin).value} overload too."] if twin else lines


def _target(opinion: Opinion, *, names_compiler: bool) -> str:
    headline = f"**{_HEADLINES.get(opinion.target) or wording.sentence(opinion.target.value)}**"
    if names_compiler:
        headline += f" under {opinion.compiler}"
    if opinion.verdict.why is Why.WRITTEN:
        return f"{headline}, as declared"
    if opinion.is_inferred and opinion.target is not Target.UNKNOWN:
        return f"{headline}, inferred because {markdown.prose(opinion.reason)}"
    is_unrelaxed = opinion.function.is_constexpr and opinion.compiler == "nvcc"
    flag = ", and the build has no `--expt-relaxed-constexpr`" if is_unrelaxed else ""
    return f"{headline}: {markdown.prose(opinion.reason)}{flag}"


def _twins(insight: Insight, subject: Function) -> Iterator[Function]:
    """The overloads that differ from it only in their target."""
    target, model = insight.dialect.target(subject), subject.site.model
    if target not in (HOST, DEVICE) or subject.is_lambda:
        return
    written = subject.template or subject
    if subject.owner is not None:
        siblings = classes.own_entities(subject.owner, subject.name)
    else:
        holder = model.namespaces[subject.site.chunk.namespace]
        siblings = [entity for _, entity in namespaces.entries(model, holder, subject.name)]
    for other in siblings:
        is_opposite = type(other) is Function and {insight.dialect.target(other), target} == {HOST, DEVICE}
        if is_opposite and type(other) is Function and redeclarations.have_same_signature(other, written):
            yield other


def _emission(insight: Insight, subject: Function) -> list[str]:
    if subject.site.is_stub or subject.is_implicit or "consteval" in subject.specifiers:
        return []
    if not linkage.is_defined_here(subject):
        is_absent = not {"delete", "pure"}.isdisjoint(subject.specifiers)
        return [] if is_absent else ["Not defined in this translation unit"]
    instances = emission.instantiations(insight, subject) if linkage.is_pattern(subject) else []
    if len(instances) > 1:
        return _by_emission(instances)
    target = insight.dialect.target(subject)
    sides = [side for side in BOTH_SIDES if belongs_to(target, side) or target is Target.UNKNOWN]
    explained = {side: emission.explained(insight, subject, side) for side in sides}
    return [
        f"{wording.sentence(status.value)} on the {side}" + (cause and f": {cause}")
        for side, (status, cause) in explained.items()
    ]


def _by_emission(instances: Sequence[emission.Instantiation], subject: str = "") -> list[str]:
    groups: dict[str, list[str]] = {}
    for each in instances:
        groups.setdefault(emission.summary(each.statuses), []).append(each.name)
    return [f"{wording.sentence(subject + summary)}: {emission.listed(names)}" for summary, names in groups.items()]


def alternatives(groups: dict[str, list[Function]], remark: str) -> str:
    """Several functions that one place may call, each under a caption."""
    lines = [
        _caption(caption, each) + excerpts.function_text(each, each.declarations[0])
        for caption, group in groups.items()
        for each in group[:MAX_LISTED]
    ]
    rest = sum(max(len(group) - MAX_LISTED, 0) for group in groups.values())
    return markdown.document(markdown.code_block("\n".join(lines + [f"// and {rest} more"] * bool(rest))), remark)


def _caption(caption: str, subject: Function) -> str:
    path, start, _ = span_of(subject.place)
    origin = "" if stubs.is_stub(path) else f"{os.path.basename(path)}:{start.line + 1}".replace("\n", " ")
    return f"// {', '.join(filter(None, (caption, origin)))}\n" if caption or origin else ""


def _documentation(insight: Insight, name: Place, start: int | None = None) -> str:
    span = span_of(name)
    first = span_of(name._replace(first=excerpts.start_of(name) if start is None else start))
    view = None if stubs.is_stub(span.path) or first.path != span.path else insight.translation.view(span.path)
    return doc_comments.documentation(view.file, first.start, span.start) if view else ""


def _type_details(insight: Insight, symbol: Symbol, declaration: str) -> list[str]:
    if isinstance(symbol, Alias):
        return [_resolved(symbol.type, "Stands for")] if symbol.type and _hides(declaration, symbol.type) else []
    if isinstance(symbol, Class) and not symbol.flags & DEPENDENT:
        return [markdown.bullets(_special_members(insight, symbol))]
    template = symbol.template if isinstance(symbol, Class) else symbol
    if isinstance(template, Template) and not template.site.is_stub:
        return [markdown.bullets(_by_emission(_class_instantiations(insight, template), "members "))]
    return []


def _resolved(type_: Type, caption: str) -> str:
    text = spelling.of(type_)
    return "" if "?" in text or type_.flags else markdown.prose(f"{caption} `{text}`")


def _special_members(insight: Insight, cls: Class) -> list[str]:
    """Those whose target the compiler works out, grouped by what it comes to."""
    if classes.inside(cls) is None or cls.site.is_stub:
        return []
    members = (*(special_members.constructors(cls) or ()), *(special_members.assignments(cls) or ()))
    groups: dict[str, list[str]] = {}
    for member in filter(None, (*members, special_members.destructor(cls))):
        kind, verdict = special_members.kind_of(member), insight.dialect.verdict(member)
        if kind is not None and special_members.is_defaulted(member):
            because = f", because {wording.reason(member, insight.dialect)}" if verdict.causes else ""
            groups.setdefault(verdict.target.value + because, []).append(kind.value)
    if len(groups) == 1 and len(next(iter(groups.values()))) > 2:
        return [f"Implicit and defaulted special members: {next(iter(groups))}"]
    ordered = sorted(groups.items(), key=lambda each: each[0] == HOST_DEVICE.value)
    return [f"{wording.sentence(', '.join(kinds))}: {text}" for text, kinds in ordered]


def _class_instantiations(insight: Insight, template: Template) -> list[emission.Instantiation]:
    """Those that have member functions in use."""
    found: dict[str, dict[Side, emission.Status]] = {}
    for side in BOTH_SIDES:
        for member in insight.reach[side].members_of_instances(template.node):
            assert member.owner is not None
            statuses = found.setdefault(spelling.of(member.owner), {})
            statuses[side] = emission.best(statuses.get(side), emission.own_status(insight, member, side))
    return [emission.Instantiation(f"`{name}`", statuses) for name, statuses in sorted(found.items())]


def _variable(views: Sequence[Insight], variable: Variable) -> str:
    type_, place = variables.type_of(variable), variable.place
    resolved = spelling.of(type_)
    is_enumerator = variable.storage is Storage.ENUMERATOR
    written = None if is_enumerator else excerpts.variable_text(place)
    text = written or _declarator(resolved, variable.name)
    return markdown.document(
        markdown.code_block(text + _value(variable)),
        _built_in(variable) or _memory_space(views[0], variable),
        _resolved(type_, "Type") if written and _hides(written, type_) else "",
        *_closure_targets(views, referee(type_).bare),
        _documentation(views[0], place),
    )


def _declarator(type_: str, name: str) -> str:
    if "?" in type_:
        return name
    if "(*)" in type_:
        return type_.replace("(*)", f"(*{name})", 1)
    base, bracket, bounds = type_.partition("[")
    return f"{base}{'' if base.endswith(('*', '&')) else ' '}{name}{bracket}{bounds}"


def _hides(declaration: str, type_: Type) -> bool:
    """Whether `auto` or an alias keeps the reader from seeing the type."""
    words, bare = set(IDENTIFIER.findall(declaration)), element(referee(type_)).bare
    if type(bare) is Class and (bare.closure or (bare.site.is_stub and "auto" not in words)):
        return False
    return "auto" in words or not words.issuperset(IDENTIFIER.findall(spelling.of(bare))[-1:])


def _value(variable: Variable) -> str:
    constant = variables.constant_of(variable)
    if not isinstance(constant, int) or variable.site.is_stub:
        return ""
    return f" = {str(bool(constant)).lower() if variables.type_of(variable).bare is BOOL else constant}"


def _closure_targets(views: Sequence[Insight], type_: Type) -> list[str]:
    if type(type_) is not Class or type_.closure is None:
        return []
    span = span_of(type_.site.place(type_.closure.at))
    fact = views[0].declared_at(span.path, span.start)
    return [*_targets(views, fact.function), markdown.bullets(_emission(views[0], fact.function))] if fact else []


def _memory_space(insight: Insight, variable: Variable) -> str:
    space, holder = insight.dialect.memory_space(variable), variable.frame.function
    if space == "shared" and "extern" in variable.specifiers:
        return "**Dynamic shared memory**: one for each block, sized by the third launch argument"
    if space is not None:
        return _SPACES[space]
    if variable.storage is Storage.ENUMERATOR:
        return "Enumerator"
    if variable.storage is Storage.FIELD:
        owner = variable.site.scope.owner
        return markdown.prose(f"Member of `{spelling.of(owner)}`") if type(owner) is Class else "Member"
    target = insight.dialect.target(holder) if holder else None
    if variable.storage is Storage.AUTOMATIC:
        return "Parameter" if _is_parameter(variable) else _LOCALS.get(target, "Local")
    is_dependent_constant = "constexpr" in variable.specifiers and variable.site.flags & DEPENDENT
    if is_dependent_constant or isinstance(variables.constant_of(variable), (int, float)):
        return "**Compile-time constant**: both sides can read its value"
    if target in ON_DEVICE:
        return _SPACES["device"]
    return "**Host memory**" if target in (None, HOST) else "Static: one in host memory, and one in device memory"


def _is_parameter(variable: Variable) -> bool:
    tokens = variable.site.fragment.tokens
    return variable.node is None and tokens[variable.at - 1] not in ("[", ",") and tokens[variable.at + 1] != ":"
