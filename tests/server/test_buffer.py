import re

from hypothesis import given, settings
from hypothesis import strategies as st
from lsprotocol import types

from cuhip_server.lsp.buffer import Buffer
from cuhip_server.lsp.encoding import Encoding

TEXTS = st.text("ab\n\r\x0c\u2028é漢😀", max_size=12)
UNIT_COUNTS = {
    "utf-8": lambda text: len(text.encode()),
    "utf-16": lambda text: len(text.encode("utf-16-le")) // 2,
    "utf-32": len,
}


def position_at(text, offset, encoding):
    lines = re.split(r"\r\n|\r|\n", text[:offset])
    return types.Position(len(lines) - 1, UNIT_COUNTS[encoding](lines[-1]))


def change(start, end, text):
    return types.TextDocumentContentChangePartial(types.Range(start, end), text)


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(TEXTS, st.sampled_from(sorted(UNIT_COUNTS)), st.data())
def test_edits_match_those_on_a_plain_string(text, encoding, data):
    buffer = Buffer(text, Encoding.named(encoding))
    for _ in range(4):
        offsets = st.sampled_from([n for n in range(len(text) + 1) if text[max(n - 1, 0) : n + 1] != "\r\n" or n == 0])
        (start, end), new = sorted((data.draw(offsets), data.draw(offsets))), data.draw(TEXTS)
        position = position_at(text, start, encoding)
        assert buffer.to_client(buffer.from_client(position)) == (position.line, position.character)
        buffer.apply(change(position, position_at(text, end, encoding), new))
        text = text[:start] + new + text[end:]
        assert buffer.text() == text


def test_positions_out_of_range_mean_the_nearest_end():
    buffer = Buffer("ab\ncd", Encoding.named("utf-16"))
    buffer.apply(change(types.Position(0, 99), types.Position(0, 99), "!"))
    buffer.apply(change(types.Position(9, 0), types.Position(99, 0), "?"))
    assert buffer.text() == "ab!\ncd?"


def test_a_bom_is_hidden_from_the_analysis():
    buffer = Buffer("\ufeffab", Encoding.named("utf-8"))
    assert buffer.from_client(types.Position(0, 4)) == (0, 1)
    assert buffer.to_client((0, 1)) == (0, 4)
