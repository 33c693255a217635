"""Constructors, assignments and destructors, including those that the compiler declares."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from cuhip_analysis.semantics import (
    arithmetic,
    bodies,
    classes,
    functions,
    lookup,
    overloads,
    redeclarations,
    variables,
)
from cuhip_analysis.semantics.context import Frame
from cuhip_analysis.semantics.dispatch import evaluate
from cuhip_analysis.semantics.entities import Class, Function, Overloads, Signature, Special, Variable
from cuhip_analysis.semantics.facts import CONSTANT, UNEVALUATED
from cuhip_analysis.semantics.memo import once
from cuhip_analysis.semantics.types import (
    CONST,
    VOID,
    Array,
    Builtin,
    Pointer,
    Reference,
    Type,
    element,
    qualified,
    reference,
)
from cuhip_analysis.semantics.values import LVALUE, XVALUE, Value
from cuhip_analysis.syntax import nodes

_COPIES = (Special.COPY_CONSTRUCTOR, Special.COPY_ASSIGNMENT)
_MOVES = (Special.MOVE_CONSTRUCTOR, Special.MOVE_ASSIGNMENT)
_ASSIGNMENTS = (Special.COPY_ASSIGNMENT, Special.MOVE_ASSIGNMENT)
_UNNAMED_PARAMETER = nodes.Parameter("", nodes.Broken(0), None, False, {}, 0)


class Subobject(NamedTuple):
    type: Class
    field: Variable | None
    """None for a base."""
    is_array: bool = False


def kind_of(function: Function) -> Special | None:
    if function.owner is None or function.template_parameters or function.template or function.inherited:
        return None
    if function.is_destructor:
        return Special.DESTRUCTOR
    is_constructor = function.is_constructor
    if is_constructor and functions.accepts_count(function, 0):
        return Special.DEFAULT_CONSTRUCTOR
    if not (is_constructor or function.name == "operator=") or not functions.accepts_count(function, 1):
        return None
    first = next(iter(functions.signature(function).parameters), VOID)
    if (first.to if type(first) is Reference else first).bare is not function.owner:
        return None
    return (_MOVES if type(first) is Reference and first.rvalue else _COPIES)[not is_constructor]


def is_defaulted(function: Function) -> bool:
    """Implicit, inherited, or defaulted on its first declaration."""
    return "default" in function.node.specifiers or function.inherited is not None


def is_explicit(function: Function) -> bool:
    condition = function.node.explicit_if
    if condition is None:
        return "explicit" in function.specifiers
    site = function.site.quiet(CONSTANT)
    return not function.template_parameters and bool(arithmetic.truth(evaluate(condition, site), site))


def _written(cls: Class, name: str) -> list[Function] | None:
    own = classes.own_entities(cls, name)
    found = [each for each in own if type(each) is Function]
    return found if len(found) == len(own) and classes.inside(cls) else None


def _written_kinds(cls: Class) -> set[Special | None]:
    written = (*(_written(cls, cls.name) or ()), *(_written(cls, "operator=") or ()))
    return {kind_of(each) for each in written} | ({Special.DESTRUCTOR} if f"~{cls.name}" in cls.table else set())


def _implicit(cls: Class, kind: Special) -> Function:
    site = classes.inside(cls)
    assert site is not None and cls.node is not None
    name = "operator=" if kind in _ASSIGNMENTS else f"~{cls.name}" if kind is Special.DESTRUCTOR else cls.name
    parameters: tuple[Type, ...] = ()
    if kind in _COPIES + _MOVES:
        parameters = (reference(cls, rvalue=True) if kind in _MOVES else reference(qualified(cls, CONST)),)
    at = cls.node.name.last.at
    written = (_UNNAMED_PARAMETER,) * len(parameters)
    specifiers = {"default": at, "inline": at}
    node = nodes.FunctionDeclaration(
        nodes.Name(nodes.NamePart(name, at)), nodes.FunctionType(None, written), specifiers, None, at
    )
    function = Function(node, site, cls)
    function.is_implicit = function.is_gathered = True
    function.signature = Signature(parameters, written, reference(cls) if kind in _ASSIGNMENTS else VOID)
    return function


def _with_implicit(cls: Class, written: list[Function], copy_kind: Special, move_kind: Special) -> list[Function]:
    kinds = _written_kinds(cls)
    implied = [] if copy_kind in kinds else [copy_kind]
    if not kinds & {*_COPIES, *_MOVES, Special.DESTRUCTOR}:
        implied.append(move_kind)
    return written + [_implicit(cls, kind) for kind in implied]


@once(None)
def constructors(cls: Class) -> Overloads | None:
    """None if they are not all known."""
    written, inherited = _written(cls, cls.name), _inherited_constructors(cls)
    if written is None or inherited is None:
        return None
    found = _with_implicit(cls, written, Special.COPY_CONSTRUCTOR, Special.MOVE_CONSTRUCTOR)
    if not written or (inherited and Special.DEFAULT_CONSTRUCTOR not in _written_kinds(cls)):
        found.append(_implicit(cls, Special.DEFAULT_CONSTRUCTOR))
    return (*found, *inherited)


def _inherited_constructors(cls: Class) -> list[Function] | None:
    site = classes.inside(cls)
    found = []
    for group in cls.table.values() if site else ():
        for node in group:
            if site and type(node) is nodes.Using and classes.inherits_constructors(node):
                base = lookup.qualifier(node.name, site)
                theirs = constructors(base) if type(base) is Class and not node.is_pack else None
                if theirs is None:
                    return None
                found += [_inherit(each, cls) for each in theirs if kind_of(each) not in _COPIES + _MOVES]
    return found


def _inherit(constructor: Function, cls: Class) -> Function:
    heir = copy(constructor)
    heir.owner, heir.name, heir.inherited, heir.verdict = cls, cls.name, constructor, None
    heir.instances, heir.deductions = {}, {}
    return heir


def inherited_from(heir: Function) -> Function | None:
    """The base's constructor that an inherited one runs."""
    base = heir.inherited
    if base is None or not base.template_parameters:
        return base
    if heir.arguments not in base.instances:
        instance = base.instances[heir.arguments] = copy(heir)
        instance.owner, instance.name, instance.template = base.owner, base.name, base
        instance.inherited, instance.verdict = base.inherited, None
    return base.instances[heir.arguments]


@once(None)
def assignments(cls: Class) -> Overloads | None:
    written = _written(cls, "operator=")
    return None if written is None else tuple(_with_implicit(cls, written, *_ASSIGNMENTS))


@once(None)
def destructor(cls: Class) -> Function | None:
    written = _written(cls, f"~{cls.name}")
    if written is None or any(each.node.requires for each in written):
        return None
    return written[0] if written else _implicit(cls, Special.DESTRUCTOR)


@once([])
def subobjects(cls: Class) -> list[Subobject]:
    """Its direct bases and its fields of class type."""
    found = [Subobject(base.type, None) for base in classes.bases(cls) if type(base.type) is Class]
    for field in classes.fields(cls) if cls.node and cls.node.key != "union" else ():
        type_ = variables.type_of(field) if field else VOID
        if type(inner := element(type_).bare) is Class:
            found.append(Subobject(inner, field, type(type_) is Array))
    return found


@once(True)
def is_plain(cls: Class) -> bool:
    """Whether making, copying and destroying it involves no function at all."""
    classes.inside(cls)
    return not (
        cls.name in cls.table
        or "operator=" in cls.table
        or _is_dynamic_class(cls)
        or needs_destruction(cls)
        or any(classes.inherits_constructors(node) for group in cls.table.values() for node in group)
        or any(field and field.node and field.node.initializer for field in classes.fields(cls))
        or not all(is_plain(each.type) for each in subobjects(cls))
    )


@once(False)
def needs_destruction(cls: Class) -> bool:
    for node in classes.written_members(cls, f"~{cls.name}"):
        specifiers = getattr(node, "specifiers", ())
        if "default" not in specifiers or "virtual" in specifiers:
            return True
    return any(needs_destruction(each.type) for each in subobjects(cls))


def subobject_member(function: Function, subobject: Subobject, kind: Special) -> overloads.Resolution:
    """The member of `subobject` that the special member `function` runs as its `kind`."""
    cls = subobject.type
    if kind is Special.DESTRUCTOR:
        found = destructor(cls)
        return overloads.Resolution((found,) if found else ())
    candidates = assignments(cls) if kind in _ASSIGNMENTS else constructors(cls)
    values = []
    if kind in _COPIES + _MOVES:
        values = [Value(cls, XVALUE) if kind in _MOVES else Value(qualified(cls, CONST), LVALUE)]
    model = function.site.model
    caller = None if is_defaulted(function) else function
    context = function.site.running(Frame(caller, model.side, function.site.frame.names), UNEVALUATED)
    before = model.side_choices
    arguments = overloads.Arguments(values, receiver=Value(cls, LVALUE) if kind in _ASSIGNMENTS else None)
    resolution = overloads.resolve(candidates or (), arguments, context)
    model.is_side_specific |= model.side_choices != before
    return resolution


def selected_members(function: Function) -> Iterator[tuple[Subobject, overloads.Resolution]]:
    """The members of its subobjects that correspond to a defaulted special member or an inherited constructor."""
    base, owner = inherited_from(function), function.owner
    kind = Special.DEFAULT_CONSTRUCTOR if base else kind_of(function)
    if owner is None or kind is None:
        return
    for each in subobjects(owner):
        if base is not None and each.field is None and each.type is base.owner:
            yield each, overloads.Resolution((base,))
        elif each.field is not None or not _is_left_to_derived_classes(each.type, owner):
            yield each, subobject_member(function, each, kind)


def _is_left_to_derived_classes(base: Class, cls: Class) -> bool:
    """An abstract class never makes or destroys its virtual bases."""
    return any(each.type is base and each.node.is_virtual for each in classes.bases(cls)) and any(
        "pure" in each.specifiers for each in classes.methods(cls)
    )


def implied_calls(function: Function) -> Iterator[tuple[Subobject, overloads.Resolution]]:
    """Those of `selected_members` that run: a default member initialiser replaces a default constructor."""
    is_default = function.inherited is not None or kind_of(function) is Special.DEFAULT_CONSTRUCTOR
    return (each for each in selected_members(function) if not (is_default and has_initializer(each[0].field)))


def has_initializer(field: Variable | None) -> bool:
    return field is not None and field.node is not None and field.node.initializer is not None


def is_empty(function: Function) -> bool | None:
    """CUDA's term for a constructor or destructor that does nothing. None if it cannot be told."""
    cls = function.owner
    if cls is None or cls.site.is_stub or function.inherited or kind_of(function) in _COPIES + _MOVES:
        return None
    if not is_defaulted(function) and (has_empty_body := _has_empty_body(function)) is not True:
        return has_empty_body
    if function.is_constructor and (_is_dynamic_class(cls) or any(map(has_initializer, classes.fields(cls)))):
        return False
    if function.is_destructor and "virtual" in function.specifiers:
        return False
    inner = [is_empty(found.winner) if found.winner else None for _, found in implied_calls(function)]
    return False if False in inner else None if None in inner else True


def _has_empty_body(function: Function) -> bool | None:
    if functions.signature(function).parameters or redeclarations.definition(function) is None:
        return False
    body = bodies.consult(function)
    if body is None:
        return None
    if body.block.statements or any(each.initializer.arguments for each in body.initializers):
        return False
    return None if body.initializers else True


def _is_dynamic_class(cls: Class) -> bool:
    return classes.is_polymorphic(cls) or _has_virtual_base(cls)


def _has_virtual_base(cls: Class) -> bool:
    return any(base.node.is_virtual for each in classes.lineage(cls) for base in classes.bases(each))


def runs_code(constructor: Function) -> bool:
    """Whether it certainly cannot be evaluated while compiling."""
    if not is_defaulted(constructor):
        return not constructor.is_constexpr
    return any(found.winner is not None and runs_code(found.winner) for _, found in implied_calls(constructor))


def defaults_at_run_time(cls: Class) -> bool:
    """Whether a defaulted default constructor certainly gives no constant."""
    fields = [each for each in classes.fields(cls) if each is not None and cls.node and cls.node.key != "union"]
    return _has_virtual_base(cls) or any(
        variables.is_dynamically_initialized(each)
        if has_initializer(each)
        else isinstance(element(variables.type_of(each)).bare, (Builtin, Pointer))
        for each in fields
    )
