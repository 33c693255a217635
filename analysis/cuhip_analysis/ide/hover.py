"""What is known about the thing under the cursor, as Markdown."""

from __future__ import annotations

from cuhip_analysis.ide.targets import function_targets
from cuhip_analysis.source import Position, Span
from cuhip_analysis.unit import Unit


def hover(unit: Unit, path: str, position: Position) -> tuple[str, Span] | None:
    for each in function_targets(unit, path):
        if each.span.start <= position < each.span.end:
            return f"`{each.name}` is **{each.target}** because {each.reason}", each.span
    return None
