"""Times cuhip through its interfaces. docs/benchmarks.md explains each measure.

run.py edits
run.py growth
run.py requests FILE [--peer COMMAND]       the file's project needs a compile_commands.json
run.py check FILE... [--peer COMMAND] [--flags FLAGS]
"""

import argparse
import os
import random
import re
import shlex
import statistics
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import generated
from client import Client, milliseconds

SERVER = "cuhip serve"
REPEATS = 20


@contextmanager
def project(**size):
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder).resolve()
        units = generated.write(root, **size)
        with Client(SERVER, root) as client:
            yield client, units


def typing(client, path, line, version, watched=None):
    """The median time from an edit to diagnostics. Odd versions hold a fault if files are `watched`."""

    def edit(number):
        client.replace_line(path, line, version(number))
        for each in watched or [path]:
            client.await_diagnostics(each, bool(number % 2) if watched else None)

    times = []
    for number in range(1, REPEATS + 1):
        times.append(milliseconds(partial(edit, number)))
        time.sleep(0.1)
    return statistics.median(times)


def opening(client, path):
    client.open(path)
    client.await_diagnostics(path)


def edits(_arguments):
    def signature(n):
        return f"__host__ {'' if n % 2 else '__device__'} inline float blend(float a, float b{n}) {{ return a; }}"

    with project(lines=2000, units=10) as (client, units):
        main, header = units[0], units[0].with_name("cell.cuh")
        opening(client, main)
        define = typing(client, main, generated.DEFINE_LINE, lambda n: f"#define RATE 0.{n}f")
        include = typing(client, main, generated.INCLUDE_LINE, lambda n: f"#include <{('vector', 'map')[n % 2]}>")
        opening(client, header)
        used = typing(client, header, generated.SIGNATURE_LINE, signature, [main])
        for each in units[1:]:
            opening(client, each)
        shared = typing(client, header, generated.SIGNATURE_LINE, signature, units)
    print(f"#define {define:.0f} ms, #include {include:.0f} ms, signature {used:.0f} ms, ten includers {shared:.0f} ms")


def growth(_arguments):
    sizes = [{"lines": 2000}, {"lines": 20_000}]
    sizes += [{"lines": 2000, "units": n} for n in (500, 5000)] + [
        {"lines": 2000, "entries": n} for n in (5000, 50_000)
    ]
    for size in sizes:
        with project(**size) as (client, units):
            first = milliseconds(partial(opening, client, units[0]))
            body = typing(
                client, units[0], generated.BODY_LINE, lambda n: f"{'rand();' * (n % 2)} (void){n};", units[:1]
            )
            print(
                f"{size}: first {first:.0f} ms, body edit {body:.1f} ms, {client.peak_megabytes():.0f} MB", flush=True
            )


def requests(arguments):
    path = arguments.files[0].resolve()
    root = next(folder for folder in path.parents if (folder / "compile_commands.json").exists())
    lines = path.read_text().split("\n")
    places = [(n, match.start() + 1) for n, line in enumerate(lines) for match in re.finditer(r"\w{3,}(?=[(\[])", line)]
    for command in filter(None, (SERVER, arguments.peer)):
        print(command)
        with Client(command, root) as client:
            opening(client, path)
            for method in (
                "hover",
                "completion",
                "definition",
                "references",
                "documentSymbol",
                "codeAction",
                "inlayHint",
                "semanticTokens/full",
            ):
                times = []
                for number, (line, column) in enumerate(random.Random(0).sample(places, REPEATS)):
                    client.replace_line(path, len(lines) - 1, f"int edit_{number};")
                    client.await_diagnostics(path)
                    parameters = request_parameters(path, method, line, column)
                    times.append(milliseconds(partial(client.request, f"textDocument/{method}", parameters)))
                slow = statistics.quantiles(times, n=20, method="inclusive")[-1]
                print(f"  {method:20} median {statistics.median(times):6.1f}   95th percentile {slow:6.1f}")


def request_parameters(path, method, line, column):
    position = {"line": line, "character": column}
    end = {"line": line + 60, "character": 0} if method == "inlayHint" else position
    contexts = {"references": {"includeDeclaration": True}, "codeAction": {"diagnostics": []}}
    parameters = {
        "textDocument": {"uri": path.as_uri()},
        "position": position,
        "range": {"start": position, "end": end},
    }
    return parameters | ({"context": contexts[method]} if method in contexts else {})


def check(arguments):
    run = partial(subprocess.run, capture_output=True, check=False)
    flags = shlex.split(arguments.flags)
    ours = milliseconds(partial(run, ["cuhip", "check", "--compiler", "clang", *arguments.files, "--", *flags]))
    print(f"cuhip check: {ours / 1000:.2f} s")
    if arguments.peer:
        commands = [[*shlex.split(arguments.peer), "-fsyntax-only", *flags, file] for file in arguments.files]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            theirs = milliseconds(lambda: list(pool.map(run, commands)))
        print(f"peer: {theirs / 1000:.2f} s, {theirs / ours:.1f} times as long")


if __name__ == "__main__":
    measures = {each.__name__: each for each in (edits, growth, requests, check)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--peer")
    parser.add_argument("--flags", default="")
    parsed = parser.parse_args()
    measures[parsed.measure](parsed)
