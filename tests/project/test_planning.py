"""Which unit and which options a file gets, from what lies around it."""

import pytest

from cuhip_analysis.options import Compiler, Language
from cuhip_analysis.project.builds import Builds, Preferences
from cuhip_analysis.project.files import FileStore
from cuhip_analysis.project.outline import Outlines
from cuhip_analysis.project.planning import Planner, Skipped
from trees import database, write

KERNEL = "__global__ void k() {}\n"
HIP_INCLUDE = "#include <hip/hip_runtime.h>\n"


@pytest.fixture
def plan(tmp_path):
    def make(name, files, **preferences):
        write(tmp_path, {name: "", **files})
        store = FileStore([tmp_path])
        builds = Builds(store, Preferences(**preferences), ["some-rule"])
        return Planner(store, builds, Outlines(store)).plan(str(tmp_path / name))

    return make


def macros(plan):
    return [name for name, _ in plan.options.macros]


def test_without_build_information_both_compilers_judge(plan):
    options = plan("a.cu", {}).options
    assert (options.language, options.compiler, options.search_workspace) == (Language.CUDA, None, True)


@pytest.mark.parametrize(
    ("name", "files", "language"),
    [
        ("a.hip", {}, Language.HIP),
        ("a.cu", {"a.cu": HIP_INCLUDE}, Language.HIP),
        ("a.cpp", {"a.cpp": HIP_INCLUDE + KERNEL}, Language.HIP),
        ("a.cu", {"a.cu": '#include "g.h"', "inc/g.h": f"#ifndef G\n#define G\n{HIP_INCLUDE}#endif"}, Language.HIP),
        ("a.cu", {"a.cu": f"#ifdef USE_ROCM\n{HIP_INCLUDE}#endif"}, Language.CUDA),
        ("a.cu", {"a.cu": f"// {HIP_INCLUDE}"}, Language.CUDA),
        ("a.cu", {"compile_flags.txt": "-xhip"}, Language.HIP),
        ("a.cu", {"cuhip.toml": 'architecture = "gfx942"'}, Language.HIP),
    ],
)
def test_hip_is_told_by_suffix_flags_or_includes(plan, name, files, language):
    options = plan(name, files).options
    assert (options.language, options.compiler) == (language, Compiler.CLANG if language is Language.HIP else None)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.cpp", "int main() {}"),
        ("Makefile.hip", "all: $(OBJECTS"),
        ("a.cpp", f'// {KERNEL}auto source = R"({KERNEL})";'),
        ("a.h", "int f();"),
        ("a.h", "#ifndef __CUDACC__\n#define __device__\n#endif"),
        ("notes.md", KERNEL),
    ],
)
def test_plain_files_are_left_alone(plan, name, text):
    assert isinstance(plan(name, {name: text}), Skipped)


@pytest.mark.parametrize("folder", [".", "build", "build/Debug", "cmake-build-release", "out/build/preset"])
def test_the_database_is_found_in_the_usual_folders(plan, tmp_path, folder):
    found = plan("src/a.cu", {f"{folder}/compile_commands.json": database(tmp_path, {"src/a.cu": "nvcc -DA"})})
    assert (found.options.compiler, macros(found), found.options.search_workspace) == (Compiler.NVCC, ["A"], False)


def test_a_named_database_outranks_the_usual_ones(plan, tmp_path):
    files = {f"{name}/compile_commands.json": database(tmp_path, {"a.cu": f"nvcc -D{name}"}) for name in ("build", "x")}
    assert macros(plan("a.cu", files, compile_commands="x")) == ["x"]
    assert macros(plan("a.cu", {"cuhip.toml": 'compile-commands = "x"'})) == ["x"]


def test_response_files_start_at_the_entrys_directory(plan, tmp_path):
    commands = database(tmp_path / "build", {"../a.cu": ["nvcc", "--options-file", "d/inc.rsp", "@more.rsp"]})
    files = {"build/compile_commands.json": commands, "build/d/inc.rsp": '-I"a b"\r\n', "build/more.rsp": "-DB"}
    found = plan("a.cu", files)
    assert (found.options.include_directories, macros(found)) == ((str(tmp_path / "build/a b"),), ["B"])


@pytest.mark.parametrize(
    ("command", "language"),
    [("nvcc -x cu", Language.CUDA), ("clang -x hip", Language.HIP), ("hipcc", Language.HIP), ("nvcc", None)],
)
def test_the_command_decides_what_a_cpp_file_is(plan, tmp_path, command, language):
    found = plan("a.cpp", {"a.cpp": KERNEL, "compile_commands.json": database(tmp_path, {"a.cpp": command})})
    assert (None if isinstance(found, Skipped) else found.options.language) == language


def test_a_compilers_own_subcommand_is_passed_over(plan, tmp_path):
    commands = database(tmp_path, {"a.cu": "gcc -E -x c++ -D__CUDA_ARCH__=800", "./a.cu": "nvcc -DA"})
    assert macros(plan("a.cu", {"compile_commands.json": commands})) == ["A"]


def test_a_file_without_an_entry_borrows_from_the_nearest_gpu_file(plan, tmp_path):
    commands = {"far/a.cu": "nvcc -DFAR", "lib/b.cu": "nvcc -DNEAR", "lib/new/c.cpp": "g++ -DPLAIN"}
    found = plan("lib/new/d.cu", {"compile_commands.json": database(tmp_path, commands)})
    assert (found.options.compiler, macros(found), found.options.search_workspace) == (Compiler.NVCC, ["NEAR"], True)
    assert "borrowed from" in found.origins[0]


def test_compile_flags(plan, tmp_path):
    found = plan("src/a.cu", {"compile_flags.txt": "\ufeff-I\r\nmy inc\r\n\r\n# note\r\n-D A\r\n--extended-lambda"})
    assert found.options.include_directories == (str(tmp_path / "my inc"),)
    assert (found.options.compiler, macros(found), found.mistakes) == (Compiler.NVCC, ["A"], ())


SETTINGS = """
compiler = "clang"
flags = ["-DTOP"]
exclude = ["vendor/"]

[[overrides]]
paths = ["fast/**"]
compiler = "nvcc"
flags = ["-DFAST"]
architecture = "sm_90"
"""


def test_settings_add_to_the_database_and_preferences_to_both(plan, tmp_path):
    files = {"cuhip.toml": SETTINGS, "compile_commands.json": database(tmp_path, {"a.cu": "nvcc -DBUILD"})}
    top, fast = plan("a.cu", files), plan("fast/b.cu", files, flags=("-DMINE",))
    assert (top.options.compiler, top.options.architecture, macros(top)) == (Compiler.CLANG, None, ["BUILD", "TOP"])
    assert (fast.options.compiler, fast.options.architecture) == (Compiler.NVCC, "sm_90")
    assert macros(fast) == ["BUILD", "TOP", "FAST", "MINE"]
    assert plan("fast/b.cu", files, compiler=Compiler.CLANG).options.compiler is Compiler.CLANG
    assert isinstance(plan("vendor/deep/c.cu", files), Skipped)


@pytest.mark.parametrize(
    ("name", "text", "line", "cause"),
    [
        ("cuhip.toml", "\nflags = [-DA]", 2, "invalid TOML"),
        ("cuhip.toml", '\n\ncompilr = "nvcc"', 3, "did you mean `compiler`"),
        ("cuhip.toml", '# compiler = 1\ncompiler = "gcc"', 2, '"clang", "nvcc"'),
        ("cuhip.toml", 'flags = "-DA"', 1, "list of strings"),
        ("cuhip.toml", "architecture = 90", 1, "sm_90"),
        ("cuhip.toml", '[rules]\nsome-rul = "off"', 2, "did you mean `some-rule`"),
        ("cuhip.toml", "[rules]\nsome-rule = false", 2, '"off"'),
        ("cuhip.toml", 'flags = []\n[[overrides]]\npaths = ["x"]\nflags = 1', 4, "list of strings"),
        ("cuhip.toml", "\n[[overrides]]\nflags = []", 2, "needs `paths`"),
        ("cuhip.toml", 'compile-commands = "gone"', 1, "does not exist"),
        ("compile_commands.json", '[\n{"directory": "', 2, "invalid JSON"),
        ("compile_commands.json", "{}", 1, "array"),
        (
            "compile_commands.json",
            '[{"file": "b.cu", "command": "nvcc b.cu"},\n\n{"file": "c.cu"}]',
            3,
            "an entry needs",
        ),
        ("compile_commands.json", '[\n{"file": "a.cu", "command": "nvcc \\"-DA"}]', 2, "closing quotation"),
        ("compile_commands.json", '[\n{"file": "a.cu", "command": "nvcc @gone"}]', 2, "response file `gone`"),
        ("compile_commands.json", '[{"file": "a.cu", "command": "nvcc\xa0-DA"}]', 1, "separated by spaces"),
        ("compile_flags.txt", "-DA\n-Iinc -DB", 2, "line of its own"),
    ],
)
def test_a_mistake_is_told_with_file_line_and_cause(plan, tmp_path, name, text, line, cause):
    (mistake,) = plan("a.cu", {name: text}).mistakes
    assert (mistake.rule, mistake.span.path, mistake.span.start.line + 1) == (
        "configuration",
        str(tmp_path / name),
        line,
    )
    assert cause in mistake.message


def test_the_rest_of_mistaken_settings_still_holds(plan):
    assert macros(plan("a.cu", {"cuhip.toml": 'compiler = "gcc"\nflags = ["-DA"]'})) == ["A"]


def test_a_header_goes_with_a_unit_that_includes_it(plan, tmp_path):
    files = {"inc/other.cu": "", "src/b.hip": '#include "middle.h"', "inc/middle.h": '#include "a.h"'}
    found = plan("inc/a.h", files)
    assert (found.main_file, found.options.language) == (str(tmp_path / "src/b.hip"), Language.HIP)


def test_a_header_prefers_its_namesake(plan, tmp_path):
    files = {"a.cu": '#include "z.cuh"', "src/z.cu": '#include "../z.cuh"'}
    assert plan("z.cuh", files).main_file == str(tmp_path / "src/z.cu")


@pytest.mark.parametrize(("name", "text"), [("a.cuh", ""), ("a.hpp", "__device__ int f();")])
def test_a_gpu_header_that_nothing_includes_is_judged_alone(plan, tmp_path, name, text):
    assert plan(name, {name: text, "main.cpp": f'#include "{name}"'}).main_file == str(tmp_path / name)


def test_a_database_joined_from_clang_fragments_ends_in_a_comma(plan):
    joined = '[{"directory": ".", "file": "a.cu", "arguments": ["clang++", "-DJOINED", "a.cu"]},\n]\n'
    assert "JOINED" in macros(plan("a.cu", {"compile_commands.json": joined}))
