"""Argument-dependent lookup."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf

from cuhip_analysis.semantics import classes, functions, namespaces, redeclarations
from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.entities import Class, Enumeration, Function, Namespace, Overloads, Scope
from cuhip_analysis.semantics.memo import once
from cuhip_analysis.semantics.types import UNKNOWN, Array, Builtin, FunctionType, Pointer, Reference, Term, Type
from cuhip_analysis.semantics.values import Value
from cuhip_analysis.syntax import nodes

Associated = dict[Namespace | Class, None]


def candidates(name: str, found: Overloads, values: Sequence[Value], context: Context) -> Overloads | None:
    """`found`, with what the arguments bring in. None if a declaration among those could not be read."""
    types = [value.type.bare for value in values if type(value.type.bare) is not Builtin]
    if not types:
        return found
    context.frame.names.add(name)
    tables, viewpoint = context.model.tables(name), None if _is_instantiation(context) else context.chunk
    key = (found, viewpoint, *types)
    if key in tables:
        known: Overloads | None = tables[key]
        return known
    known = _search(name, found, types, context)
    if not tables.get("loading"):
        tables[key] = known
    return known


def _search(name: str, found: Overloads, types: Sequence[Type], context: Context) -> Overloads | None:
    associated = {each: None for type_ in types for each in _associated(type_)}
    has_unknown = UNKNOWN in types
    if not associated and not has_unknown:
        return found
    model = context.model
    searched = [inner for each in associated if isinstance(each, Namespace) for inner in each.transparent]
    if has_unknown:
        searched = [model.namespaces[path] for path in dict.fromkeys(c.namespace for c in model.declaring(name))]
    horizon = inf if _is_instantiation(context) else context.chunk.order
    entities = namespaces.visible(model, searched, name, horizon)
    if any(each is UNKNOWN for each in entities):
        return None
    free = dict.fromkeys((*found, *(each for each in entities if type(each) is Function)))
    for cls in associated:
        for friend in _friends(cls).get(name, ()) if isinstance(cls, Class) else ():
            if friend.node.body is not None or not _is_declared_outside(friend, context):
                free[friend] = None
    return tuple(free)


def _is_instantiation(context: Context) -> bool:
    function = context.frame.function
    if function is None or function.is_lambda:
        return True
    return function.template is not None or classes.is_instantiated(function.owner) or "friend" in function.specifiers


def _is_declared_outside(friend: Function, context: Context) -> bool:
    model = context.model
    home = model.namespaces[friend.site.chunk.namespace]
    return any(
        type(other) is Function
        and (bool(other.template_parameters) or redeclarations.have_same_signature(other, friend))
        for other in namespaces.visible(model, [home], friend.name, inf)
    )


def _associated(term: Term) -> Associated:
    term = getattr(term, "bare", term)
    if type(term) is Class:
        return _associated_with_class(term)
    if isinstance(term, (Pointer, Reference)):
        return _associated(term.to)
    if type(term) is Array:
        return _associated(term.of)
    if type(term) is Enumeration:
        return _home(term.site.scope)
    if type(term) is FunctionType:
        return {each: None for part in (term.result, *term.arguments) for each in _associated(part)}
    return {}


@once({})
def _associated_with_class(cls: Class) -> Associated:
    found: Associated = {}
    for each in classes.lineage(cls):
        found |= {each: None} | _home(each.site.scope)
    for argument in cls.arguments:
        found |= _associated(argument)
    return found


def _home(scope: Scope | None) -> Associated:
    """The class that directly holds a declaration, if any, and its namespace."""
    found: Associated = {}
    while scope is not None and not isinstance(scope.owner, Namespace):
        if scope.owner is not None and not found:
            found[scope.owner] = None
        scope = scope.parent
    namespace = scope.owner if scope is not None and isinstance(scope.owner, Namespace) else None
    while namespace and namespace.parent and namespace.path[-1] and namespace in namespace.parent.transparent:
        namespace = namespace.parent
    return found | {namespace: None} if namespace else found


@once({})
def _friends(cls: Class) -> dict[str, list[Function]]:
    found: dict[str, list[Function]] = {}
    for function in friend_functions(cls):
        found.setdefault(function.name, []).append(function)
    return found


@once([])
def friend_functions(cls: Class) -> list[Function]:
    site = classes.inside(cls)
    return [
        functions.declare(node, site)
        for node in classes.written_members(cls, classes.FRIENDS)
        if site and type(node) is nodes.FunctionDeclaration
        if not node.name.qualifiers and node.name.last.arguments is None
    ]
