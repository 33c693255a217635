"""What resolving a piece of code finds out. The rules judge facts; they never read syntax for meaning."""

from __future__ import annotations

from enum import Enum, IntEnum, auto
from typing import TYPE_CHECKING, Final, Literal

from cuhip_analysis.syntax import nodes
from cuhip_analysis.syntax.nodes import node

if TYPE_CHECKING:
    from cuhip_analysis.semantics.entities import Class, Declaration, Function, Overloads, Place, Variable
    from cuhip_analysis.semantics.types import Type
    from cuhip_analysis.syntax.chunks import Chunk


class Use(IntEnum):
    """What becomes of the expression being resolved."""

    RUN = 0
    SUBOBJECT = 1
    """Run, by a constructor's initialiser list."""
    RULED_OUT = 2
    """In an operand of `&&`, `||` or `?:` that a constant rules out, or under an uninstantiated `if constexpr`."""
    CONSTANT = 3
    UNEVALUATED = 4


RUN: Final = Use.RUN
CONSTANT: Final = Use.CONSTANT
UNEVALUATED: Final = Use.UNEVALUATED

MEMORY_SPACES: Final = frozenset(("device", "shared", "constant", "managed"))


class Via(Enum):
    CALL = auto()
    ADDRESS = auto()
    DESTRUCTION = auto()
    """At the end of a lifetime."""
    ARRAY_CONSTRUCTION = auto()
    """Of the elements of an array variable."""
    ARRAY_DESTRUCTION = auto()
    DEALLOCATION = auto()
    CLEANUP = auto()
    """The deallocation that a `new` falls back on if its constructor throws."""
    VTABLE = auto()
    """A virtual function of a class that is constructed."""


class Access(Enum):
    READ = auto()
    WRITE = auto()
    ADDRESS = auto()
    INDEX = auto()
    """Read at an index that is not constant."""
    DISCARD = auto()
    """Cast to `void`."""
    OTHER = auto()


class Fact:
    __slots__ = ()


@node
class Call(Fact):
    place: Place
    callees: Overloads
    """More than one if it is not known which of them is meant."""
    use: Use
    via: Via = Via.CALL
    is_rejected: bool = False
    """Overload resolution found only candidates that the caller may never call."""
    is_launch: bool = False
    may_fold: bool = False
    """The compiler might evaluate it, and so leave no call."""


@node
class VariableUse(Fact):
    """An evaluated mention of a variable with static storage."""

    place: Place
    variable: Variable
    use: Use
    access: Access = Access.OTHER
    is_whole: bool = True


@node
class Capture(Fact):
    place: Place
    variable: Variable | None
    """None for `this`."""
    by_reference: bool
    is_implicit: bool
    is_conditional: bool = False
    """The first use is in a branch of `if constexpr`."""


@node
class Construct(Fact):
    """A language feature that one side lacks."""

    place: Place
    kind: Literal["throw", "try", "variable-length array", "dynamic_cast", "asm"]
    detail: str = ""


@node
class UnreadMacro(Fact):
    """The arguments of what is probably a missing header's macro, which may drop them or run them elsewhere."""

    place: Place


@node
class FunctionDeclared(Fact):
    function: Function
    declaration: Declaration[nodes.FunctionDeclaration]
    misses: Function | None = None
    """What it would have defined or specialised, had their targets agreed."""


@node
class VariableDeclared(Fact):
    """A variable with static storage or a memory space."""

    variable: Variable


@node
class Instantiated(Fact):
    """By an explicit instantiation."""

    place: Place
    function: Function


@node
class ClassDefined(Fact):
    type: Class


class Record:
    """The facts of one function body, initialiser or chunk."""

    __slots__ = (
        "body",
        "facts",
        "is_complete",
        "is_side_specific",
        "names",
        "owner",
        "resolved",
        "returned",
        "unparsed",
        "unresolved",
    )

    def __init__(self, owner: Function | Variable | None, names: set[str]) -> None:
        self.owner = owner
        self.names = names
        """The namespace-scope names that were looked up, misses included."""
        self.facts: list[Fact] = []
        self.body: tuple[Chunk, int] | None = None
        self.returned: list[Type] = []
        self.is_complete = False
        self.is_side_specific = False
        self.resolved = 0
        self.unresolved = 0
        self.unparsed = 0
