"""Half-typed code raises no storm."""

import pytest

from cuhip_analysis.findings import Severity
from cuhip_analysis.ide.completion import complete
from cuhip_analysis.ide.hover import hover
from cuhip_analysis.ide.signatures import signature_help
from cuhip_analysis.source import Position
from programs import findings
from reliability.sample import HEADER_PATH, MAIN_PATH, TEXTS, Session


@pytest.mark.parametrize(
    ("command", "path", "first", "following"),
    [
        ("nvcc", MAIN_PATH, "template <class T> BOTH", "\nstatic __device__"),
        ("clang++", MAIN_PATH, "__global__ void sum", "\nint main"),
        ("", HEADER_PATH, "BOTH T norm", "\n    void print"),
        ("clang++", MAIN_PATH, "static __device__", "\n__global__"),
    ],
    ids=["template", "kernel", "method", "loop"],
)
def test_retyping_a_function_troubles_nothing_else(command, path, first, following):
    session, text = Session(command), TEXTS[path]
    usual, start, end = session.unit.findings(), text.index(first), text.index(following)
    # Until its parameters begin, what is typed really does become a part of the next declaration.
    for cursor in range(text.index("(", start) + 1, end + 1):
        session.write(path, text[:cursor] + text[end:])
        session.unit.advance()
        position = Position(text.count("\n", 0, cursor), cursor - text.rfind("\n", 0, cursor) - 1)
        lines = range(text.count("\n", 0, start), position.line + 1)
        errors = [each for each in session.unit.findings() if each.severity is Severity.ERROR]
        assert len(errors) <= 1, text[start:cursor]
        assert all(each.span.path == path and each.span.start.line in lines for each in errors), text[start:cursor]
        hover(session.unit, path, position)
        signature_help(session.unit.compilations[0], path, position)
        if text[cursor - 1] == ".":
            complete(session.unit.compilations[0], path, position, members_only=True)
    assert session.unit.findings() == usual


@pytest.mark.parametrize(
    "line", ["void f() {", "void f(int a,", 'auto s = "text;', "char c = 'c;", "/* note", 'auto s = R"(a', "#if 1"]
)
def test_an_unclosed_construct_gets_one_finding_and_hides_no_other(line):
    found = findings(f"void host();\n{line}\n\nvoid other();\n__global__ void kernel() {{ host(); }}")
    assert sorted((each.span.start.line, each.rule) for each in found) == [
        (1, "unclosed-construct"),
        (4, "wrong-side-call"),
    ]
