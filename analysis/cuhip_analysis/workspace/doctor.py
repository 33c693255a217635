"""Says how a file was checked and how much of it was understood."""

import os

from cuhip_analysis.findings import Coverage
from cuhip_analysis.options import CompileOptions, Compiler
from cuhip_analysis.project.planning import Plan, Skipped
from cuhip_analysis.workspace.session import OpenFile

_SHOWN_APART = ("language", "compiler", "standard", "architecture", "search_workspace")


def compiler_name(options: CompileOptions) -> str:
    return " and ".join(Compiler) if options.compiler is None else options.compiler.value


def flags_source(plan: Plan) -> str:
    return " + ".join(plan.origins) or "no build information"


def resolved_share(coverage: Coverage) -> str:
    total = coverage.resolved_calls + coverage.unresolved_calls
    return f"{coverage.resolved_calls} of {total} ({100 * coverage.resolved_calls // total}%)" if total else "0 of 0"


def report(file: OpenFile) -> str:
    """Plain text, for a file whose analysis is finished."""
    rows = [("File", file.path)]
    if isinstance(file.plan, Skipped):
        rows.append(("Not checked", file.plan.reason))
    else:
        rows += _how_it_is_built(file.path, file.plan) + _what_was_understood(file)
        rows += [("Mistake", f"{m.span.path}:{m.span.start.line + 1}: {m.message}") for m in file.plan.mistakes]
    width = max(len(label) for label, _ in rows) + 2
    return "".join(f"{label + ':' if label else '':{width}}{value}\n" for label, value in rows)


def _how_it_is_built(path: str, plan: Plan) -> list[tuple[str, str]]:
    options = plan.options
    rows = [] if plan.main_file == path else [("Judged in", f"{plan.main_file}, which includes it")]
    rows += [
        ("Language", f"{options.language.name}, C++{options.standard:02}"),
        ("Compiler", f"{compiler_name(options)} ({_why_this_compiler(plan)})"),
        ("Architecture", options.architecture or "the default"),
        ("Flags from", flags_source(plan)),
    ]
    if options.search_workspace:
        rows.append(("Headers", "also looked for in the project, since no compile command names this file"))
    for field, value in options._asdict().items():
        if field not in _SHOWN_APART and value != CompileOptions._field_defaults[field]:
            rows += _listed(field.replace("_", " ").capitalize(), _spelled(field, value))
    return rows


def _why_this_compiler(plan: Plan) -> str:
    if plan.options.compiler is None:
        return "nothing names one, so only what both reject is an error"
    if not plan.origins:
        return "HIP is always judged as clang does"
    return f"as told by {flags_source(plan)}"


def _spelled(field: str, value: object) -> list[str]:
    if isinstance(value, frozenset):
        return [", ".join(map(str, sorted(value)))]
    if not isinstance(value, tuple):
        return ["yes" if value else "no"]
    if field == "macros":
        return [_macro_flag(name, text) for name, text in value]
    if field == "side_macros":
        return [f"{_macro_flag(name, text)} on the {side}" for side, name, text in value]
    return [path if os.path.exists(path) else f"{path} (does not exist)" for path in value]


def _macro_flag(name: str, text: str | None) -> str:
    return f"-U{name}" if text is None else f"-D{name}={text}"


def _what_was_understood(file: OpenFile) -> list[tuple[str, str]]:
    if file.analysis is None:
        return []
    coverage = file.analysis.coverage
    switches = file.analysis.unit.compilations[0].translation.assumed_switches if file.analysis.unit else ()
    rows = _listed("Assumed macros", [_macro_flag(name, "1") for name in switches])
    rows += _listed("Missing includes", file.analysis.missing_includes or ["none"])
    rows += [("Calls resolved", resolved_share(coverage)), ("Parts not parsed", str(coverage.unparsed))]
    return rows if file.analysis.failure is None else [*rows, ("Failure", file.analysis.failure.message)]


def _listed(label: str, values: list[str]) -> list[tuple[str, str]]:
    return [("" if index else label, value) for index, value in enumerate(values)]
