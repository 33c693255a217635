"""The state of lowering one fragment."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, TypeVar

from tree_sitter import Node as Syntax

from cuhip_analysis.syntax import grammar
from cuhip_analysis.syntax.brackets import Brackets, UnparsedError
from cuhip_analysis.syntax.nodes import Access, Body, Node, TemplateHead

_T = TypeVar("_T")

FAILURES = (UnparsedError, RecursionError)

# What tree-sitter is shown in place of an atom: a run of tokens that is lowered by itself.
NAME = "x"
TYPE = "int"
VALUE = "0"

# What a range of tokens is taken to follow, when it is known to be a declaration or a type.
DECLARATION = "static"
TYPE_ID = "using"

Marks = dict[str, int]
"""`Specifiers`, with `typedef` and cv-qualifiers until those are taken out."""

Atom = tuple[Node, int, str]
"""The node, the index after its last token, and the word that stands for it."""


class Setting(NamedTuple):
    """What a declaration owes to its surroundings."""

    templates: tuple[TemplateHead, ...] = ()
    marks: tuple[tuple[str, int], ...] = ()
    """Attributes that came before the template heads."""
    owner: str | None = None
    """The name of the class, for a member."""
    access: Access = "public"
    body: Body | int | None = None
    is_typeless: bool = False
    """A constructor, destructor, conversion function or deduction guide."""


class Context(Brackets):
    def __init__(self, tokens: Sequence[str], is_body: bool) -> None:
        super().__init__(tokens, is_body)
        self.atoms: dict[int, Atom] = {}
        self.blanks: dict[int, int] = {}
        """The start of each hidden specifier or attribute, by the index after it."""
        self.irregular: set[int] = set()
        """Binary operators that tree-sitter may have grouped wrongly."""
        self.isolated: dict[int, Node | None] = {}
        """Statements that were lowered apart from the one around them."""
        self.has_ellipsis = "..." in self.tokens
        self.base = 0
        """The index of the token on the first row of the tree being lowered."""

    def index(self, syntax: Syntax) -> int:
        return syntax.start_point[0] + self.base

    def last_index(self, syntax: Syntax) -> int:
        return syntax.end_point[0] + self.base

    def parse(
        self,
        words: list[str],
        start: int,
        lower: Callable[[Context, Syntax], _T],
        prefix: str = "",
        suffix: str = "",
        lineage: Hashable | None = None,
    ) -> _T:
        """Parse one construct, a word to a row, and lower it. A tree with errors is never looked at."""
        text = prefix + "\n".join(words) + suffix
        root = grammar.parse(text.encode(), lineage).root_node
        if root.has_error or root.child_count != 1:
            raise UnparsedError
        outer, self.base = self.base, start
        try:
            return lower(self, root.children[0])
        finally:
            self.base = outer


def field(syntax: Syntax, name: str) -> Syntax:
    child = syntax.child_by_field_name(name)
    if child is None:
        raise UnparsedError
    return child


def expect(node: object, kind: type[_T]) -> _T:
    if not isinstance(node, kind):
        raise UnparsedError
    return node


def attempt(lower: Callable[[Context, int, int], _T], cx: Context, start: int, end: int) -> _T | None:
    try:
        return lower(cx, start, end)
    except UnparsedError:
        return None
