"""Sizes and alignments on a 64-bit target, where nothing exotic is involved."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from cuhip_analysis.semantics import classes, enumerations, variables
from cuhip_analysis.semantics.entities import Class, Enumeration
from cuhip_analysis.semantics.memo import once
from cuhip_analysis.semantics.types import Array, Builtin, Number, Pointer, Reference, Type
from cuhip_analysis.syntax.nodes import Specifiers

POINTER_SIZE = 8
_ALIGNMENT = re.compile(r"align\w*\((\d+)\)")


class Layout(NamedTuple):
    size: int
    alignment: int


def of(type_: Type) -> Layout | None:
    type_ = type_.bare
    if type(type_) is Builtin:
        return Layout(type_.size, type_.size)
    if isinstance(type_, (Pointer, Reference)):
        return Layout(POINTER_SIZE, POINTER_SIZE)
    if type(type_) is Enumeration:
        return of(enumerations.underlying(type_))
    if type(type_) is Array:
        item = of(type_.of)
        return (
            Layout(item.size * int(type_.size.value), item.alignment) if item and type(type_.size) is Number else None
        )
    return _of_class(type_) if type(type_) is Class else None


def is_empty(cls: Class) -> bool:
    return not classes.is_polymorphic(cls) and not any(classes.fields(each) for each in classes.lineage(cls))


@once(None)
def _of_class(cls: Class) -> Layout | None:
    parts = _parts(cls)
    if cls.node is None or parts is None or (cls.site.is_stub and not parts):
        return None
    size, alignment = 0, 1
    for part in parts:
        alignment = max(alignment, part.alignment)
        size = max(size, part.size) if cls.node.key == "union" else _aligned(size, part.alignment) + part.size
    requested = _requested_alignment(cls.node.specifiers, cls.site.fragment.tokens)
    if requested is None:
        return None
    if cls.site.is_stub and size.bit_count() == 1 and cls.name[-1:].isdigit():
        requested = min(size, 16)  # The toolkits align their vector types so; the stubs do not say it.
    alignment = max(alignment, requested)
    return Layout(_aligned(max(size, 1), alignment), alignment)


def _requested_alignment(specifiers: Specifiers, tokens: Sequence[str]) -> int | None:
    """The tree does not keep the amount, so only a plain number is understood."""
    at = specifiers.get("aligned")
    if at is None:
        return 1
    written = _ALIGNMENT.search("".join(tokens[at : at + 8]))
    return int(written[1]) if written else None


def _parts(cls: Class) -> list[Layout] | None:
    if classes.inside(cls) is None or cls.node is None or cls.closure or "packed" in cls.node.specifiers:
        return None
    bases = [base.type for base in classes.bases(cls) if type(base.type) is not Class or not is_empty(base.type)]
    fields = classes.fields(cls)
    if classes.is_polymorphic(cls) or (bases and (fields or len(bases) > 1)):
        return None
    if any(each is None or each.node is None or each.node.is_bit_field or each.specifiers for each in fields):
        return None
    parts = [of(type_) for type_ in (*bases, *(variables.type_of(each) for each in fields if each))]
    return None if None in parts else [part for part in parts if part]


def _aligned(offset: int, alignment: int) -> int:
    return -(-offset // alignment) * alignment
