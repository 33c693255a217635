"""The types, initialisers and constant values of variables."""

from __future__ import annotations

from cuhip_analysis.semantics import (
    class_deduction,
    deduction,
    enumerations,
    expressions,
    initialization,
    lookup,
    trees,
    type_syntax,
)
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.entities import PENDING, Function, Storage, Template, Variable
from cuhip_analysis.semantics.facts import CONSTANT, Access, Call, VariableUse, Via
from cuhip_analysis.semantics.types import (
    AUTO,
    CONST,
    DEPENDENT,
    SIZE,
    SOME_DEPENDENT,
    UNKNOWN,
    VOLATILE,
    Array,
    Builtin,
    Number,
    Reference,
    Type,
    element,
    intern,
    qualified,
    referee,
)
from cuhip_analysis.semantics.values import RUNTIME, UNKNOWN_PACK, UNKNOWN_VALUE, BracedList, Constant, Value
from cuhip_analysis.syntax import nodes


def type_of(variable: Variable) -> Type:
    if variable.type is None:
        variable.type = UNKNOWN
        node, site = variable.node, variable.site.quiet()
        if node is not None:
            declared = _declared_type(node, site)
            needs_initializer = type(declared) is Template or _is_incomplete(declared)
            values = _initializer_values(node, site) if needs_initializer else []
            variable.type = _completed(node, declared, values, site)
    return variable.type


def _declared_type(node: nodes.VariableDeclaration, context: Context) -> Type | Template:
    written = node.type.inner if type(node.type) is nodes.QualifiedType else node.type
    if type(written) is nodes.Name and written.last.arguments is None:
        found = lookup.resolve(written, context)
        if type(found) is Template:
            return found
        if written is node.type:
            return type_syntax.denoted(found, context)
    return type_syntax.resolve(node.type, context)


def _is_incomplete(declared: Type | Template) -> bool:
    return AUTO in declared.parameters or (type(declared) is Array and declared.size is None)


def _initializer_values(node: nodes.VariableDeclaration, context: Context) -> list[Value]:
    initializer = node.initializer
    if initializer is None:
        return []
    if initializer.style in ("{}", "={}"):
        return [expressions.list_of(initializer.arguments, context)]
    return expressions.evaluate_all(initializer.arguments, context)


def _completed(
    node: nodes.VariableDeclaration, declared: Type | Template, values: list[Value], context: Context
) -> Type:
    items = values[0].items if len(values) == 1 and type(values[0]) is BracedList else values
    if isinstance(declared, Template):
        is_const = type(node.type) is nodes.QualifiedType and node.type.const
        type_ = qualified(class_deduction.deduce(declared, items, context), CONST * is_const)
    elif AUTO in declared.parameters:
        is_direct = node.initializer is not None and node.initializer.style != "={}"
        type_ = deduced_type(node.type, declared, items[0] if len(items) == 1 and is_direct else UNKNOWN_VALUE)
    elif type(declared) is Array and declared.size is None and values:
        type_ = intern(Array, declared.of, _implied_size(declared, values[0]))
    else:
        type_ = declared
    return qualified(type_, CONST) if "constexpr" in node.specifiers else type_


def deduced_type(written: nodes.Node | None, declared: Type, value: Value) -> Type:
    """The type that `auto` or `decltype(auto)` takes from a value."""
    if value.type.flags & DEPENDENT:
        return SOME_DEPENDENT
    auto = trees.placeholder(written)
    return value.declared_type if auto and auto.is_decltype else deduction.deduce_placeholder(declared, value)


def _implied_size(declared: Array, value: Value) -> Number | Type:
    if type(value) is not BracedList:
        return value.type.size if type(value.type) is Array and type(value.type.size) is Number else UNKNOWN
    is_flat = type(declared.of.bare) is Builtin or all(type(item) is BracedList for item in value.items)
    is_countable = is_flat and not value.type.flags and UNKNOWN_PACK not in value.items
    return intern(Number, len(value.items), SIZE) if is_countable else UNKNOWN


def initialize(variable: Variable, context: Context) -> Value:
    """Resolve its declaration in `context`, which settles its type if nothing has yet."""
    node = variable.node
    if node is None:
        return UNKNOWN_VALUE
    declared = variable.type
    is_first = declared is None
    if declared is None:
        variable.type = UNKNOWN
        written = _declared_type(node, context)
        if isinstance(written, Type) and not _is_incomplete(written):
            variable.type = written
    values = _initializer_values(node, context)
    if is_first:
        variable.type = _completed(node, written, values, context)
    type_ = type_of(variable)
    if node.initializer is None and ("extern" in node.specifiers or type(type_) is Reference):
        return Value(type_)
    style = None if node.initializer is None else "()" if node.initializer.style == "()" else "="
    facts = context.frame.record.facts if context.frame.record else []
    before = len(facts)
    value = initialization.initialize(type_, style, values, context, context.place(node.name.last.at))
    for fact in facts[before:] if type(type_) is Array else ():
        if type(fact) is Call and fact.via is Via.CALL and fact.callees[0].is_constructor:
            fact.via = Via.ARRAY_CONSTRUCTION
    return value


def may_be_constant(variable: Variable) -> bool:
    """Whether it is declared so that its value could be known while compiling."""
    cv = element(referee(type_of(variable))).cv
    return variable.constant is not RUNTIME and (
        variable.storage is Storage.ENUMERATOR
        or (cv & (CONST | VOLATILE) == CONST and "builtin" not in variable.specifiers)
    )


def fold_reads(context: Context, after: int) -> None:
    """The expression that has just ended may be evaluated while compiling, so the constants it reads are not used."""
    record = context.frame.record
    for fact in reversed(record.facts if record else ()):
        place = getattr(fact, "place", None)
        if place is None or place.fragment is not context.fragment or place.first < after:
            return
        if type(fact) is VariableUse and fact.access is Access.READ and may_be_constant(fact.variable):
            fact.access = Access.OTHER


def variability(variable: Variable) -> Constant:
    """What can be said of its value without evaluating its initialiser."""
    return None if may_be_constant(variable) else RUNTIME


def constant_of(variable: Variable) -> Constant:
    if variable.constant is PENDING:
        variable.constant = variability(variable)
        if variable.constant is None:
            variable.constant = _evaluate(variable)
    return variable.constant


def _evaluate(variable: Variable) -> Constant:
    if variable.storage is Storage.ENUMERATOR:
        return enumerations.value_of(variable)
    model = variable.site.model
    if variable.node is None or variable.node.initializer is None or not model.may_instantiate():
        return None
    model.depth += 1
    try:
        constant = initialize(variable, variable.site.quiet(CONSTANT)).constant
    finally:
        model.depth -= 1
    return None if constant is RUNTIME and "constexpr" in variable.specifiers else constant


def is_dynamically_initialized(variable: Variable) -> bool:
    """Whether its initialiser certainly has to run."""
    if "constexpr" in variable.specifiers or variable.site.flags or type(type_of(variable)) is Reference:
        return False
    return initialize(variable, variable.site.quiet(CONSTANT)).constant is RUNTIME


def constructor_of(variable: Variable) -> Function | None:
    origin = initialize(variable, variable.site.quiet()).origin
    return origin if type(origin) is Function and origin.is_constructor else None
