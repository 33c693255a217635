"""Which definitions a compiler must keep, whether or not anything uses them."""

from __future__ import annotations

from cuhip_analysis.semantics import classes, redeclarations
from cuhip_analysis.semantics.entities import Class, Function
from cuhip_analysis.semantics.types import DEPENDENT
from cuhip_analysis.syntax import nodes


def is_pattern(function: Function) -> bool:
    """A template, or part of one, read without arguments."""
    return bool(function.template_parameters or function.flags & DEPENDENT)


def is_instantiation(function: Function) -> bool:
    if function.is_specialized:
        return False
    holder = function.site.scope.owner if function.owner is None else function.owner
    enclosing = function.site.frame.function
    return (
        function.template is not None
        or (type(holder) is Class and classes.is_instantiated(holder))
        or (enclosing is not None and is_instantiation(enclosing))
    )


def explicit_instantiation(function: Function) -> nodes.ExplicitInstantiation | None:
    if function.is_specialized:
        return None
    redeclarations.gather(function)
    if function.instantiation is None and function.owner is not None and function.template is None:
        return redeclarations.explicit_instantiation(function.owner)
    return function.instantiation


def is_inline(function: Function) -> bool:
    is_in_class = function.node.body is not None and (function.owner is not None or "friend" in function.specifiers)
    return (
        is_in_class or function.is_constexpr or "inline" in function.specifiers or "default" in function.node.specifiers
    )


def is_internal(function: Function) -> bool:
    return (
        "" in function.site.chunk.namespace
        or (function.owner is None and "static" in function.specifiers)
        or function.site.frame.function is not None
        or any(type(each) is Class and "" in each.site.chunk.namespace for each in function.arguments)
    )


def is_kept(function: Function) -> bool:
    """Whether its definition has a linkage that forbids discarding it."""
    if is_pattern(function) or is_internal(function):
        return False
    instantiation = explicit_instantiation(function)
    if instantiation is not None and not function.is_implicit and not instantiation.is_extern:
        return True
    return not is_inline(function) and not is_instantiation(function)


def is_defined_here(function: Function) -> bool:
    """Whether this unit has, or may instantiate, its definition."""
    if function.inherited is not None:
        return True
    if redeclarations.definition(function) is None:
        return False
    instantiation = explicit_instantiation(function) if function.template or function.owner else None
    return instantiation is None or not instantiation.is_extern or is_inline(function)
