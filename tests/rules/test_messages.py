"""What findings say, and where they say it."""

import shlex

from programs import check, findings


def test_nvcc_says_when_a_warning_means_wrong_code():
    text = """
        void trace();
        __host__ __device__ void step() { trace(); }
        //^ warning: wrong-side-call on device (compiled wrongly)
    """
    (finding,) = check(text, "nvcc")
    assert finding.number == 20011


def test_an_implicit_member_is_as_strict_as_its_users_under_nvcc():
    text = """
        struct Clock { Clock(); };
        struct OnDevice { Clock clock; };
        struct OnBoth { Clock clock; };
        struct OnHost { Clock clock; };
        void cpu() { OnBoth b; OnHost c; }
        __global__ void gpu() {
          OnDevice a;
          //^ error: wrong-side-call
          OnBoth b;
          //^ warning: wrong-side-call
        }
    """
    check(text, "nvcc")


def test_a_fault_inside_a_library_names_what_the_user_wrote():
    text = """
        #include <thrust/device_vector.h>
        #include <thrust/for_each.h>
        struct Bump { void operator()(int &x) const { ++x; } };
        void bump(thrust::device_vector<int> &v) { thrust::for_each(v.begin(), v.end(), Bump{}); }
        //^ error: wrong-side-call (`Bump::operator()` is host-only, but `thrust::for_each` uses it on the device)
    """
    check(text)


def test_a_library_function_may_be_declared_again_with_any_target():
    for command in ("clang++", "nvcc"):
        check("__host__ __device__ float exp10f(float);", command)


def test_a_warning_in_a_system_header_is_dropped(tmp_path):
    (tmp_path / "vendor.h").write_text(
        "void trace();\ntemplate <class T> __host__ __device__ void work() { trace(); }\n"
    )
    text, folder = "#include <vendor.h>\nvoid cpu() { work<int>(); }", shlex.quote(str(tmp_path))
    assert [each.number for each in findings(text, f"nvcc -I {folder}")] == [20011]
    assert findings(text, f"nvcc -isystem {folder} --Werror cross-execution-space-call") == []
