"""Enumerations and the values of their enumerators."""

from __future__ import annotations

from cuhip_analysis.semantics import arithmetic, type_syntax
from cuhip_analysis.semantics.dispatch import evaluate
from cuhip_analysis.semantics.entities import PENDING, Entity, Enumeration, Storage, Variable
from cuhip_analysis.semantics.facts import CONSTANT
from cuhip_analysis.semantics.types import DEPENDENT, INT, SOME_DEPENDENT, Builtin, Type
from cuhip_analysis.semantics.values import Constant


def enumerators(enumeration: Enumeration) -> dict[str, Entity]:
    if enumeration.enumerators is None:
        enumeration.enumerators = {
            each.name: Variable(each.name, each.at, enumeration.site, Storage.ENUMERATOR, None, enumeration)
            for each in enumeration.node.enumerators or ()
        }
    return enumeration.enumerators


def underlying(enumeration: Enumeration) -> Type:
    written = enumeration.node.underlying
    return INT if written is None else type_syntax.resolve(written, enumeration.site).bare


def value_of(enumerator: Variable) -> Constant:
    enumeration = enumerator.type
    assert isinstance(enumeration, Enumeration)
    if enumeration.flags & DEPENDENT:
        return SOME_DEPENDENT
    written = enumeration.node.enumerators or ()
    index = next(index for index, each in enumerate(written) if each.name == enumerator.name)
    start = next((earlier for earlier in range(index, -1, -1) if written[earlier].value), None)
    if start is None:
        return index
    names = enumerators(enumeration)
    anchor, expression = names[written[start].name], written[start].value
    assert isinstance(anchor, Variable) and expression is not None
    if anchor is enumerator or anchor.constant is PENDING:
        anchor.constant = None
        site = enumeration.site.quiet(CONSTANT).nested(dict(names))
        anchor.constant = arithmetic.scalar(evaluate(expression, site), site).constant
    if not isinstance(anchor.constant, int):
        return None
    base = underlying(enumeration)
    value = anchor.constant + index - start
    return arithmetic.fitted(value, base) if enumeration.node.underlying and type(base) is Builtin else value
