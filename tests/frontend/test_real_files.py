import pytest

from cuhip_analysis.options import CompileOptions, Compiler, Language
from cuhip_analysis.project.files import FileStore
from cuhip_analysis.source import Position
from cuhip_analysis.syntax.translation import translate


@pytest.mark.parametrize("language", Language)
def test_every_declaration_of_the_prelude_is_found_by_name(tmp_path, language):
    main = tmp_path / "main.cu"
    main.write_text("#include <vector>\n")
    translation = translate(str(main), CompileOptions(language, Compiler.CLANG), FileStore())
    for path in translation.files:
        for chunk in translation.chunks_in(path):
            assert chunk.is_system
            assert chunk.names or chunk in translation.using_directives or chunk.head.tokens[0] == "static_assert"
            assert all(chunk in translation.declaring(name) for name in chunk.names)
    assert translation.declaring("vector")
    assert translation.findings == []


def test_a_file_saved_on_windows(tmp_path):
    main = tmp_path / "main.cu"
    main.write_bytes(b"\xef\xbb\xbf#define N \\\r\n  1 // caf\xe9\r\n\tint saved = N;\r\n")
    (chunk,) = translate(str(main), CompileOptions(compiler=Compiler.CLANG), FileStore()).declaring("saved")
    assert list(chunk.head.tokens) == ["int", "saved", "=", "1", ";"]
    assert chunk.head.locate(1, 1).start == Position(2, 5)
