"""Reads template heads."""

from __future__ import annotations

from cuhip_analysis.syntax.brackets import UnparsedError
from cuhip_analysis.syntax.lower import ambiguity, declarators, lambdas
from cuhip_analysis.syntax.lower.context import Context
from cuhip_analysis.syntax.nodes import TemplateHead, TemplateParameter
from cuhip_analysis.syntax.vocabulary import is_identifier


def read_head(cx: Context, opener: int) -> tuple[TemplateHead, int]:
    """The head whose `<` is at `opener`, and the index after it."""
    closer = cx.angle_closer(opener) if cx.tokens[opener] == "<" else None
    if closer is None:
        raise UnparsedError
    parameters = tuple([_parameter(cx, start, end) for start, end in cx.split(opener + 1, closer)])
    if cx.tokens[closer + 1] != "requires":
        return TemplateHead(parameters), closer + 1
    requires, end = lambdas.read_constraint(cx, closer + 2)
    return TemplateHead(parameters, requires), end


def _parameter(cx: Context, start: int, end: int) -> TemplateParameter:
    tokens = cx.tokens
    equals = cx.find(("=",), start, end)
    is_template = tokens[start] == "template"
    key = cx.step(start + 1) if is_template else start
    if tokens[key] in ("typename", "class"):
        is_pack, name, at, after = _read_name(cx, key + 1, start)
        if after >= equals:
            default = declarators.type_in(cx, equals + 1, end) if equals < end else None
            return TemplateParameter("template" if is_template else "type", name, None, default, is_pack, at)
    default = ambiguity.type_or_expression_in(cx, equals + 1, end) if equals < end else None
    declared, after = declarators.read_simple_type(cx, start, equals)
    is_pack, name, at, stop = _read_name(cx, after, start) if after < equals else (False, "", start, after)
    if stop < equals:
        parameter = declarators.parameter_in(cx, start, equals)
        declared, is_pack, name, at = parameter.type, parameter.is_pack, parameter.name, parameter.at
    return TemplateParameter("value", name, declared, default, is_pack, at)


def _read_name(cx: Context, index: int, start: int) -> tuple[bool, str, int, int]:
    """An optional `...` and an optional name, where that name stands, and the index after them."""
    is_pack = cx.tokens[index] == "..."
    index += is_pack
    if is_identifier(cx.tokens[index]):
        return is_pack, cx.tokens[index], index, index + 1
    return is_pack, "", start, index
