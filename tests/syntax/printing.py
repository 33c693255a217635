"""Tokenises test input, and prints trees in a short form that makes every grouping plain."""

import dataclasses
import re

from cuhip_analysis.syntax import nodes
from cuhip_analysis.syntax.parse import parse_body, parse_head

_TOKEN = re.compile(r'"[^"]*"\w*|[\w]+|<<<|>>>|\.\.\.|->\*?|::|\+\+|--|<<|>>|&&|\|\||\.\*|[-+*/%&|^<>=!]=|\S')
_POSITIONS = ("at", "end", "start")


def tokenise(text):
    return _TOKEN.findall(text)


def head(text):
    return parse_head(tokenise(text))


def statements(text):
    return parse_body(tokenise(f"{{ {text} }}")).block.statements


def _joined(items, separator=", "):
    return separator.join(map(show, items))


def _part(node):
    name = node.identifier if node.conversion is None else f"operator {show(node.conversion)}"
    return name if node.arguments is None else f"{name}<{_joined(node.arguments)}>"


def _call(node):
    launch = "" if node.launch is None else f"<<<{_joined(node.launch)}>>>"
    return f"{show(node.callee)}{launch}({_joined(node.arguments)})"


def _unary(node):
    return f"[{show(node.operand)}{node.operator}]" if node.postfix else f"[{node.operator}{show(node.operand)}]"


_FORMS = {
    nodes.NamePart: _part,
    nodes.Name: lambda node: "::" * node.rooted + _joined((*node.qualifiers, node.last), "::") or "_",
    nodes.BuiltinType: lambda node: node.name,
    nodes.Constant: lambda node: node.text,
    nodes.Call: _call,
    nodes.Unary: _unary,
    nodes.Binary: lambda node: f"[{show(node.left)} {node.operator} {show(node.right)}]",
    nodes.Parenthesized: lambda node: f"({show(node.inner)})",
    nodes.Ambiguous: lambda node: f"if {show(node.name)}: {show(node.if_type)} else {show(node.otherwise)}",
}


def show(value):
    if type(value) in _FORMS:
        return _FORMS[type(value)](value)
    if isinstance(value, nodes.Node):
        fields = [(f.name, getattr(value, f.name)) for f in dataclasses.fields(value) if f.name not in _POSITIONS]
        shown = [name if item is True else show(item) for name, item in fields if item and item != "public"]
        return f"{type(value).__name__.removesuffix('Declaration').removesuffix('Type')}({' '.join(shown)})"
    if isinstance(value, tuple):
        return _joined(value, "; ")
    if isinstance(value, dict | frozenset):
        return f"{{{' '.join(sorted(value))}}}"
    return str(value)


def exactly(value):
    """Everything in a tree, positions included, in a form that can be compared."""
    if isinstance(value, nodes.Node):
        return type(value), *(exactly(getattr(value, field.name)) for field in dataclasses.fields(value))
    return tuple(map(exactly, value)) if isinstance(value, tuple) else value
