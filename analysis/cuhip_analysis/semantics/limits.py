"""Bounds on the resolver's work. Past one, the result is unknown."""

from typing import Final

INSTANTIATION_DEPTH: Final = 256
"""Templates whose instantiation is under way at once."""
INSTANTIATIONS: Final = 200_000
"""Specialisations of all templates in one unit."""
SPECIALIZATIONS: Final = 20_000
"""Of one template."""
OVERLOADS: Final = 1000
"""Of one name in one namespace."""
PACK_LENGTH: Final = 4096
TRACKED_ELEMENTS: Final = 256
"""Of a longer list of literals, nothing is read, converted or remembered: tables run to millions."""
EVALUATION_STEPS: Final = 20_000
"""Statements run for one constant expression."""
EVALUATION_DEPTH: Final = 200
