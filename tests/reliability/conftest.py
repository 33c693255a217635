import gc
import sys

import pytest


@pytest.fixture(autouse=True)
def interpreter_as_in_the_server():
    """Automatic collections would take most of the time. What the runtime changes is put back."""
    limit = sys.getrecursionlimit()
    gc.disable()
    yield
    gc.unfreeze()
    gc.enable()
    sys.setrecursionlimit(limit)
