"""The small typed tree that the resolver reads. Nodes are never changed, and carry no meaning.

`at` and `end` are indexes of tokens in the fragment that a node was parsed from; `end` is inclusive.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeVar, dataclass_transform

_T = TypeVar("_T")


@dataclass_transform(eq_default=False)
def node(cls: type[_T]) -> type[_T]:
    # Whatever is generated costs start-up time, a docstring most of all, so only `__init__` is asked for.
    cls.__doc__ = cls.__doc__ or cls.__name__
    return dataclass(slots=True, eq=False, repr=False, match_args=False)(cls)


class Node:
    __slots__ = ()


# Names


@node
class NamePart(Node):
    identifier: str
    """Also `~T`, `operator+`, `operator()`, `operator new[]`, `operator""_x`, and `operator` for a conversion."""
    at: int
    arguments: tuple[Node, ...] | None = None
    """Template arguments: types, expressions or `Expansion`s."""
    conversion: Node | None = None
    """The type that a conversion function converts to."""


@node
class Name(Node):
    """A type, a value, a template or a namespace: only lookup can tell."""

    last: NamePart
    qualifiers: tuple[NamePart | Decltype, ...] = ()
    rooted: bool = False
    """Starts with `::`."""


@node
class Ambiguous(Node):
    """An expression, statement, declaration or template argument that reads differently if `name` is a type."""

    name: Name
    if_type: Node
    otherwise: Node


def as_type(node: Node) -> Node:
    """The reading to take where only a type can stand."""
    while isinstance(node, Ambiguous):
        node = node.if_type
    return node


@node
class Expansion(Node):
    """`pattern...` among arguments, template arguments, bases, initialisers or captures."""

    pattern: Node


@node
class Broken(Node):
    """A type, expression, statement or declaration that could not be parsed."""

    at: int
    names: frozenset[str] = frozenset()
    """Every name that it might declare."""


# Types


@node
class BuiltinType(Node):
    name: str
    """Keywords only, in canonical form: `unsigned int`, `long long`, `signed char`. `size_t` is a `Name`."""


@node
class QualifiedType(Node):
    inner: Node
    const: bool
    volatile: bool


@node
class PointerType(Node):
    inner: Node
    owner: Name | None = None
    """The class, for a pointer to member."""


@node
class ReferenceType(Node):
    inner: Node
    rvalue: bool


@node
class ArrayType(Node):
    inner: Node
    size: Node | None
    at: int


@node
class FunctionType(Node):
    result: Node | None
    """The trailing type if there is one. None for constructors, destructors and lambdas that name none."""
    parameters: tuple[Parameter, ...]
    """Empty for `(void)`."""
    variadic: bool = False
    const: bool = False
    volatile: bool = False
    reference: Literal["", "&", "&&"] = ""
    noexcept: bool = False
    trailing: bool = False


@node
class AutoType(Node):
    is_decltype: bool = False
    constraint: Name | None = None


@node
class Decltype(Node):
    operand: Node
    """An expression; for `typeof`, possibly a type."""
    is_typeof: bool = False


@node
class ElaboratedType(Node):
    """`struct S`, `union U` or `enum E`, as the type of something."""

    name: Name


@node
class DefinedType(Node):
    """The class or enumeration defined just before, in the same declaration: `struct { } a;`."""

    definition: ClassDeclaration | EnumDeclaration


# Expressions


@node
class Constant(Node):
    """A number, character, `true`, `false` or `nullptr`, as spelled."""

    text: str
    at: int


@node
class String(Node):
    """Adjacent string literals, as spelled."""

    pieces: tuple[str, ...]
    at: int


@node
class This(Node):
    at: int


@node
class Parenthesized(Node):
    inner: Node


@node
class Unary(Node):
    operator: str
    operand: Node
    at: int
    postfix: bool = False


@node
class Binary(Node):
    """Also assignments, `,`, `.*` and `->*`. Alternative spellings such as `and` are given as symbols."""

    operator: str
    left: Node
    right: Node
    at: int


@node
class Conditional(Node):
    condition: Node
    then: Node | None
    otherwise: Node
    at: int


@node
class Call(Node):
    """A call, or `T(x)`. `at` is the opening parenthesis."""

    callee: Node
    arguments: tuple[Node, ...]
    at: int
    end: int
    launch: tuple[Node, ...] | None = None
    """What stands between `<<<` and `>>>`."""


@node
class Subscript(Node):
    base: Node
    index: Node
    at: int
    end: int


@node
class Member(Node):
    base: Node
    name: Name
    arrow: bool


@node
class Cast(Node):
    kind: Literal["c", "static_cast", "const_cast", "reinterpret_cast", "dynamic_cast"]
    type: Node
    operand: Node
    at: int


@node
class InitializerList(Node):
    items: tuple[Node, ...]
    at: int
    end: int


@node
class Designated(Node):
    """`.field = value` in an initialiser list."""

    field: str
    value: Node


@node
class Construct(Node):
    """`T{...}` or `(T){...}`."""

    type: Node
    initializer: InitializerList
    at: int


@node
class New(Node):
    type: Node
    """Without the outermost array bound."""
    is_array: bool
    size: Node | None
    placement: tuple[Node, ...]
    initializer: Initializer | None
    rooted: bool
    at: int


@node
class Delete(Node):
    operand: Node
    is_array: bool
    rooted: bool
    at: int


@node
class Throw(Node):
    operand: Node | None
    at: int


@node
class Query(Node):
    """An operator or compiler built-in whose operands are types or unevaluated expressions.

    `sizeof`, `sizeof...`, `alignof`, `noexcept`, `typeid`, `__builtin_offsetof`, `__builtin_va_arg`,
    `__builtin_bit_cast`, and traits such as `__is_same`. `__underlying_type(T)` is one that stands as a type.
    """

    keyword: str
    operands: tuple[Node, ...]
    at: int


@node
class Fold(Node):
    operator: str
    left: Node | None
    right: Node | None
    """The operands before and after the `...`."""
    at: int


@node
class Capture(Node):
    name: str
    """`this` for both `this` (by reference) and `*this`."""
    by_reference: bool
    at: int
    value: Node | None = None


@node
class Lambda(Node):
    default_capture: Literal["", "=", "&"]
    captures: tuple[Capture, ...]
    function: FunctionDeclaration
    """Named `operator()`, at the `[`; const unless `mutable`."""
    at: int


@node
class Requirement(Node):
    kind: Literal["expression", "type", "nested"]
    operand: Node
    constraint: Name | None = None
    """What follows `->` in a compound requirement."""


@node
class Requires(Node):
    parameters: tuple[Parameter, ...]
    requirements: tuple[Requirement, ...]


# Statements. An expression or a declaration stands as a statement by itself; labels are dropped.


@node
class Block(Node):
    """Also, as an expression, GNU's `({ })`."""

    statements: tuple[Node, ...]
    at: int
    end: int


@node
class Group(Node):
    """Several declarations where one node is expected, as in `for (int i, j; ; )`. It opens no scope."""

    declarations: tuple[Node, ...]


@node
class If(Node):
    initializer: Node | None
    condition: Node
    """An expression or a `VariableDeclaration`, as in `Loop` and `Switch`."""
    then: Node | None
    otherwise: Node | None
    is_constexpr: bool


@node
class Loop(Node):
    """`for`, `while`, or `do` if the body runs first."""

    initializer: Node | None
    condition: Node | None
    step: Node | None
    body: Node | None
    body_first: bool = False


@node
class RangeFor(Node):
    initializer: Node | None
    variable: VariableDeclaration
    range: Node
    body: Node | None
    at: int
    """The `:`."""


@node
class Switch(Node):
    initializer: Node | None
    condition: Node
    statements: tuple[Node, ...]
    """Flat, with a `Case` for each label."""


@node
class Case(Node):
    value: Node | None


@node
class Jump(Node):
    keyword: Literal["break", "continue", "goto"]


@node
class Return(Node):
    value: Node | None
    at: int


@node
class Handler(Node):
    parameter: Parameter | None
    body: Block


@node
class Try(Node):
    body: Block
    handlers: tuple[Handler, ...]
    at: int


@node
class AsmOperand(Node):
    constraint: str
    """Without quotes."""
    value: Node
    at: int


@node
class Asm(Node):
    operands: tuple[AsmOperand, ...]
    at: int


# Declarations. `int a, b;` gives two.

Specifiers = Mapping[str, int]
"""Each specifier or attribute on a declaration, with the index of its token.

The keywords `static extern inline constexpr consteval constinit virtual explicit friend mutable thread_local
override final`; `extern "C"`, which does not imply `extern`; `default`, `delete` and `pure` for what follows
`=`; and, however they are spelled, the attributes `host device global shared constant managed grid_constant
launch_bounds used aligned packed nv_exec_check_disable builtin enable_if`. Other attributes are dropped.
"""

Access = Literal["public", "protected", "private"]


@node
class Initializer(Node):
    style: Literal["=", "()", "{}", "={}"]
    arguments: tuple[Node, ...]
    at: int
    end: int


@node
class Parameter(Node):
    name: str
    """Empty if it has none."""
    type: Node
    default: Node | None
    is_pack: bool
    specifiers: Specifiers
    at: int


@node
class TemplateParameter(Node):
    kind: Literal["type", "value", "template"]
    name: str
    type: Node | None
    """For a value. `template <Concept T>` looks the same, so it is given as a value too."""
    default: Node | None
    is_pack: bool
    at: int


@node
class TemplateHead(Node):
    parameters: tuple[TemplateParameter, ...]
    """Empty for `template <>`."""
    requires: Node | None = None


@node
class MemberInitializer(Node):
    name: Name
    initializer: Initializer
    is_pack: bool = False


@node
class Body(Node):
    initializers: tuple[MemberInitializer, ...]
    block: Block


@node
class FunctionDeclaration(Node):
    name: Name
    type: FunctionType
    """A conversion function's result is the type in its name."""
    specifiers: Specifiers
    body: Body | int | None
    """In a chunk's head, the index of the `{`, for `Chunk.body`."""
    start: int
    """The first token after any template heads."""
    templates: tuple[TemplateHead, ...] = ()
    """Outermost first."""
    requires: Node | None = None
    launch_bounds: tuple[Node, ...] = ()
    explicit_if: Node | None = None
    access: Access = "public"


@node
class VariableDeclaration(Node):
    """A variable or a field."""

    name: Name
    type: Node
    specifiers: Specifiers
    initializer: Initializer | None
    templates: tuple[TemplateHead, ...] = ()
    bindings: tuple[NamePart, ...] = ()
    """The names of a structured binding, whose own name is empty."""
    is_bit_field: bool = False
    access: Access = "public"


@node
class Base(Node):
    type: Node
    """Possibly an `Expansion`."""
    is_virtual: bool
    access: Access


@node
class ClassDeclaration(Node):
    key: Literal["struct", "class", "union"]
    name: Name
    """Its identifier is empty if the class has no name."""
    bases: tuple[Base, ...]
    members: tuple[Node, ...] | None
    """None unless this is a definition."""
    specifiers: Specifiers
    end: int
    templates: tuple[TemplateHead, ...] = ()
    is_anonymous: bool = False
    """Has neither name nor declarator, so its members belong to the enclosing scope."""


@node
class Enumerator(Node):
    name: str
    value: Node | None
    at: int


@node
class EnumDeclaration(Node):
    name: Name
    is_scoped: bool
    underlying: Node | None
    enumerators: tuple[Enumerator, ...] | None


@node
class AliasDeclaration(Node):
    """`typedef` or `using name = type`."""

    name: Name
    type: Node
    templates: tuple[TemplateHead, ...] = ()


@node
class ConceptDeclaration(Node):
    name: Name
    value: Node
    templates: tuple[TemplateHead, ...]


@node
class DeductionGuide(Node):
    name: Name
    type: FunctionType
    templates: tuple[TemplateHead, ...] = ()


@node
class NamespaceAlias(Node):
    name: Name
    target: Name


@node
class Using(Node):
    kind: Literal["declaration", "namespace", "enum"]
    name: Name
    is_pack: bool = False


@node
class StaticAssert(Node):
    condition: Node


@node
class ExplicitInstantiation(Node):
    declaration: ClassDeclaration | FunctionDeclaration | VariableDeclaration
    is_extern: bool
