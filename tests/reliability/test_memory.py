"""What is closed or outdated is freed, and what is alive is not searched for garbage."""

import gc
import sys

from cuhip_analysis.project.builds import Preferences
from cuhip_analysis.workspace.session import Workspace
from cuhip_server.runtime import Collector
from reliability.sample import HEADER, MAIN
from trees import write

TEMPLATES = "template <class T> struct Box { T (*get)(Box); Box<T*>* next[2]; };\nBox<geometry::Vector<int>> box;\n"


def growth(workspace, repeat, rounds):
    """In blocks of memory for each round, once the caches are warm."""
    sizes = []
    for numbers in (range(5), range(5, 5 + rounds)):
        for number in numbers:
            repeat(number)
        workspace.open_files()
        workspace.release_memory()
        gc.collect()
        sizes.append(sys.getallocatedblocks())
    return (sizes[1] - sizes[0]) / rounds


def test_closed_files_are_freed(tmp_path):
    write(tmp_path, {"vector.h": HEADER} | {f"{number}.cu": MAIN + TEMPLATES for number in range(15)})
    workspace = Workspace([tmp_path], Preferences())

    def visit(number):
        path = str(tmp_path.resolve() / f"{number}.cu")
        workspace.open(path)
        assert workspace.finish(path).analysis.coverage.resolved_calls
        workspace.close(path)

    assert growth(workspace, visit, 10) < 500


def test_edits_leave_nothing_behind(tmp_path):
    write(tmp_path, {"vector.h": HEADER})
    workspace, path, texts = Workspace([tmp_path], Preferences()), str(tmp_path.resolve() / "main.cu"), [MAIN]
    workspace.open(path, lambda: texts[0])

    def edit(number):
        texts[0] = MAIN + TEMPLATES.replace("[2]", f"[{number}]")
        workspace.edit(path)
        assert workspace.finish(path).analysis.coverage.resolved_calls

    assert growth(workspace, edit, 20) < 500


def test_a_collection_is_due_only_when_the_owner_of_the_growth_is_gone():
    class Owner:
        pass

    collector, owner = Collector(), Owner()
    with collector.building(owner):
        cycle = [[] for _ in range(sys.getallocatedblocks() // 2)]
        cycle.append(cycle)
    assert not collector.is_due(idle_seconds=3600)

    del owner, cycle
    assert collector.is_due(idle_seconds=3600)
    assert not collector.is_due(idle_seconds=0)
    collector.collect()
    assert not collector.is_due(idle_seconds=3600)
