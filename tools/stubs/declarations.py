"""Reads declarations out of clang's syntax tree, leaving bodies, comments and attributes behind."""

import os
import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from clang.cindex import (  # type: ignore[import-untyped]
    AccessSpecifier,
    Cursor,
    CursorKind,
    PrintingPolicy,
    PrintingPolicyProperty,
    TranslationUnit,
    Type,
    TypeKind,
)

from .model import IDENTIFIER, Declaration, Kind, Space, merge_redeclarations

FUNCTIONS = {
    CursorKind.FUNCTION_DECL,
    CursorKind.FUNCTION_TEMPLATE,
    CursorKind.CXX_METHOD,
    CursorKind.CONSTRUCTOR,
    CursorKind.DESTRUCTOR,
    CursorKind.CONVERSION_FUNCTION,
}
CLASSES = {
    CursorKind.STRUCT_DECL,
    CursorKind.UNION_DECL,
    CursorKind.CLASS_DECL,
    CursorKind.CLASS_TEMPLATE,
    CursorKind.CLASS_TEMPLATE_PARTIAL_SPECIALIZATION,
}
ALIASES = {CursorKind.TYPEDEF_DECL, CursorKind.TYPE_ALIAS_DECL, CursorKind.TYPE_ALIAS_TEMPLATE_DECL}
SPACE_ATTRIBUTES = {
    CursorKind.CUDAHOST_ATTR: Space.HOST,
    CursorKind.CUDADEVICE_ATTR: Space.DEVICE,
    CursorKind.CUDAGLOBAL_ATTR: Space.GLOBAL,
}
SPACE_ANNOTATIONS = {"host": Space.HOST, "device": Space.DEVICE, "global": Space.GLOBAL}
RESERVED_WORDS = {"new", "delete", "template", "and", "or", "xor", "not", "this", "class", "signed", "default", "int"}
NOISE = re.compile(
    r'\b(?:extern "C(?:\+\+)?" |extern |inline |__restrict\b ?)| (?:noexcept(?:\(true\))?|throw\(\))(?!\()'
    r'| asm\("[^"]*"\)| alignas\(\w+\)| ?__attribute__\(\((?:[^()]|\([^()]*\))*\)\)'
)
UNNAMED = re.compile(r"(?:\w+::)*\((?:unnamed|anonymous)[^)]*\)")


class Reader:
    def __init__(self, unit: TranslationUnit, wanted: Callable[[str], bool], *, overloads_by_space: bool) -> None:
        self._root = unit.cursor
        self._wanted = wanted
        self._overloads_by_space = overloads_by_space
        self._terse = self._policy(terse=True)
        self._full = self._policy(terse=False)

    def declarations(self) -> list[Declaration]:
        return merge_redeclarations(self._scope(self._root, ()), overloads_by_space=self._overloads_by_space)

    def _policy(self, *, terse: bool) -> PrintingPolicy:
        policy = PrintingPolicy.create(self._root)
        policy.set_property(PrintingPolicyProperty.TerseOutput, terse)
        policy.set_property(PrintingPolicyProperty.PolishForDeclaration, True)
        policy.set_property(PrintingPolicyProperty.AnonymousTagLocations, False)
        return policy

    def _print(self, cursor: Cursor, *, full: bool = False) -> str:
        return NOISE.sub("", " ".join(cursor.pretty_printed(self._full if full else self._terse).split()))

    def _scope(self, scope: Cursor, namespace: tuple[str, ...]) -> Iterator[Declaration]:
        for cursor in scope.get_children():
            if cursor.kind == CursorKind.LINKAGE_SPEC:
                yield from self._scope(cursor, namespace)
            elif cursor.kind == CursorKind.NAMESPACE:
                yield from self._scope(cursor, (*namespace, cursor.spelling) if cursor.spelling else namespace)
            elif cursor.location.file and self._wanted(origin := os.path.normpath(cursor.location.file.name)):
                is_member = cursor.semantic_parent is not None and cursor.semantic_parent.kind in CLASSES
                if not is_member and (declaration := self._read(cursor)):
                    if self._marks_library_function(cursor, origin):
                        declaration = replace(declaration, spaces=Space.HOST | Space.DEVICE)
                    text = declaration.text.removeprefix("static ")
                    yield replace(declaration, namespace=namespace, origin=origin, text=text)

    def _marks_library_function(self, cursor: Cursor, origin: str) -> bool:
        """nvcc redeclares parts of <cmath> as host-device. clang drops attributes that follow a definition."""
        return (
            not self._overloads_by_space
            and cursor.kind in FUNCTIONS
            and origin.endswith("crt/math_functions.h")
            and cursor.semantic_parent.spelling == "std"
        )

    def _read(self, cursor: Cursor) -> Declaration | None:
        if cursor.kind in FUNCTIONS:
            return self._function(cursor)
        if cursor.kind in CLASSES:
            return self._class(cursor)
        if cursor.kind == CursorKind.ENUM_DECL:
            return self._enumeration(cursor)
        if cursor.kind in ALIASES:
            return self._alias(cursor)
        if cursor.kind in (CursorKind.VAR_DECL, CursorKind.FIELD_DECL):
            return self._variable(cursor)
        if cursor.kind == CursorKind.USING_DECLARATION:
            return Declaration(Kind.USING, cursor.spelling, text := self._print(cursor), text)
        if cursor.kind == CursorKind.FRIEND_DECL:
            friend = next((child for child in cursor.get_children() if child.kind in FUNCTIONS), None)
            function = self._function(friend) if friend else None
            return replace(function, text=f"friend {function.text}") if function else None
        return None

    def _function(self, cursor: Cursor) -> Declaration:
        children = list(cursor.get_children())
        parameters = [child for child in children if child.kind == CursorKind.PARM_DECL]
        text = self._print(cursor)
        if cursor.kind == CursorKind.CONSTRUCTOR and _keeps_body(text, parameters, children):
            text = self._print(cursor, full=True).replace("{ }", "{}")
        template, text = _split_template(_plain_parameter_names(text, parameters))
        signature = _signature(cursor, parameters, text if template == "template <>" else "")
        return Declaration(
            Kind.FUNCTION,
            cursor.spelling,
            text,
            signature,
            _constraint(cursor, children),
            template=template,
            spaces=_spaces(children),
        )

    def _class(self, cursor: Cursor) -> Declaration | None:
        template, head = _split_template(self._print(cursor).partition(" {")[0])
        name = _tag_name(cursor)
        if not name:
            return None
        if name not in IDENTIFIER.findall(head):
            head = f"{head} {name}"
        signature = head.partition(name)[2].partition(" : ")[0]
        members = self._members(cursor) if cursor.is_definition() else None
        head = head.replace("class ", "struct ", 1)
        return Declaration(Kind.TYPE, name, head, signature, template=template, members=members)

    def _members(self, cursor: Cursor) -> tuple[Declaration, ...]:
        members: list[Declaration] = []
        for child in cursor.get_children():
            if child.kind in CLASSES and child.is_anonymous_record_decl():
                members.append(Declaration(Kind.VARIABLE, "", self._unnamed_class(child), str(len(members))))
            elif child.kind in FUNCTIONS and child.access_specifier == AccessSpecifier.PRIVATE:
                continue
            elif member := self._read(child):
                members.append(member)
        return tuple(members)

    def _unnamed_class(self, cursor: Cursor) -> str:
        keyword = "union" if cursor.kind == CursorKind.UNION_DECL else "struct"
        fields = "".join(f"{member.text}; " for member in self._members(cursor) if member.kind is Kind.VARIABLE)
        return f"{keyword} {{ {fields}}}"

    def _enumeration(self, cursor: Cursor) -> Declaration | None:
        constants = tuple(
            Declaration(Kind.VARIABLE, child.spelling, f"{child.spelling} = {child.enum_value}")
            for child in cursor.get_children()
            if child.kind == CursorKind.ENUM_CONSTANT_DECL
        )
        if not constants:
            return None
        name = _tag_name(cursor)
        head = f"enum {'class ' * cursor.is_scoped_enum()}{name}".strip()
        return Declaration(Kind.TYPE, name or constants[0].name, head, members=constants)

    def _alias(self, cursor: Cursor) -> Declaration | None:
        template, text = _split_template(self._print(cursor))
        name = cursor.spelling
        if UNNAMED.search(text) or re.fullmatch(rf"typedef (?:struct|union|enum) (?:{name} )?{name}", text):
            return None
        return Declaration(Kind.TYPE, name, text, "alias", template=template)

    def _variable(self, cursor: Cursor) -> Declaration:
        text = self._print(cursor)
        if UNNAMED.search(text):
            element = cursor.type
            while element.kind == TypeKind.CONSTANTARRAY:
                element = element.element_type
            tag = element.get_declaration()
            spelling = self._unnamed_class(tag) if tag.kind in CLASSES else "int"
            text = f"{spelling} {UNNAMED.split(text)[-1].strip()}"
        if cursor.kind == CursorKind.VAR_DECL and ("{" in text or " = " not in text):
            text = text.partition(" = ")[0].replace("constexpr ", "const ")
            if cursor.semantic_parent.kind not in CLASSES:
                text = f"extern {text.removeprefix('static ')}"
        spaces = Space.UNMARKED if " = " in text else _spaces(list(cursor.get_children()))
        return Declaration(Kind.VARIABLE, cursor.spelling, text, spaces=spaces)


def _tag_name(cursor: Cursor) -> str:
    """libclang names an unnamed tag after the typedef that introduces it, if there is one."""
    return str(cursor.spelling) if cursor.spelling.isidentifier() else ""


def _signature(function: Cursor, parameters: list[Cursor], specialisation: str) -> str:
    parts = [*(_canonical(parameter.type) for parameter in parameters), specialisation.partition("(")[0]]
    parts += re.findall(r"const|volatile", function.type.spelling.rpartition(")")[2].partition("->")[0])
    return ", ".join(parts)


def _constraint(function: Cursor, children: list[Cursor]) -> str:
    if function.kind != CursorKind.FUNCTION_TEMPLATE:
        return ""
    values = [child.type for child in children if child.kind == CursorKind.TEMPLATE_NON_TYPE_PARAMETER]
    return ", ".join(map(_canonical, (function.result_type, *values)))


def _canonical(parameter: Type) -> str:
    canonical = parameter.get_canonical()
    spelling: str = canonical.spelling
    if canonical.kind in (TypeKind.CONSTANTARRAY, TypeKind.INCOMPLETEARRAY):
        return f"{canonical.element_type.spelling} *"
    if canonical.kind == TypeKind.POINTER:
        return re.sub(r"(?:const|__restrict| )+$", "", spelling)
    return spelling if spelling.endswith("&") else spelling.removeprefix("const ")


def _spaces(children: list[Cursor]) -> Space:
    spaces = Space.UNMARKED
    for child in children:
        if child.kind == CursorKind.ANNOTATE_ATTR:
            spaces |= SPACE_ANNOTATIONS.get(child.spelling, Space.UNMARKED)
        else:
            spaces |= SPACE_ATTRIBUTES.get(child.kind, Space.UNMARKED)
    return spaces


def _keeps_body(text: str, parameters: list[Cursor], children: list[Cursor]) -> bool:
    """Empty and constexpr constructors decide which types a device variable may have."""
    bodies = [child for child in children if child.kind == CursorKind.COMPOUND_STMT]
    is_empty = bool(bodies) and not any(True for _ in bodies[0].get_children())
    return is_empty and "= default" not in text and ("constexpr " in text or not parameters)


def _plain_parameter_names(text: str, parameters: list[Cursor]) -> str:
    taken = RESERVED_WORDS | set(IDENTIFIER.findall(text))
    plain = {parameter.spelling: parameter.spelling.lstrip("_") for parameter in parameters}
    renamed = {old: new for old, new in plain.items() if new.isidentifier() and new not in taken}
    return re.sub(r"(?<![:.\w])\w+", lambda word: renamed.get(word[0], word[0]), text)


def _split_template(text: str) -> tuple[str, str]:
    if not text.startswith("template"):
        return "", text
    depth = 0
    for index, character in enumerate(text):
        depth += {"<": 1, ">": -1}.get(character, 0)
        if character == ">" and depth == 0:
            return text[: index + 1].replace("template<", "template <"), text[index + 1 :].lstrip()
    return "", text
