"""Work that is shared, between units or between instantiations, gives the answers that separate work would."""

import random
from pathlib import Path

import pytest

from buffers import ROOT, Project
from cuhip_analysis.project.files import FileStore
from cuhip_analysis.unit import Unit
from programs import check, options_for

CASES = sorted(map(str, (Path(__file__).resolve().parents[1] / "cases").rglob("*.cu")))
PADDING = "int pad = 1" + " + 1" * 60 + ";"
"""Only long bodies are replayed."""

LIBRARY = """
    #ifndef WHERE
    #define WHERE __device__
    #endif
    namespace lib {
    WHERE int helper();
    template <class T> struct Traits { __device__ static int get() { return 0; } };
    template <class T> __device__ int use(T) { return helper(); }
    template <class T> struct Holder { using Used = Traits<T>; };
    template <class T> __global__ void run(T value) { Holder<T>::Used::get(); visit(value), use(0); }
    struct Tag {};
    }
"""
RUN = '#include "lib.h"\n{}\nvoid start() {{ lib::run<<<1, 1>>>(lib::Tag()); }}'
USERS = {
    "plain.cu": RUN.format("namespace lib { __device__ void visit(Tag); }"),
    "macro.cu": "#define WHERE\n" + RUN.format(""),
    "special.cu": RUN.format("template <> struct lib::Traits<lib::Tag> { static int get(); };"),
    "overload.cu": RUN.format("namespace lib { inline namespace v1 { void visit(Tag); } }"),
    "includer.cu": '#include "special.cu"',
}


def answers(unit):
    unit.advance()
    return unit.findings(), unit.coverage


@pytest.mark.parametrize("command", ["clang++", "nvcc", ""])
def test_a_unit_that_becomes_another_keeps_nothing_of_its_own(command):
    texts = {"lib.h": LIBRARY, **USERS}
    fresh = {name: answers(Project(texts[name], command, name, texts).unit) for name in USERS}
    assert [name for name in USERS if not fresh[name][0]] == ["plain.cu"]

    unit = Project(USERS["plain.cu"], command, "plain.cu", texts).unit
    for name in (name for first in USERS for second in USERS if first != second for name in (first, second)):
        unit.become(str(Path(ROOT, name)))
        assert answers(unit) == fresh[name], name


@pytest.mark.parametrize("command", ["clang++", "nvcc"])
def test_unrelated_units_in_succession(command):
    store, options = FileStore(), options_for(command, CASES[0])
    unit = Unit(CASES[0], options, store)
    for path in random.Random(command).sample(CASES, 30):
        unit.become(path)
        assert answers(unit) == answers(Unit(path, options, store)), path


def test_an_edit_reaches_the_declarations_that_depend_on_it():
    text = """
        struct Cpu { static void step(); };
        struct Gpu { __device__ static void step(); };
        constexpr int choice() { return 1; }
        enum { CHOICE = choice() };
        template <int> struct Pick { using type = Cpu; };
        template <> struct Pick<1> { using type = Gpu; };
        __device__ auto make() -> Pick<CHOICE>::type;
        __global__ void kernel() { decltype(make())::step(); }
    """
    project = Project(text)
    assert project.unit.findings() == []
    project.change(project.path, project.text.replace("return 1", "return 0"))
    assert [each.span.start.line for each in project.unit.findings()] == [7]


def test_a_statement_is_judged_again_where_its_locals_differ():
    check(f"""
        void cpu();
        template <int> struct Step {{ __device__ static void run(); }};
        template <> struct Step<8> {{ static void run(); }};
        __device__ void take(int); void take(float *);
        template <class T, int N> __global__ void kernel(T value) {{
            {PADDING}
            const int twice = 2 * N;
            using Next = Step<twice>;
            auto copy = value;
            for (int i = 0; i < 2; i++) {{ Next::run(); }}
        //^ error: wrong-side-call (Step<8>)
            {{ take(copy); }}
        //^ error: wrong-side-call
        }}
        template __global__ void kernel<int, 1>(int);
        template __global__ void kernel<int, 2>(int);
        template __global__ void kernel<int, 3>(int);
        template __global__ void kernel<int, 4>(int);
        template __global__ void kernel<float *, 3>(float *);
    """)


def test_a_replayed_statement_follows_an_edit_of_what_it_calls():
    project = Project(f"""
        __device__ void trace(int);
        template <int N> __global__ void kernel() {{ {PADDING} trace(1); }}
        void start() {{ kernel<1><<<1, 1>>>(); kernel<2><<<1, 1>>>(); kernel<3><<<1, 1>>>(); }}
    """)
    original = project.text
    project.change(project.path, original.replace("__device__ ", ""))
    assert [each.rule for each in project.unit.findings()] == ["wrong-side-call"]
    project.change(project.path, original)
    assert project.unit.findings() == []
