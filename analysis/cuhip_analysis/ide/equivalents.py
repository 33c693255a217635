"""Fixes that put a device-callable equivalent in the place of something from `std`."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cuhip_analysis.ide.edits import Edit, Fix, insertion, is_spelled
from cuhip_analysis.ide.unbalanced import template_opener
from cuhip_analysis.options import Language
from cuhip_analysis.preprocess.source_file import OPENING, SourceFile
from cuhip_analysis.semantics.entities import Function, Place
from cuhip_analysis.semantics.types import Builtin
from cuhip_analysis.source import Span

_CONTENTS = {
    "array": "array to_array",
    "bit": "bit_cast bit_ceil bit_floor bit_width countl_one countl_zero countr_one countr_zero popcount rotl rotr",
    "bitset": "bitset",
    "complex": "complex",
    "functional": "divides equal_to greater greater_equal invoke less less_equal minus multiplies negate plus",
    "iterator": "advance distance next prev",
    "limits": "numeric_limits",
    "numeric": "accumulate adjacent_difference gcd inner_product iota lcm midpoint partial_sum",
    "optional": "make_optional optional",
    "span": "span",
    "tuple": "apply forward_as_tuple make_tuple tie tuple tuple_cat",
    "utility": "exchange forward make_pair move pair swap",
    "variant": "variant",
}
HEADERS = {name: f"<cuda/std/{header}>" for header, names in _CONTENTS.items() for name in names.split()}
"""What libcu++ has under the same name as the standard library. Its algorithms are not public."""


def equivalents(callee: Function, call: Place, file: SourceFile) -> Iterator[Fix]:
    if not callee.site.is_stub or callee.site.chunk.namespace[:1] != ("std",):
        return
    name, qualifier = _std_name(call)
    if name in ("min", "max") and qualifier is not None and _takes_two_numbers(callee, call):
        yield Fix(f"Use the toolkit's `::{name}`, which both sides have", (Edit(qualifier, ""),))
    if callee.site.model.options.language is not Language.CUDA:
        return
    if callee.owner is not None and callee.has_object:
        # The fault is in an object's type, and whatever receives the object must change with it.
        name = callee.owner.name
        mentions = re.finditer(rf"(?<!\w::)\bstd(?=\s*::\s*{re.escape(name)}\b)", file.masked)
        yield from _prefixed(file, name, [file.span(*each.span()) for each in mentions], " throughout this file")
    elif qualifier is not None and not (name == "move" and len(callee.node.type.parameters) > 1):
        yield from _prefixed(file, name, [qualifier])


def _prefixed(file: SourceFile, name: str, qualifiers: list[Span], extent: str = "") -> Iterator[Fix]:
    if qualifiers and name in HEADERS:
        inclusion = _inclusion(file, HEADERS[name], file.offset(qualifiers[0].start))
        yield Fix(f"Use `cuda::std::{name}`{extent}", (*inclusion, *(insertion(each, "cuda::") for each in qualifiers)))


def _std_name(call: Place) -> tuple[str, Span | None]:
    """The name and the `std` of a call that is written `std::name(` or `std::name<...>::member(`."""
    fragment, index = call.fragment, call.first
    tokens = fragment.tokens
    if index > 2 and tokens[index - 1] == "::" and tokens[index - 2] in (">", ">>"):
        index = max(template_opener(tokens, index - 2) - 1, 0)
    is_qualified = index >= 2 and tuple(tokens[index - 2 : index]) == ("std", "::") and is_spelled(fragment, index - 2)
    return tokens[index], fragment.locate(index - 2, index - 2) if is_qualified else None


def _takes_two_numbers(callee: Function, call: Place) -> bool:
    is_deduced = call.fragment.tokens[call.last + 1] == "(" and call.fragment.tokens[call.first - 3] != "::"
    kinds = [type(each) for each in callee.arguments]
    return is_deduced and kinds == [Builtin] and len(callee.node.type.parameters) == 2


def _inclusion(file: SourceFile, header: str, before: int) -> list[Edit]:
    """After the last `#include` that no conditional but the include guard encloses."""
    depth, offset = -1 if file.guard else 0, 0
    for index, directive in enumerate(file.directives):
        if file.starts[index] > before:
            break
        depth += (directive.kind in OPENING) - (directive.kind == "endif")
        is_preamble = directive.text.strip() == "once" or (index == 1 and file.guard is not None)
        if not depth and directive.kind == "include" and directive.text.startswith(header):
            return []
        is_between_declarations = file.masked.count("{", 0, file.starts[index]) == file.masked.count(
            "}", 0, file.starts[index]
        )
        if not depth and is_between_declarations and (directive.kind == "include" or is_preamble):
            offset = file.ends[index] + 1
    return [Edit(file.span(offset, offset), f"#include {header}\n")]
