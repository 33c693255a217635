"""What is known about the thing under the cursor, as Markdown."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from textwrap import dedent, indent

from cuhip_analysis import stubs
from cuhip_analysis.ide import descriptions, doc_comments, excerpts, glossary, launches, markdown, occurrences
from cuhip_analysis.ide.insight import UNWRITTEN, Insight, fragment_of, insights
from cuhip_analysis.ide.reading import watching
from cuhip_analysis.ide.symbols import Symbol
from cuhip_analysis.reporting import span_of
from cuhip_analysis.semantics.entities import Function
from cuhip_analysis.semantics.facts import Call, FunctionDeclared
from cuhip_analysis.source import BOTH_SIDES, Position, Side, Span
from cuhip_analysis.syntax.chunks import TokenAt
from cuhip_analysis.syntax.file_view import FileView, MacroUse, word_at
from cuhip_analysis.unit import Unit

MAX_MACRO_LENGTH = 400
MAX_MACRO_LINES = 6

_PAIRS = {"(": "()", "[": "[]"}

Hover = tuple[str, Span]


def hover(unit: Unit, path: str, position: Position) -> Hover | None:
    views = insights(unit)
    return views[0].remember(("hover", path, position), lambda: _hover(views, path, position))


def _hover(views: Sequence[Insight], path: str, position: Position) -> Hover | None:
    view = views[0].translation.view(path)
    if view is None:
        return None
    offset = view.file.offset(position)
    word = word_at(view.file, offset)
    if word is not None and word[1] == offset and view.file.masked[offset : offset + 1].strip(" \n;,)"):
        word = None  # The cursor is on the operator after the word.
    span = view.file.span(*word) if word else None
    tokens = views[0].translation.tokens_at(path, span.start if span else position)
    text = ""
    with watching(views[0].compilation.model, set()):
        text = (_word(views, view, span) if span else "") or _code(views, tokens, span)
    argument = _launch_argument(views[0], tokens[0]) if tokens else ""
    if not (text or argument):
        return None
    return markdown.document(text, argument), span or fragment_of(tokens[0]).locate(tokens[0].token, tokens[0].token)


def _word(views: Sequence[Insight], view: FileView, span: Span) -> str:
    """A keyword of CUDA, or a macro."""
    name = view.file.text[view.file.offset(span.start) : view.file.offset(span.end)]
    if name in glossary.KEYWORDS:
        return markdown.document(markdown.code_block(name), markdown.prose(glossary.KEYWORDS[name]))
    uses = [each for each in view.macros_at(span.start) if not each.macro.is_identity]
    if not uses:
        return ""
    is_one_sided = len(uses) == 1 and uses[0].sides not in (BOTH_SIDES, view.sides_at(view.file.offset(span.start)))
    remark = f"Defined only on the {uses[0].sides[0]} side." if is_one_sided else ""
    return markdown.document(
        markdown.code_block(_macro_text(uses)),
        markdown.prose(glossary.BUILT_INS.get(name, remark)),
        _macro_documentation(views[0], uses[0].definition),
    )


def _macro_text(uses: Sequence[MacroUse]) -> str:
    is_shared = all(each.macro is uses[0].macro for each in uses)
    lines = [_definition(uses[0])] if is_shared else []
    for use in uses:
        where = f" on the {use.sides[0]}" if len(uses) > 1 else ""
        if not is_shared:
            lines += [f"//{where}", _definition(use)]
        if use.expansion is not None and (use.macro.builtin or list(use.expansion) != use.macro.definition.replacement):
            text = excerpts.shortened(excerpts.joined(use.expansion, is_declaration=False), MAX_MACRO_LENGTH)
            lines += [f"// expands{where if is_shared else ''} to{'' if text else ' nothing'}", excerpts.wrapped(text)]
    return "\n".join(filter(None, lines))


def _definition(use: MacroUse) -> str:
    """In the author's layout, without comments at its end."""
    first, *rest = use.macro.text[: len(use.macro.masked.rstrip())].split("\\\n")
    lines = [f"#define {first}", *indent(dedent("\n".join(rest)), "    ").splitlines()]
    shown = [line.rstrip() for line in lines[:MAX_MACRO_LINES]] + ["    …"] * (len(lines) > MAX_MACRO_LINES)
    return "" if use.macro.builtin else excerpts.shortened(" \\\n".join(shown), MAX_MACRO_LENGTH)


def _macro_documentation(insight: Insight, name: Span | None) -> str:
    view = insight.translation.view(name.path) if name and not stubs.is_stub(name.path) else None
    return doc_comments.documentation(view.file, name.start, name.start) if view and name else ""


def _launch_argument(insight: Insight, token: TokenAt) -> str:
    fragment = fragment_of(token)
    if fragment.tokens[token.token] in ("<<<", ">>>"):
        roles = [f"`{role}`: {meaning}" for role, meaning in glossary.LAUNCH_ARGUMENTS.items()]
        return markdown.document(markdown.code_block("<<<grid, block, shared, stream>>>"), markdown.bullets(roles))
    for role, place in insight.remember(("launches", fragment), lambda: list(launches.arguments_in(fragment))):
        if place.first <= token.token <= place.last:
            return f"Launch argument **{role}**: {markdown.prose(glossary.LAUNCH_ARGUMENTS[role])}"
    return ""


def _code(views: Sequence[Insight], tokens: Sequence[TokenAt], word: Span | None) -> str:
    tokens = [_name_token(each) for each in tokens]
    for fact in (fact for token in tokens for fact in views[0].facts_at(token)):
        if type(fact) is FunctionDeclared:
            return descriptions.function(views, fact.function, fact.declaration)
    if called := _callees(views[0], tokens, is_named=True):
        return _calls(views, called)
    found = occurrences.at(views[0].compilation, word.path, word.start) if word else []
    implied = _callees(views[0], tokens, is_named=False)
    return markdown.document(
        _symbols(views, {each.sides: each.symbols for each in found}),
        _calls(views, implied) if _differ(implied) else "",
    )


def _name_token(token: TokenAt) -> TokenAt:
    """Where a name has several tokens, as `~T` and `operator+` do, the first."""
    tokens, index = fragment_of(token).tokens, token.token
    is_destructor = index > 0 and tokens[index - 1] == "~" and tokens[index + 1 : index + 2] == ("(",)
    if (index > 0 and tokens[index - 1] == "operator") or (is_destructor and token.brace is None):
        return token._replace(token=index - 1)
    return token


def _callees(insight: Insight, tokens: Sequence[TokenAt], *, is_named: bool) -> dict[Side, list[Function]]:
    """What each side calls at the tokens: either what they name, or what is called there besides."""
    found: dict[Side, dict[Function, None]] = {}
    for token in tokens:
        text = fragment_of(token).tokens[token.token]
        if text == "(" and not is_named:
            continue
        for call in insight.facts_at(token._replace(token=token.token - (text == "("))):
            for callee in call.callees if type(call) is Call and call.via not in UNWRITTEN else ():
                if _is_named_by(callee, text) is is_named:
                    found.setdefault(token.side, {})[callee] = None
    return {side: list(found[side]) for side in BOTH_SIDES if side in found}


def _is_named_by(callee: Function, token: str) -> bool:
    if callee.name == token:
        return not callee.is_implicit
    if token in ("operator", "~"):
        return callee.name.startswith(token)
    return callee.name in (f"operator{_PAIRS.get(token, token)}", f"operator {token}", f"operator {token}[]")


def _distinct(functions: Iterable[Function]) -> list[Function]:
    """One for each declaration. A template stands for several of its instantiations."""
    groups: dict[object, list[Function]] = {}
    for each in functions:
        groups.setdefault(_identity(each), []).append(each)
    return [group[0] if len(group) == 1 else group[0].template or group[0] for group in groups.values()]


def _identity(function: Function) -> object:
    return function.name, span_of(function.declarations[-1].site.place(function.declarations[-1].node.name.last.at))


def _differ(callees: dict[Side, list[Function]]) -> bool:
    return len({frozenset(map(_identity, group)) for group in callees.values()}) > 1


def _calls(views: Sequence[Insight], callees: dict[Side, list[Function]]) -> str:
    if _differ(callees):
        groups = {f"on the {side}": _distinct(group) for side, group in callees.items()}
        return descriptions.alternatives(groups, "The two sides call **different functions** here.")
    return _functions(views, _distinct(callees.get(Side.DEVICE) or callees[Side.HOST]))


def _functions(views: Sequence[Insight], functions: list[Function]) -> str:
    if len(functions) == 1:
        return descriptions.function(views, functions[0])
    return descriptions.alternatives({"": functions}, "Which of these is meant depends on the arguments.")


def _symbols(views: Sequence[Insight], by_sides: dict[tuple[Side, ...], tuple[Symbol, ...]]) -> str:
    texts = {}
    for sides, symbols in by_sides.items():
        functions = _distinct(each for each in symbols if isinstance(each, Function))
        texts[sides] = _functions(views, functions) if functions else descriptions.describe(views, symbols[0])
    if len(set(texts.values())) <= 1 or any(len(sides) > 1 for sides in texts):
        return next(iter(texts.values()), "")
    return markdown.document(*(f"On the **{sides[0]}**:\n\n{text}" for sides, text in texts.items()))
