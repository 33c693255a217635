"""The pragmas whose effect lasts over a region of the unit."""

import re
from collections.abc import Iterable
from typing import NamedTuple

CHECK_DISABLING = frozenset({"nv_exec_check_disable", "hd_warning_disable"})
CHECK_DISABLED_ATTRIBUTE = "__nv_exec_check_disable__"
LASTING = re.compile(
    r"force_cuda_host_device|push_macro|pop_macro|diag_(?:supp|def|warn|err|rem)|nv_diagnostic|\bonce\b"
)
"""Finds text that may spell a pragma which affects what follows it."""

_SEVERITY = re.compile(r"(?:nv_)?diag_(suppress|default|warning|error|remark|once)")
_NUMBERS_BY_NAME = {"esa_on_defaulted_function_ignored": 20012, "static_var_with_dynamic_init": 20054}
_WORD = re.compile(r"\w+")


class PragmaState(NamedTuple):
    forced: int = 0
    """The depth of `clang force_cuda_host_device` regions."""
    suppressed: frozenset[int] = frozenset()
    pushed: tuple[frozenset[int], ...] = ()

    def after(self, words: list[str]) -> "PragmaState":
        match words:
            case ["clang", "force_cuda_host_device", edge]:
                return self._replace(forced=max(self.forced + (1 if edge == "begin" else -1), 0))
            case ["nv_diagnostic", "push"]:
                return self._replace(pushed=(*self.pushed, self.suppressed))
            case ["nv_diagnostic", "pop"] if self.pushed:
                return self._replace(suppressed=self.pushed[-1], pushed=self.pushed[:-1])
            case [action, *operands] if severity := _SEVERITY.fullmatch(action):
                numbers = diagnostic_numbers(operands if action.startswith("nv_") else filter(str.isdecimal, operands))
                suppressed = self.suppressed | numbers if severity[1] == "suppress" else self.suppressed - numbers
                return self._replace(suppressed=suppressed)
        return self


def diagnostic_numbers(words: Iterable[str]) -> frozenset[int]:
    """nvcc's diagnostics go by number or by name."""
    numbers = (int(word[:9]) if word.isdecimal() else _NUMBERS_BY_NAME.get(word) for word in words)
    return frozenset(filter(None, numbers))


def pragma_words(text: str) -> list[str]:
    return _WORD.findall(text)
