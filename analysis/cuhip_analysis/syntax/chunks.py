"""A translation unit as the resolver sees it: declarations indexed by name, apart from their bodies."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from cuhip_analysis.findings import Finding
from cuhip_analysis.source import Position, Side, Span

if TYPE_CHECKING:
    from cuhip_analysis.syntax.file_view import FileView

NamespacePath = tuple[str, ...]
"""Enclosing namespaces, outermost first. An anonymous one is the empty string."""


class Fragment(Protocol):
    """A run of preprocessed tokens. It keeps its identity while edits only move it."""

    @property
    def tokens(self) -> Sequence[str]:
        """`<<<`, `>>>` and `>>` are single tokens.

        Pragmas leave none, except that `nv_exec_check_disable` and `hd_warning_disable` leave the
        attribute `__nv_exec_check_disable__`.
        """

    @property
    def path(self) -> str: ...

    @property
    def doubtful(self) -> bool:
        """Whether the tokens depend on a conditional that an unread header could have decided otherwise."""

    def is_doubted(self, index: int) -> bool:
        """Whether the token is part of a use, in a body, of a macro that was defined under such a conditional."""

    def is_forced(self, index: int) -> bool:
        """Whether the token lies inside `#pragma clang force_cuda_host_device`."""

    def locate(self, first: int, last: int) -> Span:
        """Where tokens `first` to `last`, inclusive, stand now.

        A macro argument maps to its spelling, any other expanded token to the invocation.
        """


class Chunk(Protocol):
    """One declaration at namespace scope: the unit of parsing, caching and error containment."""

    @property
    def head(self) -> Fragment:
        """The declaration, with `{ }` in place of each function body in it."""

    @property
    def namespace(self) -> NamespacePath: ...

    @property
    def names(self) -> Collection[str]:
        """At least the last component of every name that it declares, defines or specialises.

        They are spelled as in `NamePart.identifier`. Class members declared inside it are not listed.
        """

    @property
    def order(self) -> float:
        """Grows along the unit. Edits may change it, but not how two surviving chunks compare."""

    @property
    def sides(self) -> tuple[Side, ...]:
        """The sides that see it. Sides that agree on the head share the chunk, whatever its bodies are."""

    @property
    def is_system(self) -> bool: ...

    def body_texts(self) -> Iterable[tuple[int, str]]:
        """Each body's brace and source text, without comments and with macros unexpanded. Costs next to nothing."""

    def body(self, brace: int, side: Side) -> Fragment | None:
        """The body that the `{` at index `brace` of the head stands for, from any `try` or `:` to its `}`.

        It is one object for both sides when their tokens are the same.
        """


class Change(NamedTuple):
    """What an edit did to a translation. Chunks that it does not mention have at most moved.

    It covers the main file, the edited files, the using-directives, and every name and file that was ever asked for.
    """

    removed: Sequence[Chunk] = ()
    added: Sequence[Chunk] = ()
    bodies: Sequence[tuple[Chunk, int]] = ()
    """Bodies replaced under a head that stayed the same, as (chunk, brace)."""


class TokenAt(NamedTuple):
    chunk: Chunk
    brace: int | None
    """The body that holds the token, or None for the head."""
    side: Side
    token: int


class Translation(Protocol):
    """One unit, preprocessed for both sides and split."""

    def declaring(self, name: str) -> Sequence[Chunk]:
        """The chunks of either side, in any namespace, that have `name` among their names, in order."""

    def browse(self, prefix: str, namespaces: Collection[NamespacePath]) -> Iterator[tuple[str, Sequence[Chunk]]]:
        """The names with that prefix, in any case, that those namespaces declare: the user's, then the shortest.

        Unlike `declaring`, it leaves later updates nothing more to watch.
        """

    def chunks_in(self, path: str) -> Sequence[Chunk]:
        """The file's chunks, in order."""

    def tokens_at(self, path: str, position: Position) -> Sequence[TokenAt]:
        """The tokens that are spelled at a position: one for each side and each use of a macro argument."""

    def view(self, path: str) -> "FileView | None":
        """A file's macros, includes and skipped text. None if the unit does not read it."""

    def is_suppressed(self, number: int, span: Span) -> bool:
        """Whether `#pragma nv_diag_suppress` silences that nvcc diagnostic there."""

    def inclusion(self, path: str) -> Span | None:
        """The `#include` of the main file that first leads to a header."""

    def update(self, changed: Collection[str], main_file: str | None = None) -> Change:
        """Catch up with files whose text changed, or which appeared or vanished. The main file may be another one."""

    @property
    def files(self) -> Sequence[str]:
        """Every file read, stubs too, in order of first inclusion."""

    @property
    def namespaces(self) -> Mapping[NamespacePath, bool]:
        """Every namespace, and whether it is inline."""

    @property
    def using_directives(self) -> Sequence[Chunk]: ...

    @property
    def missing_includes(self) -> Sequence[str]: ...

    @property
    def assumed_switches(self) -> Sequence[str]:
        """The macros such as `USE_CUDA` that were taken as defined, for want of a compile command."""

    @property
    def findings(self) -> Sequence[Finding]:
        """Missing or unreadable headers, unclosed constructs and exceeded limits."""
