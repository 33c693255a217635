import os
import shlex

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cuhip_analysis.options import CompileOptions, Compiler, Language
from cuhip_analysis.project import command_line
from cuhip_analysis.project.flags import Flags, read_command, read_flags

BUILD = os.path.abspath("build")


def options(command):
    return read_command(shlex.split(command), BUILD).options


def in_build(*names):
    return tuple(os.path.normpath(os.path.join(BUILD, name)) for name in names)


def test_what_cmake_writes_for_nvcc():
    assert options(
        r"""/usr/local/cuda/bin/nvcc -forward-unknown-to-host-compiler -ccbin /usr/bin/clang++ -DNAME="\"a, b\""
        -DTILE=16 -I../inc -I"third party" -isystem=sys -isystem other -O3 -std=c++20
        --generate-code=arch=compute_80,code=[compute_80,sm_80] "--generate-code=arch=compute_90a,code=[sm_90a]"
        --expt-relaxed-constexpr --extended-lambda -Xcompiler=-Wall,-DHOST=1 -Xptxas -w -x cu -rdc=true -c main.cu"""
    ) == CompileOptions(
        compiler=Compiler.NVCC,
        standard=20,
        architecture="sm_90a",
        macros=(("NAME", '"a, b"'), ("TILE", "16"), ("HOST", "1")),
        include_directories=in_build("../inc", "third party"),
        system_directories=in_build("sys", "other"),
        relocatable_device_code=True,
        relaxed_constexpr=True,
        extended_lambda=True,
    )


@pytest.mark.parametrize(
    ("command", "field", "expected"),
    [
        ("ccache nvcc a.cu", "compiler", Compiler.NVCC),
        ("cmake -E env A=b sccache /opt/bin/clang++-22 a.cu", "compiler", Compiler.CLANG),
        ("amdclang++ a.hip", "compiler", Compiler.CLANG),
        ("x86_64-conda-linux-gnu-clang++ a.cu", "compiler", Compiler.CLANG),
        ("'C:\\CUDA\\bin\\NVCC.EXE' a.cu", "compiler", Compiler.NVCC),
        ("c++ -x cuda a.cu", "compiler", Compiler.CLANG),
        ("./wrapper.sh -gencode arch=compute_70,code=sm_70 a.cu", "compiler", Compiler.NVCC),
        ("g++ a.cpp", "compiler", None),
        ("nvcc -DA,B=2 -D C -U A", "macros", (("A", "1"), ("B", "2"), ("C", "1"), ("A", None))),
        ("clang '-DF(a,b)=a,b' -DE=", "macros", (("F(a,b)", "a,b"), ("E", ""))),
        ("clang -Wp,-DA,-UB -Xarch_device -DC", "macros", (("A", "1"), ("B", None))),
        ("clang -Xarch_device -DC=2 -Xarch_host -UD", "side_macros", (("device", "C", "2"), ("host", "D", None))),
        ("clang -fopenmp", "side_macros", (("host", "_OPENMP", "202011"),)),
        ("nvcc -Xcompiler -fopenmp -G", "macros", (("_OPENMP", "201511"), ("__CUDACC_DEBUG__", "1"))),
        ("nvcc -Xcompiler -fno-rtti", "macros", (("__GXX_RTTI", None), ("__cpp_rtti", None))),
        ("nvcc --default-stream per-thread", "macros", (("CUDA_API_PER_THREAD_DEFAULT_STREAM", "1"),)),
        ("nvcc -diag-error 20011,20014 -diag-warn 20011", "promoted_numbers", {20014}),
        ("clang-cl.exe /DA /EHsc /UB", "macros", (("A", "1"), ("B", None))),
        ("clang-cl -std:c++20", "standard", 20),
        ("clang /Data/a.cu", "macros", ()),
        ("nvcc -Xcompiler '/EHsc /DA=2'", "macros", (("A", "2"),)),
        ("nvcc --compiler-options \"'-fPIC'\" -DA", "macros", (("A", "1"),)),
        ("nvcc -arch sm_100 -arch=sm_90a", "architecture", "sm_100"),
        ("nvcc -arch=native", "architecture", None),
        ("hipcc --offload-arch=gfx90a:xnack-", "architecture", "gfx90a"),
        ("clang --cuda-gpu-arch=sm_75", "architecture", "sm_75"),
        ("clang -std=gnu++2a", "standard", 20),
        ("nvcc --std c++14", "standard", 14),
        ("nvcc -dc", "relocatable_device_code", True),
        ("nvcc -rdc=true -rdc false", "relocatable_device_code", False),
        ("clang -fgpu-rdc", "relocatable_device_code", True),
        ("clang -Xclang -fno-cuda-host-device-constexpr", "host_device_constexpr", False),
        ("clang -Xclang -include-pch -Xclang p.pch -Xclang -include -Xclang p.h", "forced_includes", ("p.h",)),
        ("nvcc -Werror reorder,all-warnings a.cu", "warnings_as_errors", {"reorder", "all-warnings"}),
        ("nvcc --Werror=cross-execution-space-call", "warnings_as_errors", {"cross-execution-space-call"}),
        ("clang -Werror -DA", "macros", (("A", "1"),)),
        ("clang -Werror=unused", "warnings_as_errors", set()),
        ("nvcc -diag-suppress 177,20011 -Xcudafe --diag_suppress=550", "suppressed_numbers", {177, 20011, 550}),
        ("nvcc -Xcudafe --diag_suppress=esa_on_defaulted_function_ignored", "suppressed_numbers", {20012}),
        ("nvcc --diag-error=20014", "promoted_numbers", {20014}),
    ],
)
def test_spellings(command, field, expected):
    assert getattr(options(command), field) == expected


@pytest.mark.parametrize(
    ("command", "language", "any_suffix"),
    [
        ("clang++ -x hip a.cpp", Language.HIP, True),
        ("hipcc a.cpp", Language.HIP, True),
        ("hipcc -x c++ a.cpp", Language.HIP, False),
        ("nvcc -x cu a.cpp", Language.CUDA, True),
        ("nvcc a.cpp", None, False),
    ],
)
def test_language(command, language, any_suffix):
    flags = read_command(command.split(), BUILD)
    assert (flags.language, flags.compiles_any_suffix) == (language, any_suffix)


def test_windows_quoting():
    command = r'"C:\Program Files\nvcc.exe" -IC:\inc\ -I"C:\a b\\" -DS=\"x\" ""'
    assert command_line.is_windows_style(command, "")
    expected = [r"C:\Program Files\nvcc.exe", "-IC:\\inc\\", "-IC:\\a b\\", '-DS="x"', ""]
    assert command_line.split(command, windows=True) == expected


def test_a_lone_apostrophe_is_no_quote():
    assert command_line.split("""cc -I/o'brien "-DA=b c" """, windows=False) == ["cc", "-I/o'brien", "-DA=b c"]
    assert command_line.split("cc '-DA=b c'", windows=False) == ["cc", "-DA=b c"]


def test_a_response_file_that_names_itself_is_cut_off():
    problems = []
    expanded = command_line.expand_response_files(["@a", "-DB"], BUILD, lambda path: "@a", problems)
    assert expanded == ["-DB"]
    assert len(problems) == 1


PIECES = st.sampled_from(
    ["-D", "-I", "-x", "-std", "c++", "-include", "-Xcompiler", "-arch", "sm_", "=", ",", '"', "\0"]
)


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.lists(PIECES | st.text(max_size=3), max_size=4).map("".join), max_size=6))
def test_any_flags_give_usable_options(arguments):
    result = read_flags(arguments, BUILD, Flags()).options
    assert all(os.path.isabs(os.path.realpath(directory)) for directory in result.include_directories)
    assert result.standard >= 0
