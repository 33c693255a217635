"""The tests of editors and installation need more than Python. Without it they skip, unless they are demanded."""

import importlib.util
import os
import shutil
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).parents[1]
IS_DEMANDED = os.environ.get("CUHIP_TEST_SHIPPING") == "1"


def require(condition, reason):
    if not condition:
        (pytest.fail if IS_DEMANDED else pytest.skip)(reason)


def program(name):
    path = shutil.which(name)
    require(path, f"{name} is not on PATH")
    return path


def module(name):
    package = name.partition(".")[0]
    require(importlib.util.find_spec(package), f'{package} is not installed: pip install ".[shipping]"')
    return importlib.import_module(name)
