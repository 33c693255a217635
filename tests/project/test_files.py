import os

import pytest

from cuhip_analysis import stubs
from cuhip_analysis.options import CompileOptions
from cuhip_analysis.project import disk
from cuhip_analysis.project.files import FileStore
from cuhip_analysis.sources import UnreadableError
from trees import write

TOOLKIT = {f"sdk/{name}": "" for name in ("cuda_runtime.h", "cuda_runtime_api.h", "driver_types.h", "vector_types.h")}
SEARCHING = CompileOptions(search_workspace=True)


def including(root, *folders):
    return CompileOptions(include_directories=tuple(str(root / folder) for folder in folders))


def find(root, name, options, includer="src/a.cu", angled=False, files=None, **more):
    found = (files or FileStore([root])).find_include(name, str(root / includer), options, angled=angled, **more)
    return found and ("stub" if stubs.is_stub(found) else os.path.relpath(found, root).replace(os.sep, "/"))


def test_only_a_quoted_include_looks_beside_its_includer(tmp_path):
    write(tmp_path, {"src/x.h": "", "inc/x.h": ""})
    assert find(tmp_path, "x.h", including(tmp_path, "inc")) == "src/x.h"
    assert find(tmp_path, "x.h", including(tmp_path, "inc"), angled=True) == "inc/x.h"


def test_a_projects_own_header_outranks_a_stub_until_include_next(tmp_path):
    write(tmp_path, {"inc/math.h": ""})
    options = including(tmp_path, "inc")
    assert find(tmp_path, "math.h", options, angled=True) == "inc/math.h"
    assert find(tmp_path, "math.h", options, "inc/math.h", angled=True, after_includer=True) == "stub"


def test_a_real_toolkit_only_supplies_what_has_no_stub(tmp_path):
    write(tmp_path, {**TOOLKIT, "sdk/rare.h": ""})
    options = including(tmp_path, "sdk")
    assert find(tmp_path, "cuda_runtime.h", options) == "stub"
    assert find(tmp_path, "rare.h", options) == "sdk/rare.h"
    assert FileStore().is_system(str(tmp_path / "sdk/rare.h"), options)
    assert find(tmp_path, "rare.h", SEARCHING) is None


def test_a_vendored_library_does_not_make_its_neighbours_system_headers(tmp_path):
    write(tmp_path, {"thrust/device_vector.h": "", "mine.h": ""})
    options = including(tmp_path, ".")
    assert FileStore().is_system(str(tmp_path / "thrust/device_vector.h"), options)
    assert not FileStore().is_system(str(tmp_path / "mine.h"), options)


def test_the_workspace_search_takes_the_nearest_match_and_no_system_name(tmp_path):
    write(tmp_path, {"far/lib/x.h": "", "src/deep/lib/x.h": "", "src/mylib/x.h": "", "port/windows.h": ""})
    assert find(tmp_path, "lib/x.h", SEARCHING) == "src/deep/lib/x.h"
    assert find(tmp_path, "lib/x.h", CompileOptions()) is None
    assert find(tmp_path, "windows.h", SEARCHING, angled=True) is None


@pytest.mark.parametrize("place", ["src/x.h", "elsewhere/new/x.h"])
def test_refresh_tells_of_a_header_that_appears_changes_and_vanishes(tmp_path, place):
    write(tmp_path, {"src/a.cu": ""})
    files, header = FileStore([tmp_path]), str(tmp_path / place)
    assert find(tmp_path, "x.h", SEARCHING, files=files) is None
    for text in ("one", "three"):
        write(tmp_path, {place: text})
        assert header in files.refresh()
        assert find(tmp_path, "x.h", SEARCHING, files=files) == place
        assert files.read(header) == text
    os.remove(header)
    assert header in files.refresh()
    assert find(tmp_path, "x.h", SEARCHING, files=files) is None


def test_a_buffer_overrides_the_disk_until_it_is_closed(tmp_path):
    write(tmp_path, {"x.h": "saved"})
    files, path = FileStore(), str(tmp_path / "x.h")
    files.open_buffer(path, lambda: "\ufefftyped\r\n")
    assert files.read(path) == "typed\n"
    files.close_buffer(path)
    assert files.read(path) == "saved"


def test_line_ends_and_encodings(tmp_path):
    write(tmp_path, {"x.h": b"\xef\xbb\xbfa\r\nb\rc // \xe9\x0c\n"})
    assert FileStore().read(str(tmp_path / "x.h")) == "a\nb\nc // \ufffd\x0c\n"


@pytest.mark.parametrize(
    ("content", "cause"), [("int x;".encode("utf-16"), "UTF-16"), (b"\x7fELF\0\0", "binary"), (None, "no such file")]
)
def test_refusals_name_the_cause(tmp_path, content, cause):
    write(tmp_path, {"x.h": content} if content else {})
    with pytest.raises(UnreadableError, match=cause):
        FileStore().read(str(tmp_path / "x.h"))


def test_an_oversized_file_is_refused(tmp_path):
    with (tmp_path / "x.h").open("wb") as file:
        file.truncate(disk.MAX_SOURCE_BYTES + 1)
    with pytest.raises(UnreadableError, match="32 MB"):
        FileStore().read(str(tmp_path / "x.h"))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_blocking(tmp_path):
    os.mkfifo(tmp_path / "x.h")
    with pytest.raises(UnreadableError, match="pipe"):
        FileStore().read(str(tmp_path / "x.h"))
