"""Overload resolution, with the dialect's preference for targets."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Final, NamedTuple, TypeVar

from cuhip_analysis.semantics import constraints, conversions, function_templates, functions, type_syntax
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.entities import Function, Overloads
from cuhip_analysis.semantics.policy import Preference
from cuhip_analysis.semantics.types import CONST, VAGUE, Expanded, Reference, Term, qualified, reference
from cuhip_analysis.semantics.values import LVALUE, UNKNOWN_PACK, BracedList, Value

_R = TypeVar("_R")


class Arguments(NamedTuple):
    values: Sequence[Value]
    explicit: tuple[Term, ...] | None = None
    receiver: Value | None = None
    is_operator: bool = False
    """The first value is the object, for those candidates that are members."""
    allow_user: bool = True


class Resolution(NamedTuple):
    contenders: Overloads
    """The winner, or all that might win."""
    is_rejected: bool = False
    """They would do, but for their targets."""
    is_certain: bool = True
    worst_rank: int = 0
    second_rank: int = 0

    @property
    def winner(self) -> Function | None:
        return self.contenders[0] if len(self.contenders) == 1 else None


NO_MATCH: Final = Resolution(())


class Candidate:
    __slots__ = ("conversions", "count", "function", "is_doubtful", "preference", "second_rank")

    def __init__(self, function: Function, sequences: list[conversions.Conversion], count: int) -> None:
        self.function = function
        self.conversions = sequences
        self.count = count
        self.is_doubtful = (
            bool(function.flags & VAGUE)
            or "enable_if" in function.specifiers
            or any(each.rank == conversions.DOUBTFUL for each in sequences)
        )
        self.second_rank = 0
        self.preference = Preference.NATIVE


def shape(value: Value) -> Hashable:
    """All of a value that overload resolution looks at."""
    if type(value) is BracedList:
        return tuple(map(shape, value.items))
    if value is UNKNOWN_PACK:
        return None
    return value.type, value.category, value.constant == 0, value.origin is None


def remembered(key: Hashable, context: Context, meanwhile: _R, compute: Callable[[], _R]) -> _R:
    """Memoise a result that depends on the caller's target."""
    model = context.model
    key = (key, model.policy.viewpoint(context.frame))
    entry: tuple[_R, bool] | None = model.memo.get(key)
    if entry is None:
        before = model.side_choices
        model.memo[key] = (meanwhile, False)
        try:
            entry = (compute(), model.side_choices != before)
        finally:
            del model.memo[key]
        model.memo[key] = entry
    if entry[1]:
        model.side_choices += 1
        # Outside any body the answer goes into a declaration, which the sides can then no longer share.
        model.is_side_specific |= context.frame.is_declaration
    return entry[0]


def resolve(candidates: Overloads, arguments: Arguments, context: Context) -> Resolution:
    values, explicit, receiver, is_operator, _ = arguments
    key = (candidates, tuple(map(shape, values)), explicit, receiver and shape(receiver), is_operator)
    return remembered(key, context, NO_MATCH, lambda: choose(list(viable(candidates, arguments, context)), context))


def viable(candidates: Iterable[Function], arguments: Arguments, context: Context) -> Iterator[Candidate]:
    is_open = any(value is UNKNOWN_PACK for value in arguments.values)
    for function in candidates:
        values, receiver = arguments.values, arguments.receiver
        if arguments.is_operator and function.owner is not None:
            receiver, values = values[0], values[1:]
        if is_open:
            yield Candidate(function, [conversions.IN_DOUBT], 0)
        elif functions.accepts_count(function, len(values)):
            candidate = _consider(function, receiver, values, arguments, context)
            if candidate is not None:
                yield candidate


def _consider(
    declared: Function, receiver: Value | None, values: Sequence[Value], arguments: Arguments, context: Context
) -> Candidate | None:
    sequences = []
    if receiver is not None:
        if (on_object := _object_conversion(declared, receiver)) is None:
            return None
        sequences.append(on_object)
    function: Function | None = declared
    if declared.template_parameters:
        function = function_templates.for_call(declared, arguments.explicit, values)
    elif arguments.explicit is not None and declared.template is None:
        return None
    if function is None:
        return None
    parameters, written, _ = functions.signature(function)
    if any(type(each) is Expanded for each in parameters):
        return Candidate(function, sequences + [conversions.IN_DOUBT] * max(len(values), 1), len(values))
    if len(values) > len(parameters) and not function.node.type.variadic:
        return None
    if not all(functions.default_argument(function, each) for each in written[len(values) :]):
        return None
    for value, parameter in zip(values, parameters, strict=False):
        if (conversion := conversions.implicit(value, parameter, context, arguments.allow_user)) is None:
            return None
        sequences.append(conversion)
    sequences += [conversions.Conversion(conversions.ELLIPSIS)] * (len(values) - len(parameters))
    is_allowed = meets_requires_clause(function)
    if is_allowed is False:
        return None
    candidate = Candidate(function, sequences, len(values))
    candidate.is_doubtful |= is_allowed is None
    return candidate


def meets_requires_clause(function: Function) -> bool | None:
    if function.node.requires is None:
        return True
    inside = function.site.nested({})
    functions.declare_parameters(function.node.type.parameters, inside)
    return constraints.are_satisfied(None, function.node.requires, inside)


def _object_conversion(function: Function, receiver: Value) -> conversions.Conversion | None:
    if not function.has_object:
        return conversions.IDENTITY
    written = function.node.type
    cv = type_syntax.qualifiers(written)
    is_lvalue = receiver.category == LVALUE
    if receiver.type.cv & ~cv or (written.reference == ("&&" if is_lvalue else "&") and (is_lvalue or cv != CONST)):
        return None
    bound = reference(qualified(receiver.type.bare, cv), written.reference == "&&")
    return conversions.Conversion(conversions.EXACT, bound if type(bound) is Reference else None)


def choose(candidates: list[Candidate], context: Context) -> Resolution:
    if not candidates:
        return NO_MATCH
    policy, frame = context.model.policy, context.frame
    for candidate in candidates:
        is_blocked = any(each.via is not None and each.via.is_rejected for each in candidate.conversions)
        candidate.preference = Preference.NEVER if is_blocked else policy.preference(frame, candidate.function)
    allowed = [each for each in candidates if each.preference is not Preference.NEVER]
    preferences = {each.preference for each in allowed}
    if len(preferences) > 1 and preferences & {Preference.SAME_SIDE, Preference.WRONG_SIDE}:
        context.model.side_choices += 1
        if any(each.preference is Preference.SAME_SIDE and not each.is_doubtful for each in allowed):
            allowed = [each for each in allowed if each.preference is not Preference.WRONG_SIDE]
    best = _best(allowed or candidates, context)
    is_rejected = not allowed and all(policy.preference(frame, each.function) is Preference.NEVER for each in best)
    return Resolution(
        tuple(dict.fromkeys(each.function for each in best)),
        is_rejected,
        len(best) == 1 and not best[0].is_doubtful,
        max((conversion.rank for each in best for conversion in each.conversions), default=0),
        best[0].second_rank,
    )


def _best(candidates: list[Candidate], context: Context) -> list[Candidate]:
    sure = [each for each in candidates if not each.is_doubtful]
    if len(candidates) == 1 or not sure:
        return candidates
    leader = sure[0]
    for each in sure[1:]:
        if _is_better(each, leader, context):
            leader = each
    return [leader] + [each for each in candidates if each is not leader and not _is_beaten(each, leader, context)]


def _is_beaten(candidate: Candidate, leader: Candidate, context: Context) -> bool:
    if all(each.rank != conversions.DOUBTFUL for each in candidate.conversions):
        return _is_better(leader, candidate, context)
    # One that is worse in any argument could at best be ambiguous, which valid code is not.
    pairs = zip(leader.conversions, candidate.conversions, strict=False)
    return any(mine.rank != conversions.DOUBTFUL and conversions.compare(theirs, mine) > 0 for theirs, mine in pairs)


def _is_better(first: Candidate, second: Candidate, context: Context) -> bool:
    a, b = first.function, second.function
    policy = context.model.policy
    if policy.outranks(context.frame, a, b):
        return True
    if policy.outranks(context.frame, b, a):
        return False
    scores = [conversions.compare(x, y) for x, y in zip(first.conversions, second.conversions, strict=False)]
    if any(scores):
        return min(scores) >= 0
    if first.second_rank != second.second_rank and a.name == b.name:
        return first.second_rank < second.second_rank
    if (a.template is None) != (b.template is None):
        return a.template is None
    if a.template is not None and b.template is not None:
        count = min(first.count, second.count)
        if function_templates.is_more_specialized(a.template, b.template, count):
            return True
        if function_templates.is_more_specialized(b.template, a.template, count):
            return False
    if context.model.options.standard >= 20 and (mine := _atoms(a)) != (theirs := _atoms(b)):
        return mine > theirs
    if (a.inherited is None) != (b.inherited is None):
        return a.inherited is None
    return first.preference > second.preference


def _atoms(function: Function) -> set[object]:
    head = function_templates.head_of(function.template or function)
    return set(constraints.atoms(head, function.node.requires, function.site))
