"""Routes each kind of expression to the module that resolves it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from cuhip_analysis.semantics.context import Context
from cuhip_analysis.semantics.values import UNKNOWN_VALUE, Value
from cuhip_analysis.syntax.nodes import Node

_N = TypeVar("_N", bound=Node)
_handlers: dict[type[Node], Callable[[Any, Context], Value]] = {}


def evaluates(kind: type[_N]) -> Callable[[Callable[[_N, Context], Value]], Callable[[_N, Context], Value]]:
    def register(handler: Callable[[_N, Context], Value]) -> Callable[[_N, Context], Value]:
        _handlers[kind] = handler
        return handler

    return register


def _not_an_expression(_node: Node, _context: Context) -> Value:
    return UNKNOWN_VALUE


def evaluate(node: Node, context: Context) -> Value:
    """Resolve an expression, noting its facts in the context's record."""
    return _handlers.get(type(node), _not_an_expression)(node, context)
