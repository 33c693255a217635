"""The vocabulary of semantic tokens, which the server announces before it loads anything that computes them."""

from enum import IntFlag, StrEnum, auto
from typing import NamedTuple


class Kind(StrEnum):
    NAMESPACE = "namespace"
    TYPE = "type"
    CLASS = "class"
    ENUM = "enum"
    ENUM_MEMBER = "enumMember"
    TYPE_PARAMETER = "typeParameter"
    FUNCTION = "function"
    METHOD = "method"
    VARIABLE = "variable"
    PROPERTY = "property"
    MACRO = "macro"
    COMMENT = "comment"


class Modifier(IntFlag):
    HOST = auto()
    DEVICE = auto()
    KERNEL = auto()
    SHARED = auto()
    CONSTANT = auto()
    MANAGED = auto()
    INFERRED = auto()
    INACTIVE = auto()


class Token(NamedTuple):
    line: int
    start: int
    end: int
    kind: Kind
    modifiers: int
