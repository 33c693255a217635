"""Lowers declarations of variables, functions and typedefs."""

from __future__ import annotations

from dataclasses import replace

from tree_sitter import Node as Syntax

from cuhip_analysis.syntax.brackets import UnparsedError
from cuhip_analysis.syntax.lower import (
    ambiguity,
    atoms,
    classes,
    declarators,
    expressions,
    lambdas,
    names,
    normalise,
    specifiers,
)
from cuhip_analysis.syntax.lower.context import DECLARATION, NAME, TYPE, VALUE, Context, Marks, Setting, attempt, expect
from cuhip_analysis.syntax.nodes import (
    AliasDeclaration,
    BuiltinType,
    Constant,
    DeductionGuide,
    DefinedType,
    FunctionDeclaration,
    FunctionType,
    Initializer,
    InitializerList,
    Name,
    NamePart,
    Node,
    QualifiedType,
    VariableDeclaration,
)
from cuhip_analysis.syntax.vocabulary import BUILTIN_TYPES, POINTER_OPERATORS, QUALIFIERS

_DEFINED_AS = {"0": "pure", "default": "default", "delete": "delete"}
_NO_TYPE = BuiltinType("void")


LOCAL = Setting()


def declaration_in(cx: Context, start: int, end: int, setting: Setting = LOCAL) -> list[Node]:
    """Parse tokens that can only be a declaration, up to its body or past its `;`."""
    rewritten = normalise.normalise(cx, start, end, DECLARATION)
    first = specifiers.read_run(cx, start, {}) - start
    if not setting.is_typeless and rewritten[first : first + 1] == [NAME]:
        # Else `T(x)` may be taken for a constructor.
        rewritten[first] = TYPE
    if setting.owner is not None and ":" in rewritten:
        _hide_widths(cx, rewritten, start)
    prefix = f"{DECLARATION} {TYPE} " if setting.is_typeless else f"{DECLARATION} "
    suffix = "" if setting.body is None else "{}"
    return cx.parse(rewritten, start, lambda cx, syntax: lower(cx, syntax, start, setting), prefix, suffix)


def _hide_widths(cx: Context, rewritten: list[str], start: int) -> None:
    """Only in a class does the grammar take bit-fields, and their widths are not kept."""
    for first, end in cx.split(start, start + len(rewritten) - 1):
        colon = cx.find((":", "="), first, end)
        if rewritten[colon - start] != ":":
            continue
        stop = cx.find(("=", "{"), colon, end)
        is_named = rewritten[first - start : colon - start].count(NAME) > 0
        rewritten[colon - start : stop - start] = ["" if is_named else NAME] + [""] * (stop - colon - 1)
        rewritten[stop - start] = cx.tokens[stop]


def lower(cx: Context, syntax: Syntax, start: int, setting: Setting = LOCAL) -> list[Node]:
    """Lower a node that has a type and declarators, and whose specifiers begin at `start`."""
    if syntax.child_by_field_name("type") is None:
        raise UnparsedError
    marks: Marks = dict(setting.marks)
    base: Node
    if setting.is_typeless:
        base, after = _NO_TYPE, specifiers.read_run(cx, start, marks)
    else:
        base, after = declarators.read_specifiers(cx, start, marks)
    if cx.tokens[after] == ";":
        return classes.declared_alone(cx, base, start, marks, setting)
    defined = base.inner if isinstance(base, QualifiedType) else base
    found: list[Node] = [defined.definition] if isinstance(defined, DefinedType) else []
    for position, declarator in enumerate(syntax.children_by_field_name("declarator")):
        own = marks.copy()
        if position:
            specifiers.read_run(cx, specifiers.first_hidden(cx, cx.index(declarator)), own)
        # In a condition the value hangs from the declaration itself.
        holder = declarator if declarator.type == "init_declarator" else syntax
        value = holder.child_by_field_name("value")
        inner = declarator.children[0] if holder is declarator else declarator
        found.append(_Declared(cx, inner, base, own, start, setting).lower(value))
    return found


class _Declared:
    """One declarator."""

    __slots__ = ("cx", "marks", "name", "setting", "start", "syntax", "type")

    def __init__(self, cx: Context, syntax: Syntax, base: Node, marks: Marks, start: int, setting: Setting) -> None:
        name, self.type = declarators.apply(cx, syntax, base, marks)
        self.name = name or names.simple("", cx.index(syntax))
        self.cx, self.syntax, self.marks, self.start, self.setting = cx, syntax, marks, start, setting

    def lower(self, value: Syntax | None) -> Node:
        if "typedef" in self.marks:
            return AliasDeclaration(self.name, self.type)
        if isinstance(self.type, FunctionType):
            function = self._function(self.type, value)
            return self._or_variable(function) if value is None else function
        if self.setting.body is not None or self.setting.is_typeless:
            raise UnparsedError
        if value is not None and value.type == "argument_list":
            return self._or_function(value)
        return self._variable(self.type, None if value is None else _initializer(self.cx, value))

    def _variable(self, declared: Node, initializer: Initializer | None) -> VariableDeclaration:
        name, setting = self.name, self.setting
        bindings: tuple[NamePart, ...] = ()
        if not name.last.identifier and name.qualifiers:
            name, bindings = Name(name.last), tuple(expect(part, NamePart) for part in name.qualifiers)
        at = name.last.at
        is_bit_field = setting.owner is not None and ":" in self.cx.tokens[at : at + 2]
        return VariableDeclaration(
            name, declared, self.marks, initializer, setting.templates, bindings, is_bit_field, setting.access
        )

    def _function(self, signature: FunctionType, value: Syntax | None) -> Node:
        cx, name, marks, setting = self.cx, self.name, self.marks, self.setting
        if value is not None:
            spelled = expect(expressions.lower(cx, value), Constant)
            if spelled.text not in _DEFINED_AS and spelled.text != "__null":
                raise UnparsedError
            marks[_DEFINED_AS.get(spelled.text, "pure")] = spelled.at
        if setting.is_typeless:
            if signature.trailing:
                return DeductionGuide(name, signature, setting.templates)
            signature = replace(signature, result=name.last.conversion)
        elif is_special(name, setting.owner):
            # What looks like the result is a macro that was never defined.
            raise UnparsedError
        requires = self._read_tail(cx.last_index(self.syntax))
        explicit_if = specifiers.arguments_of(cx, marks, "explicit")
        return FunctionDeclaration(
            name,
            signature,
            marks,
            setting.body,
            self.start,
            setting.templates,
            requires,
            specifiers.arguments_of(cx, marks, "launch_bounds"),
            explicit_if[0] if explicit_if else None,
            setting.access,
        )

    def _read_tail(self, last: int) -> Node | None:
        """Read what is hidden after the last word of a function's declarator, and give any requires-clause."""
        cx = self.cx
        index = cx.atoms[last][1] if last in cx.atoms else last + 1
        if cx.tokens[last] in ("noexcept", "throw") and cx.tokens[index] == "(":
            index = cx.step(index)
        requires = None
        while True:
            index = specifiers.read_run(cx, index, self.marks)
            token = cx.tokens[index]
            if token in ("override", "final"):
                self.marks[token] = index
                index += 1
            elif token == "requires":
                requires, index = lambdas.read_constraint(cx, index + 1)
            else:
                return requires

    def _or_variable(self, function: Node) -> Node:
        """`T x(y);` declares a variable unless `y` is a type."""
        if not isinstance(function, FunctionDeclaration) or not self._is_in_doubt(function.type.result):
            return function
        cx, signature = self.cx, function.type
        closer = cx.last_index(self.syntax)
        opener = cx.openers.get(closer)
        doubtful = list(ambiguity.doubtful_names(signature.parameters))
        if not doubtful or opener is None or signature.trailing or signature.result is None:
            return function
        ranges = cx.split(opener + 1, closer)
        if not all(_may_be_argument(cx, start, end) for start, end in ranges):
            return function
        arguments: tuple[Node, ...] | None = tuple(parameter.type for parameter in signature.parameters)
        if not all(atoms.read(cx, start)[1] == end for start, end in ranges):
            arguments = attempt(expressions.arguments_in, cx, opener, closer)
        if arguments is None:
            return function
        variable = self._variable(signature.result, Initializer("()", arguments, opener, closer))
        return ambiguity.if_all_are_types(doubtful, function, variable)

    def _is_in_doubt(self, result: Node | None) -> bool:
        setting = self.setting
        return not (
            setting.owner is not None
            or setting.body is not None
            or setting.is_typeless
            or bool(setting.templates)
            or (isinstance(result, BuiltinType) and result.name == "void")
            or (self.name.last.identifier.startswith("operator") and not self.name.last.identifier.isidentifier())
        )

    def _or_function(self, value: Syntax) -> Node:
        """tree-sitter takes `T f(U (&a)[3]);` for a variable."""
        cx = self.cx
        opener, closer = cx.index(value), cx.last_index(value)
        if all(_may_be_parameter(cx, start, end) for start, end in cx.split(opener + 1, closer)):
            try:
                signature = declarators.signature_in(cx, opener, closer + 1, self.type, self.marks)
            except UnparsedError:
                pass
            else:
                self.syntax = value
                return self._or_variable(self._function(signature, None))
        if self.setting.owner is not None:
            raise UnparsedError
        return self._variable(self.type, Initializer("()", expressions.items(cx, value), opener, closer))


def _may_be_argument(cx: Context, start: int, end: int) -> bool:
    if cx.tokens[start] in QUALIFIERS or not atoms.starts_at(cx, start):
        return False
    _, after, _ = atoms.read(cx, start)
    following = cx.tokens[after]
    if following in ("(", "{"):
        return True
    if cx.tokens[start] in BUILTIN_TYPES or cx.tokens[start] == "typename":
        return False
    if following in POINTER_OPERATORS:
        return after + 1 < end and cx.tokens[after + 1] not in QUALIFIERS
    return after == end or following in ("[", "...", "=")


def _may_be_parameter(cx: Context, start: int, end: int) -> bool:
    if not atoms.starts_at(cx, start):
        return False
    _, after, word = atoms.read(cx, start)
    return word != VALUE and ambiguity.may_be_declarator(cx, after, end)


def _initializer(cx: Context, syntax: Syntax) -> Initializer:
    value = expressions.lower(cx, syntax)
    start = cx.index(syntax)
    at = specifiers.first_hidden(cx, start) - 1
    if not isinstance(value, InitializerList):
        last = cx.last_index(syntax)
        return Initializer("=", (value,), at, cx.atoms[last][1] - 1 if last in cx.atoms else last)
    if cx.tokens[at] == "=":
        return Initializer("={}", value.items, at, value.end)
    return Initializer("{}", value.items, start, value.end)


def is_special(name: Name, owner: str | None) -> bool:
    """Whether this names a constructor, a destructor or a conversion function."""
    identifier = name.last.identifier
    if name.qualifiers:
        scope = name.qualifiers[-1]
        owner = scope.identifier if isinstance(scope, NamePart) else None
    return identifier in (owner, "operator") or identifier.startswith("~")
