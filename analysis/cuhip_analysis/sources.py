"""The analysis's only access to the outside world."""

from typing import Protocol

from cuhip_analysis.options import CompileOptions


class UnreadableError(Exception):
    """A file exists but cannot be used as source text. The message names the cause."""


class Sources(Protocol):
    def read(self, path: str) -> str:
        """The file's text with LF line ends and no BOM; an open buffer overrides the disk.

        Raises UnreadableError.
        """

    def find_include(
        self, name: str, includer: str, options: CompileOptions, *, angled: bool, after_includer: bool = False
    ) -> str | None:
        """The canonical path of the header that `#include` (or `#include_next`) names, stubs included."""

    def is_system(self, path: str, options: CompileOptions) -> bool:
        """Whether the file is a stub or lies in a system directory, so that its code is not the user's."""
