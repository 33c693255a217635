"""What a name means where it stands."""

from __future__ import annotations

from cuhip_analysis.semantics import builtins, classes, enumerations, namespaces, templates, type_syntax
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.entities import (
    Alias,
    Class,
    Entity,
    Enumeration,
    Function,
    Namespace,
    Scope,
    Template,
    Variable,
)
from cuhip_analysis.semantics.types import (
    DEPENDENT,
    UNKNOWN,
    VAGUE,
    Applied,
    Dependent,
    Pack,
    Parameter,
    Type,
    intern,
)
from cuhip_analysis.syntax import nodes


def unqualified(name: str, context: Context, types_only: bool = False) -> Entity | None:
    scope: Scope | None = context.scope
    directives: tuple[Namespace, ...] = ()
    may_be_hidden = False
    while scope is not None:
        owner = scope.owner
        if owner is None:
            found = scope.names.get(name)
            if found is None:
                if scope.directives:
                    directives += scope.directives
                scope = scope.parent
                continue
        elif isinstance(owner, Class):
            found = classes.lexical_member(owner, name)
            may_be_hidden = may_be_hidden or (found is None and classes.has_unknown_base(owner))
        else:
            found = namespaces.unqualified(owner, directives, name, context, types_only)
            if found is not None and _is_own_alias(found) and owner.parent is not None:
                found = namespaces.unqualified(owner.parent, directives, name, context, types_only)
            if found is None:
                return builtins.named(name, context)
            return UNKNOWN if may_be_hidden and _is_users_value(found) else found
        if type(found) is Variable or type(found) is tuple:
            if not types_only:
                return found
        elif found is not None and not _is_own_alias(found):
            return found
        scope = scope.parent
    return None


def _is_own_alias(found: Entity) -> bool:
    """An alias is not yet declared within its own definition."""
    return type(found) is Alias and found.is_resolving


def _is_users_value(found: Entity) -> bool:
    """A base class from an unread header could have a member of this name; it hardly reuses a library's."""
    first = found[0] if isinstance(found, tuple) else found
    return isinstance(first, (Variable, Function)) and not first.site.chunk.is_system


def resolve(name: nodes.Name, context: Context, types_only: bool = False) -> Entity | None:
    """Template arguments are applied, except to functions. None if the name is not declared."""
    last = name.last
    if name.qualifiers or name.rooted:
        found = member(qualifier(name, context), last.identifier, context, types_only)
    else:
        found = unqualified(last.identifier, context, types_only)
    if context.model.observer:
        context.model.observer(context, last, found)
    return found if last.arguments is None else specialized(found, last, context)


def qualifier(name: nodes.Name, context: Context) -> Type | Namespace:
    """What the part of a name before its last `::` denotes."""
    current: Type | Namespace | None = context.model.namespaces[()] if name.rooted else None
    for part in name.qualifiers:
        if isinstance(part, nodes.Decltype):
            current = type_syntax.resolve(part, context).bare
            continue
        if current is None:
            found = unqualified(part.identifier, context, types_only=True)
        else:
            found = member(current, part.identifier, context, types_only=True)
        if context.model.observer:
            context.model.observer(context, part, found)
        if part.arguments is not None:
            found = specialized(found, part, context)
        current = found if type(found) is Namespace else type_syntax.denoted(found, context).bare
    return current or UNKNOWN


def member(holder: Type | Namespace, name: str, context: Context, types_only: bool = False) -> Entity | None:
    if isinstance(holder, Namespace):
        return namespaces.qualified(holder, name, context, types_only)
    if holder.flags & DEPENDENT:
        return intern(Dependent, holder, name)
    if type(holder) is Class:
        found = classes.member(holder, name)
        if found is None and classes.is_fully_known(holder):
            return context.invalid_type()
        return found or UNKNOWN
    if type(holder) is Enumeration:
        return enumerations.enumerators(holder).get(name) or context.invalid_type()
    return UNKNOWN if holder.flags & VAGUE else context.invalid_type()


def specialized(found: Entity | None, part: nodes.NamePart, context: Context) -> Entity | None:
    """`found`, with the template arguments of `part`."""
    if found is None or isinstance(found, tuple):
        return found
    if type(found) is Class and found.template is not None:
        found = found.template
    arguments = templates.arguments(part.arguments or (), context)
    if type(found) is Template:
        return templates.instantiate(found, arguments, context)
    if type(found) is builtins.BuiltinTemplate:
        return found.apply(arguments, context)
    if type(found) is Parameter:
        return intern(Applied, found, arguments)
    return intern(Dependent, found, arguments) if type(found) is Dependent else UNKNOWN


def is_type(found: Entity | None) -> bool | None:
    """None if it cannot be told."""
    if found is None or found is UNKNOWN or type(found) is Dependent:
        return None
    if type(found) is Parameter:
        return found.kind != "value"
    if type(found) is Template:
        return isinstance(found.node, (nodes.ClassDeclaration, nodes.AliasDeclaration))
    if type(found) is Pack:
        return is_type(found.items[0]) if found.items else None
    return isinstance(found, (Type, Alias))


def names_type(name: nodes.Name, context: Context) -> bool | None:
    return is_type(resolve(name, context.quiet()))


def enclosing_class(context: Context) -> Class | None:
    scope: Scope | None = context.scope
    while scope is not None and scope.owner is None:
        scope = scope.parent
    return scope.owner if scope is not None and type(scope.owner) is Class else None


def local(name: str, context: Context) -> Entity | None:
    """A name that no class or namespace can declare, such as `this`."""
    scope: Scope | None = context.scope
    while scope is not None and name not in scope.names:
        scope = scope.parent
    return scope.names[name] if scope else None


def unqualified_non_member(name: str, context: Context) -> Entity | None:
    """The lookup of an operator, which passes over classes."""
    scope: Scope | None = context.scope
    directives: tuple[Namespace, ...] = ()
    while scope is not None and not isinstance(scope.owner, Namespace):
        if name in scope.names:
            return scope.names[name]
        directives += scope.directives
        scope = scope.parent
    owner = scope and scope.owner
    return namespaces.unqualified(owner, directives, name, context, False) if isinstance(owner, Namespace) else None
