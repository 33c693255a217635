"""Where a piece of syntax stands, and what is to become of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cuhip_analysis import stubs
from cuhip_analysis.semantics.entities import Entity, Function, Place, Scope, Variable
from cuhip_analysis.semantics.facts import CONSTANT, UNEVALUATED, Fact, Record, Use
from cuhip_analysis.semantics.types import UNKNOWN, Type
from cuhip_analysis.semantics.values import UNKNOWN_VALUE, Value
from cuhip_analysis.source import Side

if TYPE_CHECKING:
    from cuhip_analysis.semantics.model import Model
    from cuhip_analysis.semantics.replay import Replay
    from cuhip_analysis.syntax.chunks import Chunk, Fragment


class SubstitutionError(Exception):
    """Code is certainly ill-formed, in a place where that is not an error."""


class Frame:
    """One resolution of one body."""

    __slots__ = (
        "caller",
        "captured",
        "function",
        "is_declaration",
        "is_interpreted",
        "names",
        "record",
        "replay",
        "side",
    )

    def __init__(
        self,
        caller: Function | Variable | None,
        side: Side,
        names: set[str],
        record: Record | None = None,
        *,
        is_declaration: bool = False,
    ) -> None:
        self.caller = caller
        """Whose target steers overload resolution. None resolves as host-device."""
        self.function = caller if isinstance(caller, Function) else None
        self.side = side
        self.names = names
        """Gathers the namespace-scope names that the result depends on."""
        self.record = record
        self.captured: set[Variable | None] = set()
        self.is_declaration = is_declaration
        """It is no body's, and serves all the declarations of a chunk."""
        self.is_interpreted = False
        self.replay: Replay | None = None


class Context:
    """Never changed once made, so entities keep the one that they were declared in."""

    __slots__ = ("chunk", "flags", "fragment", "frame", "is_strict", "model", "scope", "use")

    def __init__(
        self,
        model: Model,
        scope: Scope,
        chunk: Chunk,
        fragment: Fragment,
        frame: Frame,
        use: Use = UNEVALUATED,
        is_strict: bool = False,
        flags: int = 0,
    ) -> None:
        self.model = model
        self.scope = scope
        self.chunk = chunk
        """Ordinary lookup sees no later one."""
        self.fragment = fragment
        self.frame = frame
        self.use = use
        self.is_strict = is_strict
        """In the immediate context of a substitution."""
        self.flags = flags
        """Those of the enclosing templates' arguments."""

    def within(self, scope: Scope, flags: int = 0) -> Context:
        return Context(
            self.model, scope, self.chunk, self.fragment, self.frame, self.use, self.is_strict, self.flags | flags
        )

    def nested(self, names: dict[str, Entity], flags: int = 0) -> Context:
        return self.within(Scope(self.scope, names), flags)

    def using(self, use: Use) -> Context:
        if use is self.use:
            return self
        return Context(self.model, self.scope, self.chunk, self.fragment, self.frame, use, self.is_strict, self.flags)

    def running(self, frame: Frame, use: Use) -> Context:
        return Context(self.model, self.scope, self.chunk, self.fragment, frame, use, False, self.flags)

    def strict(self, is_strict: bool = True) -> Context:
        return Context(self.model, self.scope, self.chunk, self.fragment, self.frame, self.use, is_strict, self.flags)

    def quiet(self, use: Use = UNEVALUATED) -> Context:
        """The same place, for work that leaves no facts."""
        frame = self.frame
        return self.running(Frame(frame.caller, frame.side, frame.names) if frame.record else frame, use)

    def borrowed_by(self, user: Context) -> Context:
        """For a default argument or member initialiser, which resolves as host-device but runs in its user."""
        frame = Frame(None, user.frame.side, user.frame.names, user.frame.record)
        return self.running(frame, user.use)

    @property
    def is_stub(self) -> bool:
        return stubs.is_stub(self.fragment.path)

    @property
    def is_evaluated(self) -> bool:
        return self.use < CONSTANT

    def place(self, first: int, last: int | None = None) -> Place:
        return Place(self.fragment, first, first if last is None else last)

    def note(self, fact: Fact) -> None:
        if self.frame.record is not None:
            self.frame.record.facts.append(fact)

    def count_unparsed(self) -> None:
        if self.frame.record is not None:
            self.frame.record.unparsed += 1

    def invalid_type(self) -> Type:
        """The result of a construct that is certainly ill-formed."""
        if self.is_strict:
            raise SubstitutionError
        return UNKNOWN

    def invalid_value(self) -> Value:
        self.invalid_type()
        return UNKNOWN_VALUE
