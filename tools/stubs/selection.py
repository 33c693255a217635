"""Chooses what goes into the stubs, and into which one."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache

from . import catalogue
from .catalogue import Stub
from .model import CALLABLES, IDENTIFIER, Declaration, Kind, Space

MACRO_KEYWORDS = {"const", "unsigned", "signed", "char", "short", "int", "long", "float", "double", "void", "sizeof"}
STRING = re.compile(r'"[^"]*"')


class Router:
    def __init__(self, stubs: Sequence[Stub]) -> None:
        self._patterns = [(re.compile(f"/(?:{stub.sources})$"), stub.name) for stub in stubs if stub.sources]
        self.stub_for = cache(self._stub_for)

    def belongs_to(self, stub: Stub, origin: str) -> bool:
        return self.stub_for(origin) == stub.name

    def _stub_for(self, origin: str) -> str | None:
        return next((name for pattern, name in self._patterns if pattern.search(origin)), None)


C_ROUTER = Router(catalogue.C)
MATH_ROUTER = Router([Stub(catalogue.SHARED, catalogue.MATH_SOURCES)])


def is_library(origin: str) -> bool:
    """Whether a real header belongs to the C library or to its C++ wrappers."""
    return bool(C_ROUTER.stub_for(origin) or MATH_ROUTER.stub_for(origin))


def shared_names(declarations: Sequence[Declaration]) -> set[str]:
    """The C library's functions that a toolkit or <cmath> redeclares or overloads."""
    functions = [declaration for declaration in declarations if declaration.kind is Kind.FUNCTION]
    in_library = {function.name for function in functions if is_library(function.origin)}
    in_math = {function.name for function in functions if MATH_ROUTER.stub_for(function.origin)}
    in_toolkit = {function.name for function in functions if function.spaces and not is_library(function.origin)}
    redeclared = {function.name for function in functions if function.spaces and function.name in in_library}
    return in_library & (in_toolkit | redeclared) | {name for name in in_math if not name.startswith("_")}


def distribute(
    declarations: Sequence[Declaration], toolkit: Router, shared: Collection[str]
) -> dict[str, list[Declaration]]:
    """The declarations worth keeping, by the name of their stub."""
    stubs: dict[str, list[Declaration]] = defaultdict(list)
    for declaration in _keep(_without_private_spellings(declarations), shared):
        origin = declaration.origin
        if declaration.kind in CALLABLES and declaration.name in shared and not catalogue.EXTENSIONS.search(origin):
            name: str | None = catalogue.SHARED
        elif declaration.name in catalogue.HOMES:
            name = catalogue.HOMES[declaration.name]
        else:
            name = C_ROUTER.stub_for(origin) or MATH_ROUTER.stub_for(origin) or toolkit.stub_for(origin)
        if name:
            stubs[name].append(declaration)
    return stubs


def _is_in_scope(declaration: Declaration) -> bool:
    """Global names that no hand-written stub declares, and the functions and using-declarations of std."""
    if declaration.namespace == ("std",):
        return declaration.kind in CALLABLES and not declaration.text.startswith("using std::")
    return not declaration.namespace and declaration.name not in catalogue.HAND_WRITTEN


def _is_public(declaration: Declaration, shared: Collection[str]) -> bool:
    name = declaration.name
    if declaration.kind is Kind.FUNCTION and name in shared:
        return True
    if catalogue.OMITTED_OPERATORS.search(declaration.text):
        return False
    if is_library(declaration.origin):
        return not catalogue.C_INTERNAL.match(name)
    if declaration.kind is Kind.MACRO and name.startswith("_"):
        return not declaration.text and bool(re.search(r"(?i:_h_*|_EXIST__)$", name))
    return not catalogue.TOOLKIT_INTERNAL.match(name)


def _keep(declarations: Sequence[Declaration], shared: Collection[str]) -> list[Declaration]:
    """Public names, the types that they mention, and the macros and using-declarations that then make sense."""
    candidates = _without_repeats([declaration for declaration in declarations if _is_in_scope(declaration)])
    kept = {d for d in candidates if _is_public(d, shared)}
    types = defaultdict(list)
    for declaration in candidates:
        if declaration.kind is Kind.TYPE:
            types[declaration.name].append(declaration)
    unexplored = [declaration for declaration in kept if declaration.kind is not Kind.MACRO]
    while unexplored:
        for name in unexplored.pop().identifiers():
            needed = types.pop(name, [])
            kept.update(needed)
            unexplored += needed
    known = (
        {d.name for d in kept if d.kind is not Kind.USING}
        | _enumerators(kept)
        | MACRO_KEYWORDS
        | catalogue.HAND_WRITTEN
    )
    return [d for d in candidates if d in kept and _is_meaningful(d, known)]


def _without_repeats(declarations: Sequence[Declaration]) -> list[Declaration]:
    """Drops what would clash in a stub's order, in which macros come first and `using ::f` follows every `::f`."""
    functions = [d for d in declarations if d.kind is Kind.FUNCTION and d.spaces is Space.DEVICE]
    at_top = {(d.name, d.signature, d.constraint) for d in functions if not d.namespace}
    repeats = {d for d in functions if d.namespace and (d.name, d.signature, d.constraint) in at_top}
    renamed = {d.name for d in declarations if d.kind is Kind.MACRO and d.text != d.name}
    repeats |= {d for d in declarations if d.kind in (Kind.TYPE, Kind.FUNCTION) and _is_renamed(d, renamed)}
    enumerators = _enumerators(declaration for declaration in declarations if declaration not in repeats)
    repeats |= {d for d in declarations if d.kind is Kind.MACRO and d.name in enumerators}
    return [declaration for declaration in declarations if declaration not in repeats]


def _is_renamed(declaration: Declaration, macros: Collection[str]) -> bool:
    """Whether another release turned the name into a macro for a versioned one."""
    return declaration.name in macros and not is_library(declaration.origin)


def _enumerators(declarations: Iterable[Declaration]) -> set[str]:
    return {constant.name for d in declarations if d.text.startswith("enum") for constant in d.members or ()}


def _is_meaningful(declaration: Declaration, known: Collection[str]) -> bool:
    if declaration.kind is Kind.MACRO:
        mentioned = IDENTIFIER.findall(STRING.sub("", declaration.text))
        is_resolvable = all(name in known or name.startswith("__builtin_") for name in mentioned)
        return is_resolvable and declaration.text != declaration.name
    if declaration.kind is Kind.USING:
        is_type = declaration.name.endswith("_t") and C_ROUTER.stub_for(declaration.origin) == "cstdint"
        return "__gnu_cxx" not in declaration.text and (is_type or declaration.name in known)
    return True


def _without_private_spellings(declarations: Sequence[Declaration]) -> list[Declaration]:
    """Spells out the C library's private macros and scalar typedefs, and swaps private traits for ours."""
    spellings: dict[str, str] = {}

    def spell(text: str) -> str:
        return IDENTIFIER.sub(lambda word: spellings.get(word[0], word[0]), text)

    for declaration in declarations:
        if is_library(declaration.origin) and catalogue.C_INTERNAL.match(declaration.name):
            if declaration.kind is Kind.MACRO and declaration.text:
                spellings[declaration.name] = spell(declaration.text)
            elif scalar := re.fullmatch(rf"typedef ([\w ]+) {declaration.name}", declaration.text):
                spellings[declaration.name] = spell(scalar[1])
    spellings["__gnuc_va_list"] = "va_list"

    def rewrite(text: str) -> str:
        if "::" in text or "__hip" in text:
            for pattern, replacement in catalogue.TRAITS.items():
                text = re.sub(pattern, replacement, text)
        return spell(text)

    def respell(declaration: Declaration) -> Declaration:
        members = declaration.members and tuple(map(respell, declaration.members))
        text, template = rewrite(declaration.text), rewrite(declaration.template)
        return replace(declaration, text=text, template=template, members=members)

    return [respell(declaration) for declaration in declarations if declaration.name not in spellings]
