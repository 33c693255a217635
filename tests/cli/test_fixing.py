import os

from cuhip_analysis.source import Position, Span
from cuhip_server.cli.fixing import Fixer
from trees import CALLER, HOST_HEADER


def replacing(path, line, start, end, text):
    return ((Span(str(path), Position(line, start), Position(line, end)), text),)


def test_a_fix_keeps_bom_line_ends_foreign_bytes_and_mode(tmp_path):
    path = tmp_path / "a.cu"
    path.write_bytes(b"\xef\xbb\xbfone\r\n/*\xe9\xa0 \xe6\xbc\xa2*/ two\r\n")
    path.chmod(0o750)
    mode = path.stat().st_mode
    fixer = Fixer()
    fixer.apply([replacing(path, 0, 0, 0, "zero\n"), replacing(path, 1, 8, 11, "2")])
    fixer.write()
    assert path.read_bytes() == b"\xef\xbb\xbfzero\r\none\r\n/*\xe9\xa0 \xe6\xbc\xa2*/ 2\r\n"
    assert (path.stat().st_mode, os.listdir(tmp_path)) == (mode, ["a.cu"])


def test_of_colliding_fixes_only_one_is_applied(tmp_path):
    path = tmp_path / "a.cu"
    path.write_bytes(b"f")
    fixer = Fixer()
    fixer.apply([replacing(path, 0, 0, 0, text) for text in ("a ", "a ", "b ")])
    assert (fixer.contents, fixer.count) == ({str(path): b"a f"}, 1)
    assert b"".join(fixer.diff()).endswith(b"+a f\n\\ No newline at end of file\n")


def test_diff_shows_what_fix_then_writes(cuhip, tmp_path):
    preview = cuhip("check --diff", {"a.cu": CALLER, "b.cu": CALLER, "scale.h": HOST_HEADER})
    assert (preview.returncode, (tmp_path / "scale.h").read_text()) == (1, HOST_HEADER)
    assert cuhip("check --fix").returncode == 0
    fixed_line = (tmp_path / "scale.h").read_text().splitlines()[1]
    assert fixed_line.count("__device__") == 1
    assert f"+{fixed_line}" in preview.stdout.splitlines()
