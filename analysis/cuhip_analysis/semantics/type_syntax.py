"""From the syntax of a type to the type."""

from __future__ import annotations

from math import inf

from cuhip_analysis.semantics import declarations, expressions, functions, lookup, namespaces, templates, traits
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.dispatch import evaluate
from cuhip_analysis.semantics.entities import Alias, Class, Entity, Enumeration, Template
from cuhip_analysis.semantics.facts import CONSTANT, UNEVALUATED, Construct
from cuhip_analysis.semantics.types import (
    AUTO,
    BUILTINS,
    CONST,
    DEPENDENT,
    SIZE,
    SOME_DEPENDENT,
    UNKNOWN,
    VOID,
    VOLATILE,
    Array,
    FunctionType,
    MemberPointer,
    Number,
    Reference,
    Term,
    Type,
    intern,
    pointer,
    qualified,
    referee,
    reference,
)
from cuhip_analysis.semantics.values import RUNTIME
from cuhip_analysis.syntax import nodes


def resolve(node: nodes.Node, context: Context) -> Type:
    if type(node) is nodes.BuiltinType:
        return BUILTINS.get(node.name, UNKNOWN)
    if type(node) is nodes.Name:
        return denoted(lookup.resolve(node, context), context)
    if type(node) is nodes.QualifiedType:
        return qualified(resolve(node.inner, context), node.const * CONST | node.volatile * VOLATILE)
    if type(node) is nodes.PointerType:
        return _pointer(node, context)
    if type(node) is nodes.ReferenceType:
        inner = resolve(node.inner, context)
        return context.invalid_type() if inner.bare is VOID else reference(inner, node.rvalue)
    return _resolve_rare(node, context)


def _resolve_rare(node: nodes.Node, context: Context) -> Type:
    match node:
        case nodes.AutoType():
            invented = context.scope.names.get("auto")
            return invented if isinstance(invented, Type) else AUTO
        case nodes.ArrayType():
            return _array(node, context)
        case nodes.Decltype():
            return _decltype(node, context)
        case nodes.FunctionType():
            signature = functions.read_signature(node, context)
            return intern(FunctionType, signature.result, signature.parameters, node.variadic, qualifiers(node))
        case nodes.ElaboratedType():
            return _elaborated(node.name, context)
        case nodes.DefinedType():
            return declarations.defined_type(node.definition, context)
        case nodes.Query():
            return traits.transformed(node, context)
        case nodes.Ambiguous():
            return resolve(declarations.disambiguated(node, context), context)
    return UNKNOWN


def qualifiers(node: nodes.FunctionType) -> int:
    return node.const * CONST | node.volatile * VOLATILE


def denoted(found: Entity | None, context: Context) -> Type:
    """The type that a name's meaning stands for."""
    if isinstance(found, Type):
        return found
    if type(found) is Alias:
        return found.type or _aliased(found)
    return UNKNOWN if found is None or type(found) is Template else context.invalid_type()


def _aliased(alias: Alias) -> Type:
    model = alias.site.model
    if alias.is_resolving or not model.may_instantiate():
        return UNKNOWN
    alias.is_resolving = True
    model.depth += 1
    try:
        aliased = alias.type = resolve(alias.node.type, alias.site)
    finally:
        alias.is_resolving = False
        model.depth -= 1
    if isinstance(aliased, (Class, Enumeration)) and not aliased.name:
        aliased.name = alias.name
    return aliased


def _pointer(node: nodes.PointerType, context: Context) -> Type:
    inner = resolve(node.inner, context)
    if type(inner) is Reference:
        return context.invalid_type()
    if node.owner is None:
        return pointer(inner)
    owner = resolve(node.owner, context).bare
    return intern(MemberPointer, inner, owner) if owner.flags or type(owner) is Class else context.invalid_type()


def _array(node: nodes.ArrayType, context: Context) -> Type:
    inner = resolve(node.inner, context)
    if inner.bare is VOID or isinstance(inner, (Reference, FunctionType)):
        return context.invalid_type()
    if node.size is None:
        return intern(Array, inner, None)
    bound = evaluate(node.size, context.using(CONSTANT))
    if bound.constant is RUNTIME and context.is_evaluated and inner is not UNKNOWN:
        evaluate(node.size, context)
        context.note(Construct(context.place(node.at), "variable-length array"))
    size: Term = templates.as_argument(bound, context)
    if type(size) is Number:
        if size.value <= 0 and context.is_strict:
            return context.invalid_type()
        size = intern(Number, size.value, SIZE)
    return intern(Array, inner, size)


def _decltype(node: nodes.Decltype, context: Context) -> Type:
    context = context.using(UNEVALUATED)
    if node.is_typeof:
        return referee(type_or_expression(node.operand, context))
    declared = expressions.declared_type(node.operand, context)
    return SOME_DEPENDENT if declared.flags & DEPENDENT else declared


def type_or_expression(node: nodes.Node, context: Context) -> Type:
    """The type of an operand that may be either, as in `sizeof`."""
    node = declarations.disambiguated(node, context)
    if type(node) is nodes.Name:
        found = lookup.resolve(node, context)
        if lookup.is_type(found):
            return denoted(found, context)
        return expressions.named(found, node, context).type
    return resolve(node, context) if isinstance(node, TYPE_NODES) else evaluate(node, context).type


def _elaborated(name: nodes.Name, context: Context) -> Type:
    found = lookup.resolve(name, context, types_only=True)
    if found is not None or name.qualifiers:
        return denoted(found, context)
    # `struct S *` declares `S` if nothing has yet; a definition may follow.
    identifier = name.last.identifier
    model = context.model
    later = namespaces.visible(model, [model.namespaces[context.chunk.namespace]], identifier, inf)
    tag = next((each for each in later if isinstance(each, (Class, Enumeration)) or each is UNKNOWN), None)
    if isinstance(tag, Type):
        return tag
    opaque: Type = model.tables(identifier).setdefault("opaque", Class(identifier, None, context.quiet()))
    return opaque


TYPE_NODES = (
    nodes.BuiltinType,
    nodes.QualifiedType,
    nodes.PointerType,
    nodes.ReferenceType,
    nodes.ArrayType,
    nodes.FunctionType,
    nodes.Decltype,
    nodes.ElaboratedType,
    nodes.DefinedType,
    nodes.AutoType,
)
