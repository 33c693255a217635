"""Bounds that keep runaway input from hanging the front end. What lies past one is left unread and doubtful."""

MAX_INCLUDE_DEPTH = 100
MAX_INCLUSIONS = 30_000
"""Files entered in one unit."""
MAX_EXPANSION_TOKENS = 300_000
"""Tokens that macros may produce in one declaration, body or directive."""
MIN_EXPANSION_TOKENS = 10_000
"""What that limit shrinks to in a unit that keeps exceeding it."""
MAX_NESTING = 64
"""Macro calls in macro arguments, brackets in a condition, classes in classes, and namespaces in namespaces."""
MAX_STRETCH_CHARACTERS = 1_000_000
"""The length of one initialiser or function body."""
MAX_RECOVERIES = 50
"""Unclosed brackets, and unclosed comments or raw strings, in one file."""


class LimitError(Exception):
    """The message says which limit was exceeded."""
