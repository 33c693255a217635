"""Results depend on the text alone, and checking leaves no trace."""

import json
import os
import subprocess
import sys

import pytest

from reliability.sample import HEADER, MAIN
from trees import write

FAULTY_MAIN = MAIN.replace("/* each lane */", "/* note */\treport(width());")
FAULTY_HEADER = HEADER.replace("return threadIdx.x;", "void log(); log(); return 0;")
SAVINGS = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "Latin-1": lambda text: text.replace("note", "noté").encode("latin-1"),
    "GBK": lambda text: text.replace(";\n", "; // 注释\n").encode("gbk"),
    "emoji": lambda text: text.replace("note", "not😀").encode(),
    "form feeds": lambda text: text.replace("}\n", "}\f\n").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
}


def check(root, *arguments, seed=0):
    command = [sys.executable, "-X", "utf8", "-m", "cuhip_server", "check", "--format", "json", *arguments]
    done = subprocess.run(command, cwd=root, capture_output=True, env=os.environ | {"PYTHONHASHSEED": str(seed)})
    assert done.returncode == 1, done.stderr
    return json.loads(done.stdout)


@pytest.fixture
def folders(tmp_path):
    savings = {"plain": str.encode, **{f"é {name}": save for name, save in SAVINGS.items()}}
    for folder, save in savings.items():
        write(tmp_path / folder, {"main.cu": save(FAULTY_MAIN), "vector.h": save(FAULTY_HEADER)})
    return list(savings)


def test_every_way_of_saving_gives_the_same_findings(tmp_path, folders):
    written = [json.dumps(each, ensure_ascii=False) for each in check(tmp_path)["findings"]]
    by_folder = {name: [each.replace(f"{name}/", "") for each in written if f"{name}/" in each] for name in folders}
    assert len(by_folder["plain"]) >= 2
    assert by_folder == dict.fromkeys(folders, by_folder["plain"])


def test_seed_order_and_jobs_change_nothing_and_nothing_is_written(tmp_path, folders):
    before = sorted(tmp_path.rglob("*"))
    assert check(tmp_path, "-j1", *folders[:3], seed=1) == check(tmp_path, "-j2", *folders[2::-1], seed=2)
    assert sorted(tmp_path.rglob("*")) == before
