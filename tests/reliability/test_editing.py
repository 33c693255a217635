"""After any edits, a unit says what a new one would."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cuhip_analysis.ide.hover import hover
from cuhip_analysis.preprocess.source_file import retain_scans
from cuhip_analysis.source import Position
from reliability.sample import TEXTS, Session

INSERTIONS = [
    *("", "{", "}", "(", ";", '"', "/*", "*/", "//", "\\", "__device__ ", "__host__ ", "constexpr ", "inline "),
    *(" report(1);", " add(1);", " width();", " vector.print();", "template <class U> ", "namespace other {"),
    *("\n#if 0\n", "\n#else\n", "\n#endif\n", "\n#ifdef __CUDA_ARCH__\n", '\n#include "missing.h"\n'),
    *("\n#undef BOTH\n#define BOTH\n", "\n#define SQUARE(x) add(x)\n", "\n__device__ void report(int);\n"),
]
BOUNDARIES = [r"(?<=[;{])", r"(?m)^", r"\b(?=\w)"]
EDITS = st.tuples(
    st.sampled_from(sorted(TEXTS)),
    st.sampled_from(BOUNDARIES),
    st.integers(0, 200),
    st.sampled_from([r"", r"", r"\w*", r".*\n?"]),
    st.sampled_from([*INSERTIONS, None]),
    st.none() | st.integers(0, 20),
)


def edited(text, boundary, number, deleted, inserted):
    places = [match.start() for match in re.finditer(boundary, text)] or [0]
    place = places[number % len(places)]
    return text[:place] + inserted + text[place + re.match(deleted, text[place:]).end() :]


def answers(session):
    calls = [
        (path, Position(number, call.start()))
        for path, text in session.texts.items()
        for number, line in enumerate(text.split("\n"))
        for call in re.finditer(r"\w+\(", line)
    ]
    return session.unit.findings(), [hover(session.unit, *call) for call in calls[::3]]


@pytest.mark.parametrize("command", ["clang++", "nvcc", ""])
@settings(max_examples=20, derandomize=True, database=None, deadline=None)
@given(st.lists(EDITS, min_size=2, max_size=6))
def test_edits_and_interruptions_leave_no_trace(command, edits):
    session = Session(command)
    for path, boundary, number, deleted, inserted, steps in edits:
        text = TEXTS[path] if inserted is None else edited(session.texts[path], boundary, number, deleted, inserted)
        session.write(path, text)
        for seconds in [None] if steps is None else [0] * steps:
            session.unit.advance(seconds)
    session.unit.advance()

    retain_scans(())
    assert answers(session) == answers(Session(command, session.texts))
