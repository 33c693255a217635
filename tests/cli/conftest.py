import subprocess
import sys

import pytest

from trees import write


@pytest.fixture
def cuhip(tmp_path):
    """Runs the command in a folder that holds the files."""

    def run(command, files=(), python=("-m", "cuhip_server")):
        write(tmp_path, dict(files))
        arguments = command.split() if isinstance(command, str) else command
        return subprocess.run(
            [sys.executable, "-X", "utf8", *python, *arguments],
            cwd=tmp_path,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )

    return run
