"""Entities and types, written out for people."""

from __future__ import annotations

from collections.abc import Iterable

from cuhip_analysis.semantics import functions, lookup
from cuhip_analysis.semantics.entities import Class, Enumeration, Function, Template, Variable
from cuhip_analysis.semantics.types import (
    AUTO,
    BOOL,
    CONST,
    VOLATILE,
    Array,
    Builtin,
    FunctionType,
    MemberPointer,
    Number,
    Pointer,
    Qualified,
    Reference,
    Term,
    flattened,
)

MAX_ARGUMENTS_LENGTH = 60
MAX_DEPTH = 4


def of(term: Term, depth: int = 0) -> str:
    match term:
        case Builtin() | Template() | Variable() | Enumeration():
            return term.name or "(unnamed)"
        case Class():
            outer = lookup.enclosing_class(term.site) if term.closure is None and depth < MAX_DEPTH else None
            name = (term.name or "(unnamed)") + _arguments(term.arguments if term.template else None, depth)
            return f"{of(outer, depth + 1)}::{name}" if outer else name
        case Qualified():
            words = " ".join(word for bit, word in ((CONST, "const"), (VOLATILE, "volatile")) if term.cv & bit)
            inner = of(term.bare, depth)
            return f"{inner}{words}" if type(term.bare) is Pointer else f"{words} {inner}"
        case Pointer() | Reference() | MemberPointer():
            return _indirect(term, depth)
        case Array():
            return f"{of(term.of, depth).split('[')[0]}[{of(term.size) if term.size else ''}]{_bounds(term.of)}"
        case FunctionType():
            return f"{of(term.result, depth)} ({_listed(term.arguments, depth)})"
        case Number():
            return ("false", "true")[bool(term.value)] if term.type is BOOL else str(term.value)
        case Function():
            return function_name(term)
    return "auto" if term is AUTO else "?"


def _bounds(term: Term) -> str:
    return f"[{of(term.size) if term.size else ''}]{_bounds(term.of)}" if type(term) is Array else ""


def _indirect(term: Pointer | Reference | MemberPointer, depth: int) -> str:
    if isinstance(term, MemberPointer):
        symbol = f"{of(term.owner, depth)}::*"
    else:
        symbol = "*" if isinstance(term, Pointer) else "&&" if term.rvalue else "&"
    to = term.to
    if type(to) is FunctionType:
        return f"{of(to.result, depth)} ({symbol})({_listed(to.arguments, depth)})"
    inner = of(to, depth)
    return inner + symbol if inner.endswith("*") else f"{inner} {symbol}"


def _listed(terms: Iterable[Term], depth: int) -> str:
    return ", ".join(of(term, depth + 1) for term in terms)


def _arguments(terms: tuple[Term, ...] | None, depth: int) -> str:
    if terms is None or any(term.parameters for term in terms):
        return ""
    listed = _listed(flattened(terms), depth) if depth < MAX_DEPTH else "..."
    return f"<{listed if len(listed) <= MAX_ARGUMENTS_LENGTH else '...'}>"


def function_name(function: Function) -> str:
    """With its class and template arguments, but no namespace."""
    if function.is_lambda:
        return "(lambda)"
    name = function.name
    if name == "operator":
        name = f"operator {of(functions.signature(function).result)}"
    elif function.template is not None and not function.is_constructor:
        name += _arguments(function.arguments, 0)
    return name if function.owner is None else f"{of(function.owner, 1)}::{name}"
