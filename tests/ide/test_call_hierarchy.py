from buffers import Project
from cuhip_analysis.ide.call_hierarchy import incoming, outgoing, prepare


def keys(project):
    return [item.key for cursor in project.cursors for item in prepare(project.unit, *cursor)]


def listed(links):
    return {each.item.name: each.detail for each in links}


def test_launches_and_implicit_calls_are_marked_with_their_sides():
    project = Project("""
        struct Guard { __host__ __device__ Guard() {} __host__ __device__ §~Guard() {} };
        struct Holder { Guard guard; };
        __host__ __device__ void use() { Guard guard; }
        __global__ void §k() { use(); Holder holder; }
        void run() { k<<<1, 1>>>(); }
    """)
    destructor, kernel = keys(project)
    assert listed(incoming([project.unit], kernel)) == {"run": "launch on host · host-only"}
    assert listed(incoming([project.unit], destructor)) == {
        "use": "implicit call on host and device · host-device",
        "Holder::~Holder": "implicit call on host and device · host-device, implicit destructor",
    }
    called = {each.item.name: each.item for each in outgoing([project.unit], kernel)}
    assert set(called) == {"use", "Holder::Holder", "Holder::~Holder"}
    assert set(listed(outgoing([project.unit], called["Holder::Holder"].key))) == {"Guard::Guard"}


def test_each_branch_calls_on_its_own_side():
    project = Project("""
        void slow(); __device__ void fast();
        __host__ __device__ void §go() {
        #ifdef __CUDA_ARCH__
            fast();
        #else
            slow();
        #endif
        }
    """)
    assert listed(outgoing([project.unit], *keys(project))) == {
        "fast": "call on device · device-only",
        "slow": "call on host · host-only",
    }


def test_instantiations_are_one_item_and_overloads_are_not():
    project = Project("""
        void leaf(int); void leaf(char); void leaf(long);
        template <class T> void §visit(T x) { leaf(x); }
        void run() { visit(1); §visit('a'); [] { visit(2); }(); }
    """)
    declared, used = keys(project)
    assert declared == used
    assert {each.item.name: len(each.spans) for each in incoming([project.unit], used)} == {
        "run": 2,
        "lambda in run": 1,
    }
    assert [each.item.span.start.column for each in outgoing([project.unit], used)] == [5, 21]


def test_a_header_joins_the_calls_of_two_units():
    header = {"a.h": "void shared();\ninline void wrapper() { shared(); }"}
    caller = Project('#include "a.h"\nvoid first() { §shared(); }', headers=header)
    definer = Project('#include "a.h"\nvoid leaf();\nvoid shared() { leaf(); }', name="b.cu", headers=header)
    units, (key,) = [caller.unit, definer.unit], keys(caller)
    assert set(listed(incoming(units, key))) == {"first", "wrapper"}
    assert set(listed(outgoing(units, key))) == {"leaf"}
