"""`cuhip check`."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from cuhip_analysis.findings import Severity
from cuhip_analysis.project.database import Database
from cuhip_analysis.project.files import FileStore
from cuhip_server.cli.invocation import existing, invocation_for, named_database, require_readable
from cuhip_server.cli.runner import Run, available_cores
from cuhip_server.cli.status import Status, UsageError
from cuhip_server.reports import formats, text
from cuhip_server.reports.results import FileResult, Results
from cuhip_server.reports.terminal import ProgressBar, Style, display_path, printable

_MAX_FIX_ROUNDS = 10


def check(arguments: Namespace) -> Status:
    databases = [named_database(name) for name in arguments.paths if name.endswith(".json")]
    databases = list(dict.fromkeys(filter(None, [*databases, named_database(arguments.compile_commands)])))
    if len(databases) > 1:
        raise UsageError("name one compilation database at a time")
    database = databases[0] if databases else None
    targets = [existing(name) for name in arguments.paths] or [database or os.path.realpath(os.curdir)]
    paths, named = _files_to_check(targets, database)
    invocation = invocation_for(paths if database in targets else targets, arguments, database)

    with ProgressBar(sys.stderr) as progress:
        run = Run(invocation, arguments.jobs or available_cores(), arguments.fix or arguments.diff, progress.show)
        results = Results.of(run.check(paths), named)
        if run.wants_fixes:
            results = _fix(run, paths, results, in_place=arguments.fix)

    if arguments.diff:
        print(text.summary(results, Style.for_stream(sys.stderr, arguments.color)), file=sys.stderr)
    else:
        formats.write(results, arguments.format, arguments.color)
    return _status(results, Severity[arguments.fail_on.upper()])


def _files_to_check(targets: Sequence[str], database: str | None) -> tuple[list[str], set[str]]:
    """All the files, and those of them that were named one by one."""
    found: set[str] = set()
    named: set[str] = set()
    for target in targets:
        if os.path.isdir(target):
            from cuhip_server.cli.discovery import files_in

            found.update(files_in(target))
        elif target == database:
            found.update(_files_of_database(target))
        else:
            require_readable(target)
            named.add(target)
    if not found and not named:
        raise UsageError(f"no CUDA or HIP files in {', '.join(map(display_path, targets))}")
    return sorted(found | named), named


def _files_of_database(path: str) -> Sequence[str]:
    database = Database(path, FileStore())
    if not database.gpu_files and database.mistakes:
        mistake = database.mistakes[0]
        raise UsageError(f"{display_path(path)}:{mistake.span.start.line + 1}: {mistake.message}")
    return database.gpu_files


def _fix(run: Run, paths: Sequence[str], results: Results, *, in_place: bool) -> Results:
    """One fix can bring the next fault to light, so the fixed text is checked again until none is left."""
    from cuhip_server.cli.fixing import Fixer

    fixer = Fixer()
    files: Sequence[FileResult] = results.files
    for _ in range(_MAX_FIX_ROUNDS):
        if not fixer.apply(patch for file in files for patch in file.patches):
            break
        files = run._replace(invocation=run.invocation._replace(overlays=fixer.contents)).check(paths)
    if in_place:
        fixer.write()
        return Results.of(files, results.named)._replace(fixed=fixer.count)
    patch = b"".join(fixer.diff())
    if sys.stdout.isatty():
        print(printable(patch.decode(errors="replace").replace("\r\n", "\n"), keep="\n\t"), end="")
    else:
        sys.stdout.buffer.write(patch)
    return results


def _status(results: Results, threshold: Severity) -> Status:
    if any(file.failure for file in results.files):
        return Status.NOT_CHECKED
    return Status.FAULTS if any(finding.severity <= threshold for finding in results.findings) else Status.CLEAN
