import gc
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from cuhip_analysis.source import Position, Side
from cuhip_analysis.syntax.chunks import Change
from cuhip_analysis.syntax.translation import translate
from frontend.units import MAIN, Unit, bodies, spelled

HEADER = """#ifndef A_H
#define A_H
#define TWICE(x) ((x) + (x))
#define BEGIN namespace m {
namespace n {
__device__ int helper(int a) { return TWICE(a); }
}
#endif
"""
PROGRAM = """#include "a.h"
#define SCALE 2
/* A block
   comment. */
struct S {
  int one() { return 1; }
  int two() { return SCALE; }
};

namespace n {
using namespace std;
enum E { red, green };
void f() {
#ifdef __CUDA_ARCH__
  puts("device");
#else
  puts("host");
#endif
}
}

#ifdef __CUDA_ARCH__
__device__
#endif
int g(int a) {
  return TWICE(a);
}
int here = __COUNTER__, line = __LINE__;
"""


def program():
    return Unit(PROGRAM, {"a.h": HEADER})


def names(chunks):
    return sorted(name for chunk in chunks for name in chunk.names)


def test_a_body_edit_replaces_that_body_alone():
    unit = program()
    chunks, (one, two) = unit.chunks, bodies(unit.chunk("S"), Side.HOST).items()
    change = unit.replace("return 1;", "return 1 + 10;")
    assert change == Change([], [], [(unit.chunk("S"), one[0])])
    assert unit.chunks == chunks
    assert spelled(unit.body("S")) == "{ return 1 + 10 ; }"
    assert unit.chunk("S").body(two[0], Side.HOST) is two[1]


def test_fragments_follow_the_text_that_moves_them():
    unit = program()
    body = unit.body("f")
    change = unit.replace("struct S {", "int added;\n\nstruct S {")
    assert (names(change.removed), names(change.added)) == (["here", "line"], ["added", "here", "line"])
    assert unit.body("f") is body
    assert body.locate(1, 1).start == Position(18, 2)


def test_a_directive_edit_reports_only_what_it_changes():
    unit = program()
    two = list(bodies(unit.chunk("S"), Side.HOST))[1]
    unit.tokens()
    assert unit.replace("SCALE 2", "SCALE 3") == Change([], [], [(unit.chunk("S"), two)])


def test_an_edit_in_a_header():
    unit = program()
    old = unit.chunk("helper")
    change = unit.replace("__device__ ", "", "/p/a.h")
    assert change == Change([old], [unit.chunk("helper")], [])
    assert unit.chunk("helper").namespace == ("n",)


def test_a_name_that_was_missed_is_reported_when_its_header_appears():
    unit = Unit('#include "late.h"\n')
    assert unit.translation.declaring("late") == []
    assert names(unit.write("int late;", "/p/late.h").added) == ["late"]
    assert unit.findings == []
    del unit.texts["/p/late.h"]
    assert names(unit.translation.update(["/p/late.h"]).removed) == ["late"]


def test_edits_leave_nothing_behind():
    unit = program()

    def objects_after_typing():
        for number in range(40):
            unit.write(f"{PROGRAM}int typed{number}() {{ {'{' * (number % 2)} }}\n{'#define X' * (number % 8 == 0)}")
            unit.tokens()
        gc.collect()
        return len(gc.get_objects())

    assert abs(objects_after_typing() - objects_after_typing()) < 40


def test_an_unrelated_file_changes_nothing():
    assert program().write("int other;", "/p/other.h") == Change()


def describe(fragment):
    places = [fragment.locate(index, index) for index in range(len(fragment.tokens))]
    return spelled(fragment), fragment.doubtful, places


def describe_body(body):
    """A body that only moves keeps its old `__LINE__`, and so its identity."""
    text, *rest = describe(body)
    return re.sub(r"\b\d\d\b", "line", text), rest


def snapshot(translation):
    chunks = sorted((c for path in translation.files for c in translation.chunks_in(path)), key=lambda c: c.order)
    assert all(chunk in translation.declaring(name) for chunk in chunks for name in chunk.names)
    described = [(chunk.namespace, chunk.sides, chunk.names, describe(chunk.head)) for chunk in chunks]
    described += map(describe_body, all_bodies(chunks).values())
    return described, translation.findings, translation.namespaces, len(translation.using_directives)


def all_bodies(chunks):
    return {(c, brace, side): body for c in chunks for side in c.sides for brace, body in bodies(c, side).items()}


INSERTIONS = [
    *"{}();\"'#\\ \n",
    *("", "", "x", "/*", "*/", "//", "\n\n", "int y;\n", "void h() { k(); }\n", "TWICE(", "BEGIN\n", "inline "),
    *("namespace q {\n", "\n#if 0\n", "\n#endif\n", "\n#define SCALE 5\n", '\n#include "gone.h"\n', "\n#ifdef Q\n"),
]
EDITS = st.tuples(
    st.sampled_from([MAIN, MAIN, "/p/a.h"]),
    st.integers(0, 999),
    st.sampled_from([0, 0, 1, 2, 9, 40]),
    st.sampled_from(INSERTIONS),
)


@settings(max_examples=80, derandomize=True, deadline=None, database=None)
@given(st.lists(EDITS, min_size=1, max_size=5))
def test_updating_equals_translating_afresh(edits):
    unit = program()
    for path, place, length, inserted in edits:
        before, text = unit.chunks, unit.texts[path]
        old_bodies = all_bodies(before)
        start = place * len(text) // 999
        change = unit.write(text[:start] + inserted + text[start + length :], path)

        after = unit.chunks
        assert [c for c in before if c not in change.removed] == [c for c in after if c not in change.added]
        for (chunk, brace, side), body in all_bodies(c for c in after if c in before).items():
            assert body is old_bodies[chunk, brace, side] or (chunk, brace) in change.bodies
        assert snapshot(unit.translation) == snapshot(translate(MAIN, unit.options, unit))
