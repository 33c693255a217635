"""Names and the simplest expressions."""

from __future__ import annotations

from collections.abc import Iterable

from cuhip_analysis.semantics import (
    addresses,
    builtins,
    declarations,
    lambdas,
    limits,
    lookup,
    members,
    packs,
    templates,
    type_syntax,
    variables,
)
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.dispatch import evaluate, evaluates
from cuhip_analysis.semantics.entities import (
    AUTOMATIC,
    ENUMERATOR,
    FIELD,
    PENDING,
    Class,
    Entity,
    Function,
    Place,
    Storage,
    Variable,
)
from cuhip_analysis.semantics.facts import CONSTANT, Construct, VariableUse
from cuhip_analysis.semantics.types import (
    AUTO,
    CONST,
    DEPENDENT,
    SOME_DEPENDENT,
    VOID,
    Array,
    Composite,
    Dependent,
    Number,
    Parameter,
    Reference,
    Type,
    element,
)
from cuhip_analysis.semantics.values import (
    DEPENDENT_VALUE,
    LVALUE,
    PRVALUE,
    UNKNOWN_PACK,
    UNKNOWN_VALUE,
    BracedList,
    Value,
)
from cuhip_analysis.syntax import nodes


def evaluate_all(written: Iterable[nodes.Node], context: Context) -> list[Value]:
    values = []
    for node in written:
        if type(node) is not nodes.Expansion:
            values.append(evaluate(node, context))
        elif (elements := packs.expand(node.pattern, context)) is not None:
            values += [evaluate(node.pattern, each) for each in elements]
        else:
            values.append(DEPENDENT_VALUE if context.flags & DEPENDENT else UNKNOWN_PACK)
    return values


def place_of(name: nodes.Name, context: Context) -> Place:
    return Place(context.fragment, name.last.at, name.last.at)


@evaluates(nodes.Name)
def _name(node: nodes.Name, context: Context) -> Value:
    return named(lookup.resolve(node, context), node, context)


def named(found: Entity | None, name: nodes.Name, context: Context) -> Value:
    """The value of a name that was found to mean `found`."""
    if type(found) is Variable:
        return variable_value(found, context, name.last.at)
    if type(found) is Number:
        return Value(found.type, PRVALUE, found.value)
    if isinstance(found, tuple):
        written = name.last.arguments
        explicit = None if written is None else templates.arguments(written, context)
        return addresses.name(found, explicit, place_of(name, context), context)
    if type(found) is Function:
        return addresses.name((found,), None, place_of(name, context), context)
    if type(found) is Parameter:
        is_typed = found.type is not None and found.type is not AUTO and not found.is_pack
        return Value(found.type if is_typed and found.type else SOME_DEPENDENT, PRVALUE, found)
    if type(found) is Dependent:
        return Value(SOME_DEPENDENT, PRVALUE, found)
    if found is None and name.last.identifier in builtins.FUNCTION_NAMES:
        return Value(builtins.FUNCTION_NAME_TYPE, LVALUE)
    return context.invalid_value() if lookup.is_type(found) else UNKNOWN_VALUE


def variable_value(variable: Variable, context: Context, at: int) -> Value:
    type_, storage = variable.type or variables.type_of(variable), variable.storage
    if storage is not AUTOMATIC and variable.site.flags & DEPENDENT and storage is not Storage.STATIC_LOCAL:
        return DEPENDENT_VALUE
    if storage is FIELD:
        owner = variable.site.scope.owner
        holder = members.implicit_object(owner if type(owner) is Class else None, context, at)
        return members.field_of(variable, holder or Value(VOID, LVALUE))
    constant = variable.constant
    if constant is PENDING:
        constant = variables.constant_of(variable) if context.use is CONSTANT else variables.variability(variable)
    if storage is ENUMERATOR:
        return Value(type_, PRVALUE, constant)
    if type(type_) is Reference:
        type_ = type_.to
    if type(constant) is Composite:
        # Nothing keeps track of assignments to parts.
        constant = constant if element(type_).cv & CONST else None
    elif type(type_) is Array:
        constant = None
    value = Value(type_, LVALUE, constant, variable)
    if storage is AUTOMATIC:
        if variable.frame is not context.frame:
            value.type = lambdas.captured_type(variable, type_, context, at)
    elif context.is_evaluated:
        value.origin = use = VariableUse(Place(context.fragment, at, at), variable, context.use)
        context.note(use)
    return value


def declared_type(node: nodes.Node, context: Context) -> Type:
    """What `decltype` gives."""
    found: Entity | None = None
    if type(node) is nodes.Name:
        found = lookup.resolve(node, context)
    elif type(node) is nodes.Member:
        found = members.find(members.receiver(node, context), node.name, context)
    if type(found) is Variable:
        return SOME_DEPENDENT if found.site.flags & DEPENDENT and found.type is None else variables.type_of(found)
    value = evaluate(node, context)
    return value.type if type(value.origin) is Function and type(node) is nodes.Name else value.declared_type


@evaluates(nodes.Parenthesized)
def _parenthesized(node: nodes.Parenthesized, context: Context) -> Value:
    return evaluate(node.inner, context)


@evaluates(nodes.Ambiguous)
def _ambiguous(node: nodes.Ambiguous, context: Context) -> Value:
    reading = declarations.disambiguated(node, context)
    return UNKNOWN_VALUE if isinstance(reading, (nodes.Broken, *type_syntax.TYPE_NODES)) else evaluate(reading, context)


@evaluates(nodes.Broken)
def _broken(_node: nodes.Broken, context: Context) -> Value:
    context.count_unparsed()
    return UNKNOWN_VALUE


@evaluates(nodes.InitializerList)
def _braced_list(node: nodes.InitializerList, context: Context) -> Value:
    return list_of(node.items, context)


def list_of(items: tuple[nodes.Node, ...], context: Context) -> BracedList:
    if len(items) > limits.TRACKED_ELEMENTS and all(type(n) is nodes.Constant and "_" not in n.text for n in items):
        return BracedList([Value(evaluate(items[0], context).type)] * len(items), {})
    designators = {index: item.field for index, item in enumerate(items) if type(item) is nodes.Designated}
    return BracedList(evaluate_all(items, context), designators)


@evaluates(nodes.Designated)
def _designated(node: nodes.Designated, context: Context) -> Value:
    return evaluate(node.value, context)


@evaluates(nodes.Throw)
def _throw(node: nodes.Throw, context: Context) -> Value:
    if node.operand is not None:
        evaluate(node.operand, context)
    if context.is_evaluated:
        context.note(Construct(context.place(node.at), "throw"))
    return Value(VOID)
