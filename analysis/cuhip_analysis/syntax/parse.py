"""Parses a chunk's head or a function's body. What cannot be parsed becomes `Broken`; nothing is raised."""

from collections.abc import Hashable, Sequence

from cuhip_analysis.syntax.lower import heads, statements
from cuhip_analysis.syntax.lower.context import FAILURES, Context
from cuhip_analysis.syntax.nodes import Block, Body, Broken, Node
from cuhip_analysis.syntax.vocabulary import is_identifier


def parse_head(tokens: Sequence[str]) -> tuple[Node, ...]:
    """The declarations in a head. A function whose braces are empty has the index of its `{` for a body."""
    try:
        return heads.declarations_in(Context(tokens, is_body=False), 0, len(tokens))
    except FAILURES:
        return (Broken(0, frozenset(filter(is_identifier, tokens))),)


def parse_body(tokens: Sequence[str], lineage: Hashable | None = None) -> Body:
    """A body, from any `try` or `:` to its last `}`.

    `lineage` is a key that successive edits of one function share, which lets them be parsed incrementally.
    """
    try:
        return statements.body_in(Context(tokens, is_body=True), 0, len(tokens), lineage)
    except FAILURES:
        return Body((), Block((Broken(0),), 0, max(len(tokens) - 1, 0)))
