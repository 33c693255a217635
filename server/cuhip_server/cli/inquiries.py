"""`cuhip doctor`, `cuhip targets` and `cuhip explain`."""

from argparse import Namespace

from cuhip_analysis.project.mistakes import describe_unknown
from cuhip_analysis.project.planning import Skipped
from cuhip_analysis.rules import registry
from cuhip_analysis.source import BOTH_SIDES
from cuhip_analysis.workspace.doctor import report
from cuhip_analysis.workspace.session import OpenFile
from cuhip_server.cli.invocation import existing, invocation_for, named_database, require_readable
from cuhip_server.cli.status import Status, UsageError
from cuhip_server.reports.terminal import display_path, display_place, printable
from cuhip_server.runtime import run_deep


def doctor(arguments: Namespace) -> Status:
    file = _analyse(arguments)
    print(printable(report(file), keep="\n"), end="")
    return Status.NOT_CHECKED if file.analysis and file.analysis.failure else Status.CLEAN


def targets(arguments: Namespace) -> Status:
    from cuhip_analysis.ide.targets import function_targets

    file = _analyse(arguments)
    if isinstance(file.plan, Skipped):
        raise UsageError(f"{display_path(file.path)} is not checked: {file.plan.reason}")
    if file.analysis and (unit := file.analysis.unit):
        for function in run_deep(lambda: function_targets(unit, file.path)):
            print(printable(f"{display_place(function.span)}: {function.name}"))
            print(printable(f"    target: {function.target} ({function.reason})"))
            for side in BOTH_SIDES:
                if side in function.emission:
                    print(printable(f"    {side + ':':7} {function.emission[side]}"))
    if file.analysis and file.analysis.failure:
        raise UsageError(f"{display_path(file.path)}: {file.analysis.failure.message}")
    return Status.CLEAN


def explain(arguments: Namespace) -> Status:
    if arguments.rule is None:
        width = max(map(len, registry.RULES))
        for name, rule in sorted(registry.RULES.items()):
            print(f"{name:{width}}  {rule.severity.name.lower():7}  {rule.summary}")
    elif arguments.rule in registry.RULES:
        print(registry.explain(arguments.rule).rstrip())
    else:
        cause = describe_unknown("rule", arguments.rule, list(registry.RULES))
        raise UsageError(f"{cause} (`cuhip explain` lists them)")
    return Status.CLEAN


def _analyse(arguments: Namespace) -> OpenFile:
    path = existing(arguments.file)
    require_readable(path)
    workspace = invocation_for([path], arguments, named_database(arguments.compile_commands)).workspace()
    workspace.open(path)
    return run_deep(lambda: workspace.finish(path))
