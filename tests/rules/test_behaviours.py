"""The five behaviours of docs/targets-and-emission.md, on both sides."""

import pytest

from programs import check


class TestDeferral:
    def test_a_template_is_judged_only_on_the_side_that_uses_it(self):
        check("""
            void on_host();
            __device__ void on_device();
            template <int> __host__ __device__ void wants_host() { on_host(); }
            template <int> __host__ __device__ void wants_device() { on_device(); }
            void cpu() { wants_host<0>(); }
            __global__ void gpu() { wants_device<0>(); }
        """)

    def test_the_device_side_reports_with_the_chain_from_the_kernel(self):
        (finding,) = check("""
            void trace();
            inline __host__ __device__ void inner() { trace(); }
            //                                        ^^^^^ error: wrong-side-call on device (kernel `gpu`)
            inline __device__ void outer() { inner(); }
            __global__ void gpu() { outer(); }
        """)
        assert [note.span.start.line for note in finding.chain] == [3, 4]

    def test_the_host_side_reports_what_a_host_function_reaches(self):
        check("""
            __device__ int lane();
            inline __host__ __device__ int inner() { return lane(); }
            //                                              ^^^^ error: wrong-side-call on host
            int cpu() { return inner(); }
        """)

    def test_pure_functions_defer_too(self):
        check("""
            struct Probe { void host(); __device__ void device(); };
            inline __device__ void unused_on_device(Probe p) { p.host(); }
            inline void unused_on_host(Probe p) { p.device(); }
            __device__ void gpu(Probe p) { p.host(); }
            //^ error: wrong-side-call on device
            void cpu(Probe p) { p.device(); }
            //^ error: wrong-side-call on host
        """)

    def test_a_call_with_no_callable_candidate_does_not_wait(self):
        check("""
            void on_host();
            __device__ void on_device();
            inline __device__ void gpu() { on_host(); }
            //^ error: wrong-side-call on both
            inline void cpu() { on_device(); }
            //^ error: wrong-side-call on both
        """)


class TestDestructors:
    def test_an_implicit_destructor_takes_its_target_from_a_member_or_a_base(self):
        check("""
            struct File { ~File(); };
            struct Lock { __device__ ~Lock(); };
            struct Session { File file; };
            struct Guard : Lock {};
            __global__ void gpu() { Session session; Guard guard; }
            //                              ^^^^^^^ error: wrong-side-call on device (member `file`)
            void cpu() { Session session; Guard guard; }
            //                                  ^^^^^ error: wrong-side-call on host (base `Lock`)
        """)

    def test_members_that_disagree_conflict(self):
        check("""
            struct File { ~File(); };
            struct Lock { __device__ ~Lock(); };
            struct Both { File file; Lock lock; };
            __global__ void gpu() { Both both; }
            //^ error: target-conflict on both
        """)

    def test_a_written_attribute_wins(self):
        check("""
            struct File { ~File(); };
            struct Session { File file; __device__ ~Session(); };
            __global__ void gpu() { Session session; }
            void cpu() { Session session; }
            //^ error: wrong-side-call on host
        """)

    def test_the_host_side_follows_the_destructors_of_members(self):
        check("""
            __device__ void unlock();
            struct Lock { __host__ __device__ ~Lock() { unlock(); } };
            //^ error: wrong-side-call on host
            struct Guard { Lock lock; };
            void cpu() { Guard guard; }
        """)

    def test_an_explicit_instantiation_with_a_string_stays_on_the_host(self):
        text = """
            #include <string>
            template <class T> struct Named { std::string name; virtual ~Named() = default; };
            template struct Named<int>;
        """
        check(text, "clang++ -std=c++20")

    def test_marked_for_the_device_it_reports_the_host_call(self):
        text = """
            #include <string>
            template <class T> struct Named { std::string name; __device__ virtual ~Named() = default; };
            //^ error: wrong-side-call on device
            template struct Named<int>;
        """
        check(text, "clang++ -std=c++20")


class TestOverloading:
    def test_each_side_picks_its_own_function(self):
        check("""
            int clock_now();
            __device__ int clock_now();
            __host__ __device__ int stamp() { return clock_now(); }
        """)

    def test_a_better_match_wins_though_it_is_wrong_sided(self):
        check("""
            void put(int);
            __device__ void get(int);
            __host__ __device__ void put(double);
            __host__ __device__ void get(double);
            __host__ __device__ void both() { put(1); get(1); }
            //                                ^^^ error: wrong-side-call on device
            //                                        ^^^ error: wrong-side-call on host
        """)

    def test_the_exclusion_flag_spares_only_explicit_callers_of_implicit_candidates(self):
        text = """
            int weight(int);
            constexpr int weight(double) { return 0; }
            __host__ __device__ int written(int i) { return weight(i); }
            constexpr int implied(int i) { return i ? weight(i) : 0; }
            //^ error: wrong-side-call on device
            __global__ void gpu(int *p) { *p = implied(*p); }
        """
        check(text, "clang++ -fgpu-exclude-wrong-side-overloads")


class TestAllocation:
    def test_a_class_operator_must_exist_on_the_side_that_allocates(self):
        check("""
            struct Pinned { static void *operator new(size_t); };
            struct Pooled { __device__ static void *operator new(size_t); };
            __host__ __device__ void make() {
              new Pinned;
              //^ error: wrong-side-call on device
              new Pooled;
              //^ error: wrong-side-call on host
            }
        """)

    def test_initialisers_outside_functions_pick_the_host_operator_delete(self):
        check("""
            struct Node { static void operator delete(void *); __device__ static void operator delete(void *); };
            struct List { Node *head = new Node; };
            Node *spare = new Node;
            void cpu() { List list; }
            __global__ void gpu(Node *node) { delete node; }
        """)


@pytest.mark.parametrize("spelling", ["__declspec(__{}__)", "__attribute__(({}))", "__attribute__((__{}__))"])
def test_every_spelling_means_the_keyword(spelling):
    host, device, kernel = map(spelling.format, ("host", "device", "global"))
    text = f"""
        #undef __host__
        #undef __device__
        #undef __global__
        struct File {{ {host} ~File(); }};
        struct Lock {{ {device} ~Lock(); }};
        struct Session {{ File file; }};
        struct Guard {{ Lock lock; }};
        {kernel} void gpu() {{ Session session; Guard guard; }}
        //^ error: wrong-side-call on device (`Session`)
        void cpu() {{ Session session; Guard guard; }}
        //^ error: wrong-side-call on host (`Guard`)
    """
    check(text, "clang++ -fdeclspec")
