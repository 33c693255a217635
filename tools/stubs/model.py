"""The facts kept about a declaration, and how two accounts of one library combine."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, Flag, auto

IDENTIFIER = re.compile(r"\b[A-Za-z_]\w*")


class Kind(Enum):
    MACRO = auto()
    TYPE = auto()
    VARIABLE = auto()
    FUNCTION = auto()
    USING = auto()


CALLABLES = (Kind.FUNCTION, Kind.USING)


class Space(Flag):
    UNMARKED = 0
    HOST = auto()
    DEVICE = auto()
    GLOBAL = auto()


@dataclass(frozen=True)
class Declaration:
    kind: Kind
    name: str
    text: str
    """One line, without template header, spaces, members or the closing semicolon."""
    signature: str = ""
    """Tells overloads and specialisations of a name apart."""
    constraint: str = ""
    """Tells apart function templates of one signature: their result type and their non-type parameters."""
    namespace: tuple[str, ...] = ()
    origin: str = ""
    template: str = ""
    spaces: Space = Space.UNMARKED
    members: tuple["Declaration", ...] | None = None
    switches: tuple[str, ...] = ()
    """Macros that take the declaration away when a program defines them."""

    @property
    def identity(self) -> tuple[object, ...]:
        return (self.kind, self.namespace, self.name, self.signature, self.constraint)

    @property
    def sides(self) -> Space:
        return self.spaces or Space.HOST

    def identifiers(self) -> Iterator[str]:
        yield from IDENTIFIER.findall(f"{self.template} {self.text}")
        for member in self.members or ():
            yield from member.identifiers()


def merge_redeclarations(declarations: Iterable[Declaration], *, overloads_by_space: bool) -> list[Declaration]:
    """One declaration for each entity, in the place of its first complete one."""
    merged: dict[tuple[object, ...], Declaration] = {}
    for new in declarations:
        key = (new.identity, new.sides if overloads_by_space else None, new.members is None)
        if (old := merged.get(key)) is None:
            merged[key] = new
            continue
        # The longest spelling is the one with parameter names and default arguments.
        fullest = max(old, new, key=lambda declaration: len(declaration.template + declaration.text))
        merged[key] = replace(fullest, origin=old.origin, spaces=old.spaces | new.spaces)
    return list(merged.values())


def mark_switched_off(
    declarations: Sequence[Declaration], remaining: Sequence[Declaration], switch: str, covers: Callable[[str], bool]
) -> list[Declaration]:
    """Notes `switch` on the functions, members included, that are not among those `remaining` once it is defined.

    `remaining` speaks only for the files that it `covers`.
    """
    survivors = {_slot(declaration): declaration for declaration in remaining}
    marked = []
    for declaration in declarations:
        survivor = survivors.get(_slot(declaration))
        if survivor is None and declaration.kind is Kind.FUNCTION and covers(declaration.origin):
            declaration = replace(declaration, switches=(*declaration.switches, switch))
        elif survivor and survivor.members and declaration.members:
            members = mark_switched_off(declaration.members, survivor.members, switch, lambda _: True)
            declaration = replace(declaration, members=tuple(members))
        marked.append(declaration)
    return marked


def unite(preferred: Sequence[Declaration], other: Sequence[Declaration]) -> list[Declaration]:
    """Whatever either release allows. A declaration that only `other` has stays ahead of its users."""
    united: dict[tuple[object, ...], list[Declaration]] = {}
    for declaration in preferred:
        united.setdefault(_slot(declaration), []).append(declaration)
    known = set(united)
    # Releases word the constraint on one template differently, and both wordings together would be ambiguous.
    templates = {(d.namespace, d.name, d.signature) for d in preferred if d.constraint}
    additions: dict[tuple[object, ...], list[Declaration]] = {}
    pending: list[Declaration] = []
    for declaration in other:
        slot = _slot(declaration)
        if slot in known:
            united[slot] = _widen(united[slot], declaration)
            additions.setdefault(slot, []).extend(pending)
            pending = []
        elif (
            not declaration.constraint
            or (declaration.namespace, declaration.name, declaration.signature) not in templates
        ):
            pending.append(declaration)
    return [each for slot, group in united.items() for each in (*additions.get(slot, ()), *group)] + pending


def _slot(declaration: Declaration) -> tuple[object, ...]:
    return (declaration.identity, declaration.members is None)


def _widen(group: list[Declaration], other: Declaration) -> list[Declaration]:
    first = group[0]
    if first.members is not None and other.members is not None:
        methods = [member for member in other.members if member.kind is Kind.FUNCTION]
        return [replace(first, members=_unite_methods(first.members, methods))]
    covered = Space.UNMARKED
    for declaration in group:
        covered |= declaration.sides
    if other.kind is not Kind.FUNCTION or other.sides in covered:
        return group
    return [replace(first, spaces=covered | other.sides)]


def _unite_methods(members: Sequence[Declaration], methods: Sequence[Declaration]) -> tuple[Declaration, ...]:
    """The data keeps one release's layout, so that aggregates initialise as they do there."""
    data = [member for member in members if member.kind is not Kind.FUNCTION]
    return (*data, *unite([member for member in members if member.kind is Kind.FUNCTION], methods))
