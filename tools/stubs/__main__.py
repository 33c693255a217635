"""Regenerate the CUDA, HIP and C stubs: `python -m tools.stubs --help`."""

import argparse
from collections.abc import Mapping, Sequence
from functools import partial, reduce
from pathlib import Path

from clang.cindex import Config  # type: ignore[import-untyped]

from . import catalogue, render, views
from .catalogue import Stub
from .model import CALLABLES, Declaration, mark_switched_off, unite
from .selection import Router, distribute, is_library, shared_names

STUBS = Path(__file__).parents[2] / "analysis" / "cuhip_analysis" / "stubs"

Contents = Mapping[str, Sequence[Declaration]]


def main() -> None:
    arguments = _parse_arguments()
    Config.set_library_file(arguments.libclang)
    clang = _read([views.clang_cuda(arguments.clang, arguments.cuda[0])], catalogue.CUDA)
    nvcc = _read([views.nvcc(arguments.clang, toolkit) for toolkit in arguments.cuda], catalogue.CUDA)
    hip = _read([views.clang_hip(arguments.clang, toolkit) for toolkit in arguments.rocm], catalogue.HIP)
    clang, nvcc = _with_common_types(clang, nvcc)
    shared = shared_names(clang) | shared_names(nvcc) | shared_names(hip)

    for_clang, for_nvcc = (distribute(each, Router(catalogue.CUDA), shared) for each in (clang, nvcc))
    for_hip = distribute(hip, Router(catalogue.HIP), shared)
    _write(arguments.output / "c", catalogue.C, for_clang, for_clang)
    _write(arguments.output / "cuda", catalogue.CUDA, for_clang, for_nvcc)
    _write(arguments.output / "hip", catalogue.HIP, for_hip, for_hip)


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.stubs", description="Regenerate the CUDA, HIP and C stubs.")
    parser.add_argument("--clang", required=True, help="the clang++ program")
    parser.add_argument("--libclang", required=True, help="the libclang shared library of the same release")
    parser.add_argument("--cuda", required=True, nargs="+", help="CUDA toolkits; the first gives the version macros")
    parser.add_argument("--rocm", required=True, nargs="+", help="ROCm prefixes; the first gives the version macros")
    parser.add_argument("--output", type=Path, default=STUBS, help="the folder that holds c/, cuda/ and hip/")
    return parser.parse_args()


def _read(releases: Sequence[views.View], stubs: Sequence[Stub]) -> list[Declaration]:
    return reduce(unite, (_read_release(view, stubs) for view in releases))


def _read_release(view: views.View, stubs: Sequence[Stub]) -> list[Declaration]:
    router = Router(stubs)
    headers = [stub.name for stub in (*catalogue.C, *stubs) if stub.sources and stub.name not in catalogue.IMPLIED]
    declarations = view.read(headers, lambda path: is_library(path) or router.stub_for(path) is not None)
    for stub in stubs:
        is_own = partial(router.belongs_to, stub)
        for switch in stub.switches:
            remaining = view.read([stub.name], is_own, f"-D{switch}")
            declarations = mark_switched_off(declarations, remaining, switch, is_own)
    return declarations


def _with_common_types(
    clang: Sequence[Declaration], nvcc: Sequence[Declaration]
) -> tuple[list[Declaration], list[Declaration]]:
    """Only functions and using-declarations are told apart by compiler."""
    common = unite(*([d for d in side if d.kind not in CALLABLES] for side in (clang, nvcc)))
    return common + [d for d in clang if d.kind in CALLABLES], common + [d for d in nvcc if d.kind in CALLABLES]


def _write(directory: Path, stubs: Sequence[Stub], clang: Contents, nvcc: Contents) -> None:
    for stub in stubs:
        path = directory / stub.name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = render.header(stub.includes, clang.get(stub.name, ()), nvcc.get(stub.name, ()))
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
