"""Types and other template arguments. They are interned, so `is` compares them."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import Any, Final, TypeVar
from weakref import WeakValueDictionary

VAGUE: Final = 1
"""Some part could not be worked out, so identity proves nothing."""
DEPENDENT: Final = 2
"""Mentions a template parameter."""
OPAQUE: Final = 4
"""Holds a non-deduced context, which only substitution can check."""

CONST: Final = 1
VOLATILE: Final = 2

NO_PARAMETERS: frozenset[Parameter] = frozenset()


class Term:
    """Anything that can be a template argument."""

    __slots__ = ("__weakref__", "flags", "key", "parameters")
    key: tuple[object, ...]
    """What it was interned under."""

    def __init__(self, parts: Iterable[Term] = (), flags: int = 0) -> None:
        deducible = NO_PARAMETERS
        for part in parts:
            if part.flags:
                flags |= part.flags
                deducible |= part.parameters
        self.flags: int = flags
        self.parameters: frozenset[Parameter] = deducible


class Type(Term):
    __slots__ = ("bare", "cv", "derived")

    def __init__(self, parts: Iterable[Term] = (), flags: int = 0) -> None:
        Term.__init__(self, parts, flags)
        self.bare: Type = self
        self.cv = 0
        self.derived: dict[int | str, Type] = {}


class Builtin(Type):
    __slots__ = ("is_floating", "is_integral", "is_signed", "name", "rank", "size")

    def __init__(self, name: str, size: int, rank: int, kind: str) -> None:
        super().__init__()
        self.name = name
        self.size = size
        self.rank = rank
        self.is_integral = kind in ("signed", "unsigned")
        self.is_floating = kind == "floating"
        self.is_signed = kind in ("signed", "floating")


class Qualified(Type):
    __slots__ = ()

    def __init__(self, bare: Type, cv: int) -> None:
        super().__init__((bare,))
        self.bare = bare
        self.cv = cv


class Pointer(Type):
    __slots__ = ("to",)

    def __init__(self, to: Type) -> None:
        super().__init__((to,))
        self.to = to


class MemberPointer(Type):
    __slots__ = ("owner", "to")

    def __init__(self, to: Type, owner: Type) -> None:
        super().__init__((to, owner))
        self.to = to
        self.owner = owner


class Reference(Type):
    __slots__ = ("rvalue", "to")

    def __init__(self, to: Type, rvalue: bool) -> None:
        super().__init__((to,))
        self.to = to
        self.rvalue = rvalue


class Array(Type):
    __slots__ = ("of", "size")

    def __init__(self, of: Type, size: Term | None) -> None:
        super().__init__((of,) if size is None else (of, size))
        self.of = of
        self.size = size


class FunctionType(Type):
    __slots__ = ("arguments", "qualifiers", "result", "variadic")

    def __init__(self, result: Type, arguments: tuple[Type, ...], variadic: bool, qualifiers: int) -> None:
        super().__init__((result, *arguments))
        self.result = result
        self.arguments = arguments
        self.variadic = variadic
        self.qualifiers = qualifiers


class Parameter(Type):
    """Stands for a template parameter of any kind while a template is read without arguments."""

    __slots__ = ("index", "is_pack", "kind", "type")

    def __init__(self, index: int, kind: str, is_pack: bool, type_: Type | None) -> None:
        super().__init__((), DEPENDENT)
        self.index = index
        self.kind = kind
        self.is_pack = is_pack
        self.type = type_
        self.parameters = frozenset((self,))


class Dependent(Type):
    """A type or value in a non-deduced context. Its `shape` only tells it from others."""

    __slots__ = ("shape",)

    def __init__(self, *shape: Hashable) -> None:
        super().__init__((), DEPENDENT | OPAQUE)
        self.shape = shape


class Applied(Type):
    """A template template parameter with arguments."""

    __slots__ = ("arguments", "template")

    def __init__(self, template: Parameter, arguments: tuple[Term, ...]) -> None:
        super().__init__((template, *arguments))
        self.template = template
        self.arguments = arguments


class Expanded(Type):
    """`pattern...` whose length is not known."""

    __slots__ = ("pattern",)

    def __init__(self, pattern: Term) -> None:
        super().__init__((pattern,))
        self.pattern = pattern


class Number(Term):
    """The value of a non-type template argument."""

    __slots__ = ("type", "value")

    def __init__(self, value: int | float, type_: Type) -> None:
        super().__init__()
        self.value = value
        self.type = type_


class Composite(Term):
    """The value of a constant array or object, as far as it is known: by index, or by field name."""

    __slots__ = ("parts",)

    def __init__(self, parts: tuple[tuple[int | str, int | float | Term | None], ...]) -> None:
        super().__init__()
        self.parts = dict(parts)


class Pack(Term):
    __slots__ = ("items",)

    def __init__(self, items: tuple[Term, ...]) -> None:
        super().__init__(items)
        self.items = items


_T = TypeVar("_T", bound=Term)
_by_hash: WeakValueDictionary[int, Any] = WeakValueDictionary()
"""Not by key: a key that names a class would keep its whole model alive, and so the term too."""
_colliding: WeakValueDictionary[object, Any] = WeakValueDictionary()


def intern(kind: type[_T], *parts: Any) -> _T:
    key = (kind, *parts)
    first: _T | None = _by_hash.get(digest := hash(key))
    if first is not None and first.key == key:
        return first
    term: _T | None = _colliding.get(key)
    if term is None:
        term = kind(*parts)
        term.key = key
        if first is None:
            _by_hash[digest] = term
        else:
            _colliding[key] = term
    return term


UNKNOWN: Final = Type((), VAGUE)
"""The result of anything that could not be worked out. It silences what depends on it."""
SOME_DEPENDENT: Final = intern(Dependent)
AUTO: Final = intern(Parameter, -1, "type", False, None)

BUILTINS: Final = {
    name: Builtin(name, size, rank, kind)
    for name, size, rank, kind in (
        ("void", 1, 0, "other"),
        ("std::nullptr_t", 8, 0, "other"),
        ("bool", 1, 1, "unsigned"),
        ("char", 1, 2, "signed"),
        ("signed char", 1, 2, "signed"),
        ("unsigned char", 1, 2, "unsigned"),
        ("char8_t", 1, 2, "unsigned"),
        ("short", 2, 3, "signed"),
        ("unsigned short", 2, 3, "unsigned"),
        ("char16_t", 2, 3, "unsigned"),
        ("wchar_t", 4, 3, "signed"),
        ("char32_t", 4, 3, "unsigned"),
        ("int", 4, 4, "signed"),
        ("unsigned int", 4, 4, "unsigned"),
        ("long", 8, 5, "signed"),
        ("unsigned long", 8, 5, "unsigned"),
        ("long long", 8, 6, "signed"),
        ("unsigned long long", 8, 6, "unsigned"),
        ("__int128", 16, 7, "signed"),
        ("unsigned __int128", 16, 7, "unsigned"),
        ("__bf16", 2, 8, "floating"),
        ("__fp16", 2, 8, "floating"),
        ("_Float16", 2, 8, "floating"),
        ("float", 4, 9, "floating"),
        ("double", 8, 10, "floating"),
        ("long double", 16, 11, "floating"),
        ("__float128", 16, 12, "floating"),
    )
}
VOID: Final = BUILTINS["void"]
NULLPTR: Final = BUILTINS["std::nullptr_t"]
BOOL: Final = BUILTINS["bool"]
CHAR: Final = BUILTINS["char"]
INT: Final = BUILTINS["int"]
UNSIGNED: Final = BUILTINS["unsigned int"]
LONG: Final = BUILTINS["long"]
SIZE: Final = BUILTINS["unsigned long"]
FLOAT: Final = BUILTINS["float"]
DOUBLE: Final = BUILTINS["double"]


def qualified(base: Type, cv: int) -> Type:
    cv |= base.cv
    if cv == base.cv or base is UNKNOWN or isinstance(base, (Reference, FunctionType)):
        return base
    if type(base) is Array:
        return intern(Array, qualified(base.of, cv), base.size)
    bare = base.bare
    found = bare.derived.get(cv)
    if found is None:
        found = bare.derived[cv] = Qualified(bare, cv)
    return found


def pointer(to: Type) -> Type:
    found = to.derived.get("*")
    if found is None:
        found = to.derived["*"] = Pointer(to)
    return found


def reference(to: Type, rvalue: bool = False) -> Type:
    if type(to) is Reference:
        return to if rvalue else reference(to.to)
    symbol = "&&" if rvalue else "&"
    found = to.derived.get(symbol)
    if found is None:
        found = to.derived[symbol] = Reference(to, rvalue)
    return found


def referee(type_: Type) -> Type:
    return type_.to if type(type_) is Reference else type_


def decayed(type_: Type) -> Type:
    """The type of a copy: no qualifiers, and pointers for arrays and functions."""
    bare = type_.bare
    if type(bare) is Array:
        return pointer(bare.of)
    return pointer(bare) if type(bare) is FunctionType else bare


def element(type_: Type) -> Type:
    """The type without any array bounds."""
    while type(type_) is Array:
        type_ = type_.of
    return type_


def without(type_: Type, cv: int) -> Type:
    if type(type_) is Array:
        return intern(Array, without(type_.of, cv), type_.size)
    return qualified(type_.bare, type_.cv & ~cv)


def flattened(terms: Iterable[Term]) -> tuple[Term, ...]:
    return tuple(item for term in terms for item in (term.items if type(term) is Pack else (term,)))


def flags_of(terms: Iterable[Term]) -> int:
    flags = 0
    for term in terms:
        flags |= term.flags
    return flags
