import time

PATIENCE_SECONDS = 90


def until(observe, is_expected=bool):
    """Returns the first observation that is as expected."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not is_expected(seen := observe()):
        assert time.monotonic() < deadline, f"Gave up waiting. Last seen: {seen!r}"
        time.sleep(0.1)
    return seen


def until_equal(observe, expected):
    until(observe, lambda seen: seen == expected)


def until_contains(observe, text):
    return until(observe, lambda seen: text in seen)
