"""Pairs the chunks from before and after an edit, so that those which only moved keep their identity."""

from bisect import bisect_left
from collections import deque
from itertools import filterfalse

from cuhip_analysis.syntax.chunks import Change, Chunk
from cuhip_analysis.syntax.split.fragments import SplitChunk


def succeed(old: list[SplitChunk], new: list[SplitChunk], *, same_directives: bool) -> Change:
    """Puts each surviving old chunk in the place of its successor. Both lists are in order."""
    places, salvaged = {chunk: index for index, chunk in enumerate(old)}, set(old).intersection(new)
    candidates: dict[tuple[object, ...], deque[int]] = {}
    for chunk in filterfalse(salvaged.__contains__, old):
        candidates.setdefault(chunk.identity, deque()).append(places[chunk])
    pairs: list[tuple[int, SplitChunk]] = []
    for chunk in new:
        if chunk in salvaged:
            pairs.append((places[chunk], chunk))
        elif queue := candidates.get(chunk.identity):
            pairs.append((queue.popleft(), chunk))
    successors = {old[index]: chunk for index, chunk in _longest_rising(pairs)}

    bodies: list[tuple[Chunk, int]] = []
    for survivor, successor in successors.items():
        if survivor is not successor:
            bodies += ((survivor, brace) for brace in survivor.become(successor, same_directives=same_directives))
            siblings = successor.home.chunks()
            siblings[siblings.index(successor)] = survivor
    replaced = set(successors.values())
    return Change([c for c in old if c not in successors], [c for c in new if c not in replaced], bodies)


def _longest_rising(pairs: list[tuple[int, SplitChunk]]) -> list[tuple[int, SplitChunk]]:
    """Survivors must keep their order, so a declaration that moved past others counts as new."""
    tails: list[int] = []
    levels: list[int] = []
    for index, _ in pairs:
        level = bisect_left(tails, index)
        tails[level : level + 1] = [index]
        levels.append(level)
    chosen: list[tuple[int, SplitChunk]] = []
    for pair, level in zip(reversed(pairs), reversed(levels), strict=True):
        if level == len(tails) - len(chosen) - 1:
            chosen.append(pair)
    return chosen[::-1]
