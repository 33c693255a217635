"""The chunks and fragments that a translation hands out. They outlive the pieces that they were cut from."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from cuhip_analysis.preprocess.lexer import Tokens
from cuhip_analysis.preprocess.macros import DEVICE, EACH_SIDE, HOST, SIDES
from cuhip_analysis.preprocess.reader import GUEST, Reader, Stretch, resolve
from cuhip_analysis.source import Side, Span
from cuhip_analysis.syntax.chunks import NamespacePath, TokenAt


class Home(Stretch, Protocol):
    """The piece that a chunk stands in."""

    @property
    def order(self) -> int: ...

    def reader(self, side: int) -> Reader: ...

    def note_limits(self, reader: Reader) -> None: ...

    def chunks(self) -> list["SplitChunk"]: ...

    def forced_among(self, tokens: Tokens) -> frozenset[int]: ...


class Content(NamedTuple):
    """All that the resolver can see of a fragment, but for its position."""

    tokens: tuple[str, ...]
    path: str
    doubtful: bool
    forced: frozenset[int]
    doubted: frozenset[int]


class TokenFragment:
    __slots__ = ("_home", "_places", "content")

    def __init__(self, home: Home, tokens: Tokens, *, doubtful: bool, doubted: Iterable[tuple[int, int]] = ()) -> None:
        path = resolve(home, tokens.starts[0])[0].file.path
        indexes = frozenset(
            i for first, last in doubted for i, start in enumerate(tokens.starts) if first <= start < last
        )
        self.content = Content(tuple(tokens.texts), path, doubtful, home.forced_among(tokens), indexes)
        self._home = home
        self._places: Tokens | Callable[[], Tokens] = tokens

    @property
    def tokens(self) -> Sequence[str]:
        return self.content.tokens

    @property
    def path(self) -> str:
        return self.content.path

    @property
    def doubtful(self) -> bool:
        return self.content.doubtful

    def is_doubted(self, index: int) -> bool:
        return index in self.content.doubted

    def is_forced(self, index: int) -> bool:
        return index in self.content.forced

    @property
    def places(self) -> Tokens:
        if not isinstance(self._places, Tokens):
            self._places = self._places()
        return self._places

    def move(self, home: Home, places: Tokens | Callable[[], Tokens]) -> None:
        self._home, self._places = home, places

    def locate(self, first: int, last: int) -> Span:
        places = self.places
        first, last = (min(index, len(places.texts) - 1) for index in (first, last))
        start, end = places.starts[first], places.ends[first]
        if places.starts[last] // GUEST == start // GUEST:
            start, end = min(start, places.starts[last]), max(end, places.ends[last])
        inclusion, offset = resolve(self._home, start)
        return inclusion.file.span(offset, offset + end - start)

    def spelled_at(self, place: int) -> Iterator[int]:
        places = self.places
        inclusion, offset = resolve(self._home, place)
        for index, (start, end) in enumerate(zip(places.starts, places.ends, strict=True)):
            if (
                start <= place < end
                and inclusion.file.text[offset - place + start : offset - place + end] == (places.texts[index])
            ):
                yield index


class Draft(NamedTuple):
    """One side's view of a body that is not read yet."""

    tokens: Tokens
    doubtful: bool


class Body:
    __slots__ = ("drafts", "fragments", "home", "source")

    def __init__(self, home: Home, drafts: dict[int, Draft]) -> None:
        self.home = home
        self.drafts = drafts
        self.fragments: dict[int, TokenFragment] = {}
        self.source = [self._source(draft) for draft in drafts.values()]
        """Bodies with the same source have the same tokens, as long as no directive changes."""

    def _source(self, draft: Draft) -> tuple[object, ...]:
        start, end = draft.tokens.starts[0], draft.tokens.ends[-1]
        inclusion, offset = resolve(self.home, start)
        text = inclusion.file.text[offset : offset + end - start]
        return text, draft.tokens.texts, draft.doubtful, inclusion.run_index(offset)

    def masked_text(self) -> str:
        tokens = next(iter(self.drafts.values())).tokens
        inclusion, offset = resolve(self.home, tokens.starts[0])
        return inclusion.file.masked[offset : offset + tokens.ends[-1] - tokens.starts[0]]

    def holds(self, place: int) -> bool:
        return place >= GUEST or any(min(t.starts) <= place < max(t.ends) for t, _ in self.drafts.values())

    def read(self) -> dict[int, TokenFragment]:
        if not self.fragments:
            for side, draft in self.drafts.items():
                reader = self.home.reader(side)
                tokens = self._tokens(reader, draft)
                doubted = reader.expander.doubted_macros
                doubtful = draft.doubtful or not doubted.issuperset(reader.expander.doubts)
                fragment = TokenFragment(self.home, tokens, doubtful=doubtful, doubted=doubted)
                if not reader.expander.sided and all(other is draft for other in self.drafts.values()):
                    self.fragments = dict.fromkeys(self.drafts, fragment)
                    break
                twin = self.fragments.get(HOST)
                self.fragments[side] = twin if twin and twin.content == fragment.content else fragment
        return self.fragments

    def _tokens(self, reader: Reader, draft: Draft) -> Tokens:
        tokens = reader.fill(draft.tokens)
        self.home.note_limits(reader)
        if draft.doubtful and tokens is not draft.tokens:
            for _ in range(tokens.texts.count("{") - tokens.texts.count("}")):
                tokens.append("}", tokens.starts[-1], tokens.ends[-1])
        return tokens

    def _places(self, side: int) -> Tokens:
        return self._tokens(self.home.reader(side), self.drafts[side])

    def succeed(self, old: "Body", *, same_directives: bool) -> bool:
        """Takes over the fragments of `old` if they are still right. Returns whether the body is unchanged."""
        if not old.fragments:
            return [source[:-1] for source in old.source] == [source[:-1] for source in self.source]
        if not (same_directives and old.source == self.source) and any(
            fragment.content != old.fragments[side].content for side, fragment in self.read().items()
        ):
            return False
        for side, fragment in reversed(old.fragments.items()):
            fragment.move(self.home, self.fragments[side].places if self.fragments else partial(self._places, side))
        self.fragments = old.fragments
        return True


class SplitChunk:
    __slots__ = ("bodies", "head", "home", "is_directive", "names", "namespace", "rank", "side_bits")

    def __init__(
        self,
        home: Home,
        namespace: NamespacePath,
        head: TokenFragment,
        names: frozenset[str],
        sides: int,
        *,
        is_directive: bool,
    ) -> None:
        self.home = home
        self.namespace = namespace
        self.head = head
        self.names = names
        self.side_bits = sides
        self.is_directive = is_directive
        """Whether it is a using-directive."""
        self.bodies: dict[int, Body] = {}
        self.rank = 0.0
        """Its place within the piece, below 1."""

    def __repr__(self) -> str:
        return f"<chunk {' '.join(self.head.tokens[:12])}>"

    @property
    def is_system(self) -> bool:
        return self.home.inclusion.is_system

    @property
    def order(self) -> float:
        return self.home.order + self.rank

    @property
    def sides(self) -> tuple[Side, ...]:
        return SIDES[self.side_bits]

    @property
    def identity(self) -> tuple[object, ...]:
        """Equal for a chunk and its successor after an edit."""
        return self.head.content, self.namespace, self.side_bits, self.is_system, self.names, tuple(self.bodies)

    def body(self, brace: int, side: Side) -> TokenFragment | None:
        body = self.bodies.get(brace)
        return body.read().get(HOST if side is Side.HOST else DEVICE) if body else None

    def body_texts(self) -> Iterator[tuple[int, str]]:
        return ((brace, body.masked_text()) for brace, body in self.bodies.items())

    def become(self, new: "SplitChunk", *, same_directives: bool) -> list[int]:
        """Moves to where `new` stands, and returns the braces whose bodies changed."""
        changed = [
            brace
            for brace, body in new.bodies.items()
            if not body.succeed(self.bodies[brace], same_directives=same_directives)
        ]
        self.head.move(new.home, new.head.places)
        self.home, self.rank, self.bodies = new.home, new.rank, new.bodies
        return changed

    def tokens_at(self, place: int) -> Iterator[TokenAt]:
        in_head = [i for i in self.head.spelled_at(place) if i not in self.bodies and i - 1 not in self.bodies]
        bodies = [(brace, body.read()) for brace, body in self.bodies.items() if body.holds(place)]
        for bit, side in zip(EACH_SIDE[self.side_bits], self.sides, strict=True):
            yield from (TokenAt(self, None, side, index) for index in in_head)
            for brace, fragments in bodies:
                yield from (TokenAt(self, brace, side, index) for index in fragments[bit].spelled_at(place))
