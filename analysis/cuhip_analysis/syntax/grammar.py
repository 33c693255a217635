"""Runs tree-sitter-cpp, afresh or from the tree of an earlier text."""

from collections import OrderedDict
from collections.abc import Hashable

import tree_sitter_cpp
from tree_sitter import Language, Parser, Tree

MAX_LINEAGES = 8

_PARSER = Parser(Language(tree_sitter_cpp.language()))
_recent: OrderedDict[Hashable, tuple[bytes, Tree]] = OrderedDict()


def parse(text: bytes, lineage: Hashable | None = None) -> Tree:
    """Parse `text`, reusing what it shares with the last text of the same lineage."""
    if lineage is None:
        return _PARSER.parse(text)
    earlier = _recent.pop(lineage, None)
    tree = _PARSER.parse(text) if earlier is None else _reparse(*earlier, text)
    _recent[lineage] = text, tree
    if len(_recent) > MAX_LINEAGES:
        _recent.popitem(last=False)
    return tree


def _reparse(old: bytes, tree: Tree, new: bytes) -> Tree:
    if old == new:
        return tree
    if tree.root_node.has_error:
        return _PARSER.parse(new)
    start = _common_prefix(old, new)
    suffix = _common_prefix(old[start:][::-1], new[start:][::-1])
    old_end, new_end = len(old) - suffix, len(new) - suffix
    tree.edit(start, old_end, new_end, _point(old, start), _point(old, old_end), _point(new, new_end))
    return _PARSER.parse(new, tree)


def _common_prefix(first: bytes, second: bytes) -> int:
    length = min(len(first), len(second))
    difference = int.from_bytes(first[:length]) ^ int.from_bytes(second[:length])
    return length - (difference.bit_length() + 7) // 8


def _point(text: bytes, offset: int) -> tuple[int, int]:
    return text.count(b"\n", 0, offset), offset - text.rfind(b"\n", 0, offset) - 1
