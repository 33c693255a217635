"""The grammar of the command line."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from typing import NoReturn

from cuhip_analysis.options import Compiler
from cuhip_server import __version__
from cuhip_server.cli.status import UsageError

_FLAGS_HELP = "Compiler flags may follow `--`, as in: -- -Iinclude -std=c++20"


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see `{self.prog} --help`)")


def parse(argv: list[str]) -> Namespace:
    split = argv.index("--") if "--" in argv else len(argv)
    parser = _parser()
    arguments, strays = parser.parse_known_args(argv[:split])
    if arguments.command == "check" and not any(stray.startswith("-") for stray in strays):
        arguments.paths += strays
    elif strays:
        parser.error(f"unrecognized arguments: {' '.join(strays)}; compiler flags go after `--`")
    arguments.flags = argv[split + 1 :]
    return arguments


def _parser() -> ArgumentParser:
    parser = _Parser(prog="cuhip", description="Checks the host and the device side of CUDA and HIP code at once.")
    parser.add_argument("--version", action="version", version=f"cuhip {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def add_command(name: str, summary: str, *, takes_build: bool = False) -> ArgumentParser:
        epilog = _FLAGS_HELP if takes_build else None
        command = commands.add_parser(
            name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.", epilog=epilog
        )
        if takes_build:
            _add_build_options(command)
        return command

    _add_check_options(add_command("check", "report faults in files, folders or a whole build", takes_build=True))
    serve = add_command("serve", "run the language server on standard input and output")
    serve.add_argument("--stdio", action="store_true", help="accepted for editors that pass it")
    serve.add_argument("--clientProcessId", help=SUPPRESS)
    for name, summary in (
        ("targets", "show where each function of a file can run, why, and where it is emitted"),
        ("doctor", "show how a file is checked and how much of it is understood"),
    ):
        add_command(name, summary, takes_build=True).add_argument("file", metavar="FILE")
    add_command("explain", "describe a rule, or list them all").add_argument("rule", metavar="RULE", nargs="?")
    return parser


def _add_build_options(command: ArgumentParser) -> None:
    choices = [compiler.value for compiler in Compiler]
    command.add_argument("--compiler", choices=choices, help="judge CUDA as this compiler does")
    command.add_argument("-p", "--compile-commands", metavar="PATH", help="a compile_commands.json, or its folder")


def _add_check_options(check: ArgumentParser) -> None:
    check.add_argument(
        "paths",
        metavar="PATH",
        nargs="*",
        help="a file, a folder or a compile_commands.json (default: the files of -p, or else the current folder)",
    )
    check.add_argument("--format", choices=["text", "json", "sarif", "github"], default="text", help="default: text")
    check.add_argument("--color", choices=["auto", "always", "never"], default="auto", help="default: auto")
    check.add_argument("--fail-on", choices=["error", "warning"], default="error", help="what gives exit status 1")
    check.add_argument("-j", "--jobs", metavar="N", type=_positive, help="processes to use (default: one per core)")
    fixing = check.add_mutually_exclusive_group()
    fixing.add_argument("--fix", action="store_true", help="apply the safe fixes, then report what is left")
    fixing.add_argument("--diff", action="store_true", help="print the safe fixes as a patch, and change nothing")


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError("must be a positive number")
    return int(text)
