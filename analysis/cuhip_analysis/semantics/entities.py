"""What declarations declare. Most fields are filled in on demand by the module that owns the concept."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Final, Generic, NamedTuple, TypeAlias, TypeVar

from cuhip_analysis.semantics.types import DEPENDENT, NO_PARAMETERS, Parameter, Term, Type
from cuhip_analysis.syntax import nodes

if TYPE_CHECKING:
    from cuhip_analysis.semantics.context import Context, Frame
    from cuhip_analysis.semantics.values import Constant
    from cuhip_analysis.syntax.chunks import Chunk, Fragment, NamespacePath

_N = TypeVar("_N", covariant=True)


class Place(NamedTuple):
    """A range of tokens. Unlike a `Span`, it stays right when an edit moves its fragment."""

    fragment: Fragment
    first: int
    last: int


class Declaration(NamedTuple, Generic[_N]):
    node: _N
    site: Context


class Scope:
    __slots__ = ("directives", "names", "owner", "parent")

    def __init__(self, parent: Scope | None, names: dict[str, Entity], owner: Class | Namespace | None = None) -> None:
        self.parent = parent
        self.names = names
        self.owner = owner
        self.directives: tuple[Namespace, ...] = ()


class Namespace:
    __slots__ = ("children", "parent", "path", "scope", "transparent")

    def __init__(self, path: NamespacePath, parent: Namespace | None) -> None:
        self.path = path
        self.parent = parent
        self.scope: Scope = Scope(parent.scope if parent else None, {}, self)
        self.children: dict[str, Namespace] = {}
        self.transparent: list[Namespace] = [self]
        """Itself, and the inline and anonymous namespaces whose members count as its own."""


class Class(Type):
    __slots__ = (
        "arguments",
        "bases",
        "bound",
        "closure",
        "found",
        "inside",
        "is_chosen",
        "is_unknowable",
        "memo",
        "name",
        "node",
        "site",
        "table",
        "template",
    )  # fmt: skip

    def __init__(
        self,
        name: str,
        node: nodes.ClassDeclaration | None,
        site: Context,
        template: Template | None = None,
        arguments: tuple[Term, ...] = (),
    ) -> None:
        super().__init__(arguments, site.flags)
        self.name = name
        self.node = node
        self.site = site
        self.template = template
        self.arguments = arguments
        self.bound: tuple[Term, ...] | None = None
        """One argument for each parameter of the primary template or partial specialisation that defines it."""
        self.is_chosen = False
        self.is_unknowable = False
        self.closure: nodes.Lambda | None = None
        self.inside: Context | None = None
        self.table: dict[str, list[nodes.Node]] = {}
        self.found: dict[str, Entity | None] = {}
        self.bases: tuple[BaseClass, ...] | None = None
        self.memo: dict[Any, Any] = {}


class BaseClass(NamedTuple):
    type: Type
    node: nodes.Base
    is_dependent: bool
    """Named through a template parameter, and so not searched by unqualified lookup."""


class Enumeration(Type):
    __slots__ = ("enumerators", "name", "node", "site")

    def __init__(self, node: nodes.EnumDeclaration, site: Context) -> None:
        super().__init__((), site.flags & DEPENDENT)
        self.name = node.name.last.identifier
        self.node = node
        self.site = site
        self.enumerators: dict[str, Entity] | None = None


class Alias:
    __slots__ = ("is_resolving", "name", "node", "site", "type")

    def __init__(self, node: nodes.AliasDeclaration, site: Context) -> None:
        self.name = node.name.last.identifier
        self.node = node
        self.site = site
        self.type: Type | None = None
        self.is_resolving = False


TemplateNode: TypeAlias = (
    nodes.ClassDeclaration | nodes.AliasDeclaration | nodes.VariableDeclaration | nodes.ConceptDeclaration
)


class Template(Term):
    """A class, alias or variable template, or a concept."""

    __slots__ = ("declarations", "instances", "name", "node", "site", "specializations")

    def __init__(self, node: TemplateNode, site: Context) -> None:
        super().__init__((), site.flags & DEPENDENT)
        self.name = node.name.last.identifier
        self.node = node
        self.site = site
        self.declarations: list[Declaration[TemplateNode]] = [Declaration(node, site)]
        self.instances: dict[tuple[Term, ...], Term | None] = {}
        self.specializations: list[Specialization] | None = None


class Specialization(NamedTuple):
    node: nodes.ClassDeclaration | nodes.VariableDeclaration
    site: Context
    parameters: tuple[Parameter, ...]
    pattern: tuple[Term, ...]


class Storage(Enum):
    AUTOMATIC = auto()
    STATIC_LOCAL = auto()
    GLOBAL = auto()
    FIELD = auto()
    ENUMERATOR = auto()


class Pending(Enum):
    PENDING = auto()


PENDING: Final = Pending.PENDING
AUTOMATIC: Final = Storage.AUTOMATIC
FIELD: Final = Storage.FIELD
ENUMERATOR: Final = Storage.ENUMERATOR


class Variable(Term):
    __slots__ = ("at", "constant", "frame", "is_pack_element", "name", "node", "site", "specifiers", "storage", "type")

    def __init__(
        self,
        name: str,
        at: int,
        site: Context,
        storage: Storage,
        node: nodes.VariableDeclaration | None = None,
        type_: Type | None = None,
    ) -> None:
        self.flags = 0
        self.parameters = NO_PARAMETERS
        self.name = name
        self.at = at
        self.site = site
        self.frame: Frame = site.frame
        self.storage = storage
        self.node = node
        self.specifiers: nodes.Specifiers = node.specifiers if node else {}
        self.type = type_
        self.constant: Constant | Pending = PENDING
        self.is_pack_element = False

    @property
    def place(self) -> Place:
        return Place(self.site.fragment, self.at, self.at)


class Special(Enum):
    DEFAULT_CONSTRUCTOR = "default constructor"
    COPY_CONSTRUCTOR = "copy constructor"
    MOVE_CONSTRUCTOR = "move constructor"
    COPY_ASSIGNMENT = "copy assignment"
    MOVE_ASSIGNMENT = "move assignment"
    DESTRUCTOR = "destructor"


class Signature(NamedTuple):
    parameters: tuple[Type, ...]
    """Decayed, with packs expanded."""
    written: tuple[nodes.Parameter, ...]
    """The syntax behind each of `parameters`."""
    result: Type
    """May hold `AUTO`."""


class Function(Term):
    """A function, a function template, or a specialisation of one."""

    __slots__ = (
        "arguments", "declarations", "deductions",  "inherited", "instances", "instantiation", "is_gathered",
        "is_implicit", "is_specialized", "name", "node", "owner", "result", "signature", "site", "specifiers",
        "template", "template_parameters", "verdict",
    )  # fmt: skip

    def __init__(self, node: nodes.FunctionDeclaration, site: Context, owner: Class | None = None) -> None:
        super().__init__((), site.flags & DEPENDENT)
        self.name = node.name.last.identifier
        self.node = node
        self.site = site
        self.owner = owner
        self.specifiers: nodes.Specifiers = node.specifiers
        """Those of all its declarations that have been seen."""
        self.declarations: list[Declaration[nodes.FunctionDeclaration]] = [Declaration(node, site)]
        self.is_gathered = False
        self.template_parameters: tuple[nodes.TemplateParameter, ...] = ()
        """Not empty for a template."""
        self.instances: dict[tuple[Term, ...], Function | None] = {}
        self.deductions: dict[Any, Function | None] = {}
        self.template: Function | None = None
        self.arguments: tuple[Term, ...] = ()
        self.is_specialized = False
        self.instantiation: nodes.ExplicitInstantiation | None = None
        self.is_implicit = False
        self.inherited: Function | None = None
        """The base's constructor, for an inherited one."""
        self.signature: Signature | None = None
        self.result: Type | None = None
        self.verdict: Any = None
        """The dialect's note of its target."""

    @property
    def place(self) -> Place:
        at = self.node.name.last.at
        return Place(self.site.fragment, at, at)

    @property
    def is_constructor(self) -> bool:
        return self.owner is not None and self.name == self.owner.name

    @property
    def is_destructor(self) -> bool:
        return self.name.startswith("~")

    @property
    def is_lambda(self) -> bool:
        return self.name == "operator()" and self.owner is not None and self.owner.closure is not None

    @property
    def is_constexpr(self) -> bool:
        return "constexpr" in self.specifiers or "consteval" in self.specifiers

    @property
    def has_object(self) -> bool:
        """Whether it is called on an object."""
        return (
            self.owner is not None
            and "static" not in self.specifiers
            and not self.name.startswith(("operator new", "operator delete"))
        )


Overloads: TypeAlias = tuple[Function, ...]
Entity: TypeAlias = Term | Namespace | Alias | Overloads
Entries: TypeAlias = "list[tuple[Chunk, Entity]]"
"""What a namespace declares under one name, each with the chunk that makes it visible."""
