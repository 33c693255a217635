"""What a user does in any editor."""

import re

import pytest

from editors.programs import CALL_OF_SCALE, CALL_OF_TWICE
from editors.waiting import until_equal


@pytest.fixture(params=["neovim", "vscode"])
def editor(request):
    return request.getfixturevalue(f"start_{request.param}")()


@pytest.mark.parametrize("name", ["main.cu", "main.hip"])
def test_a_fault_is_shown_once_is_fixed_and_returns_with_an_edit_to_a_header(editor, name):
    editor.open(name)
    until_equal(editor.errors, 1)

    assert re.search(r"host.+device.+inferred.+constexpr", editor.hover(*CALL_OF_TWICE), re.IGNORECASE)
    assert editor.errors() == 1

    editor.apply_first_fix(*CALL_OF_SCALE)
    editor.wait_for_text("__device__ inline int scale")
    until_equal(editor.errors, 0)

    editor.open("shift.h")
    editor.delete_first_word(2)
    editor.open(name)
    until_equal(editor.errors, 1)
